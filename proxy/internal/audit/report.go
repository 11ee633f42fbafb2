package audit

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"glossa/internal/page"
	"glossa/policies/judge"
	"glossa/policies/reading"
	"glossa/proxy/internal/review"
)

// The files that Write makes.
const (
	ReportFile = "report.html"
	ResultFile = "audit.json"
)

// openRows is how many rows of a table show before the rest is unfolded.
const openRows = 12

var (
	//go:embed report.html
	reportHTML string
	//go:embed report.css
	reportCSS string
)

// Write saves the page and the JSON in a folder that exists. The page quotes users, so only its owner may read it.
func (r *Result) Write(dir string) error {
	body, err := template.New(ReportFile).Funcs(template.FuncMap{
		"whole": page.Whole, "counted": page.Counted, "percent": percent, "bounds": bounds, "language": page.Language,
		"marked": marked, "verdict": verdictBadge, "shorten": page.Shorten, "join": strings.Join,
	}).Parse(reportHTML)
	if err != nil {
		return err
	}
	view := newView(r)
	document := page.Document{
		Title: "Language audit", Lead: r.Headline(), Nav: view.nav(), Style: template.CSS(reportCSS + view.filterCSS()),
		Footer: "This page quotes the log. " + ResultFile + " has its figures without the text.",
	}
	var html bytes.Buffer
	err = document.Write(&html, body, view)
	if err != nil {
		return err
	}
	result, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	return cmp.Or(os.WriteFile(filepath.Join(dir, ReportFile), html.Bytes(), 0o600),
		os.WriteFile(filepath.Join(dir, ResultFile), append(result, '\n'), 0o644))
}

// A view is a Result as the page shows it.
type view struct {
	*Result
	Tables  []table
	Filters []filter
	Flagged []shownExample
}

// A table is a breakdown, of which only the first rows are open.
type table struct {
	Name         string
	Open, Folded rows
}

type rows struct {
	Name string
	Rows []row
}

type row struct {
	*Group
	Label, Opening string
	// Filter is empty if no exchange is shown for the group.
	Filter string
	// Value, Low and Width place the rate's mark, in hundredths of its cell.
	Value, Low, Width float64
}

// A filter narrows the flagged exchanges to those behind one figure. Its ID is an anchor on the page, and a
// class of those exchanges, so that a link does the work of a script.
type filter struct {
	ID, Label    string
	Shown, Total int
}

type shownExample struct {
	*Example
	Filters []string
}

func newView(r *Result) *view {
	v := &view{Result: r}
	for _, e := range r.Examples {
		v.Flagged = append(v.Flagged, shownExample{Example: e})
	}
	isGuess := func(e *Example) bool { return e.Certainty == reading.Guess }
	v.addFilter("firm", "On a firm reading", r.Firm, func(e *Example) bool { return !isGuess(e) })
	v.addFilter("guess", "On a guess", r.Guessed, isGuess)
	for _, b := range r.breakdowns() {
		v.addTable(b)
	}
	return v
}

func (v *view) addFilter(id, label string, total int, fits func(*Example) bool) {
	f := filter{ID: id, Label: label, Total: total}
	for i, e := range v.Flagged {
		if fits(e.Example) {
			v.Flagged[i].Filters = append(v.Flagged[i].Filters, id)
			f.Shown++
		}
	}
	v.Filters = append(v.Filters, f)
}

func (v *view) addTable(b breakdown) {
	scale := 0.0
	for _, g := range b.Groups {
		scale = max(scale, g.Rate.High)
	}
	var all []row
	for _, g := range b.Groups {
		mark := g.Rate.Scale(100 / scale)
		r := row{Group: g, Label: b.label(g), Opening: g.opening}
		r.Value, r.Low, r.Width = mark.Value, mark.Low, mark.High-mark.Low
		if g.OffTarget > 0 {
			r.Filter = fmt.Sprint("group", len(v.Filters))
			v.addFilter(r.Filter, b.Name+": "+r.Label, g.OffTarget, func(e *Example) bool {
				return b.key(e) == g.Name || slices.Contains(g.flagged.items, e)
			})
		}
		all = append(all, r)
	}
	open := min(len(all), openRows)
	v.Tables = append(v.Tables, table{b.Name, rows{b.Name, all[:open]}, rows{b.Name, all[open:]}})
}

func (v *view) filterCSS() string {
	var css strings.Builder
	for _, f := range v.Filters {
		fmt.Fprintf(&css, "#%s:target ~ article:not(.%[1]s) { display: none; }\n", f.ID)
	}
	return css.String()
}

func (v *view) nav() []page.Link {
	links := []page.Link{{Text: "Rates", URL: "#rates"}, {Text: "Edits", URL: "#edits"}}
	if v.Replay != nil {
		links = append(links, page.Link{Text: "Replay", URL: "#replay"})
	}
	if v.Skipped > 0 {
		links = append(links, page.Link{Text: "Skipped", URL: "#skipped"})
	}
	return append(links, page.Link{Text: "Flagged exchanges", URL: "#flagged"})
}

// Examples returns some of the requests that the edit is for.
func (e *Edit) Examples() []*Example { return inLogOrder(e.examples.items) }

// Answer returns the logged answer.
func (e *Example) Answer() review.Answer { return e.Text.Answers[0] }

// A markedText is an answer, cut around its fault.
type markedText struct{ Before, Fault, After string }

// marked highlights an answer from its fault to its end, or only the one word if the fault is a stray word.
func marked(a review.Answer) markedText {
	if a.Fault == "" {
		return markedText{Before: a.Text}
	}
	m := markedText{Before: a.Text[:a.Offset], Fault: a.Text[a.Offset:]}
	word := strings.TrimLeft(m.Fault, " \n")
	end := strings.IndexAny(word, " \n，。、")
	if a.Fault == judge.StrayWord && end > 0 {
		m.Fault, m.After = m.Fault[:len(m.Fault)-len(word)+end], word[end:]
	}
	return m
}

func verdictBadge(a review.Answer) page.Badge {
	found := "another language"
	if a.Found != "" {
		found = page.Language(a.Found)
	}
	switch {
	case a.Verdict == judge.OK:
		return page.Badge{Text: "right language", Tone: page.Good}
	case a.Verdict != judge.OffTarget:
		return page.Badge{Text: "undecided"}
	case a.Fault == judge.Drift:
		return page.Badge{Text: "drifts into " + found, Tone: page.Bad}
	case a.Fault == judge.StrayWord:
		return page.Badge{Text: "stray word in " + found, Tone: page.Bad}
	}
	return page.Badge{Text: "in " + found, Tone: page.Bad}
}
