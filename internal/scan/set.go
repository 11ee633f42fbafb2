// Package scan holds the steps of loops that read every byte of a text, in a form that the compiler
// can inline. The standard library's are calls, which there cost more than the rest of the loop.
package scan

import (
	"slices"
	"unicode/utf8"
)

// A Set is a set of bytes, made once. Package strings makes its own anew for each call.
type Set [256]bool

// Bytes returns the set of the bytes in members.
func Bytes(members string) *Set {
	var s Set
	for i := range len(members) {
		s[members[i]] = true
	}
	return &s
}

// Between returns the set of the bytes from each first bound to each second, both included.
func Between(bounds ...byte) *Set {
	var s Set
	for pair := range slices.Chunk(bounds, 2) {
		for c := int(pair[0]); c <= int(pair[1]); c++ {
			s[c] = true
		}
	}
	return &s
}

// FirstBytes returns the set of the bytes that start a character for which match is true.
// It tries the characters of up to three bytes.
func FirstBytes(match func(rune) bool) *Set {
	var s Set
	for r := range rune(1 << 16) {
		if match(r) {
			s[string(r)[0]] = true
		}
	}
	return &s
}

// Skip returns the offset of the first byte in the set from text[i] on, or the length of text.
func (s *Set) Skip(text string, i int) int {
	for ; i+4 <= len(text); i += 4 {
		if four := text[i : i+4]; s[four[0]] || s[four[1]] || s[four[2]] || s[four[3]] {
			break
		}
	}
	for i < len(text) && !s[text[i]] {
		i++
	}
	return i
}

// IndexFunc is strings.IndexFunc for characters whose first byte is in the set.
func (s *Set) IndexFunc(text string, match func(rune) bool) int {
	for i := s.Skip(text, 0); i < len(text); i = s.Skip(text, i+1) {
		if r, _ := utf8.DecodeRuneInString(text[i:]); match(r) {
			return i
		}
	}
	return -1
}

// TrimRight returns text without the bytes in the set that end it.
func (s *Set) TrimRight(text string) string {
	for text != "" && s[text[len(text)-1]] {
		text = text[:len(text)-1]
	}
	return text
}
