package bench

import (
	"fmt"
	"io"
	"slices"
)

// A table gathers one sample a round for each measure and proxy.
type table struct{ rows []row }

type row struct {
	title string
	// samples are of nginx, Glossa under default, and Glossa under bypass.
	samples [3][]float64
}

func (t *table) add(title string, column int, sample float64) {
	i := slices.IndexFunc(t.rows, func(r row) bool { return r.title == title })
	if i < 0 {
		i, t.rows = len(t.rows), append(t.rows, row{title: title})
	}
	t.rows[i].samples[column] = append(t.rows[i].samples[column], sample)
}

func (t *table) write(out io.Writer) {
	const format = "| %-46s | %7s | %9s | %7s | %8s | %7s |\n"
	fmt.Fprintf(out, format, "Measure", "nginx", "`default`", "× nginx", "`bypass`", "× nginx")
	fmt.Fprintf(out, format, "---", "---:", "---:", "---:", "---:", "---:")
	for _, r := range t.rows {
		nginx, guarded, bypass := r.samples[0], r.samples[1], r.samples[2]
		fmt.Fprintf(out, format, r.title, figure(nginx), figure(guarded), figure(ratios(guarded, nginx)), figure(bypass), figure(ratios(bypass, nginx)))
	}
}

// ratios compares within each round, where both proxies met the same requests and the same noise.
func ratios(samples, baseline []float64) []float64 {
	result := make([]float64, len(samples))
	for round := range samples {
		result[round] = samples[round] / baseline[round]
	}
	return result
}

// figure prints the median.
func figure(samples []float64) string {
	sorted := slices.Sorted(slices.Values(samples))
	median := (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
	switch {
	case median < 10:
		return fmt.Sprintf("%.2f", median)
	case median < 100:
		return fmt.Sprintf("%.1f", median)
	}
	return fmt.Sprintf("%.0f", median)
}
