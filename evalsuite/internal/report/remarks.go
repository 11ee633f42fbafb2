package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/page"
)

// headline answers the page's title.
func headline(r *results.Results) (string, page.Tone) {
	if len(r.Verdicts) == 0 || r.Verdicts[0].Policy != suite.Default {
		return "This run did not compare the default set with bypass.", page.Neutral
	}
	v := &r.Verdicts[0]
	c := v.Overall(results.Alone)
	figures := fmt.Sprintf("Over %d items, the mean score goes from %.1f under bypass to %.1f under default.",
		c.Items, c.Base.Score, c.With.Score)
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
				findings = append(findings,
					fmt.Sprintf("causes errors %s (%d items against %d)", where, c.With.Errors, c.Base.Errors))
			} else if c.Finding != results.NoEvidence && c.Suite != "" {
				findings = append(findings,
					fmt.Sprintf("%s %s (%.1f to %.1f)", c.Finding, where, c.Base.Score, c.With.Score))
			}
		}
		if findings != nil {
			all = append(all, v.Policy+" "+strings.Join(findings, "; ")+".")
		}
	}
	return append(all, appsRemarks(r.Outcomes)...)
}

func modeName(mode results.Mode) string {
	return map[results.Mode]string{
		results.Alone: "alone", results.Within: "within default", results.Forced: "forced on",
	}[mode]
}

// cautions are the reasons not to take the verdicts at their face value.
func cautions(r *results.Results) (all []string) {
	if r.Errors > 0 {
		all = append(all, fmt.Sprintf("%d of %d requests failed, and are counted apart from wrong answers. "+
			"The first: %s.", r.Errors, r.Samples, r.FirstError))
	}
	if r.Stale > 0 {
		all = append(all, fmt.Sprintf("%d of %d answers were recorded under wordings that Glossa has since changed, "+
			"and stand as they were.", r.Stale, r.Samples))
	}
	var starters, floored []string
	for _, part := range r.Parts {
		if len(part.Lacks) > 0 {
			all = append(all, part.Lacking())
		}
		starter := slices.ContainsFunc(part.Sets, func(set dataset.Set) bool { return set.Origin.ModelWritten })
		if starter && part.Suite != dataset.Apps { // which has no public set
			starters = append(starters, string(part.Suite))
		}
		if newGrid(r, part.Suite).floored() {
			floored = append(floored, string(part.Suite))
		}
	}
	if starters != nil {
		all = append(all, "These suites ran on starter sets, which are model-written and small: "+
			strings.Join(starters, ", ")+". To get the public ones, run: glossa eval fetch")
	}
	if floored != nil {
		all = append(all, "The model hardly ever succeeds, however it is asked, so these suites can show little: "+
			strings.Join(floored, ", ")+".")
	}
	return all
}
