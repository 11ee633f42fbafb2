package loop

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestCoincidence is how many characters a continuation may share with the kept text
// before it counts as saying that again.
const longestCoincidence = 32

// A continuation joins new text to the text that was kept. Servers differ: some repeat the prefill,
// some drop the space after it, and a template that closes the turn makes the model start afresh.
type continuation struct {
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

func newContinuation(kept, gap string) *continuation {
	prefill := strings.TrimRightFunc(kept, unicode.IsSpace)
	return &continuation{prefill: trimLeft(prefill), kept: len(kept), sentGap: kept[len(prefill):], heldGap: gap}
}

// join takes the continuation's next text, and returns what that adds to the answer.
func (c *continuation) join(text string, last bool) string {
	if c.joined {
		return text
	}
	c.start.WriteString(text)
	start := c.start.String()
	if !c.pastEcho {
		if rest, echoed := strings.CutPrefix(trimLeft(start), c.prefill); echoed {
			c.pastEcho, start = true, rest
			c.start.Reset()
			c.start.WriteString(rest)
		} else if !last && strings.HasPrefix(c.prefill, trimLeft(start)) {
			return ""
		}
	}
	words := trimLeft(start)
	head := firstRunes(words, longestCoincidence)
	repeats := strings.Contains(c.prefill, head)
	switch {
	case words == "", repeats && len(head) == len(words) && !last:
		return ""
	case repeats && len(head) < len(words), c.startsAfresh(start):
		c.restarted = true
	}
	c.joined = true
	return c.gap(start[:len(start)-len(words)], words) + words
}

// startsAfresh reports whether start opens reasoning, or a new sentence where the prefill was in the middle of one.
func (c *continuation) startsAfresh(start string) bool {
	before, _ := utf8.DecodeLastRuneInString(c.prefill)
	after, _ := utf8.DecodeRuneInString(start)
	midSentence := unicode.IsLower(before) || before == ','
	return strings.HasPrefix(trimLeft(start), "<think") || (midSentence && unicode.IsUpper(after))
}

// gap returns the white space to put before words, which the model wrote after its own.
func (c *continuation) gap(own, words string) string {
	first, _ := utf8.DecodeRuneInString(words)
	closes := unicode.In(first, unicode.Pe, unicode.Pf) || strings.ContainsRune(".,;:!?", first)
	breaks := strings.Contains(own, "\n")
	switch {
	case strings.Contains(c.sentGap, "\n"):
		return c.heldGap
	case breaks:
		return own
	case c.sentGap != "":
		return c.heldGap
	case strings.Contains(c.heldGap, "\n") && !closes:
		return c.heldGap
	case own == "" && (unicode.IsLetter(first) || unicode.IsDigit(first)):
		return c.heldGap
	}
	return own
}

// broken reports whether a's text is something other than the rest of the answer. It is false if c is nil.
// Reasoning shows that the server began a new turn, or took the continuation for more thinking.
func (c *continuation) broken(a *attempt) bool {
	return c != nil && (c.restarted || a.reasoned || a.choices[0].judge.BareClosingTag())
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
