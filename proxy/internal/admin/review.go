package admin

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"time"

	"glossa/internal/page"
	"glossa/policies/reading"
	"glossa/proxy/config"
	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/review"
	"glossa/proxy/internal/store"
)

const reviewPath = "/review"

type reviewPage struct {
	Capturing bool
	Retention time.Duration
	// Cases counts those that are kept, and Waiting those of them that have no review.
	Cases, Waiting int
	// All counts every review. Firm and Guess count those of findings that were so.
	All, Firm, Guess experiment.Review
	Suggestions      []review.Suggestion

	// Case is the one on show, or nil. Place counts from 1, and the rest are the ids around it, or "".
	Case           *review.Case
	Place          int
	Previous, Next string
	// Gone is set if the case that was asked for is no longer kept.
	Gone bool
}

// review shows the case that the address names, or else the newest that has no review.
func (c *Console) review(w http.ResponseWriter, r *http.Request) {
	cfg := c.Backend.Config()
	data := &reviewPage{
		Capturing: cfg.Capture == config.CaptureFlagged, Retention: time.Duration(cfg.Store.CaseRetention),
	}
	if stored := c.Backend.Store(); stored != nil {
		ctx, cancel := context.WithTimeout(r.Context(), storeTimeout)
		defer cancel()
		catchUp(ctx, stored)
		if err := data.load(ctx, stored, r.URL.Query().Get("id")); err != nil {
			c.fail(w, r, http.StatusServiceUnavailable, storeProblem(err))
			return
		}
	}
	c.render(w, r, view{
		Document: page.Document{Title: "Review",
			Lead: "Exchanges that Glossa flagged. Say who was right, to learn how far to trust it."},
		template: "review.html", data: data,
	})
}

func (p *reviewPage) load(ctx context.Context, stored *store.Store, id string) error {
	findings, err := stored.Findings(ctx)
	if err != nil {
		return err
	}
	reviews, err := stored.Reviews(ctx)
	if err != nil {
		return err
	}
	p.Cases = len(findings)
	p.Suggestions = review.Suggest(findings)
	p.Firm, p.Guess = reviews[reading.Firm], reviews[reading.Guess]
	for _, counts := range reviews {
		p.All.Glossa += counts.Glossa
		p.All.Model += counts.Model
	}
	for _, finding := range findings {
		p.Waiting += oneIf(unreviewed(finding))
	}
	at := placeOf(findings, id)
	if id == "" {
		at = slices.IndexFunc(findings, unreviewed)
	}
	if at < 0 {
		p.Gone = id != ""
		p.Next = idAt(findings, 0)
		return nil
	}
	p.Place = at + 1
	p.Previous = idAt(findings, at-1)
	p.Next = idAt(findings, at+1)
	p.Case, err = stored.Case(ctx, findings[at].ID)
	if errors.Is(err, store.ErrNotFound) {
		p.Gone = true
		return nil
	}
	return err
}

func unreviewed(finding review.Finding) bool { return finding.WasRight == "" }

func placeOf(findings []review.Finding, id string) int {
	return slices.IndexFunc(findings, func(f review.Finding) bool { return f.ID == id })
}

func idAt(findings []review.Finding, at int) string {
	if at < 0 || at >= len(findings) {
		return ""
	}
	return findings[at].ID
}

// withStore serves a request that needs the store, and answers any error of the handler's.
func (c *Console) withStore(handle func(http.ResponseWriter, *http.Request, *store.Store) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		err := store.ErrNotFound
		if stored := c.Backend.Store(); stored != nil {
			err = handle(w, r, stored)
		}
		if errors.Is(err, store.ErrNotFound) {
			c.fail(w, r, http.StatusNotFound,
				"No such exchange is kept. It may have expired or been erased, or capture may be off.")
		} else if err != nil {
			c.fail(w, r, http.StatusServiceUnavailable, "The store did not do it: "+err.Error())
		}
	}
}

// judgeCase stores a review, and leads on to the next case that has none.
func (c *Console) judgeCase(w http.ResponseWriter, r *http.Request, stored *store.Store) error {
	id := r.PathValue("id")
	wasRight := review.Party(r.PostFormValue("was_right"))
	if wasRight != review.Glossa && wasRight != review.Model {
		c.fail(w, r, http.StatusBadRequest, "was_right must be glossa or model.")
		return nil
	}
	ctx, cancel := context.WithTimeout(r.Context(), storeTimeout)
	defer cancel()
	if err := stored.Review(ctx, id, wasRight); err != nil {
		return err
	}
	findings, err := stored.Findings(ctx)
	if err != nil {
		return err
	}
	later, next := findings[placeOf(findings, id)+1:], reviewPath
	if at := slices.IndexFunc(later, unreviewed); at >= 0 {
		next += "?id=" + url.QueryEscape(later[at].ID)
	}
	http.Redirect(w, r, next, http.StatusSeeOther)
	return nil
}

// eraseCases erases the case that the path names, or else all.
func eraseCases(w http.ResponseWriter, r *http.Request, stored *store.Store) error {
	if err := stored.EraseCases(r.Context(), r.PathValue("id")); err != nil {
		return err
	}
	if forProgram(r) {
		w.WriteHeader(http.StatusNoContent)
	} else {
		http.Redirect(w, r, reviewPath, http.StatusSeeOther)
	}
	return nil
}

// exportCases writes a line of JSON for each case.
func exportCases(w http.ResponseWriter, r *http.Request, stored *store.Store) error {
	catchUp(r.Context(), stored)
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("Content-Disposition", `attachment; filename="glossa-cases.jsonl"`)
	encoder, begun := json.NewEncoder(w), false
	encoder.SetEscapeHTML(false)
	err := stored.Cases(r.Context(), func(c *review.Case) error {
		begun = true
		return encoder.Encode(c.Line())
	})
	if err != nil && begun {
		panic(http.ErrAbortHandler) // half a file must not pass for a whole one
	}
	return err
}
