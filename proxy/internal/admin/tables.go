package admin

import (
	"strings"

	"glossa/internal/page"
)

// ofJudged gives a count with its share of the judged answers.
func (t tally) ofJudged(count int) string {
	if t.Judged == 0 {
		return percent(share(0, 0))
	}
	return percent(share(count, t.Judged)) + " (" + page.Whole(count) + ")"
}

func subtotalTable(heading string, subtotals []subtotal) page.Table {
	table := page.NewTable("", []string{heading},
		"Requests", "Wrong before", "On a guess", "Wrong after", "Undecided", "Retried", "Errors")
	for _, s := range subtotals {
		table.Add(s.name, page.Whole(s.Requests),
			s.ofJudged(s.WrongFirst), page.Whole(s.Guessed), s.ofJudged(s.WrongDelivered),
			percent(share(s.Undecided, s.Judged)), percent(share(s.Retried, s.Judged)), page.Whole(s.Errors))
	}
	return table
}

func modelTable(models []subtotal) page.Table {
	table := page.NewTable("", []string{"Model"},
		"Requests", "Wrong before", "Wrong after", "Retried", "Errors", "Clients left", "In progress")
	for _, m := range models {
		open := page.Whole(m.Open)
		if m.Open > 0 {
			open += ", for " + duration(m.LongestOpen)
		}
		table.Add(m.name, page.Whole(m.Requests), m.ofJudged(m.WrongFirst), m.ofJudged(m.WrongDelivered),
			percent(share(m.Retried, m.Judged)), page.Whole(m.Errors), page.Whole(m.Abandoned), open)
	}
	return table
}

// pairTable has a row for every model in every language.
func pairTable(shown figures) page.Table {
	table := page.NewTable("", []string{"Model", "Language"}, "Requests", "Wrong before", "Wrong after",
		"Errors")
	for _, pair := range shown.by(func(g group) string { return g.languageName() + "\n" + g.modelName() }) {
		language, model, _ := strings.Cut(pair.name, "\n")
		table.Add(model, language, page.Whole(pair.Requests),
			pair.ofJudged(pair.WrongFirst), pair.ofJudged(pair.WrongDelivered), page.Whole(pair.Errors))
	}
	return table
}

func opinionTable(models []subtotal) page.Table {
	table := page.NewTable("", []string{"Model"},
		"Asked", "Agreed with Glossa", "Disagreed", "Unclear", "Failed or timed out", "Tokens")
	for _, m := range models {
		if m.Opinions > 0 {
			table.Add(m.name, page.Whole(m.Opinions), page.Whole(m.Agreed), page.Whole(m.Disagreed),
				page.Whole(m.Unclear), page.Whole(m.Opinions-m.Agreed-m.Disagreed-m.Unclear),
				page.Whole(m.OpinionTokens))
		}
	}
	return table
}
