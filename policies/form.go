package policies

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/policies/prompt"
	"glossa/policies/reading"
)

// A form is what a short answer turned out to be.
type form uint8

const (
	broken form = iota
	// plausible is a word or phrase of the model's own, whose language is still to be judged.
	plausible
	// notStated is a plain "the passage does not say".
	notStated
	// taken is a label, or a span of the passage, which is right in whatever language it is.
	taken
)

// checkable reports whether the request holds what a check of its short answer needs.
func (f *Facts) checkable() bool {
	a := &f.Assignment
	return a.short() && (a.Task != reading.Extract || a.Content != "")
}

// formOf checks a whole answer.
func (f *Facts) formOf(plan *Plan, answer string) form {
	a, folded := &f.Assignment, fold(answer)
	switch {
	case folded == "" && !slices.Contains(a.Labels, strings.TrimSpace(answer)):
		return broken
	case a.Task == reading.Simplify && isOnePhrase(answer, folded) && folded != fold(a.Word):
		return plausible
	case a.Task == reading.Extract && strings.Contains(fold(a.Content)+" "+a.Content, folded):
		return taken
	case a.Task == reading.Extract && f.recogniser.SaysNotStated(answer):
		return notStated
	case plan.spellings[folded] != "", slices.ContainsFunc(a.Labels, func(label string) bool { return fold(label) == folded }):
		return taken
	case a.endsListWith(folded):
		return taken
	case f.cutsLabelShort(folded):
		return plausible
	}
	return broken
}

// endsListWith reports whether the folded answer is part of the last entry in a slot's list of labels.
// That list is split at punctuation, so the entry may be two labels and a conjunction.
func (a *Assignment) endsListWith(folded string) bool {
	if a.Match.Prompt == nil || a.Match.Slot(prompt.Labels) == "" || len(a.Labels) == 0 {
		return false
	}
	last := fold(a.Labels[len(a.Labels)-1])
	return strings.HasPrefix(last, folded+" ") || strings.HasSuffix(last, " "+folded)
}

// cutsLabelShort reports whether the folded answer is the start of a label that may not fit the client's
// limit on tokens. Asking again could only succeed with another, shorter label.
func (f *Facts) cutsLabelShort(folded string) bool {
	limit := f.Request.MaxTokens
	return limit > 0 && slices.ContainsFunc(f.Assignment.Labels, func(label string) bool {
		return limit < len(label) && strings.HasPrefix(fold(label), folded)
	})
}

// isOnePhrase reports whether an answer is one short word or phrase. The limit on words is that of
// Enomoto et al.; that on letters is about as long, for scripts without spaces.
func isOnePhrase(answer, folded string) bool {
	const mostWords, mostHan, mostUnspaced = 5, 12, 30
	if strings.Contains(strings.TrimSpace(answer), "\n") || strings.ContainsAny(folded, ",;:/、،。\"") {
		return false
	}
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(folded, unicode.IsDigit))
	switch script := detect.ScriptOf(first); {
	case script == detect.Han || script == detect.Kana:
		return utf8.RuneCountInString(folded) <= mostHan
	case prose.Unspaced(script):
		return utf8.RuneCountInString(folded) <= mostUnspaced
	}
	return strings.Count(folded, " ") < mostWords
}

// longestAnswer returns a size in bytes past which an answer cannot pass its check.
func (f *Facts) longestAnswer() int {
	const slack = 160 // for a phrase, for emphasis, or for saying that the passage does not say
	longest := 0
	if f.Assignment.Task == reading.Extract {
		longest = len(f.Assignment.Content)
	}
	for _, label := range f.Assignment.Labels {
		longest = max(longest, len(label))
	}
	return longest + slack
}
