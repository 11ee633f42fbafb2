package pack

import (
	"maps"
	"slices"
	"strings"

	"glossa/internal/phrase"
)

// A Marker is a part of an instruction's meaning that a translation must keep. It is the same in
// every language: MarkerNot, a quantifier such as "all", or a number in digits.
type Marker string

const (
	// MarkerNot is any negation.
	MarkerNot Marker = "not"
	// MarkerNone is for phrases that hold a marker's word and do not mean it, such as "not only".
	MarkerNone Marker = "exceptions"
)

// IsNumber reports whether the marker is a number.
func (m Marker) IsNumber() bool { return m != "" && strings.Trim(string(m), "0123456789.") == "" }

func (c *compiler) meaning(written map[string]list) {
	known := []string{string(MarkerNot), "only", "exactly", "all", "some", "at_least", "at_most", string(MarkerNone)}
	for _, key := range slices.Sorted(maps.Keys(written)) {
		if !slices.Contains(known, key) && !Marker(key).IsNumber() {
			c.fail("meaning."+key, "unknown key: use a number or one of %s", strings.Join(known, ", "))
		}
		for _, pattern := range c.patterns("meaning."+key, written[key]) {
			c.pack.Markers = append(c.pack.Markers, phrase.Entry[Marker]{Pattern: pattern, Value: Marker(key)})
		}
	}
}
