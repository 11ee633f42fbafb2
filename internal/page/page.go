// Package page draws the HTML pages and SVG charts that the eval report and the console share.
//
// A page is a Document around a template of the caller's. Forest, Band, HeatMap, Bars, Table and Badge each have an
// HTML method, so a template shows one with {{.Plot.HTML}}. Pages need no script and load nothing from another host.
// All text goes through html/template. In charts NaN means "no value".
//
// Plain elements are styled: headings, tables, dl, details, pre, forms and buttons. These classes add to them:
//
//	cards, card   a grid of boxes; figure, inside one, for a large number
//	columns       boxes side by side, which stack on a narrow screen
//	text          a message or an answer, with its line breaks; give it dir="auto" and, if known, lang
//	note          a remark that stands out; add a Tone as a second class
//	muted, num    secondary text; a right-aligned number
//	scroll        a box that scrolls sideways, for a wide table
package page

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"
)

//go:embed layout.html parts.html style.css
var files embed.FS

// templates are parsed on first use, so that a process that draws no page pays nothing.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(files, "*"))
})

// Link is an entry of the navigation bar.
type Link struct {
	Text, URL string
	Current   bool
}

// Document is what surrounds a page's content. Only Title is required.
type Document struct {
	Title string
	// Lead is a sentence under the title.
	Lead string
	Nav  []Link
	// Action is a button beside the navigation, which posts to its address.
	Action *Link
	Footer string
	// Style is added to the built-in style sheet. It can use that sheet's colours, such as var(--accent).
	Style template.CSS
	// Scripts are the addresses of modules on the page's own origin, which they may then also call.
	// The page's content security policy forbids every other script, inline ones included.
	// A server should still forbid framing by header.
	Scripts []string
}

// Write writes the whole page, with body executed on data as its main content. If body fails, nothing is written.
func (d Document) Write(w io.Writer, body *template.Template, data any) error {
	content, err := execute(body, data)
	if err != nil {
		return err
	}
	layout := struct {
		Document
		Content template.HTML
	}{d, content}
	if err := templates().ExecuteTemplate(w, "layout.html", layout); err != nil {
		return fmt.Errorf("write the page: %w", err)
	}
	return nil
}

func part(name string, data any) (template.HTML, error) {
	return execute(templates().Lookup(name), data)
}

func execute(t *template.Template, data any) (template.HTML, error) {
	var out strings.Builder
	if err := t.Execute(&out, data); err != nil {
		return "", fmt.Errorf("draw %s: %w", t.Name(), err)
	}
	return template.HTML(out.String()), nil
}
