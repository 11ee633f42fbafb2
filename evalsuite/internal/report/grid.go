package report

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/page"
)

// A grid is the cells of one suite, or of one kind of its items.
type grid struct {
	model string
	suite dataset.Suite
	kind  dataset.Kind
	cells []results.Cell
	index map[results.Place]*results.Cell
}

func newGrid(r *results.Results, name dataset.Suite) grid {
	g := grid{model: r.Model, suite: name, index: map[results.Place]*results.Cell{}}
	g.cells = r.Select(func(c *results.Cell) bool { return c.Suite == name })
	for i := range g.cells {
		g.index[g.cells[i].Place] = &g.cells[i]
	}
	return g
}

func (g grid) of(kind dataset.Kind) grid {
	g.kind = kind
	return g
}

// cell returns nil where the run measured nothing.
func (g grid) cell(arm samples.Arm, language, source string) *results.Cell {
	return g.index[results.Place{Suite: g.suite, Kind: g.kind, Arm: arm, Language: language, Source: source}]
}

// value returns NaN for a metric that the cell lacks.
func value(c *results.Cell, metric string) float64 {
	if c != nil {
		if v, ok := c.Metrics[metric]; ok {
			return v
		}
	}
	return math.NaN()
}

// distinct returns the sorted values of a field, without the empty one.
func (g grid) distinct(field func(*results.Cell) string) (values []string) {
	for i := range g.cells {
		if v := field(&g.cells[i]); v != "" && g.cells[i].Kind == g.kind {
			values = append(values, v)
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

func (g grid) languages() []string {
	return g.distinct(func(c *results.Cell) string { return c.Language })
}
func (g grid) sources() []string { return g.distinct(func(c *results.Cell) string { return c.Source }) }
func (g grid) prompts() []string { return g.distinct(func(c *results.Cell) string { return c.Prompt }) }

// sets returns the policy sets, with bypass and default first.
func (g grid) sets() []string {
	rank := func(set string) int { return -slices.Index([]string{suite.Default, suite.Bypass}, set) }
	sets := g.distinct(func(c *results.Cell) string { return c.Set })
	slices.SortStableFunc(sets, func(a, b string) int { return rank(a) - rank(b) })
	return sets
}

// floored reports whether no arm scores enough for a policy to have anything to lose.
func (g grid) floored() bool {
	const floor = 3 // points
	return !slices.ContainsFunc(g.cells, func(c results.Cell) bool {
		return c.Language == "" && c.Metrics[suite.Score] >= floor
	})
}

// A row is an arm, and a column a metric, each with its name for readers.
type (
	row struct {
		name string
		samples.Arm
	}
	column struct{ name, metric string }
)

func armRow(name, prompt, set string) row { return row{name, samples.Arm{Prompt: prompt, Set: set}} }

// setRows returns a row for each policy set that a prompt was sent under.
func (g grid) setRows(prompt string) []row {
	return g.measured(mapped(g.sets(), func(set string) row { return armRow(set, prompt, set) }))
}

// mainRows leaves out the sets that only serve the comparisons within default, and those whose answers
// scored as bypass's did.
func (g grid) mainRows(prompt string) []row {
	bare := g.cell(samples.Arm{Prompt: prompt, Set: suite.Bypass}, "", "")
	return slices.DeleteFunc(g.setRows(prompt), func(r row) bool {
		idle := bare != nil && maps.Equal(g.cell(r.Arm, "", "").Metrics, bare.Metrics)
		return strings.HasPrefix(r.Set, suite.Without("")) || (idle && strings.HasPrefix(r.Set, suite.Only("")))
	})
}

func (g grid) measured(rows []row) []row {
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return g.cell(r.Arm, "", "") == nil })
}

// table shows the arms' means over all languages. It leaves out rows and columns that were not measured.
func (g grid) table(caption, heading string, rows []row, columns []column) []block {
	rows = g.measured(rows)
	columns = slices.DeleteFunc(slices.Clone(columns), func(c column) bool {
		return !slices.ContainsFunc(rows, func(r row) bool {
			return !math.IsNaN(value(g.cell(r.Arm, "", ""), c.metric))
		})
	})
	names := []string{"Items"}
	for _, c := range columns {
		names = append(names, c.name)
	}
	table := page.NewTable(caption, []string{heading}, append(names, "Cut short %", "Calls")...)
	for _, r := range rows {
		cell := g.cell(r.Arm, "", "")
		texts := []string{r.name, fmt.Sprint(cell.Items)}
		if cell.Errors > 0 {
			texts[1] += fmt.Sprintf(" (%d errors)", cell.Errors)
		}
		for _, c := range columns {
			texts = append(texts, formatOf(c.metric).Text(value(cell, c.metric)))
		}
		texts = append(texts, page.Fixed(0).Text(value(cell, results.Cut)), page.Fixed(2).Text(cell.Cost.Calls))
		table.Add(texts...)
	}
	return unlessEmpty(table)
}

func formatOf(metric string) page.Format {
	if metric == suite.WordEntropy || metric == suite.SemanticEntropy {
		return page.Fixed(2)
	}
	return points()
}

// byLanguage maps one metric by arm and language. One language needs no map.
func (g grid) byLanguage(title string, rows []row, metric string) []block {
	rows, languages := g.measured(rows), g.languages()
	if len(rows) == 0 || len(languages) < 2 {
		return nil
	}
	heat := page.HeatMap{Title: title, Columns: languages, Format: page.Fixed(0)}
	for _, r := range rows {
		heat.Rows = append(heat.Rows, r.name)
		heat.Values = append(heat.Values, mapped(languages, func(language string) float64 {
			return value(g.cell(r.Arm, language, ""), metric)
		}))
	}
	return []block{heat}
}

func mapped[T any](names []string, f func(string) T) []T {
	values := make([]T, len(names))
	for i, name := range names {
		values[i] = f(name)
	}
	return values
}

func unlessEmpty(table page.Table) []block {
	if len(table.Rows) == 0 {
		return nil
	}
	return []block{table}
}
