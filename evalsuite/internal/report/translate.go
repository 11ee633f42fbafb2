package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/page"
)

func under(set string) samples.Arm { return samples.Arm{Prompt: suite.Plain, Set: set} }

func translateColumns() []column {
	return []column{
		{"chrF", results.ChrF}, {"BLEU", results.BLEU}, {"COMET", suite.COMET}, {"On target %", suite.OnTarget},
	}
}

func translateSection(g grid, others []*results.Results) section {
	bare := func(metric string) func(from, to string) float64 {
		return func(from, to string) float64 { return value(g.cell(under(suite.Bypass), to, from), metric) }
	}
	s := section{
		Suite: g.suite,
		About: "Translation, after Richburg and Carpuat. They found about 40% of outputs on target " +
			"into Icelandic and over 90% into Korean, for models of 7 to 13B. " +
			"Figures are means over sources, and then over targets.",
	}
	s.Blocks = slices.Concat(g.table("By policy set", "Set", g.mainRows(suite.Plain), translateColumns()),
		supervisionTable(g),
		[]block{
			g.directions("chrF under bypass", false, bare(results.ChrF)),
			g.directions("On target under bypass, %", false, bare(suite.OnTarget)),
		})
	if g.cell(under(suite.Default), "", "") != nil {
		s.Blocks = append(s.Blocks,
			g.directions("Gain in chrF from the default set", true, func(from, to string) float64 {
				return value(g.cell(under(suite.Default), to, from), results.ChrF) - bare(results.ChrF)(from, to)
			}))
	}
	s.Blocks = append(s.Blocks, languageTable(g))
	s.Details = slices.Concat(g.table("Under each policy set", "Set", g.setRows(suite.Plain), translateColumns()),
		systemTable(g, others))
	return s
}

func (g grid) directions(title string, diverging bool, at func(from, to string) float64) block {
	heat := page.HeatMap{
		Title: title, Corner: `from \ to`, Rows: g.sources(),
		Columns: g.languages(), Diverging: diverging, Format: page.Fixed(0),
	}
	if diverging {
		heat.Format = heat.Format.Signed()
	}
	heat.Values = mapped(heat.Rows, func(from string) []float64 {
		return mapped(heat.Columns, func(to string) float64 { return at(from, to) })
	})
	return heat
}

// supervision returns a direction's group in the study, which goes by what its models were fine-tuned on.
func supervision(from, to string) string {
	all := dataset.Translate.Languages()
	switch {
	case !slices.Contains(all, from) || !slices.Contains(all, to):
		return "outside the study"
	case !dataset.Tuned(from) && !dataset.Tuned(to):
		return "unsupervised"
	case dataset.Tuned(from) && dataset.Tuned(to) && (from == "en" || to == "en"):
		return "fully supervised"
	}
	return "partly supervised"
}

func supervisionTable(g grid) []block {
	table := page.NewTable("By the study's supervision groups, which are those of its models and may not be this one's",
		[]string{"Group", "Set"}, "Directions", "chrF", "Lowest", "Highest", "BLEU", "COMET", "On target %")
	for _, group := range []string{"fully supervised", "partly supervised", "unsupervised", "outside the study"} {
		for _, set := range []string{suite.Bypass, suite.Default} {
			in := func(metric string) []float64 { return g.inGroup(group, set, metric) }
			if chrF := in(results.ChrF); len(chrF) > 0 {
				texts := []string{group, set, fmt.Sprint(len(chrF))}
				for _, v := range []float64{
					mean(chrF), slices.Min(chrF), slices.Max(chrF), mean(in(results.BLEU)),
					mean(in(suite.COMET)), mean(in(suite.OnTarget)),
				} {
					texts = append(texts, points().Text(v))
				}
				table.Add(texts...)
			}
		}
	}
	return unlessEmpty(table)
}

func (g grid) inGroup(group, set, metric string) (values []float64) {
	for _, c := range g.cells {
		v, ok := c.Metrics[metric]
		if ok && c.Set == set && c.Source != "" && supervision(c.Source, c.Language) == group {
			values = append(values, v)
		}
	}
	return values
}

// mean is NaN for no values.
func mean(values []float64) (sum float64) {
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

// A contender is a source language or a system, with its chrF.
type contender struct {
	name string
	chrF float64
}

// extremes names the best and the worst of those that were measured.
func extremes(all []contender) (best, worst string) {
	all = slices.DeleteFunc(all, func(e contender) bool { return math.IsNaN(e.chrF) })
	if len(all) == 0 {
		return "–", "–"
	}
	order := func(a, b contender) int { return cmp.Compare(a.chrF, b.chrF) }
	high, low := slices.MaxFunc(all, order), slices.MinFunc(all, order)
	if high.chrF == low.chrF && len(all) > 1 {
		high.name, low.name = "all alike", "all alike"
	}
	return fmt.Sprintf("%s %.1f", high.name, high.chrF), fmt.Sprintf("%s %.1f", low.name, low.chrF)
}

func languageTable(g grid) page.Table {
	table := page.NewTable("By language, under bypass", []string{"Language"},
		"chrF into it", "Best source", "Worst source", "Prompt tokens from it", "Answer tokens into it", "Cut short %")
	bare := under(suite.Bypass)
	for _, language := range slices.Compact(slices.Sorted(slices.Values(append(g.languages(), g.sources()...)))) {
		best, worst := extremes(mapped(g.sources(), func(from string) contender {
			return contender{from, value(g.cell(bare, language, from), results.ChrF)}
		}))
		var prompts []float64
		for _, to := range g.languages() {
			if c := g.cell(bare, to, language); c != nil {
				prompts = append(prompts, c.Cost.PromptTokens)
			}
		}
		into := g.cell(bare, language, "")
		answers := math.NaN()
		whole := page.Fixed(0)
		if into != nil {
			answers = into.Cost.CompletionTokens
		}
		table.Add(language, points().Text(value(into, results.ChrF)), best, worst,
			whole.Text(mean(prompts)), whole.Text(answers), whole.Text(value(into, results.Cut)))
	}
	return table
}

// systemTable ranks, in each direction, every model under each policy set.
func systemTable(g grid, others []*results.Results) []block {
	table := page.NewTable("Best and worst system for each direction, by chrF",
		[]string{"Direction"}, "Items", "Best", "Worst")
	grids := []grid{g}
	for _, other := range others {
		grids = append(grids, newGrid(other, dataset.Translate))
	}
	systems := slices.DeleteFunc(g.sets(), func(set string) bool { return strings.HasPrefix(set, suite.Without("")) })
	for _, c := range g.cells {
		if c.Set != suite.Bypass || c.Source == "" {
			continue
		}
		var all []contender
		for _, one := range grids {
			for _, set := range systems {
				e := contender{set, value(one.cell(under(set), c.Language, c.Source), results.ChrF)}
				if len(others) > 0 {
					e.name = one.model + ", " + set
				}
				all = append(all, e)
			}
		}
		best, worst := extremes(all)
		table.Add(c.Source+" → "+c.Language, fmt.Sprint(c.Items), best, worst)
	}
	return unlessEmpty(table)
}
