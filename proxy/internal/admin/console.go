// Package admin is the console: an overview of traffic, recent decisions, a review of flagged
// exchanges, experiments and a playground.
// Its pages are drawn on the server, and load nothing from another host.
package admin

import (
	"context"
	"embed"
	"io"
	"log/slog"
	"net/http"

	"glossa/proxy/config"
	"glossa/proxy/internal/store"
)

//go:embed pages assets/console.css assets/*.js
var files embed.FS

// A Backend is the proxy, as the console sees it.
type Backend interface {
	// Config and Store may give another result after a reload. The store is nil if there is none.
	Config() *config.Config
	Store() *store.Store
	// Preview says what Send would make of a trial, and calls no upstream.
	Preview(Trial) (Preview, error)
	// Send takes a trial through the request path, and hands read the response as a client gets it.
	Send(ctx context.Context, trial Trial, read func(status int, events bool, body io.Reader)) Outcome
}

// A Console serves the pages and their API. Only Demo may be nil.
type Console struct {
	Backend Backend
	Traffic *Traffic
	Demo    *Demo
	Logger  *slog.Logger

	limiter limiter
}

// A Demo makes the console open onto the playground, filled in for a stand-in model.
type Demo struct {
	Model  string
	Scenes []Scene
}

// A Scene is a question that the playground offers.
type Scene struct{ Title, Question string }

// Handler serves the console at the root of a site, to those who may use it.
func (c *Console) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", http.RedirectHandler(c.home(), http.StatusFound))
	mux.HandleFunc("GET /overview", c.overview)
	mux.HandleFunc("GET /decisions", c.decisions)
	mux.HandleFunc("GET /experiments", c.experiments)
	mux.HandleFunc("GET /experiments/{id}", c.experiment)
	mux.HandleFunc("GET /playground", c.playground)
	mux.HandleFunc("GET /review", c.review)
	mux.HandleFunc("POST /review/cases/{id}", c.withStore(c.judgeCase))
	mux.HandleFunc("POST /review/cases/{id}/erase", c.withStore(eraseCases))
	mux.HandleFunc("POST /review/erase", c.withStore(eraseCases))
	mux.HandleFunc("GET /api/cases.jsonl", c.withStore(exportCases))
	mux.HandleFunc("DELETE /api/cases", c.withStore(eraseCases))
	mux.HandleFunc("DELETE /api/cases/{id}", c.withStore(eraseCases))
	for _, script := range []string{"console.js", "dom.js", "playground.js", "turns.js"} {
		mux.HandleFunc("GET /"+script, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "text/javascript; charset=utf-8") // a system's own table may say otherwise
			http.ServeFileFS(w, r, files, "assets/"+script)
		})
	}
	mux.HandleFunc("GET /api/experiments", c.exportListings)
	mux.HandleFunc("GET /api/experiments/{id}/report.json", c.exportJSON)
	mux.HandleFunc("GET /api/experiments/{id}/report.csv", c.exportCSV)
	mux.HandleFunc("POST /api/playground", c.try)
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		c.fail(w, r, http.StatusNotFound, "The console has no such page. The model API is on Glossa's other port.")
	})
	return c.guard(mux)
}

func (c *Console) home() string {
	if c.Demo != nil {
		return "/playground"
	}
	return "/overview"
}
