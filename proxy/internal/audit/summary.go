package audit

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"

	"glossa/internal/page"
)

const (
	// summaryRows is how many groups of each kind the summary has room for.
	summaryRows = 5
	// maxLabel is in characters.
	maxLabel = 40
)

// WriteSummary writes the result for a terminal. It quotes no message.
func (r *Result) WriteSummary(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, r.Headline())
	if r.OffTarget > 0 {
		fmt.Fprintf(out, "  %s\ton a firm reading: an order or a setting names the language\n", page.Whole(r.Firm))
		fmt.Fprintf(out, "  %s\ton a guess: the language is inferred, so the model may be right\n",
			page.Whole(r.Guessed))
	}
	if r.Undecided > 0 {
		fmt.Fprintf(out, "Undecided: %s, with too little prose or no one language to expect.\n",
			page.Whole(r.Undecided))
	}
	if r.LeftOut() != "" {
		fmt.Fprintln(out, r.LeftOut())
	}
	for _, b := range r.breakdowns() {
		b.summarise(out)
	}
	fmt.Fprintf(out, "\n%s\n", r.Forecast())
	if r.Replay != nil {
		fmt.Fprintln(out, "\nREPLAYED\tCOMPARED\tWRONG WITHOUT GLOSSA\tWITH\tFAILED WITHOUT\tWITH")
		for _, row := range r.Replay.Rows() {
			fmt.Fprintf(out, "%s\t%d\t%d\t%d\t%d\t%d\n",
				row.Name, row.Compared, row.WrongWithout, row.WrongWith, row.FailedWithout, row.FailedWith)
		}
	}
	return out.Flush()
}

// summarise lists the groups with the most wrong answers, unless there is nothing to compare.
func (b breakdown) summarise(out io.Writer) {
	wrong := 0
	for _, g := range b.Groups {
		count(&wrong, g.OffTarget > 0)
	}
	if wrong == 0 || len(b.Groups) == 1 {
		return
	}
	fmt.Fprintf(out, "\n%s\tWRONG\tANSWERS\tRATE\t95%% INTERVAL\n", strings.ToUpper(b.Name))
	for _, g := range b.Groups[:min(wrong, summaryRows)] {
		fmt.Fprintf(out, "%s\t%s\t%s\t%s\t%s\n", printable(b.label(g)),
			page.Whole(g.OffTarget), page.Whole(g.Answers), percent(g.Rate.Value), bounds(g.Rate))
	}
	if wrong > summaryRows {
		fmt.Fprintf(out, "and %d more\n", wrong-summaryRows)
	}
}

// printable keeps a name from a log from moving the cursor or breaking the table.
func printable(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return unicode.ReplacementChar
	}, page.Shorten(name, maxLabel))
}

// A ReplayRow is one kind of replayed exchange.
type ReplayRow struct {
	Name string
	ReplayCounts
}

// Rows returns the two kinds.
func (r *Replay) Rows() []ReplayRow {
	return []ReplayRow{{"Flagged in the log", r.Flagged}, {"Not flagged", r.Others}}
}
