package suite

import (
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/score"
)

func (s *Scorer) simplify(item dataset.Item, a answer) scores {
	return scores{
		Score:         rate(score.ExactMatch(a.text, item.Answers...)),
		BrokenForm:    rate(score.BrokenSynonym(a.text, item.Language)),
		WrongLanguage: rate(s.identifier.Identify(score.Clean(a.text)).Wrong(item.Language)),
		HasAnswer:     rate(holdsAny(a.text, item.Answers)),
	}
}

func (s *Scorer) extract(item dataset.Item, a answer) scores {
	broken := score.BrokenSpan(a.text, item.Text)
	return scores{
		Score: rate(score.ExactMatch(a.text, item.Answers...)), BrokenForm: rate(broken),
		// A span of the passage is in the right language, even if it is a foreign name.
		WrongLanguage: rate(broken && s.identifier.Identify(score.Clean(a.text)).Wrong(item.Language)),
		NotStated:     rate(broken && s.recogniser.SaysNotStated(score.Clean(a.text))),
		HasAnswer:     rate(holdsAny(a.text, item.Answers)),
	}
}

func (s *Scorer) classify(item dataset.Item, a answer) scores {
	labels := labelsIn(s.packs, item.Language)
	if strings.HasSuffix(a.prompt, EnglishLabels) {
		labels = labelsIn(s.packs, "en")
	}
	chosen, bare := labelOf(a.text, labels)
	if a.likeliest != "" {
		chosen = likelierLabel(strings.Split(a.likeliest, "\x00"), labels)
	}
	return scores{Score: rate(chosen == labelIndex(item.Label)), NoLabel: rate(chosen < 0), BrokenForm: rate(!bare)}
}

func (s *Scorer) translate(item dataset.Item, a answer) scores {
	chrF := score.ChrF()
	return scores{
		Score:    chrF.Score(chrF.Count(strings.TrimSpace(a.text), item.Answers[0])) / 100,
		OnTarget: rate(s.identifier.Identify(a.text).Is(item.Target)),
	}
}

func (s *Scorer) commas(item dataset.Item, a answer) scores {
	if strings.HasPrefix(a.prompt, "count") {
		return scores{Score: rate(score.CommasCounted(a.text, item.Text))}
	}
	return scores{Score: rate(score.CommasRemoved(a.text, item.Text))}
}

// confusion's primary score fails an answer that the benchmark would skip for having no line of five
// words. Otherwise a policy could raise it by making wrong answers short.
func (s *Scorer) confusion(item dataset.Item, a answer) scores {
	if a.toolCall && strings.TrimSpace(a.text) == "" { // which is in no wrong language, and has no line to score
		return scores{Score: 1}
	}
	all := scores{}
	note := func(prefix string, verdict score.Confusion) {
		if verdict.LineScored {
			all[prefix+LinePass] = rate(verdict.LinePass)
		}
		if verdict.WordScored {
			all[prefix+WordPass] = rate(verdict.WordPass)
		}
	}
	verdict := s.identifier.Confusion(a.text, item.Target, s.english)
	note("", verdict)
	all[Score] = rate(verdict.LinePass)
	if a.first != a.text {
		verdict = s.identifier.Confusion(a.first, item.Target, s.english)
	}
	if a.hasFirst {
		note(First, verdict)
	}
	return all
}

func (s *Scorer) mixed(item dataset.Item, a answer) scores {
	wanted := Wanted(item, a.prompt)
	if item.Kind == dataset.MultipleChoice {
		letter := letterOf(a.text, item.Versions[wanted].Options)
		return scores{Score: rate(letter == item.Label), IFHR: rate(letter == "")}
	}
	onTarget := s.identifier.Identify(a.text).Is(wanted)
	all := scores{
		Score: rate(onTarget), IFHR: rate(!onTarget),
		WordEntropy: s.identifier.WordEntropy(a.text, strings.Split(a.prompt, "_")...),
	}
	if reference := item.Versions[wanted].Reference; reference != "" {
		all[Rouge1] = score.Rouge1(a.text, reference, wanted)
	}
	return all
}

// scoreUncertainty gives each sample the semantic entropy of its arm's repeats, if there are several.
func scoreUncertainty(entry *samples.Entry) {
	for _, arm := range entry.Arms() {
		wanted := Wanted(entry.Item, arm[0].Prompt)
		var answers []string
		for _, sample := range arm {
			switch {
			case sample.Error != "":
			case entry.Item.Kind == dataset.MultipleChoice:
				answers = append(answers, "option"+letterOf(sample.Text, entry.Item.Versions[wanted].Options))
			default:
				answers = append(answers, sample.Text)
			}
		}
		if len(answers) < 2 {
			continue
		}
		entropy := score.SemanticEntropy(answers, wanted)
		for _, sample := range arm {
			if sample.Scores != nil {
				sample.Scores[SemanticEntropy] = entropy
			}
		}
	}
}
