package admin

import (
	"bytes"
	"html/template"
	"net/http"
	"strings"
	"sync"

	"glossa/internal/page"
	"glossa/internal/wire"
)

// templates are parsed on first use, so that a proxy whose console nobody opens pays nothing.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(wording()).ParseFS(files, "pages/*.html"))
})

var style = sync.OnceValue(func() template.CSS {
	sheet, _ := files.ReadFile("assets/console.css") // embedded
	return template.CSS(sheet)
})

// A view is a page that is ready to be drawn.
type view struct {
	page.Document
	// status is 200 unless it is set.
	status   int
	template string
	data     any
}

func (c *Console) render(w http.ResponseWriter, r *http.Request, v view) {
	v.Style, v.Nav = style(), navigation(r.URL.Path)
	if v.status != http.StatusUnauthorized {
		v.Scripts = append(v.Scripts, "/console.js")
	}
	if session, _ := sessionOf(r); session != "" && v.status != http.StatusUnauthorized {
		v.Action = &page.Link{Text: "Sign out", URL: signOutPath}
	}
	var html bytes.Buffer
	if err := v.Write(&html, templates().Lookup(v.template), v.data); err != nil {
		c.Logger.Error("a page of the console could not be drawn; please report it", "cause", err.Error())
		http.Error(w, "This page could not be drawn; Glossa's log has the details.", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(max(v.status, http.StatusOK))
	_, _ = html.WriteTo(w) // the browser may have left
}

func navigation(path string) (links []page.Link) {
	for _, name := range []string{"Overview", "Review", "Experiments", "Decisions", "Playground"} {
		url := "/" + strings.ToLower(name)
		links = append(links, page.Link{Text: name, URL: url, Current: strings.HasPrefix(path, url)})
	}
	return links
}

// fail explains an error on a page, or to a program in the shape of the model API's errors.
func (c *Console) fail(w http.ResponseWriter, r *http.Request, status int, message string) {
	title := http.StatusText(status)
	if !forProgram(r) {
		c.render(w, r, view{page.Document{Title: title}, status, "problem.html", message})
		return
	}
	failure := wire.Error{Status: status, Code: strings.ReplaceAll(strings.ToLower(title), " ", "_"), Message: message}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(failure.Body())
}

func forProgram(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/api/") }
