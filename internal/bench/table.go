package bench

import (
	"cmp"
	"fmt"
	"io"
	"slices"
)

// A row sets a figure of Glossa's beside a peer's. Less is better in every row.
type row struct {
	title  string
	metric metric
	// subject is whose figure it is, if not that of Glossa under its default policies.
	subject, peer string
	target        target
}

// A target is what a row should show. The zero value sets none.
type target struct {
	text string
	met  func(figure, ratio float64) bool
}

func atMostTimes(limit float64) target {
	return target{fmt.Sprintf("≤ %g", limit), func(_, ratio float64) bool { return ratio <= limit }}
}

func timesLess(factor float64) target {
	return target{fmt.Sprintf("≤ 1/%g", factor), func(_, ratio float64) bool { return ratio*factor <= 1 }}
}

func lessThanPeer() target { return target{"< 1", func(_, ratio float64) bool { return ratio < 1 }} }

func under(limit float64, unit string) target {
	return target{fmt.Sprintf("< %g %s", limit, unit), func(figure, _ float64) bool { return figure < limit }}
}

func none() target { return target{"none", func(figure, _ float64) bool { return figure == 0 }} }

// figures holds what one measure found: a sample a round, for each metric and contender.
type figures map[series][]float64

type series struct {
	metric    metric
	contender string
}

func (f figures) add(m metric, contender string, sample float64) {
	f[series{m, contender}] = append(f[series{m, contender}], sample)
}

// A table prints rows as Markdown, and counts the targets.
type table struct {
	out                     io.Writer
	met, missed, unmeasured int
}

func newTable(out io.Writer) *table {
	t := &table{out: out}
	t.line("Measure", "Glossa", "Peer", "Peer's", "Ratio", "Target", "Met")
	t.line("---", "---:", "---", "---:", "---:", "---", "---")
	return t
}

func (t *table) line(cells ...any) {
	fmt.Fprintf(t.out, "| %-62s | %7s | %-13s | %7s | %7s | %-8s | %-3s |\n", cells...)
}

func (t *table) add(rows []row, found figures) {
	for _, r := range rows {
		ours := found[series{r.metric, cmp.Or(r.subject, glossa)}]
		theirs := found[series{r.metric, r.peer}]
		if len(ours) == 0 || len(ours) != len(theirs) {
			t.unmeasured++
			t.line(r.title, "", r.peer, "", "", r.target.text, "not measured")
			continue
		}
		figure, ratio := median(ours), median(ratios(ours, theirs))
		t.line(r.title, number(figure), r.peer, number(median(theirs)),
			proportion(ratio), r.target.text, t.judge(r.target, figure, ratio))
	}
}

func (t *table) judge(goal target, figure, ratio float64) string {
	switch {
	case goal.met == nil:
		return ""
	case goal.met(figure, ratio):
		t.met++
		return "yes"
	}
	t.missed++
	return "NO"
}

func (t *table) end(notes []string) {
	fmt.Fprintf(t.out, "\nTargets met: %d of %d. Rows not measured: %d.\n", t.met, t.met+t.missed, t.unmeasured)
	for _, note := range notes {
		fmt.Fprintln(t.out, note)
	}
}

// ratios compares within each round, where both met the same requests and the same noise.
func ratios(samples, baseline []float64) []float64 {
	result := make([]float64, len(samples))
	for round := range samples {
		result[round] = 1
		if samples[round] != baseline[round] { // nothing against nothing is a tie
			result[round] = samples[round] / baseline[round]
		}
	}
	return result
}

func median(samples []float64) float64 {
	sorted := slices.Sorted(slices.Values(samples))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// proportion writes a small ratio as a fraction.
func proportion(ratio float64) string {
	if 0 < ratio && ratio < 0.25 {
		return "1/" + number(1/ratio)
	}
	return number(ratio)
}

func number(value float64) string {
	switch {
	case value == 0 || value >= 100:
		return fmt.Sprintf("%.0f", value)
	case value >= 10:
		return fmt.Sprintf("%.1f", value)
	}
	return fmt.Sprintf("%.2f", value)
}
