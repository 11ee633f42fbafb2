package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/page"
	"glossa/internal/stats"
)

func points() page.Format { return page.Fixed(1) }

func toneOf(finding results.Finding) page.Tone {
	return map[results.Finding]page.Tone{results.Helps: page.Good, results.Hurts: page.Bad}[finding]
}

func verdictTable(r *results.Results) page.Table {
	table := page.NewTable("", []string{"Policy", "Verdict"},
		"Items", "Alone", "Within default", "Calls", "Tokens", "Time")
	for i := range r.Verdicts {
		row := table.Add(verdictRow(&r.Verdicts[i])...)
		row[1].Tone = toneOf(r.Verdicts[i].Finding)
	}
	return table
}

// verdictRow gives the policy, its finding, items, gains alone and within default, and costs.
func verdictRow(v *results.Verdict) []string {
	name := v.Policy
	alone := v.Overall(results.Alone)
	within := v.Overall(results.Within)
	if forced := v.Overall(results.Forced); v.Off && forced != nil {
		name, alone, within = name+" (forced on)", forced, nil
	}
	items := 0
	for _, c := range v.Deciding() {
		items = max(items, c.Items)
	}
	costly := cmp.Or(within, alone, &v.Comparisons[0])
	base, with := costly.Base.Cost, costly.With.Cost
	return []string{name, findingText(v, alone, within), fmt.Sprint(items), gainText(alone), gainText(within),
		increase(base.Calls, with.Calls), increase(base.Tokens(), with.Tokens()), increase(base.Millis, with.Millis)}
}

// findingText names the suites behind a finding that the pooled figures beside it do not show.
func findingText(v *results.Verdict, shown ...*results.Comparison) string {
	suites := suitesWith(v, v.Finding)
	if v.Finding == results.NoEvidence || len(suites) == 0 ||
		slices.ContainsFunc(shown, func(c *results.Comparison) bool { return c != nil && c.Finding == v.Finding }) {
		return string(v.Finding)
	}
	return string(v.Finding) + " on " + strings.Join(suites, ", ")
}

func gainText(c *results.Comparison) string {
	switch {
	case c == nil || c.Gain == nil:
		return "–"
	case c.Changed == 0:
		return "same answers"
	}
	return intervalText(*c.Gain)
}

func increase(before, after float64) string {
	if before == 0 {
		return "–"
	}
	return page.Percent(0).Signed().Text(after/before - 1)
}

// forests plots the comparisons in which some answer changed: over all suites, and then for each.
func forests(r *results.Results) (overall, bySuite []block) {
	plot := func(title string, keep func(*results.Verdict, *results.Comparison) bool) []block {
		forest := page.Forest{
			Title: title, Note: "Gain in points. A comparison in which no answer changed is left out.",
			Format: points().Signed(),
		}
		for _, v := range r.Verdicts {
			for i := range v.Comparisons {
				if c := &v.Comparisons[i]; c.Changed > 0 && c.Gain != nil && keep(&v, c) {
					forest.Rows = append(forest.Rows, forestRow(v.Policy, c))
				}
			}
		}
		if forest.Rows == nil {
			return nil
		}
		return []block{forest}
	}
	overall = plot("What each policy gains", func(v *results.Verdict, c *results.Comparison) bool {
		return c == v.Overall(c.Mode)
	})
	for i := 0; len(r.Parts) > 1 && i < len(r.Parts); i++ {
		name := r.Parts[i].Suite
		bySuite = append(bySuite, plot("On "+string(name), func(_ *results.Verdict, c *results.Comparison) bool {
			return c.Suite == name
		})...)
	}
	return overall, bySuite
}

func forestRow(policy string, c *results.Comparison) page.ForestRow {
	if slices.Contains(suite.Policies(), policy) {
		policy += ", " + modeName(c.Mode)
	}
	return page.ForestRow{Label: policy, Interval: *c.Gain, Verdict: string(c.Finding), Tone: toneOf(c.Finding)}
}

func restatingTable(r *results.Results) *page.Table {
	if len(r.Restating) == 0 {
		return nil
	}
	table := page.NewTable("", []string{"Suite", "Instruction put into"},
		"Items", "Swapping", "Restating", "Difference")
	table.Columns = append(table.Columns, page.Column{Name: "Finding"})
	for _, row := range r.Restating {
		into := map[string]string{suite.ToEnglish: "English", suite.ToTarget: "the item's language"}[row.Into]
		table.Add(string(row.Suite), into, fmt.Sprint(row.Items),
			intervalText(row.Swap), intervalText(row.Restate),
			intervalText(row.Difference), restatingFinding(row.Difference))
	}
	return &table
}

func intervalText(i stats.Interval) string { return points().Signed().Interval(i) }

func restatingFinding(difference stats.Interval) string {
	switch {
	case difference.Contains(0):
		return string(results.NoEvidence)
	case difference.Value > 0:
		return "restating earns more"
	}
	return "restating earns less"
}
