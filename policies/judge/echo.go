package judge

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// echoLength is how many bytes of an added sentence make an echo, if the sentence is longer.
const echoLength = 60

// An echoWatch finds where an answer repeats a sentence that was added to the request.
type echoWatch struct {
	clean int // how much of the answer is known to start no echo
}

// advance returns how much of the answer is free of echoes, and whether one follows for certain.
// Words that the request itself holds are the user's, and no echo.
func (e *echoWatch) advance(answer string, added []string, final bool, request *request) (int, bool) {
	if len(added) == 0 {
		return len(answer), false
	}
	for ; e.clean < len(answer); e.clean++ {
		rest := answer[e.clean:]
		for _, sentence := range added {
			if sentence == "" || sentence[0] != rest[0] {
				continue
			}
			echo := echoOf(sentence)
			switch {
			case echo == "" || endsInWord(answer[:e.clean], rest):
			case strings.HasPrefix(rest, echo) && !request.holds(echo):
				return e.clean, true
			case !final && len(rest) < len(echo) && strings.HasPrefix(echo, rest):
				return e.clean, false
			}
		}
	}
	return e.clean, false
}

func echoOf(sentence string) string {
	if len(sentence) > echoLength {
		return sentence[:echoLength]
	}
	return strings.TrimRightFunc(sentence, func(r rune) bool { return unicode.IsPunct(r) || unicode.IsSpace(r) })
}

// endsInWord reports whether the cut between two texts would split a word of ASCII letters.
func endsInWord(before, after string) bool {
	return before != "" && isASCIILetter(before[len(before)-1]) && isASCIILetter(after[0])
}

func isASCIILetter(c byte) bool { return c < utf8.RuneSelf && unicode.IsLetter(rune(c)) }

// endAtEcho judges the text before an echo, and then records the echo if nothing else was wrong.
func (c *checker) endAtEcho(before string) {
	c.read(before, false)
	offset := len(before)
	waiting, _ := c.scanner.Waiting()
	if c.holding && len(c.words) == 0 && offset == waiting {
		offset = c.heldFrom // only markers and brackets lead up to it
	}
	c.read(before, true)
	if !c.done() {
		c.fault = Fault{Kind: Echo, Offset: offset}
	}
}
