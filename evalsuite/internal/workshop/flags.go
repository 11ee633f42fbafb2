package workshop

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"glossa/policies/pack"
)

// A Flag marks a change that may cost a prompt its effect, however few words it takes. Enomoto et
// al. saw a score fall from 26.5 to 4.7 when a translation lost the word "one".
type Flag struct {
	// Kind is "number", "quantifier", "negation" or "slot". The last covers all that is kept out of the translation.
	Kind string `json:"kind"`
	// Change is "lost" or "added". A changed number is one of each.
	Change string `json:"change"`
	What   string `json:"what"`
}

func (f Flag) String() string {
	if f.Kind == negation {
		return f.Change + " " + negation
	}
	return fmt.Sprintf("%s %s %q", f.Change, f.Kind, f.What)
}

const (
	number, quantifier, negation, slot = "number", "quantifier", "negation", "slot"
	lost, added                        = "lost", "added"

	// one is an article too in many languages, so gaining it means nothing.
	one pack.Marker = "1"
	// exactly has too many paraphrases, such as "as it stands", to be missed in another writer's text.
	exactly pack.Marker = "exactly"
)

func kindOf(marker pack.Marker) string {
	switch {
	case marker == pack.MarkerNot:
		return negation
	case marker.IsNumber():
		return number
	}
	return quantifier
}

// markerFlags compares two tallies. Quantifiers are often doubled for emphasis, so only their presence counts.
func markerFlags(before, after tally) (flags []Flag) {
	both := maps.Clone(before)
	maps.Copy(both, after)
	for _, marker := range slices.Sorted(maps.Keys(both)) {
		kind, was, is := kindOf(marker), before[marker], after[marker]
		if kind == quantifier {
			was, is = min(was, 1), min(is, 1)
		}
		if is < was {
			flags = append(flags, Flag{kind, lost, string(marker)})
		} else if is > was && marker != one {
			flags = append(flags, Flag{kind, added, string(marker)})
		}
	}
	return flags
}

// referenceFlags compares a wording's English with a reference that was written apart from it. Such
// texts may repeat a point more or less often, or stress it more, so only what is missing or contrary counts.
func referenceFlags(reference, english tally) []Flag {
	reference[one] = min(reference[one], 1)
	english[one] = min(english[one], 1)
	return slices.DeleteFunc(markerFlags(reference, english), func(f Flag) bool {
		return f.Kind == quantifier && (f.Change == added || f.What == string(exactly))
	})
}

// pluralFlags finds the first study's fault, where "a synonym" came out as "synonyms".
func pluralFlags(reference, english []string) (flags []Flag) {
	const reach = 3 // "a much simpler synonym"
	// Shorter words are hardly nouns, and "its" is no plural of "it".
	const shortestNoun = 3
	has := map[string]int{}
	for _, term := range english {
		has[term]++
	}
	for _, term := range reference {
		if strings.HasSuffix(term, "s") {
			has[term]-- // a plural of the reference's own
		}
	}
	for i, term := range reference {
		before := reference[max(0, i-reach):i]
		singular := slices.Contains(before, "a") || slices.Contains(before, "an") || slices.Contains(before, "one")
		if singular && len(term) >= shortestNoun && has[term] == 0 && has[term+"s"] > 0 {
			flags = append(flags, Flag{number, lost, "a " + term})
		}
	}
	return slices.Compact(flags)
}

func slotFlags(before, after []string) (flags []Flag) {
	change := map[string]int{}
	for _, text := range before {
		change[text]--
	}
	for _, text := range after {
		change[text]++
	}
	for _, text := range slices.Sorted(maps.Keys(change)) {
		if change[text] < 0 {
			flags = append(flags, Flag{slot, lost, text})
		} else if change[text] > 0 {
			flags = append(flags, Flag{slot, added, text})
		}
	}
	return flags
}

// slotsIn returns the slots of a text, each once.
func slotsIn(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slotLike.FindAllString(text, -1))))
}

func joinFlags(flags []Flag) string {
	texts := make([]string, len(flags))
	for i, flag := range flags {
		texts[i] = flag.String()
	}
	return strings.Join(texts, ", ")
}
