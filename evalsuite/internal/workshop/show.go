package workshop

import (
	"fmt"
	"math"
	"strings"

	"glossa/evalsuite/internal/score"
	"glossa/internal/detect"
	"glossa/internal/prose"
)

// String returns the report for a person: the verdict, then a diff of each sentence that changed.
func (r *Report) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s (%s): %s\n", r.Name, r.Language, r.summary())
	language := detect.ByTag(r.Language)
	for i, trip := range r.Sentences {
		if trip.changed() {
			fmt.Fprintf(&text, "  %2d. %s\n      English: %s\n      Back:    %s\n",
				i+1, trip.Text, trip.English, showDiff(trip.Diff, language))
			showFlags(&text, trip.Flags)
		}
	}
	if r.englishDiff.Errors() > 0 || len(r.englishFlags) > 0 {
		fmt.Fprintf(&text, "  From the reference to its English:\n      %s\n", showDiff(r.englishDiff, detect.English))
		showFlags(&text, r.englishFlags)
	}
	if r.Note != "" {
		fmt.Fprintf(&text, "  Note: %s.\n", r.Note)
	}
	return text.String()
}

func (r *Report) summary() string {
	rates := fmt.Sprintf("round trip %.2f", r.RoundTrip)
	if r.Sum != nil {
		rates += fmt.Sprintf(", English %.2f, sum %.2f", *r.English, *r.Sum)
	}
	if r.Invariant {
		return rates + ": invariant"
	}
	return rates + ": not invariant (" + strings.Join(r.Reasons, "; ") + ")"
}

func showFlags(text *strings.Builder, flags []Flag) {
	if len(flags) > 0 {
		fmt.Fprintf(text, "      Flagged: %s\n", joinFlags(flags))
	}
}

// showDiff marks [-lost-] and {+new+} words, as git diff --word-diff does.
func showDiff(diff score.Alignment, language detect.Language) string {
	space := " "
	if prose.Unspaced(language.Script()) {
		space = ""
	}
	var parts, gone, come []string
	for _, edit := range append(diff[:len(diff):len(diff)], score.Edit{Op: score.Kept}) {
		if edit.Op != score.Kept {
			gone = appendWord(gone, edit.From)
			come = appendWord(come, edit.To)
			continue
		}
		parts = appendWord(parts,
			enclose("[-", strings.Join(gone, space), "-]")+enclose("{+", strings.Join(come, space), "+}"))
		parts = appendWord(parts, edit.From)
		gone = nil
		come = nil
	}
	return strings.Join(parts, space)
}

func appendWord(words []string, word string) []string {
	if word == "" {
		return words
	}
	return append(words, word)
}

func enclose(before, text, after string) string {
	if text == "" {
		return ""
	}
	return before + text + after
}

// scores returns the report as a registered prompt keeps it.
func (r *Report) scores() map[string]float64 {
	round := func(rate float64) float64 { return math.Round(rate*1000) / 1000 }
	scores := map[string]float64{"roundtrip_wer": round(r.RoundTrip), "invariant": 0}
	if r.Sum != nil {
		scores["english_wer"], scores["sum"] = round(*r.English), round(*r.Sum)
	}
	if r.Invariant {
		scores["invariant"] = 1
	}
	return scores
}
