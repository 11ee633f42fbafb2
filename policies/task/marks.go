package task

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/scan"
)

// A markSet is a set of characters that is searched for often. Package strings decodes
// a whole text to look for one that is not ASCII.
type markSet struct {
	marks      string
	firstBytes *scan.Set
}

func newMarkSet(marks string) markSet {
	var firstBytes []byte
	for at := range marks {
		firstBytes = append(firstBytes, marks[at])
	}
	return markSet{marks, scan.Bytes(string(firstBytes))}
}

// index returns the offset and the size of the first mark in text, or -1.
func (m markSet) index(text string) (at, width int) {
	for at := m.firstBytes.Skip(text, 0); at < len(text); at = m.firstBytes.Skip(text, at+1) {
		if r, size := utf8.DecodeRuneInString(text[at:]); r < utf8.RuneSelf || size > 1 && strings.Contains(m.marks, text[at:at+size]) {
			return at, size
		}
	}
	return -1, 0
}

var (
	opensRemark     = newMarkSet("(（")
	openingBrackets = newMarkSet("([{<（【")
	closingBrackets = newMarkSet(")]}>）】")
	endsHead        = newMarkSet(":：]】")
)

func withoutRemark(text string) string {
	if at, _ := opensRemark.index(text); at > 0 {
		return text[:at]
	}
	return text
}
