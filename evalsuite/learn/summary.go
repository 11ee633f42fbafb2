package learn

import (
	"fmt"
	"io"
	"text/tabwriter"
)

// WriteSummary writes a line for each lesson, and the mean gain on the held-out items.
func WriteSummary(w io.Writer, lessons []Lesson) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "TASK\tLANGUAGE\tITEMS\tCHOICE\tGAIN ON HELD-OUT ITEMS")
	changed, total := 0, 0.0
	for _, l := range lessons {
		gain := "kept: no evidence for another choice"
		if l.Learnt != l.Current {
			changed, gain = changed+1, l.gainText()
		}
		if l.Gain != nil {
			total += l.Gain.Value
		}
		fmt.Fprintf(out, "%s\t%s\t%d + %d\t%s\t%s\n", l.Task, l.Language, l.Picked, l.HeldOut, l.Learnt, gain)
	}
	fmt.Fprintf(out, "\n%d of %d choices changed. Mean gain on the held-out items: %+.1f points.\n",
		changed, len(lessons), total/float64(len(lessons)))
	return out.Flush()
}
