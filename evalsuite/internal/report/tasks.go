package report

import (
	"math"
	"slices"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/page"
)

// taskSection shows simplify, extract or classify.
func taskSection(g grid) section {
	s := section{Suite: g.suite}
	main := column{"Accuracy", suite.Score}
	switch g.suite {
	case dataset.Simplify:
		s.About = "Give one simpler synonym for a word in a sentence. An answer is right if it is among the gold words."
	case dataset.Extract:
		s.About = "Copy the answer to a question from a passage. An answer is right if it matches a gold span exactly."
		main.name = "Exact match"
	default:
		s.About = "Say whether a review is good or bad. " +
			"Labels are in the review's language unless a row says otherwise. Guessing scores 50."
	}
	s.About += " After Enomoto, Kim, Chen and Komachi. " +
		"Glossa's own instruction is in English, in the item's language (target), or machine-translated " +
		"from English; an app's is in other words. CLC is how often English and target get the same answer. " +
		"Figures are means over languages."
	columns := []column{main, {"Holds a gold answer %", suite.HasAnswer}, {"Macro-F1", results.MacroF1},
		{"No label %", suite.NoLabel}, {"Wrong language %", suite.WrongLanguage},
		{"Broken form %", suite.BrokenForm}, {"“Does not say” %", suite.NotStated}, {"CLC %", results.CLC}}
	rows := taskRows()
	s.Blocks = slices.Concat(g.table("By way of asking", "Instruction", rows, columns),
		g.byLanguage(main.name+" by language", rows, suite.Score), publishedTask(g))
	for _, prompt := range []string{suite.English, suite.Target} {
		s.Details = append(s.Details,
			g.table("The "+prompt+" prompt under each policy set", "Set", g.setRows(prompt), columns)...)
	}
	return s
}

func taskRows() (rows []row) {
	for _, labels := range [][2]string{{"", ""}, {suite.EnglishLabels, ", English labels"}} {
		suffix, note := labels[0], labels[1]
		rows = append(rows,
			armRow("English"+note, suite.English+suffix, suite.Bypass),
			armRow("Target"+note, suite.Target+suffix, suite.Bypass),
			armRow("Translated"+note, suite.Translated+suffix, suite.Bypass),
			armRow("English, examples"+note, suite.English+suffix, suite.Examples),
			armRow("Target, examples"+note, suite.Target+suffix, suite.Examples),
			armRow("Translated, examples"+note, suite.TranslatedExamples+suffix, suite.Bypass))
	}
	return append(rows,
		armRow("Label pivot", suite.Target, suite.Pivot),
		armRow("Label pivot, examples", suite.Target, suite.PivotExamples),
		armRow("English, through default", suite.English, suite.Default),
		armRow("Target, through default", suite.Target, suite.Default),
		armRow("App's English", suite.AppEnglish, suite.Bypass),
		armRow("App's English, restated", suite.AppEnglish, suite.ToTarget),
		armRow("App's English, through default", suite.AppEnglish, suite.Default),
		armRow("App's target", suite.AppTarget, suite.Bypass),
		armRow("App's target, restated", suite.AppTarget, suite.ToEnglish),
		armRow("App's target, through default", suite.AppTarget, suite.Default))
}

// A published figure is a study's, for what one of our arms measures.
type published struct {
	row
	metric, figure string
}

// publishedTask sets the run beside our means of the scores in the study's tables.
func publishedTask(g grid) []block {
	figure := func(name, prompt, set, metric, text string) published {
		return published{armRow(name, prompt, set), metric, text}
	}
	const en, target, labels, bare = suite.English, suite.Target, suite.EnglishLabels, suite.Bypass
	figures := map[dataset.Suite][]published{
		dataset.Simplify: {
			figure("Accuracy, English", en, bare, suite.Score, "40.0"),
			figure("Accuracy, target", target, bare, suite.Score, "42.5"),
			figure("Accuracy, target with examples", target, suite.Examples, suite.Score, "48.6"),
			figure("CLC", en, bare, results.CLC, "38.1"),
			figure("CLC with examples", en, suite.Examples, results.CLC, "53.2"),
			figure("Wrong language, English", en, bare, suite.WrongLanguage, "7.1–9.9"),
			figure("Wrong language, target", target, bare, suite.WrongLanguage, "6.2–7.1"),
		},
		dataset.Extract: {
			figure("Exact match, English", en, bare, suite.Score, "32.1"),
			figure("Exact match, target", target, bare, suite.Score, "24.2"),
			figure("Exact match, English with examples", en, suite.Examples, suite.Score, "37.2"),
			figure("CLC", en, bare, results.CLC, "37.7"),
			figure("CLC with examples", en, suite.Examples, results.CLC, "57.1"),
			figure("Wrong language, English", en, bare, suite.WrongLanguage, "3.0–4.4"),
			figure("Wrong language, target", target, bare, suite.WrongLanguage, "1.5–2.2"),
			figure("Broken form, English", en, bare, suite.BrokenForm, "27–46"),
			figure("Broken form, target", target, bare, suite.BrokenForm, "47–61"),
		},
		dataset.Classify: {
			figure("Macro-F1, English", en, bare, results.MacroF1, "73.2"),
			figure("Macro-F1, target", target, bare, results.MacroF1, "75.5"),
			figure("Macro-F1, English, English labels", en+labels, bare, results.MacroF1, "88.9"),
			figure("Macro-F1, target, English labels", target+labels, bare, results.MacroF1, "83.4"),
		},
	}
	return g.beside("Beside the study's three instruction-tuned models of 7 to 12B", figures[g.suite])
}

func (g grid) beside(caption string, figures []published) []block {
	table := page.NewTable(caption, []string{"Figure"}, g.model, "Published")
	for _, f := range figures {
		if ours := value(g.cell(f.Arm, "", ""), f.metric); !math.IsNaN(ours) {
			table.Add(f.name, points().Text(ours), f.figure)
		}
	}
	return unlessEmpty(table)
}
