package audit

import (
	"cmp"
	"fmt"

	"github.com/dustin/go-humanize/english"

	"glossa/internal/page"
	"glossa/internal/stats"
)

// percent has a second decimal for the small rates of good models.
func percent(share float64) string {
	if share > 0 && share < 0.01 {
		return page.Percent(2).Text(share)
	}
	return page.Percent(1).Text(share)
}

func bounds(rate stats.Interval) string { return percent(rate.Low) + " to " + percent(rate.High) }

// A breakdown is one way to divide the answers.
type breakdown struct {
	// Name is in the singular.
	Name   string
	Groups []*Group
	label  func(*Group) string
	// key returns the name of an example's group.
	key func(*Example) string
}

func (r *Result) breakdowns() []breakdown {
	return []breakdown{
		{"Expected language", r.Languages,
			func(g *Group) string { return page.Language(g.Name) },
			func(e *Example) string { return e.Expected }},
		{"Model", r.Models,
			func(g *Group) string { return cmp.Or(g.Name, "(not logged)") },
			func(e *Example) string { return e.Model }},
		{"Template", r.Templates,
			func(g *Group) string { return cmp.Or(g.Name, "(none learnt)") },
			func(e *Example) string { return e.Template }},
	}
}

// Headline says the result in a sentence.
func (r *Result) Headline() string {
	return fmt.Sprintf("Wrong language in %s of %s: %s (95%% interval %s).",
		page.Whole(r.OffTarget), page.Counted(r.Answers, "answer"), percent(r.Rate.Value), bounds(r.Rate))
}

// LeftOut says what gave no answer, or returns "".
func (r *Result) LeftOut() string {
	var parts []string
	add := func(n int, singular, plural string) {
		if n > 0 {
			parts = append(parts, page.Whole(n)+" "+english.PluralWord(n, singular, plural))
		}
	}
	add(r.Skipped, "entry that could not be read", "entries that could not be read")
	add(r.Failed, "call that failed", "calls that failed")
	add(r.Other, "entry that is no generation of text", "entries that are no generation of text")
	if parts == nil {
		return ""
	}
	return "Left out: " + english.OxfordWordSeries(parts, "and") + "."
}

// Forecast says what the policy set would have done.
func (r *Result) Forecast() string {
	return fmt.Sprintf("Under %s, Glossa would have edited %s, retried %s, and asked for %s.", r.Policy,
		page.Counted(r.Edited, "request"), page.Counted(r.Retried, "answer"), page.Counted(r.Asked, "second opinion"))
}
