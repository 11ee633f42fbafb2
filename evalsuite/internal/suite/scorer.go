package suite

import (
	"fmt"
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/score"
	"glossa/policies/pack"
	"glossa/policies/task"
)

// The metrics of a sample. Rates are 0 or 1. docs/evals.md defines each.
const (
	// Score is the suite's primary metric, from 0 to 1, on which policies are judged.
	Score = "score"

	WrongLanguage = "wrong_language"
	BrokenForm    = "broken_form"
	NotStated     = "not_stated"
	NoLabel       = "no_label"
	OnTarget      = "on_target"
	COMET         = "comet"
	// HasAnswer is whether a gold answer stands anywhere in the text.
	// A gain in Score without one here is a gain in form.
	HasAnswer = "has_answer"

	IFHR            = "ifhr"
	WordEntropy     = "word_entropy"
	SemanticEntropy = "semantic_entropy"
	Rouge1          = "rouge1"

	LinePass = "line_pass"
	WordPass = "word_pass"
	// First starts the name of a metric of the model's first attempt.
	First = "first_"
)

type scores = map[string]float64

// An answer is all of a sample that its scores depend on.
type answer struct {
	prompt, text, first string
	hasFirst, toolCall  bool
	// likeliest joins the candidates for the first token with NUL.
	likeliest string
}

// A Scorer scores the samples of one run. It is safe for concurrent use.
type Scorer struct {
	packs      *pack.Library
	recogniser *task.Recogniser
	identifier *score.Identifier
	english    score.EnglishWords
	run        *samples.Run
}

// NewScorer returns a scorer for a run. english is the word list of the word pass rate, and may be nil.
func NewScorer(run *samples.Run, packs *pack.Library, english score.EnglishWords) (*Scorer, error) {
	var tags []string
	for _, part := range run.Parts {
		tags = append(tags, part.Settings.Languages...)
		for _, set := range part.Sets {
			tags = append(tags, set.Languages...)
		}
	}
	identifier, err := score.NewIdentifier(tags...)
	if err != nil {
		return nil, fmt.Errorf("scoring languages: %w", err)
	}
	return &Scorer{packs, task.NewRecogniser(packs), identifier, english, run}, nil
}

// Score replaces the scores of the entry's samples. Those that it cannot compute again are kept:
// COMET's, and the word pass rates if there is no word list.
func (s *Scorer) Score(entry *samples.Entry) {
	p := protocolOf(entry.Item.Suite)
	known := map[answer]scores{} // most arms of an item share their answers
	for i := range entry.Samples {
		sample := &entry.Samples[i]
		old := sample.Scores
		sample.Scores = nil
		if sample.Error != "" {
			continue
		}
		a := s.answerOf(entry.Item, sample)
		if known[a] == nil {
			known[a] = p.score(s, entry.Item, a)
		}
		sample.Scores = s.withExternal(known[a], old)
	}
	if entry.Item.Suite == dataset.Mixed {
		scoreUncertainty(entry)
	}
}

func (s *Scorer) answerOf(item dataset.Item, sample *samples.Sample) answer {
	a := answer{prompt: sample.Prompt, text: sample.Text, first: sample.Text, toolCall: sample.ToolCall}
	if sample.First != nil {
		a.first = *sample.First
	}
	a.hasFirst = s.run.Server != samples.Deployed || sample.Calls == 1
	if s.run.Part(item.Suite).Settings.Logprobs {
		a.likeliest = strings.Join(sample.Likeliest, "\x00")
	}
	return a
}

func (s *Scorer) withExternal(fresh, old scores) scores {
	all := make(scores, len(fresh)+1)
	for metric, value := range old {
		if metric == COMET || (s.english == nil && strings.HasSuffix(metric, WordPass)) {
			all[metric] = value
		}
	}
	for metric, value := range fresh {
		all[metric] = value
	}
	return all
}

func rate(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
