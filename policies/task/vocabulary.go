package task

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

// A vocabulary is what the packs know of tasks, arranged for searching.
type vocabulary struct {
	library   *pack.Library
	languages []detect.Language // of the packs
	cues      *phrase.Matcher[cue]
	gate      *phrase.Matcher[cue] // the few that say whether to read on
	gateSieve *phrase.Sieve        // passes text that has a cue without which the gate stays shut
	heads     *phrase.Matcher[pack.TaskField]
	notStated *phrase.Matcher[struct{}]
	// common holds the common labels by their folded form.
	common map[string]commonLabel
	// ors are the words for "or" that can part a list whose language is not known.
	ors []string
}

// A cue is what a phrase signals in one language.
type cue struct {
	signals pack.TaskCue
	speaker detect.Language
}

// A commonLabel is a word such as "gut" or "positivo".
type commonLabel struct {
	english  string
	speakers []detect.Language
}

// These cues come from other parts of a pack than its task cues.
const (
	cueSentiment = pack.CueException << (iota + 1) // a label such as "good"
	cueTranslate                                   // a request for a translation
	cueQuestion                                    // the sentence ends in a question mark
	cueReply                                       // a word such as "answer"
	cueRework                                      // a request to change a text
	cueCondition                                   // a word such as "if"
	cueBreak                                       // a word that ends the reach of a negation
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
		cues, heads = appendCues(cues, p), append(heads, p.Tasks.Heads...)
		for _, pattern := range p.Tasks.NotStated {
			notStated = append(notStated, phrase.Entry[struct{}]{Pattern: pattern})
		}
		v.addLabels(p)
		v.languages = append(v.languages, p.Language)
		for _, or := range p.Tasks.Or {
			if !slices.Contains(v.ors, or) && !mayBeInLabel(library, p, or) {
				v.ors = append(v.ors, or)
			}
		}
	}
	v.cues, v.heads, v.notStated = phrase.NewMatcher(cues), phrase.NewMatcher(heads), phrase.NewMatcher(notStated)
	v.gate = phrase.NewMatcher(withAny(cues, gateCues))
	v.gateSieve = phrase.NewSieve(withAny(cues, tellingCues|pack.CueSynonym|cueSentiment))
	return v
}

func withAny(cues []phrase.Entry[cue], signals pack.TaskCue) (kept []phrase.Entry[cue]) {
	for _, entry := range cues {
		if entry.Value.signals.Has(signals) {
			kept = append(kept, entry)
		}
	}
	return kept
}

func appendCues(cues []phrase.Entry[cue], p *pack.Pack) []phrase.Entry[cue] {
	for _, entry := range p.Tasks.Cues {
		if entry.Value == pack.CueShort {
			entry.Value |= pack.CueBare
		}
		cues = append(cues, phrase.Entry[cue]{Pattern: entry.Pattern, Value: cue{entry.Value, p.Language}})
	}
	borrowed := map[pack.Cue]pack.TaskCue{
		pack.Translate: cueTranslate, pack.Reply: cueReply,
		pack.Rework: cueRework, pack.Condition: cueCondition, pack.Break: cueBreak,
	}
	for _, entry := range p.Cues {
		// A negation reaches over "or".
		if signals, ok := borrowed[entry.Value]; ok && !slices.Contains(p.Tasks.Or, strings.TrimSpace(string(entry.Pattern))) {
			cues = append(cues, phrase.Entry[cue]{Pattern: entry.Pattern, Value: cue{signals, p.Language}})
		}
	}
	positive, negative := p.Sentiments()
	for _, form := range slices.Concat(positive, negative, p.Tasks.Labels["neutral"], p.Tasks.Labels["mixed"]) {
		patterns, _ := phrase.Compile(form) // A label too short to be a phrase is still found in a list.
		for _, pattern := range patterns {
			cues = append(cues, phrase.Entry[cue]{Pattern: pattern, Value: cue{cueSentiment, p.Language}})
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
			label.speakers = append(label.speakers, p.Language)
			v.common[key] = label
		}
	}
}

func (v *vocabulary) isCommon(label string) bool { return v.lookUp(label).english != "" }

func (v *vocabulary) lookUp(label string) commonLabel {
	var buffer [64]byte
	return v.common[string(phrase.Fold(buffer[:0], label))]
}

// mayBeInLabel reports a single kana, and a word that English has too, as it has the Dutch "of".
func mayBeInLabel(library *pack.Library, p *pack.Pack, or string) bool {
	if first, size := utf8.DecodeRuneInString(or); size == len(or) && detect.ScriptOf(first) == detect.Kana {
		return true
	}
	english := library.Get(detect.English)
	return english != nil && p != english && slices.Contains(english.Words, or)
}
