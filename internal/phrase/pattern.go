package phrase

import (
	"errors"
	"fmt"
	"strings"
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
	operators  = "*\x01\x02\x03\x04"
)

const (
	// longestEnding is in bytes, and holds a chain of Turkish or Finnish suffixes.
	longestEnding = 24
	// longestGap is in letters, and holds about five words. A Han, kana or Hangul letter counts as three.
	longestGap = 32
	// mostSpellings bounds what one phrase's alternatives multiply out to.
	mostSpellings = 2000
)

// Compile returns a pattern for each spelling of a phrase, with and without its accents.
// In source, "(a|b)" lists alternatives, "*" ends a stem, "..." is a short gap, and "^" and "$"
// are the start and end of a clause.
func Compile(source string) ([]Pattern, error) {
	patterns, err := compile(source)
	for _, pattern := range patterns {
		if strings.ContainsRune(string(pattern), opSlot) {
			return nil, errors.New("only a frame has a slot: remove the {}")
		}
		if len(pattern.stem()) < keyLengths[0] {
			return nil, errors.New("it must start with a whole word or at least two letters, not with * or ...")
		}
	}
	return patterns, err
}

func compile(source string) ([]Pattern, error) {
	spellings, err := expand(nil, source)
	if err != nil {
		return nil, err
	}
	patterns := make([]Pattern, 0, len(spellings))
	for _, spelling := range spellings {
		pattern := translate(spelling)
		patterns = append(patterns, Pattern(pattern))
		if plain := unaccented(pattern); plain != pattern {
			patterns = append(patterns, Pattern(plain))
		}
	}
	return patterns, nil
}

// expand appends the spellings that the alternatives in source stand for.
func expand(spellings []string, source string) ([]string, error) {
	end := strings.IndexByte(source, ')')
	if end < 0 && !strings.ContainsAny(source, "(|") {
		if len(spellings) >= mostSpellings {
			return nil, fmt.Errorf("it has more than %d spellings: use * or fewer alternatives", mostSpellings)
		}
		return append(spellings, source), nil
	}
	start := strings.IndexByte(source, '(')
	if start < 0 || end < start || strings.Contains(source[start+1:end], "(") {
		return nil, errors.New("write alternatives as (a|b), with no comma or further brackets inside")
	}
	var err error
	for choice := range strings.SplitSeq(source[start+1:end], "|") {
		if spellings, err = expand(spellings, source[:start]+choice+source[end+1:]); err != nil {
			return nil, err
		}
	}
	return spellings, nil
}

// translate turns one spelling into a pattern.
func translate(spelling string) string {
	loose := strings.ContainsFunc(spelling, unspaced)
	spelling = strings.ReplaceAll(strings.ReplaceAll(spelling, "...", " … "), "{}", " {} ")
	spelling = strings.ReplaceAll(strings.ReplaceAll(spelling, "^", " ^ "), "$", " $ ")
	var buffer [96]byte
	pattern := buffer[:0]
	for word := range strings.FieldsSeq(spelling) {
		pattern = appendWord(pattern, word)
	}
	if !loose {
		return string(pattern)
	}
	for i, c := range pattern { // A lone figure or letter keeps its space, to be long enough for a key.
		if c == ' ' && (i != 1 || pattern[0] < '0') && (i+1 < len(pattern) || endsUnspaced(pattern[:i]) || pattern[i-1] == opEnding) {
			pattern[i] = opMaySpace
		}
	}
	return strings.TrimRight(string(pattern), "*\x02")
}

// appendWord appends a word or an operator, and a space after it. A gap takes the place of
// the space before it, so that it may be empty.
func appendWord(pattern []byte, word string) []byte {
	switch word {
	case "…":
		return append(pattern, opGap)
	case "^", "$":
		return append(pattern, opEdge)
	case "{}":
		return append(pattern, opSlot, ' ')
	}
	start := len(pattern)
	var buffer [64]byte
	for i, part := range strings.Split(word, "*") {
		if i > 0 {
			pattern = append(pattern, opEnding)
		}
		if folded := Fold(buffer[:0], part); len(folded) > 1 {
			pattern = append(pattern, folded[1:len(folded)-1]...)
		}
	}
	if len(pattern) == start {
		return pattern
	}
	return append(pattern, ' ')
}

// WithPrefix returns the pattern with a clitic joined to its first word.
func (p Pattern) WithPrefix(prefix string) Pattern {
	prefix = strings.TrimSpace(string(Fold(nil, prefix)))
	if p[0] == opEdge {
		return p[:1] + Pattern(prefix) + p[1:]
	}
	return Pattern(prefix) + p
}

// stem returns the letters that every match starts with.
func (p Pattern) stem() string {
	text := strings.TrimPrefix(string(p), string(opEdge))
	if end := strings.IndexAny(text, operators); end >= 0 {
		return text[:end]
	}
	return text
}

// match returns where a match of p that starts at text[i] ends, or -1.
func (p Pattern) match(text []byte, i int) int {
	for k := 0; k < len(p); k++ {
		switch c := p[k]; {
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

// atEdge reports whether a clause starts or ends at text[i].
func atEdge(text []byte, i int) bool {
	if i < len(text) && text[i] == ' ' {
		i++
	}
	return i >= len(text) || isMark(text[i])
}

// startsClause reports whether the word at text[i] is the first of its clause.
func startsClause(text []byte, i int) bool { return i < 2 || text[i-1] == ' ' && isMark(text[i-2]) }
