package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"glossa/evalsuite/results"
)

// WriteSummary writes the verdicts as a short table.
func WriteSummary(w io.Writer, r *results.Results) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	sentence, _ := headline(r)
	fmt.Fprintf(out, "%s: %d items, %d answers, %d errors\n%s\n", r.Model, r.Items(), r.Samples, r.Errors, sentence)
	if len(r.Verdicts) > 0 {
		fmt.Fprintln(out, "\nPOLICY\tVERDICT\tITEMS\tALONE\tWITHIN DEFAULT\tCALLS\tTOKENS\tTIME")
	}
	for i := range r.Verdicts {
		fmt.Fprintln(out, strings.Join(verdictRow(&r.Verdicts[i]), "\t"))
	}
	if lines := append(remarks(r), cautions(r)...); len(lines) > 0 {
		fmt.Fprintf(out, "\n%s\n", strings.Join(lines, "\n"))
	}
	return out.Flush()
}
