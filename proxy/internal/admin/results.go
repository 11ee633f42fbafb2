package admin

import (
	"fmt"
	"math"

	"glossa/internal/page"
	"glossa/internal/stats"
	"glossa/proxy/internal/experiment"
)

// results lays an experiment's report out for its page.
type results struct {
	*experiment.Report
	Running bool
	Backlog string
}

// tone is green only for a win that rests on more than Glossa's own verdict.
func tone(d experiment.Decision) page.Tone {
	switch {
	case d.State == experiment.Invalid:
		return page.Bad
	case d.State == experiment.Blocked:
		return page.Warning
	case d.State == experiment.Won && d.Basis != experiment.OwnVerdict:
		return page.Good
	}
	return page.Neutral
}

// ArmTable gives each arm's size beside the share that it should have.
func (r results) ArmTable() page.Table {
	table := page.NewTable("", []string{"Arm", "Policy set"}, "Units", "Share", "Planned share", "Requests",
		"Ratings", capital(r.Primary().Title))
	for i, arm := range r.Arms {
		table.Add(arm.Name, arm.Policy, page.Whole(arm.Units),
			percent(share(arm.Units, r.Units())), percent(r.Experiment.Weights()[i]),
			page.Whole(arm.Requests), page.Whole(arm.Ratings), r.Primary().Format(r.Primary().Arms[i].Mean))
	}
	return table
}

// Band plots each arm's difference from the control as it stood over time.
func (r results) Band() page.Band {
	band := page.Band{Title: capital(r.Primary().Title) + ", over time", Note: r.howToRead(), Format: r.differences()}
	for i, arm := range r.Arms[1:] {
		series := page.Series{Name: arm.Name}
		for _, moment := range r.Timeline {
			if difference := moment.Arms[i+1].Difference; difference != nil {
				series.Points = append(series.Points, page.Point{Time: moment.Time, Interval: *difference})
			}
		}
		band.Series = append(band.Series, series)
	}
	return band
}

// Breakdown plots the primary metric by language or by task.
func (r results) Breakdown(by string) page.Forest {
	forest := page.Forest{
		Title: capital(r.Primary().Title) + ", by " + by, Note: r.howToRead(), Format: r.differences(),
	}
	for _, segment := range r.Segments {
		if segment.By != by {
			continue
		}
		for _, arm := range segment.Arms[1:] {
			unknown := stats.Interval{Value: math.NaN(), Low: math.NaN(), High: math.NaN()}
			row := page.ForestRow{Label: segment.Name, Interval: unknown}
			if by == experiment.ByLanguage {
				row.Label = page.Language(segment.Name)
			}
			if len(r.Arms) > 2 {
				row.Label += " · " + arm.Arm
			}
			if arm.Difference != nil {
				row.Interval = *arm.Difference
			}
			verdict := finding(arm)
			row.Verdict, row.Tone = verdict.Text, verdict.Tone
			forest.Rows = append(forest.Rows, row)
		}
	}
	return forest
}

// LanguageTable gives the primary metric of each arm in each language, with the counts behind it.
func (r results) LanguageTable() page.Table {
	table := page.NewTable(capital(r.Primary().Title)+", by language", []string{"Language"})
	for _, arm := range r.Arms {
		table.Columns = append(table.Columns, page.Column{Name: arm.Name, Numeric: true})
	}
	for _, segment := range r.Segments {
		if segment.By != experiment.ByLanguage {
			continue
		}
		row := page.Cells(page.Language(segment.Name))
		for _, arm := range segment.Arms {
			row = append(row, page.Cell{Text: r.Primary().Format(arm.Mean) + " (" + r.Primary().FormatCount(arm) + ")"})
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (r results) howToRead() string {
	var unit string
	switch r.Primary().Scale {
	case experiment.Rate:
		unit = ", in percentage points"
	case experiment.Milliseconds:
		unit = ", in milliseconds"
	}
	better := "Lower"
	if r.Primary().HigherIsBetter {
		better = "Higher"
	}
	return fmt.Sprintf("The difference from %s%s, with its 95%% interval. %s is better.", r.Arms[0].Name, unit, better)
}

func (r results) differences() page.Format {
	switch r.Primary().Scale {
	case experiment.Rate:
		return page.Format(func(v float64) string { return page.Fixed(1)(100 * v) }).Signed()
	case experiment.Milliseconds:
		return page.Fixed(0).Signed()
	}
	return page.Fixed(2).Signed()
}

func finding(result experiment.Result) page.Cell {
	switch {
	case result.Finding == experiment.Better:
		return page.Cell{Text: "better", Tone: page.Good}
	case result.Finding == experiment.Worse:
		return page.Cell{Text: "worse", Tone: page.Bad}
	case result.Difference == nil:
		return page.Cell{Text: "too little data"}
	}
	return page.Cell{Text: "not clear"}
}

// MetricTables compares each arm with the control on every metric.
func (r results) MetricTables() (tables []page.Table) {
	for i, arm := range r.Arms[1:] {
		table := page.NewTable("", []string{"Metric"}, r.Arms[0].Name, arm.Name, "Difference [95% interval]", "p")
		table.Columns = append(table.Columns, page.Column{Name: "Finding"})
		for _, metric := range r.Metrics {
			result, p := metric.Arms[i+1], ""
			if result.P != nil {
				p = experiment.FormatP(*result.P)
			}
			row := page.Cells(capital(metric.Title), metric.Format(metric.Arms[0].Mean),
				metric.Format(result.Mean), metric.FormatDifference(result.Difference), p)
			table.Rows = append(table.Rows, append(row, finding(result)))
		}
		tables = append(tables, table)
	}
	return tables
}

// GuardrailTable says where each guardrail stands.
func (r results) GuardrailTable() page.Table {
	table := page.NewTable("", []string{"Metric", "Arm"}, "Worse by [95% interval]", "Allowed")
	table.Columns = append(table.Columns, page.Column{Name: "Standing"})
	tones := map[experiment.Standing]page.Tone{experiment.Kept: page.Good, experiment.Broken: page.Bad}
	for _, g := range r.Guardrails {
		metric := r.Metric(g.Metric)
		row := page.Cells(capital(metric.Title), g.Arm, metric.FormatDifference(g.Harm), metric.FormatMargin(g.Allowed))
		table.Rows = append(table.Rows, append(row, page.Cell{Text: string(g.Standing), Tone: tones[g.Standing]}))
	}
	return table
}
