package admin

import (
	"strings"

	"glossa/internal/page"
)

// columns returns columns of text, and then columns of numbers.
func columns(texts []string, numbers ...string) (all []page.Column) {
	for _, name := range texts {
		all = append(all, page.Column{Name: name})
	}
	for _, name := range numbers {
		all = append(all, page.Column{Name: name, Numeric: true})
	}
	return all
}

// ofJudged gives a count with its share of the judged answers.
func (t tally) ofJudged(count int) string {
	if t.Judged == 0 {
		return percent(share(0, 0))
	}
	return percent(share(count, t.Judged)) + " (" + whole(count) + ")"
}

func subtotalTable(heading string, subtotals []subtotal) page.Table {
	table := page.Table{Columns: columns([]string{heading},
		"Requests", "Wrong before", "On a guess", "Wrong after", "Undecided", "Retried", "Errors")}
	for _, s := range subtotals {
		row := page.Cells(s.name, whole(s.Requests),
			s.ofJudged(s.WrongFirst), whole(s.Guessed), s.ofJudged(s.WrongDelivered),
			percent(share(s.Undecided, s.Judged)), percent(share(s.Retried, s.Judged)), whole(s.Errors))
		table.Rows = append(table.Rows, row)
	}
	return table
}

func modelTable(models []subtotal) page.Table {
	table := page.Table{Columns: columns([]string{"Model"},
		"Requests", "Wrong before", "Wrong after", "Retried", "Errors", "Clients left", "In progress")}
	for _, m := range models {
		open := whole(m.Open)
		if m.Open > 0 {
			open += ", for " + duration(m.LongestOpen)
		}
		table.Rows = append(table.Rows,
			page.Cells(m.name, whole(m.Requests), m.ofJudged(m.WrongFirst), m.ofJudged(m.WrongDelivered),
				percent(share(m.Retried, m.Judged)), whole(m.Errors), whole(m.Abandoned), open))
	}
	return table
}

// pairTable has a row for every model in every language.
func pairTable(shown figures) page.Table {
	table := page.Table{Columns: columns([]string{"Model", "Language"}, "Requests", "Wrong before", "Wrong after",
		"Errors")}
	for _, pair := range shown.by(func(g group) string { return g.languageName() + "\n" + g.modelName() }) {
		language, model, _ := strings.Cut(pair.name, "\n")
		table.Rows = append(table.Rows, page.Cells(model, language, whole(pair.Requests),
			pair.ofJudged(pair.WrongFirst), pair.ofJudged(pair.WrongDelivered), whole(pair.Errors)))
	}
	return table
}

func opinionTable(models []subtotal) page.Table {
	table := page.Table{Columns: columns([]string{"Model"},
		"Asked", "Agreed with Glossa", "Disagreed", "Unclear", "Failed or timed out", "Tokens")}
	for _, m := range models {
		if m.Opinions > 0 {
			table.Rows = append(table.Rows, page.Cells(m.name, whole(m.Opinions), whole(m.Agreed), whole(m.Disagreed),
				whole(m.Unclear), whole(m.Opinions-m.Agreed-m.Disagreed-m.Unclear), whole(m.OpinionTokens)))
		}
	}
	return table
}
