// Package report shows a run's results: as one offline HTML page, and as a short table for the terminal.
package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/results"
	"glossa/internal/page"
)

// The file's name in a run's folder, and the name and version of its format.
const (
	FileName = "report.html"
	Format   = "glossa-eval-report"
	Version  = 1
)

//go:embed report.html
var body string

const style = `
#verdicts td:nth-child(2) { white-space: nowrap; }
tbody th { white-space: nowrap; }
thead th.num { white-space: normal; }
.case { margin: 1rem 0; }
.case .columns { margin: .5rem 0 0; }
.case p { margin: .3rem 0; }
details { margin: .75rem 0; }`

// A block is a table or a chart.
type block interface{ HTML() (template.HTML, error) }

// A section is the part of the page on one suite.
type section struct {
	Suite dataset.Suite
	About string
	// Details are folded away under Blocks.
	Blocks, Details []block
}

// view is what the template shows.
type view struct {
	*results.Results
	Headline          string
	Tone              page.Tone
	Cautions, Remarks []string
	VerdictTable      page.Table
	Plots, SuitePlots []block
	RestatingTable    *page.Table
	Sections          []section
	// Changed are the verdicts that have cases to show.
	Changed []results.Verdict
	Data    page.Table
	Format  string
	Version int
}

// WriteHTML writes the report. others are the results of other models, whose translations are ranked beside this run's.
func WriteHTML(w io.Writer, r *results.Results, others []*results.Results) error {
	v := view{
		Results: r, Cautions: cautions(r), Remarks: remarks(r),
		VerdictTable: verdictTable(r), RestatingTable: restatingTable(r),
		Data: dataTable(r), Format: Format, Version: Version,
	}
	v.Headline, v.Tone = headline(r)
	v.Plots, v.SuitePlots = forests(r)
	nav := []page.Link{{Text: "Verdicts", URL: "#verdicts"}}
	for _, part := range r.Parts {
		v.Sections = append(v.Sections, sectionOf(r, part.Suite, others))
		nav = append(nav, page.Link{Text: string(part.Suite), URL: "#" + string(part.Suite)})
	}
	v.Changed = slices.DeleteFunc(slices.Clone(r.Verdicts), func(v results.Verdict) bool {
		return v.Better == nil && v.Worse == nil
	})
	if len(v.Changed) > 0 {
		nav = append(nav, page.Link{Text: "Better and worse answers", URL: "#cases"})
	}
	parsed, err := template.New(FileName).Parse(body)
	if err != nil {
		return fmt.Errorf("reading the report's template: %w", err)
	}
	return page.Document{
		Title: "Does Glossa help " + r.Model + "?",
		Lead: fmt.Sprintf("%d items, %d answers, %d errors. Run on %s. Server: %s.",
			r.Items(), r.Samples, r.Errors, r.Date, r.Server),
		Nav:    append(nav, page.Link{Text: "Data and method", URL: "#method"}),
		Footer: fmt.Sprintf("%s, version %d. Signature %s.", Format, Version, r.Signature),
		Style:  style,
	}.Write(w, parsed, v)
}

func sectionOf(r *results.Results, name dataset.Suite, others []*results.Results) section {
	g := newGrid(r, name)
	switch name {
	case dataset.Apps:
		return appsSection(g, r.Outcomes)
	case dataset.Translate:
		return translateSection(g, others)
	case dataset.Mixed:
		return mixedSection(g)
	case dataset.Commas:
		return commasSection(g)
	case dataset.Confusion:
		return confusionSection(g)
	}
	return taskSection(g)
}

func dataTable(r *results.Results) page.Table {
	table := page.Table{
		Columns: []page.Column{
			{Name: "Suite"}, {Name: "Set"}, {Name: "Items", Numeric: true},
			{Name: "Origin"}, {Name: "Languages"}, {Name: "Makers and licence"},
		},
	}
	for _, part := range r.Parts {
		for _, set := range part.Sets {
			credit := strings.Trim(set.Makers+"; "+set.Licence, "; ")
			table.Add(string(part.Suite), set.Name,
				fmt.Sprint(set.Count), set.Origin.String(), strings.Join(set.Languages, " "), credit)
		}
	}
	return table
}
