package loop

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestCoincidence is how many characters a continuation may share with the kept text
// before it counts as saying that again.
const longestCoincidence = 32

// A seam joins a continuation to the text before it. Servers differ: some repeat the prefill,
// some drop the space after it, and a template that closes the turn makes the model start afresh.
type seam struct {
	// prefill is what the model was given: the kept text, less trailing white space.
	prefill string
	kept    int
	// sentGap and heldGap are the white space after the prefill that the client has, and has not, seen.
	sentGap, heldGap string

	start     strings.Builder // of the continuation, until it is known what that is
	pastEcho  bool
	joined    bool
	restarted bool
}

func newSeam(kept, gap string) *seam {
	prefill := strings.TrimRightFunc(kept, unicode.IsSpace)
	return &seam{prefill: trimLeft(prefill), kept: len(kept), sentGap: kept[len(prefill):], heldGap: gap}
}

// join takes the continuation's next text, and returns what that adds to the answer.
func (s *seam) join(text string, last bool) string {
	if s.joined {
		return text
	}
	s.start.WriteString(text)
	start := s.start.String()
	if !s.pastEcho {
		if rest, echoed := strings.CutPrefix(trimLeft(start), s.prefill); echoed {
			s.pastEcho, start = true, rest
			s.start.Reset()
			s.start.WriteString(rest)
		} else if !last && strings.HasPrefix(s.prefill, trimLeft(start)) {
			return ""
		}
	}
	words := trimLeft(start)
	head := firstRunes(words, longestCoincidence)
	repeats := strings.Contains(s.prefill, head)
	switch {
	case words == "", repeats && len(head) == len(words) && !last:
		return ""
	case repeats && len(head) < len(words), s.startsAfresh(start):
		s.restarted = true
	}
	s.joined = true
	return s.gap(start[:len(start)-len(words)], words) + words
}

// startsAfresh reports whether start opens reasoning, or a new sentence where the prefill was in the middle of one.
func (s *seam) startsAfresh(start string) bool {
	before, _ := utf8.DecodeLastRuneInString(s.prefill)
	after, _ := utf8.DecodeRuneInString(start)
	midSentence := unicode.IsLower(before) || before == ','
	return strings.HasPrefix(trimLeft(start), "<think") || (midSentence && unicode.IsUpper(after))
}

// gap returns the white space to put before words, which the model wrote after its own.
func (s *seam) gap(own, words string) string {
	first, _ := utf8.DecodeRuneInString(words)
	closes := unicode.In(first, unicode.Pe, unicode.Pf) || strings.ContainsRune(".,;:!?", first)
	breaks := strings.Contains(own, "\n")
	switch {
	case strings.Contains(s.sentGap, "\n"):
		return s.heldGap
	case breaks:
		return own
	case s.sentGap != "":
		return s.heldGap
	case strings.Contains(s.heldGap, "\n") && !closes:
		return s.heldGap
	case own == "" && (unicode.IsLetter(first) || unicode.IsDigit(first)):
		return s.heldGap
	}
	return own
}

// broken reports whether a's text is something other than the rest of the answer. A nil seam is whole.
// Reasoning shows that the server began a new turn, or took the continuation for more thinking.
func (s *seam) broken(a *attempt) bool {
	return s != nil && (s.restarted || a.reasoned || a.choices[0].judge.BareClosingTag())
}

func trimLeft(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }

func firstRunes(text string, count int) string {
	for i := range text {
		count--
		if count < 0 {
			return text[:i]
		}
	}
	return text
}
