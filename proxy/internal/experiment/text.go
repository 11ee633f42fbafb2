package experiment

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"glossa/internal/page"
)

// WriteText writes the report for a terminal.
func (r *Report) WriteText(w io.Writer) error {
	var text bytes.Buffer
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	r.writeHead(table)
	r.writeArms(table)
	r.writeMetrics(table)
	r.writeGuardrails(table)
	r.writeSegments(table)
	fmt.Fprintf(table, "\nDifferences are from %s. "+
		"Their 95%% intervals are by unit, and hold however often this report is read.\n", r.Arms[0].Name)
	_ = table.Flush() // into memory
	for line := range strings.Lines(text.String()) {
		if _, err := fmt.Fprintln(w, strings.TrimRight(line, " \n")); err != nil {
			return err
		}
	}
	return nil
}

func (r *Report) writeHead(w io.Writer) {
	fmt.Fprintf(w, "Experiment %s", r.Experiment.ID)
	if !r.From.IsZero() {
		fmt.Fprintf(w, ", %s to %s UTC", r.From.Format(time.DateTime), r.To.Format(time.DateTime))
	}
	ratio := "passed"
	if r.SampleRatio.Mismatch() {
		ratio = "FAILED"
	}
	ratings := "none has come"
	if r.Ratings() > 0 {
		ratings = page.Whole(r.Ratings())
	}
	fmt.Fprintf(w, "\nSample-ratio check: %s (p = %.2g). Records lost: %s. Ratings: %s.\n", ratio, r.SampleRatio.P,
		r.Loss, ratings)
	fmt.Fprintf(w, "\n%s\n", r.Decision.Sentence)
	for _, warning := range r.Warnings {
		fmt.Fprintln(w, "Warning:", warning)
	}
}

func (r *Report) writeArms(w io.Writer) {
	fmt.Fprintln(w, "\narm\tunits\trequests\tpolicy\tweight\tunits named by")
	for i, arm := range r.Arms {
		var sources []string
		for _, source := range unitSources() {
			if units := arm.UnitsBySource[source]; units > 0 {
				sources = append(sources, fmt.Sprintf("%s %d", source, units))
			}
		}
		fmt.Fprintf(w, "%s\t%d\t%d\t%s\t%g\t%s\n",
			arm.Name, arm.Units, arm.Requests, arm.Policy, r.Experiment.Arms[i].Weight, strings.Join(sources, ", "))
	}
}

const resultColumns = "\tarm\tunits\tmean\tcount\tdifference\tp\t"

func (r *Report) writeMetrics(w io.Writer) {
	fmt.Fprintln(w, "\nmetric"+resultColumns)
	for i := range r.Metrics {
		label := r.Metrics[i].Name
		if i == 0 {
			label += " (primary)"
		}
		writeResults(w, label, &r.Metrics[i].Metric, r.Metrics[i].Arms)
	}
}

func (r *Report) writeSegments(w io.Writer) {
	for i, segment := range r.Segments {
		if i == 0 || segment.By != r.Segments[i-1].By {
			fmt.Fprintf(w, "\n%s by %s%s\n", r.Primary().Name, segment.By, resultColumns)
		}
		writeResults(w, segment.Name, &r.Primary().Metric, segment.Arms)
	}
}

func writeResults(w io.Writer, label string, metric *Metric, results []Result) {
	for i, result := range results {
		difference, p := "", ""
		if i > 0 {
			difference = metric.FormatDifference(result.Difference)
		}
		if result.P != nil {
			p = FormatP(*result.P)
		}
		fmt.Fprintf(w, "%s\t%s\t%d\t%s\t%s\t%s\t%s\t%s\n",
			label, result.Arm, result.Units, metric.Format(result.Mean), metric.FormatCount(result), difference, p,
			result.Finding)
		label = ""
	}
}

func (r *Report) writeGuardrails(w io.Writer) {
	for i, g := range r.Guardrails {
		if i == 0 {
			fmt.Fprintln(w, "\nguardrail\tarm\tworse by\tallowed\tstanding")
		}
		metric := r.Metric(g.Metric)
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n",
			g.Metric, g.Arm, metric.FormatDifference(g.Harm), metric.FormatMargin(g.Allowed), g.Standing)
	}
}
