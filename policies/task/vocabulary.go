package task

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/memo"
	"glossa/internal/phrase"
	"glossa/policies/internal/layout"
	"glossa/policies/pack"
)

// A vocabulary is what the packs know of tasks, arranged for searching.
type vocabulary struct {
	library   *pack.Library
	languages []detect.Language // of the packs
	matcher   *phrase.Matcher[cue]
	// sieve passes text that may hold a cue which makes a request worth reading.
	sieve     *phrase.Sieve
	heads     *phrase.Matcher[pack.TaskField]
	notStated *phrase.Matcher[struct{}]
	// common holds the common labels by their folded form.
	common map[string]commonLabel
	// These spare an app's own words a second search.
	knownSignals   memo.Cache[pack.TaskCue]
	knownMatches   memo.Cache[[]match]
	knownHeads     memo.Cache[pack.TaskField]
	knownLanguages memo.Cache[detect.Language]
}

// A cue is what a phrase signals in one language.
type cue struct {
	signals  pack.TaskCue
	language detect.Language
}

// A commonLabel is a word such as "gut" or "positivo".
type commonLabel struct {
	english   string
	languages []detect.Language
}

type match = phrase.Match[cue]

// These cues come from other parts of a pack than its task cues.
const (
	cueSentiment = pack.CueException << (iota + 1) // a label such as "good"
	cueOther                                       // the label "other"
	cueReply                                       // a word such as "answer"
	cueWord                                        // a name for a short answer, such as "word"
	cueCondition                                   // a word such as "if"
	cueBreak                                       // a word that ends the reach of a negation
)

const (
	// taskCues name a task.
	taskCues = pack.CueSynonym | pack.CueExtract | pack.CueClassify | pack.CueChoose | pack.CueSummarize
	// limitCues limit the answer.
	limitCues = pack.CueOnly | pack.CueOne | pack.CueBare
	// tellingCues make a request worth reading.
	tellingCues = taskCues | pack.CueOne | pack.CueBare

	// A head that starts a line has at most lineHeadWords. One inside a line has fewer, since prose has colons too.
	lineHeadWords, inlineHeadWords = 4, 2
)

func newVocabulary(library *pack.Library) *vocabulary {
	v := &vocabulary{library: library, common: map[string]commonLabel{}}
	var cues []phrase.Entry[cue]
	var heads []phrase.Entry[pack.TaskField]
	var notStated []phrase.Entry[struct{}]
	for _, p := range library.All() {
		if p.Tasks == nil {
			continue
		}
		cues = appendCues(cues, p)
		heads = append(heads, p.Tasks.Heads...)
		for _, pattern := range p.Tasks.NotStated {
			notStated = append(notStated, phrase.Entry[struct{}]{Pattern: pattern})
		}
		v.addLabels(p)
		v.languages = append(v.languages, p.Language)
	}
	v.matcher = phrase.NewMatcher(cues)
	v.heads = phrase.NewMatcher(heads)
	v.notStated = phrase.NewMatcher(notStated)
	v.sieve = phrase.NewSieve(slices.DeleteFunc(slices.Clone(cues), func(entry phrase.Entry[cue]) bool {
		return !entry.Value.signals.Has(tellingCues | cueSentiment)
	}))
	return v
}

func appendCues(cues []phrase.Entry[cue], p *pack.Pack) []phrase.Entry[cue] {
	add := func(pattern phrase.Pattern, signals pack.TaskCue) {
		cues = append(cues, phrase.Entry[cue]{Pattern: pattern, Value: cue{signals, p.Language}})
	}
	for _, entry := range p.Tasks.Cues {
		add(entry.Pattern, entry.Value)
	}
	for _, entry := range p.Tasks.Heads {
		if entry.Value == pack.WordField {
			add(entry.Pattern, cueWord)
		}
	}
	borrowed := map[pack.Cue]pack.TaskCue{pack.Reply: cueReply, pack.Condition: cueCondition, pack.Break: cueBreak}
	for _, entry := range p.Cues {
		// A negation reaches over "or".
		signals := borrowed[entry.Value]
		if signals != 0 && !slices.Contains(p.Tasks.Or, strings.TrimSpace(string(entry.Pattern))) {
			add(entry.Pattern, signals)
		}
	}
	positive, negative := p.Sentiments()
	sentiments := slices.Concat(positive, negative, p.Tasks.Labels["neutral"], p.Tasks.Labels["mixed"])
	for signals, forms := range map[pack.TaskCue][]string{cueSentiment: sentiments, cueOther: p.Tasks.Labels["other"]} {
		for _, form := range forms {
			patterns, _ := phrase.Compile(form) // A label too short to be a phrase is still found in a list.
			for _, pattern := range patterns {
				add(pattern, signals)
			}
		}
	}
	return cues
}

// addLabels lets the first pack that has a word say what it means, unless English has it too.
func (v *vocabulary) addLabels(p *pack.Pack) {
	for _, english := range slices.Sorted(maps.Keys(p.Tasks.Labels)) {
		for _, form := range p.Tasks.Labels[english] {
			key := string(phrase.Fold(nil, form))
			label := v.common[key]
			if label.english == "" || p.Language == detect.English {
				label.english = english
			}
			label.languages = append(label.languages, p.Language)
			v.common[key] = label
		}
	}
}

func (v *vocabulary) isCommon(label string) bool { return v.lookUp(label).english != "" }

func (v *vocabulary) lookUp(label string) commonLabel {
	var buffer [64]byte
	return v.common[string(phrase.Fold(buffer[:0], label))]
}

// signals returns the cues of every language in a short text.
func (v *vocabulary) signals(text string) pack.TaskCue {
	return v.knownSignals.Get(text, v.findSignals)
}

func (v *vocabulary) findSignals(text string) (union pack.TaskCue) {
	var folded [2 * (openingBytes + closingBytes)]byte
	var matches [16]match
	for _, m := range v.matcher.Find(matches[:0], phrase.Fold(folded[:0], text)) {
		union |= m.Value.signals
	}
	return union
}

// headOf returns the kind of field that a piece of the layout names, if it is a label of few words or an element.
func (v *vocabulary) headOf(piece *layout.Piece) pack.TaskField {
	if piece.Name == "" || piece.Kind == layout.Code || len(piece.Name) > longestPhrase {
		return pack.NoField
	}
	name := strings.Trim(withoutRemark(piece.Name), " |")
	if words := wordsIn(name); words > lineHeadWords || words > inlineHeadWords && !piece.StartsLine {
		return pack.NoField
	}
	return v.knownHeads.Get(name, v.kindOf)
}

// kindOf returns the kind of field that a head names. A word inside a longer one does not count.
func (v *vocabulary) kindOf(head string) (kind pack.TaskField) {
	var folded [2 * longestPhrase]byte
	var matches [16]phrase.Match[pack.TaskField]
	var covered phrase.Match[pack.TaskField]
	for _, word := range v.heads.Find(matches[:0], phrase.Fold(folded[:0], head)) {
		if word.End > covered.End {
			covered = word
		}
		if word.Start == covered.Start && word.End == covered.End {
			kind = max(kind, word.Value)
		}
	}
	return kind
}

// grammarOf returns a language's words for lists, or else those of English.
func (v *vocabulary) grammarOf(language detect.Language) *pack.Tasks {
	p := cmp.Or(v.library.Get(language), v.library.Get(detect.English), &pack.Pack{})
	return cmp.Or(p.Tasks, &pack.Tasks{})
}
