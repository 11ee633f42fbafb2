package phrase

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// A Pattern is a compiled phrase: folded text with operators.
type Pattern string

// The operators. None of them can occur in folded text.
const (
	opEnding   = '*'    // the rest of a word
	opGap      = '\x01' // a few letters or words of the same clause
	opMaySpace = '\x02' // a space or nothing
	opEdge     = '\x03' // the start or end of a clause
	opSlot     = '\x04' // the slot of a frame
)

func isOperator(c byte) bool { return c < ' ' || c == opEnding }

const (
	// longestEnding is in bytes, and holds a chain of Turkish or Finnish suffixes.
	longestEnding = 24
	// longestGap is in letters, and holds about five words. A Han, kana or Hangul letter counts as three.
	longestGap = 32
)

// WithPrefix returns the pattern with a clitic joined to its first word.
func (p Pattern) WithPrefix(prefix string) Pattern {
	var buffer [32]byte
	folded := bytes.TrimSpace(Fold(buffer[:0], prefix))
	if p[0] == opEdge {
		return p[:1] + Pattern(folded) + p[1:]
	}
	return Pattern(folded) + p
}

// stem returns the letters that every match starts with.
func (p Pattern) stem() string {
	text := strings.TrimPrefix(string(p), string(opEdge))
	for i := range len(text) {
		if isOperator(text[i]) {
			return text[:i]
		}
	}
	return text
}

// matchWords is match for a whole pattern, which may start with the edge of a clause.
func (p Pattern) matchWords(text []byte, i int) int {
	switch {
	case p[0] != opEdge:
		return p.match(text, i)
	case startsClause(text, i):
		return p[1:].match(text, i)
	}
	return -1
}

// match returns where a match of p that starts at text[i] ends, or -1.
func (p Pattern) match(text []byte, i int) int {
	for k := 0; k < len(p); k++ {
		c := p[k]
		switch {
		case i < len(text) && text[i] == c:
			i++
		case c == opMaySpace:
			if i < len(text) && text[i] == ' ' {
				i++
			}
		case c == opEdge:
			if !atEdge(text, i) {
				return -1
			}
		case c == opEnding:
			return p[k+1:].matchAfterEnding(text, i)
		case c == opGap:
			return p[k+1:].matchAfterGap(text, i)
		default:
			return -1
		}
	}
	return i
}

func (p Pattern) matchAfterEnding(text []byte, i int) int {
	for limit := min(len(text), i+longestEnding); i <= limit; i++ {
		if end := p.match(text, i); end >= 0 || i == len(text) || text[i] == ' ' {
			return end
		}
	}
	return -1
}

// matchAfterGap lets the rest start at a word, or anywhere in a script without spaces.
// It reads bytes rather than letters, since frames also match text backwards.
func (p Pattern) matchAfterGap(text []byte, i int) int {
	const mostBytes = 4 * longestGap
	if !p.mayStartIn(text[i:min(len(text), i+mostBytes+utf8.UTFMax)]) {
		return -1
	}
	anywhere := p == "" || p[0] == ' ' || p[len(p)-1] != ' ' || strings.ContainsRune(string(p), opMaySpace)
	for letters, start := 0, i; letters <= longestGap && i <= len(text); i++ {
		if anywhere || i == start || text[i-1] == ' ' {
			if end := p.match(text, i); end >= 0 {
				return end
			}
		}
		switch {
		case i == len(text) || isMark(text[i]):
			return -1
		case text[i] >= 0xE3:
			letters += 3
		case text[i]&0xC0 != 0x80:
			letters++
		}
	}
	return -1
}

// mayStartIn looks for the pattern's first three bytes by the last of them, which in most scripts is the rarest.
func (p Pattern) mayStartIn(text []byte) bool {
	if p != "" && p[0] == opMaySpace {
		p = p[1:]
	}
	if len(p) < 3 || isOperator(p[0]) || isOperator(p[1]) || isOperator(p[2]) {
		return true
	}
	for i := 2; i < len(text); i++ {
		next := bytes.IndexByte(text[i:], p[2])
		if next < 0 {
			break
		}
		i += next
		if text[i-1] == p[1] && text[i-2] == p[0] {
			return true
		}
	}
	return false
}

// atEdge reports whether a clause starts or ends at text[i].
func atEdge(text []byte, i int) bool {
	if i < len(text) && text[i] == ' ' {
		i++
	}
	return i >= len(text) || isMark(text[i])
}

// startsClause reports whether the word at text[i] is the first of its clause.
func startsClause(text []byte, i int) bool { return i < 2 || text[i-1] == ' ' && isMark(text[i-2]) }
