package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/suite"
)

// WriteSummary writes the verdicts as a short table.
func WriteSummary(w io.Writer, r *results.Results) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	sentence, _ := headline(r)
	fmt.Fprintf(out, "%s: %d items, %d answers, %d errors\n%s\n", r.Model, r.Items(), r.Samples, r.Errors, sentence)
	if len(r.Verdicts) > 0 {
		fmt.Fprintln(out, "\nPOLICY\tVERDICT\tITEMS\tALONE\tWITHIN DEFAULT\tCALLS\tTOKENS\tTIME")
	} else {
		writeScores(out, r)
	}
	for i := range r.Verdicts {
		fmt.Fprintln(out, strings.Join(verdictRow(&r.Verdicts[i]), "\t"))
	}
	if lines := append(remarks(r), cautions(r)...); len(lines) > 0 {
		fmt.Fprintf(out, "\n%s\n", strings.Join(lines, "\n"))
	}
	return out.Flush()
}

// writeScores stands in for the verdicts of a run that compared no sets.
func writeScores(w io.Writer, r *results.Results) {
	fmt.Fprintln(w, "\nSUITE\tPROMPT\tSET\tITEMS\tSCORE")
	for _, c := range r.Select(func(c *results.Cell) bool { return c.Language == "" }) {
		fmt.Fprintf(w, "%s %s\t%s\t%s\t%d\t%s\n",
			c.Suite, c.Kind, c.Prompt, c.Set, c.Items, points().Text(value(&c, suite.Score)))
	}
}
