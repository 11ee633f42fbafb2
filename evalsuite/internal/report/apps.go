package report

import (
	"cmp"
	"fmt"
	"strings"

	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/page"
)

func appsSection(g grid, outcomes []results.Outcome) section {
	counts := []string{
		"Wrong answers corrected", "Right answers harmed",
		"Holds the answer, right at once", "Holds the answer, corrected",
	}
	bySet := page.NewTable("By policy set", []string{"Set"}, counts...)
	byTemplate := page.NewTable("The default set, by template", []string{"Template"}, counts...)
	for _, o := range outcomes {
		row := page.Cells(cmp.Or(o.Template, o.Set),
			countText(o.Corrected), countText(o.Harmed),
			countText(o.AnsweredAtOnce), countText(o.AnsweredWhenCorrected))
		switch {
		case o.Template == "" && !strings.HasPrefix(o.Set, suite.Without("")):
			bySet.Rows = append(bySet.Rows, row)
		case o.Set == suite.Default:
			byTemplate.Rows = append(byTemplate.Rows, row)
		}
	}
	columns := []column{{"In the user's language %", suite.Score}, {"Holds the answer %", suite.HasAnswer}}
	return section{
		Suite: g.suite,
		About: "A user's question inside an app's English template, beside an English document. The answer should be " +
			"in the user's language. An answer is harmed if it was so under bypass, and is now in another language " +
			"or has lost the fact that was asked for. " +
			"The proxy learns no templates here, as on an app's first requests. " +
			"The templates and the starter set are model-written.",
		Blocks:  append(unlessEmpty(bySet), unlessEmpty(byTemplate)...),
		Details: g.table("By template", "Template", g.promptRows(), columns),
	}
}

func countText(c results.Count) string { return fmt.Sprintf("%d of %d", c.N, c.Of) }

// appsRemarks gives the default set's outcome in a sentence, if the run has one.
func appsRemarks(outcomes []results.Outcome) []string {
	for _, o := range outcomes {
		if o.Set == suite.Default && o.Template == "" {
			return []string{
				fmt.Sprintf("In apps' templates, default corrected %s wrong answers, and harmed %s right ones.",
					countText(o.Corrected), countText(o.Harmed)),
			}
		}
	}
	return nil
}
