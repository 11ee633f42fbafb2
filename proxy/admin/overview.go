package admin

import (
	"fmt"
	"net/http"
	"net/url"

	"glossa/internal/page"
	"glossa/internal/stats"
	"glossa/proxy/config"
)

// Charts show the busiest languages and models, as many as fit a screen. Tables show more.
const chartRows, chartColumns, tableRows = 12, 9, 100

type overview struct {
	Sets  []page.Link
	Total tally
	// Prospect says what acting on the observed traffic could gain, if there is any.
	Prospect          string
	Bars              page.Bars
	Map               page.HeatMap
	Languages, Models page.Table
}

func (c *Console) overview(w http.ResponseWriter, r *http.Request) {
	all, set := c.Traffic.figures(), r.URL.Query().Get("set")
	shown := all.where(func(g group) bool { return set == "" || g.set == set })
	languages, models := shown.by(group.languageName), shown.by(group.modelName)
	c.render(w, r, view{
		Document: page.Document{Title: "Overview", Lead: "The traffic of this replica alone, since it started on " + moment(c.Traffic.since) + "."},
		template: "overview.html",
		data: overview{
			Sets: setLinks(all, set), Total: shown.total(), Prospect: prospect(shown, all),
			Bars: beforeAndAfter(languages), Map: failureMap(shown, models, shown.by(group.languageTag)),
			Languages: subtotalTable("Language", languages), Models: subtotalTable("Model", models),
		},
	})
}

func setLinks(all figures, current string) []page.Link {
	links := []page.Link{{Text: "All policy sets", URL: "/overview", Current: current == ""}}
	for _, set := range all.by(group.setName) {
		links = append(links, page.Link{Text: set.name, URL: "/overview?set=" + url.QueryEscape(set.name), Current: set.name == current})
	}
	return links
}

func prospect(shown, all figures) string {
	observed := shown.where(func(g group) bool { return g.set == config.Observe }).total()
	switch {
	case observed.Judged == 0:
		return ""
	case observed.WrongDelivered == 0:
		return fmt.Sprintf("Under observe, none of %s was in the wrong language. So far the guard would have had nothing to mend.", counted(observed.Judged, "answer"))
	}
	rate := stats.Wilson(observed.WrongDelivered, observed.Judged, stats.Alpha)
	text := fmt.Sprintf("Under observe Glossa changes nothing, and %s of %s reached users in the wrong language: %s (95%% interval %s to %s). "+
		"That is the most that the guard could gain you.",
		whole(observed.WrongDelivered), counted(observed.Judged, "answer"), percent(rate.Value), percent(rate.Low), percent(rate.High))
	guarded := all.where(func(g group) bool { return g.set != config.Observe }).total()
	if mended := guarded.WrongFirst - guarded.WrongDelivered; mended > 0 {
		text += fmt.Sprintf(" Under your other policy sets it has mended %s of %s.", whole(mended), counted(guarded.WrongFirst, "wrong answer"))
	}
	return text
}

func beforeAndAfter(languages []subtotal) page.Bars {
	bars := page.Bars{
		Title: "Answers in the wrong language", Note: "By the language that was expected, the busiest first.",
		Before: "Before: the model's first attempt", After: "After: what the client got", Format: percent,
	}
	for _, language := range languages {
		if language.Judged > language.Undecided && len(bars.Rows) < chartRows {
			bars.Rows = append(bars.Rows, page.BarPair{Label: language.name, Before: language.Before(), After: language.After()})
		}
	}
	return bars
}

func failureMap(shown figures, models, languages []subtotal) page.HeatMap {
	heat := page.HeatMap{Title: "Which model fails in which language", Note: "First attempts in the wrong language, by the tag of the one expected.", Corner: "Model", Format: percent}
	for _, language := range languages {
		if language.Judged > language.Undecided && len(heat.Columns) < chartColumns {
			heat.Columns = append(heat.Columns, language.name)
		}
	}
	for _, model := range top(models, chartRows) {
		if model.Judged == model.Undecided {
			continue
		}
		own, rates := shown.where(func(g group) bool { return g.modelName() == model.name }), []float64{}
		for _, language := range heat.Columns {
			rates = append(rates, own.where(func(g group) bool { return g.languageTag() == language }).total().Before())
		}
		heat.Rows, heat.Values = append(heat.Rows, model.name), append(heat.Values, rates)
	}
	return heat
}

func subtotalTable(heading string, subtotals []subtotal) page.Table {
	table := page.Table{Columns: columns([]string{heading}, "Requests", "Wrong before", "Wrong after", "Undecided", "Retried", "Errors")}
	for _, s := range top(subtotals, tableRows) {
		table.Rows = append(table.Rows, page.Cells(s.name, whole(s.Requests), percent(s.Before()), percent(s.After()),
			percent(share(s.Undecided, s.Judged)), percent(share(s.Retried, s.Judged)), whole(s.Errors)))
	}
	return table
}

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
