package policies

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/prose"
	"glossa/internal/wire"
	"glossa/policies/prompt"
	"glossa/policies/reading"
)

// A form is what a short answer turned out to be.
type form uint8

const (
	broken form = iota
	// plausible may be right, though it is not what the task usually gets. Its language is still to be judged.
	plausible
	// synonym is a word or phrase of the model's own. Its language is still to be judged.
	synonym
	// notStated is a plain "the passage does not say".
	notStated
	// taken is a label, or a span of the passage, which is right in whatever language it is.
	taken
	// dressed is a label in a format, such as [[bad]] or BAD.
	dressed
	// declined is an answer that the app's prompt offers beside the task's, such as "other" or NO_OUTPUT.
	declined
)

// fromRequest reports whether the answer's words are the request's own, and so right in any language.
func (f form) fromRequest() bool { return f >= taken }

// checkable reports whether the request holds what a check of its short answer needs.
func (f *Facts) checkable() bool {
	a := &f.Assignment
	return a.short() && (a.Task != reading.Extract || a.Content != "")
}

// formOf checks a whole answer.
func (f *Facts) formOf(plan *Plan, answer string) form {
	a, folded := &f.Assignment, fold(answer)
	var found form
	switch {
	case folded == "" && !slices.Contains(a.Labels, strings.TrimSpace(answer)):
		return broken
	case a.Task == reading.Simplify:
		found = a.formOfSynonym(answer, folded)
	case a.Task == reading.Extract:
		found = f.formOfSpan(answer, folded)
	default:
		found = f.formOfLabel(plan, answer, folded)
	}
	if !found.fromRequest() && found != synonym && f.promptOffers(folded) {
		return declined
	}
	return found
}

func (a *Assignment) formOfSynonym(answer, folded string) form {
	if isOnePhrase(answer, folded) && (a.Escape || folded != fold(a.Word)) {
		return synonym
	}
	return broken
}

func (f *Facts) formOfSpan(answer, folded string) form {
	a := &f.Assignment
	switch {
	case strings.Contains(a.Content, folded) || strings.Contains(fold(a.Content), folded):
		return taken
	case f.recogniser.SaysNotStated(answer):
		return notStated
	case !a.Verbatim && isOnePhrase(answer, folded):
		return plausible
	}
	return broken
}

func (f *Facts) formOfLabel(plan *Plan, answer, folded string) form {
	a := &f.Assignment
	label := plan.spellings[folded]
	if i := slices.IndexFunc(a.Labels, func(label string) bool { return fold(label) == folded }); i >= 0 {
		label = a.Labels[i]
	}
	switch {
	case label != "" && isDressed(answer, label):
		return dressed
	case label != "" || a.endsListWith(folded):
		return taken
	case f.cutsLabelShort(folded):
		return plausible
	}
	return broken
}

// promptOffers reports whether the app's own words hold the folded answer, as they hold an escape.
// The content does not count: repeating the user is no answer.
func (f *Facts) promptOffers(folded string) bool {
	a := &f.Assignment
	if folded == fold(a.Word) || folded == fold(a.Question) {
		return false
	}
	for i := range f.Request.Messages {
		message := &f.Request.Messages[i]
		if message.Role != wire.System && message != f.Request.Addressee() {
			continue
		}
		if holdsPhrase(strings.Replace(message.Text(), a.Content, "", 1), folded) {
			return true
		}
	}
	return false
}

// holdsPhrase reports whether a folded phrase stands in a text as words of its own.
func holdsPhrase(text, folded string) bool {
	words := bytes.TrimSpace(phrase.Fold(nil, folded))
	first, _ := utf8.DecodeRune(words)
	for haystack := phrase.Fold(nil, norm.NFKC.String(text)); len(words) > 0; {
		before, after, found := bytes.Cut(haystack, words)
		if !found {
			break
		}
		left, _ := utf8.DecodeLastRune(before)
		right, _ := utf8.DecodeRune(after)
		if phrase.Unspaced(first) || !continuesWord(left) && !continuesWord(right) {
			return true
		}
		haystack = after
	}
	return false
}

// continuesWord lets an ending that starts with a vowel sign follow a whole word, as in "বাংলাদেশের".
func continuesWord(r rune) bool { return prose.ContinuesWord(r) && !unicode.IsMark(r) }

// keepsAnswer reports whether a retry that passed its check says what the first answer said. A retry
// is to mend the form, and one that picks another label has been talked into it.
func (f *Facts) keepsAnswer(plan *Plan, first, retry string) bool {
	a := &f.Assignment
	if holdsPhrase(first, fold(retry)) {
		return true
	}
	if a.allowsMore() || a.Basis == ShownByAnswers {
		return false // The first answer may be right as it is.
	}
	names := func(label string) bool { return holdsPhrase(first, fold(label)) }
	return !slices.ContainsFunc(f.labelsAsked(plan), names)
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
	if strings.Contains(strings.TrimSpace(answer), "\n") || strings.ContainsAny(folded, ",;:/、،。\">→") {
		return false
	}
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(folded, unicode.IsDigit))
	script := detect.ScriptOf(first)
	switch {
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
