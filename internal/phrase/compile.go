package phrase

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// mostSpellings bounds what one phrase's alternatives multiply out to.
const mostSpellings = 2000

// Compile returns a pattern for each spelling of a phrase, with and without its accents.
// In source, "(a|b)" lists alternatives, "*" ends a stem, "..." is a short gap, and "^" and "$"
// are the start and end of a clause.
func Compile(source string) ([]Pattern, error) {
	if strings.Contains(source, "{}") {
		return nil, errors.New("only a frame has a slot: remove the {}")
	}
	patterns, err := compile(source)
	if slices.ContainsFunc(patterns, func(p Pattern) bool { return len(p.stem()) < keyLengths[0] }) {
		return nil, errors.New("it must start with a whole word or at least two letters, not with * or a gap")
	}
	return patterns, err
}

// compile folds a phrase once, and only then multiplies out its alternatives.
func compile(source string) ([]Pattern, error) {
	var foldBuffer, spellingBuffer, patternBuffer [256]byte
	folded := foldSource(foldBuffer[:0], source)
	count, err := countSpellings(folded)
	if err != nil {
		return nil, err
	}
	versions := [][]byte{folded}
	if plain := unaccented(folded); plain != nil {
		versions = append(versions, plain)
	}
	patterns := make([]Pattern, 0, count*len(versions))
	for n := range count {
		for _, version := range versions {
			pattern := translate(patternBuffer[:0], spell(spellingBuffer[:0], version, n))
			if len(patterns) == 0 || string(patterns[len(patterns)-1]) != string(pattern) {
				patterns = append(patterns, Pattern(pattern))
			}
		}
	}
	return patterns, nil
}

// foldSource folds the words of a phrase, and writes its operators as single bytes.
func foldSource(dst []byte, source string) []byte {
	start := 0
	for i := 0; i < len(source); i++ {
		op, width := source[i], 1
		switch {
		case op == '^' || op == '$':
			op = opEdge
		case op == '{' && strings.HasPrefix(source[i:], "{}"):
			op, width = opSlot, len("{}")
		case op == '.' && strings.HasPrefix(source[i:], "..."):
			op, width = opGap, len("...")
		case op != '(' && op != '|' && op != ')' && op != opEnding:
			continue
		}
		dst = append(foldRun(dst, source[start:i]), op)
		start, i = i+width, i+width-1
	}
	return foldRun(dst, source[start:])
}

// foldRun folds what lies between two operators, which may be part of a word.
func foldRun(dst []byte, run string) []byte {
	if run == "" {
		return dst
	}
	var buffer [128]byte
	folded := Fold(buffer[:0], run)
	if first, _ := utf8.DecodeRuneInString(run); isInWord(first) {
		folded = folded[1:]
	}
	if last, _ := utf8.DecodeLastRuneInString(run); isInWord(last) && len(folded) > 0 {
		folded = folded[:len(folded)-1]
	}
	return append(dst, folded...)
}

func isInWord(r rune) bool {
	r = foldRune(r)
	return r != ' ' && (r >= utf8.RuneSelf || !isMark(byte(r)))
}

func countSpellings(source []byte) (int, error) {
	count, choices := 1, 0
	for _, c := range source {
		switch {
		case c == '(' && choices == 0, c == '|' && choices > 0:
			choices++
		case c == ')' && choices > 0:
			count, choices = count*choices, 0
			if count > mostSpellings {
				return 0, fmt.Errorf("it has more than %d spellings: use * or fewer alternatives", mostSpellings)
			}
		case c == '(' || c == '|' || c == ')':
			return 0, errBrackets
		}
	}
	if choices > 0 {
		return 0, errBrackets
	}
	return count, nil
}

var errBrackets = errors.New("write alternatives as (a|b), with no comma or further brackets inside")

// spell appends the nth spelling that the alternatives in source stand for.
func spell(dst, source []byte, n int) []byte {
	for {
		before, rest, found := bytes.Cut(source, []byte("("))
		dst = append(dst, before...)
		if !found {
			return dst
		}
		choices, after, _ := bytes.Cut(rest, []byte(")"))
		count := bytes.Count(choices, []byte("|")) + 1
		for range n % count {
			choices = choices[bytes.IndexByte(choices, '|')+1:]
		}
		choice, _, _ := bytes.Cut(choices, []byte("|"))
		dst = append(dst, choice...)
		source = after
		n /= count
	}
}

// translate spaces one spelling as folded text is spaced. A gap takes the place of the space
// after it, so that it may be empty.
func translate(pattern, spelling []byte) []byte {
	loose := false
	for i, c := range spelling {
		inWord := len(pattern) > 0 && pattern[len(pattern)-1] > ' '
		letterStarts := c > opEnding && utf8.RuneStart(c)
		startsLoose := letterStarts && startsUnspaced(spelling, i)
		afterLetter := inWord && pattern[len(pattern)-1] != opEnding
		changesScript := afterLetter && letterStarts && startsLoose != endsUnspaced(pattern)
		if inWord && c <= ' ' || changesScript {
			pattern = append(pattern, ' ')
		}
		if c != ' ' {
			pattern = append(pattern, c)
		}
		loose = loose || startsLoose
		if c == opSlot {
			pattern = append(pattern, ' ')
		}
	}
	if len(pattern) > 0 && pattern[len(pattern)-1] > ' ' {
		pattern = append(pattern, ' ')
	}
	if loose {
		return loosen(pattern)
	}
	return pattern
}

// loosen makes the spaces optional in a pattern for a script without them.
// A lone figure or letter at the start keeps its space, to be long enough for a key.
func loosen(pattern []byte) []byte {
	for i, c := range pattern {
		afterLoneLetter := i == 1 && pattern[0] >= '0'
		if c != ' ' || afterLoneLetter {
			continue
		}
		if i+1 < len(pattern) || endsUnspaced(pattern[:i]) || pattern[i-1] == opEnding {
			pattern[i] = opMaySpace
		}
	}
	return bytes.TrimRight(pattern, string(opEnding)+string(opMaySpace))
}

// unaccented returns folded text as it is typed on a keyboard without accents, or nil if it has none.
func unaccented(folded []byte) []byte {
	if !bytes.ContainsFunc(folded, isAccented) {
		return nil
	}
	return bytes.Map(func(r rune) rune {
		if !isAccented(r) {
			return r
		}
		if i := strings.IndexRune("đłøð", r); i >= 0 {
			return rune("dlod"[i/2])
		}
		if parts := norm.NFD.PropertiesString(string(r)).Decomposition(); parts != nil {
			r, _ = utf8.DecodeRune(parts)
		}
		return r
	}, folded)
}

func isAccented(r rune) bool { return r >= 0xC0 && r <= 0x024F || r >= 0x1E00 && r <= 0x1EFF }
