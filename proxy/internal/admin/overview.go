package admin

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"glossa/internal/page"
	"glossa/internal/stats"
	"glossa/proxy/config"
)

// Charts show the languages and models with the most failures, as many as fit a screen. Tables show all.
const chartRows, chartColumns = 12, 9

// fewestOpinions is how many second opinions a model must have been asked for before it is said to give none.
const fewestOpinions = 3

type overview struct {
	// Set is the one that was asked for, if any.
	Set   string
	Sets  []page.Link
	Total tally
	// PossibleGain says what acting on the observed traffic could gain, if there is any.
	PossibleGain string
	// NoOpinion names the models that cannot answer the second opinion.
	NoOpinion []string
	Bars      page.Bars
	Map       page.HeatMap

	Languages, Models, Pairs, Templates, Opinions page.Table
}

func (c *Console) overview(w http.ResponseWriter, r *http.Request) {
	all, templates := c.Traffic.figures()
	set := r.URL.Query().Get("set")
	inSet := func(g group) bool { return set == "" || g.set == set }
	shown := all.where(inSet)
	languages := shown.by(group.languageName)
	models := shown.by(group.modelName)
	c.render(w, r, view{
		Document: page.Document{
			Title: "Overview",
			Lead:  "The traffic of this replica alone, since it started on " + moment(c.Traffic.since) + ".",
		},
		template: "overview.html",
		data: overview{
			Set: set, Sets: setLinks(all, set), Total: shown.total(),
			PossibleGain: possibleGain(shown, all), NoOpinion: givingNoOpinion(models),
			Bars: beforeAndAfter(languages), Map: failureMap(shown, models),
			Languages: subtotalTable("Language", languages), Models: modelTable(models), Pairs: pairTable(shown),
			Templates: subtotalTable("Template", templates.where(inSet).by(group.templateName)),
			Opinions:  opinionTable(models),
		},
	})
}

func setLinks(all figures, current string) []page.Link {
	links := []page.Link{{Text: "All policy sets", URL: "/overview", Current: current == ""}}
	for _, set := range all.by(group.setName) {
		links = append(links,
			page.Link{Text: set.name, URL: "/overview?set=" + url.QueryEscape(set.name), Current: set.name == current})
	}
	return links
}

func possibleGain(shown, all figures) string {
	observed := shown.where(func(g group) bool { return g.set == config.Observe }).total()
	switch {
	case observed.Judged == 0:
		return ""
	case observed.WrongDelivered == 0:
		return fmt.Sprintf("Under observe, none of %s was in the wrong language. "+
			"So far the guard would have had nothing to correct.",
			page.Counted(observed.Judged, "answer"))
	}
	rate := stats.Wilson(observed.WrongDelivered, observed.Judged, stats.Alpha)
	text := fmt.Sprintf("Under observe Glossa changes nothing, and %s of %s reached users in the wrong language: "+
		"%s (95%% interval %s to %s). That is the most that the guard could gain you.",
		page.Whole(observed.WrongDelivered), page.Counted(observed.Judged, "answer"),
		percent(rate.Value), percent(rate.Low), percent(rate.High))
	if observed.Guessed > 0 {
		text += fmt.Sprintf(" For %s of them the language is only Glossa's guess, "+
			"which observe does not put to the model.",
			page.Whole(observed.Guessed))
	}
	guarded := all.where(func(g group) bool { return g.set != config.Observe }).total()
	if corrected := guarded.WrongFirst - guarded.WrongDelivered; corrected > 0 {
		text += fmt.Sprintf(" Under your other policy sets it has corrected %s of %s.",
			page.Whole(corrected), page.Counted(guarded.WrongFirst, "wrong answer"))
	}
	return text
}

func givingNoOpinion(models []subtotal) (names []string) {
	for _, model := range models {
		if model.Opinions >= fewestOpinions && 2*(model.Agreed+model.Disagreed) < model.Opinions {
			names = append(names, model.name)
		}
	}
	return names
}

// worst returns as many as fit a chart, of the subtotals that have any verdict.
func worst(subtotals []subtotal, room int) []subtotal {
	decided := slices.DeleteFunc(slices.Clone(subtotals), func(s subtotal) bool { return !s.decided() })
	return top(decided, room)
}

// leftOut says how many wrong answers a chart has no room for, or returns "".
func leftOut(shown, all int) string {
	if shown == all {
		return ""
	}
	return fmt.Sprintf(" It has room for %s of the %s; the table below has them all.", page.Whole(shown),
		page.Counted(all, "wrong answer"))
}

func beforeAndAfter(languages []subtotal) page.Bars {
	bars := page.Bars{
		Title: "Answers in the wrong language", Note: "By the language that was expected, the most failures first.",
		Before: "Before: the model's first attempt", After: "After: what the client got", Format: percent,
	}
	shown := worst(languages, chartRows)
	for _, language := range shown {
		bars.Rows = append(bars.Rows,
			page.BarPair{Label: language.name, Before: language.Before(), After: language.After()})
	}
	bars.Note += leftOut(wrongIn(shown), wrongIn(languages))
	return bars
}

func wrongIn(subtotals []subtotal) (wrong int) {
	for _, s := range subtotals {
		wrong += s.WrongFirst
	}
	return wrong
}

func failureMap(shown figures, models []subtotal) page.HeatMap {
	heat := page.HeatMap{
		Title: "Which model fails in which language", Corner: "Model", Format: percent,
		Note: "First attempts in the wrong language, by the tag of the one expected, the most failures first.",
	}
	for _, language := range worst(shown.by(group.languageTag), chartColumns) {
		heat.Columns = append(heat.Columns, language.name)
	}
	mapped := 0
	for _, model := range worst(models, chartRows) {
		own := shown.where(func(g group) bool { return g.modelName() == model.name })
		var rates []float64
		for _, language := range heat.Columns {
			cell := own.where(func(g group) bool { return g.languageTag() == language }).total()
			rates = append(rates, cell.Before())
			mapped += cell.WrongFirst
		}
		heat.Rows = append(heat.Rows, model.name)
		heat.Values = append(heat.Values, rates)
	}
	heat.Note += leftOut(mapped, wrongIn(models))
	return heat
}
