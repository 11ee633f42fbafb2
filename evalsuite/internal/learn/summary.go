package learn

import (
	"fmt"
	"io"
	"text/tabwriter"
)

// WriteSummary writes a line for each recommendation, and the mean gain on the held-out items.
func WriteSummary(w io.Writer, recommendations []Recommendation) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "TASK\tLANGUAGE\tITEMS\tCHOICE\tGAIN ON HELD-OUT ITEMS")
	changed, total := 0, 0.0
	for _, r := range recommendations {
		gain := "kept: no evidence for another choice"
		if r.Learnt != r.Current {
			changed++
			gain = r.gainText()
		}
		if r.Gain != nil {
			total += r.Gain.Value
		}
		fmt.Fprintf(out, "%s\t%s\t%d + %d\t%s\t%s\n", r.Task, r.Language, r.Picked, r.HeldOut, r.Learnt, gain)
	}
	fmt.Fprintf(out, "\n%d of %d choices changed. Mean gain on the held-out items: %+.1f points.\n",
		changed, len(recommendations), total/float64(len(recommendations)))
	return out.Flush()
}
