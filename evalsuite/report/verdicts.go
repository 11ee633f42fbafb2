package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"glossa/evalsuite/dataset"
	"glossa/evalsuite/results"
	"glossa/evalsuite/suite"
	"glossa/internal/page"
	"glossa/internal/stats"
)

func points() page.Format { return page.Fixed(1) }

func toneOf(finding results.Finding) page.Tone {
	return map[results.Finding]page.Tone{results.Helps: page.Good, results.Hurts: page.Bad}[finding]
}

func verdictTable(r *results.Results) page.Table {
	table := page.Table{Columns: append([]page.Column{{Name: "Policy"}, {Name: "Verdict"}},
		numeric("Items", "Alone", "Within default", "Calls", "Tokens", "Time")...)}
	for i := range r.Verdicts {
		row := page.Cells(verdictRow(&r.Verdicts[i])...)
		row[1].Tone = toneOf(r.Verdicts[i].Finding)
		table.Rows = append(table.Rows, row)
	}
	return table
}

// verdictRow gives the policy, its finding, items, gains alone and within default, and costs.
func verdictRow(v *results.Verdict) []string {
	name, alone, within := v.Policy, v.Overall(results.Alone), v.Overall(results.Within)
	if forced := v.Overall(results.Forced); v.Off && forced != nil {
		name, alone, within = name+" (forced on)", forced, nil
	}
	costly, items := cmp.Or(within, alone, &v.Comparisons[0]), 0
	for _, c := range v.Deciding() {
		items = max(items, c.Items)
	}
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

// headline answers the page's title.
func headline(r *results.Results) (string, page.Tone) {
	if len(r.Verdicts) == 0 || r.Verdicts[0].Policy != suite.Default {
		return "This run did not compare the default set with bypass.", page.Neutral
	}
	v := &r.Verdicts[0]
	c := v.Overall(results.Alone)
	figures := fmt.Sprintf("Over %d items, the mean score goes from %.1f under bypass to %.1f under default.", c.Items, c.Base.Score, c.With.Score)
	opening := map[results.Finding]string{
		results.Helps: "The default set helps this model", results.Hurts: "The default set hurts this model",
		results.NoEvidence: "There is no evidence that the default set helps or hurts this model",
	}[v.Finding]
	if suites := suitesWith(v, v.Finding); v.Finding != results.NoEvidence && len(suites) > 0 {
		opening += " on " + strings.Join(suites, " and ")
	}
	if suites := suitesWith(v, results.Helps); v.Finding == results.Hurts && len(suites) > 0 {
		opening += ", and helps on " + strings.Join(suites, " and ")
	}
	return opening + ". " + figures, toneOf(v.Finding)
}

func suitesWith(v *results.Verdict, finding results.Finding) (suites []string) {
	for _, c := range v.Deciding() {
		if c.Finding == finding && c.Suite != "" && !slices.Contains(suites, string(c.Suite)) {
			suites = append(suites, string(c.Suite))
		}
	}
	return suites
}

// remarks name the suites behind each finding, which the pooled figures may not show.
func remarks(r *results.Results) (all []string) {
	for _, v := range r.Verdicts {
		var findings []string
		for _, c := range v.Deciding() {
			where := "on " + cmp.Or(string(c.Suite), "all suites")
			if c.Mode != results.Alone {
				where += " " + modeName(c.Mode)
			}
			if c.MoreErrors() {
				findings = append(findings, fmt.Sprintf("causes errors %s (%d items against %d)", where, c.With.Errors, c.Base.Errors))
			} else if c.Finding != results.NoEvidence && c.Suite != "" {
				findings = append(findings, fmt.Sprintf("%s %s (%.1f to %.1f)", c.Finding, where, c.Base.Score, c.With.Score))
			}
		}
		if findings != nil {
			all = append(all, v.Policy+" "+strings.Join(findings, "; ")+".")
		}
	}
	return all
}

func modeName(mode results.Mode) string {
	return map[results.Mode]string{results.Alone: "alone", results.Within: "within default", results.Forced: "forced on"}[mode]
}

// cautions are the reasons not to take the verdicts at their face value.
func cautions(r *results.Results) (all []string) {
	if r.Errors > 0 {
		all = append(all, fmt.Sprintf("%d of %d requests failed, and are counted apart from wrong answers. The first: %s.", r.Errors, r.Samples, r.FirstError))
	}
	if r.Stale > 0 {
		all = append(all, fmt.Sprintf("%d of %d answers were recorded under wordings that Glossa has since changed, and stand as they were.", r.Stale, r.Samples))
	}
	var starters, floored []string
	for _, part := range r.Parts {
		if slices.ContainsFunc(part.Sets, func(set dataset.Set) bool { return set.Origin.ModelWritten }) {
			starters = append(starters, string(part.Suite))
		}
		if newGrid(r, part.Suite).floored() {
			floored = append(floored, string(part.Suite))
		}
	}
	if starters != nil {
		all = append(all, "These suites ran on starter sets, which are model-written and small: "+strings.Join(starters, ", ")+". To get the public ones, run: glossa eval fetch")
	}
	if floored != nil {
		all = append(all, "The model hardly ever succeeds, however it is asked, so these suites can show little: "+strings.Join(floored, ", ")+".")
	}
	return all
}

// forests plots the comparisons in which some answer changed: over all suites, and then for each.
func forests(r *results.Results) (overall, bySuite []block) {
	plot := func(title string, keep func(*results.Verdict, *results.Comparison) bool) []block {
		forest := page.Forest{Title: title, Note: "Gain in points. A comparison in which no answer changed is left out.", Format: points().Signed()}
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
	overall = plot("What each policy gains", func(v *results.Verdict, c *results.Comparison) bool { return c == v.Overall(c.Mode) })
	for i := 0; len(r.Parts) > 1 && i < len(r.Parts); i++ {
		name := r.Parts[i].Suite
		bySuite = append(bySuite, plot("On "+string(name), func(_ *results.Verdict, c *results.Comparison) bool { return c.Suite == name })...)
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
	table := &page.Table{Columns: append([]page.Column{{Name: "Suite"}, {Name: "Instruction put into"}},
		append(numeric("Items", "Swapping", "Restating", "Difference"), page.Column{Name: "Finding"})...)}
	for _, row := range r.Restating {
		into := map[string]string{suite.ToEnglish: "English", suite.ToTarget: "the item's language"}[row.Into]
		table.Rows = append(table.Rows, page.Cells(string(row.Suite), into, fmt.Sprint(row.Items),
			intervalText(row.Swap), intervalText(row.Restate), intervalText(row.Difference), restatingFinding(row.Difference)))
	}
	return table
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
