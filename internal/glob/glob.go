// Package glob matches model names against patterns, whatever their letter case.
// In a pattern, * stands for any text, slashes included, and ? for one character.
package glob

import (
	"slices"
	"strings"

	"github.com/tidwall/match"
)

// Match reports whether name fits pattern.
func Match(pattern, name string) bool {
	return match.Match(strings.ToLower(name), strings.ToLower(pattern))
}

// MatchAny reports whether name fits one of the patterns.
func MatchAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return Match(pattern, name) })
}
