package admin

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"slices"

	"glossa/internal/page"
	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/store"
)

type listing struct {
	store.Listing
	// Running is set if this replica's configuration has the experiment.
	Running bool `json:"running"`
	// Decision is nil if there was no time to analyse the experiment.
	Decision *experiment.Decision `json:"decision,omitempty"`
	Loss     experiment.Loss      `json:"-"`
}

// listings analyses the experiments for as long as a page may take, the latest first.
func (c *Console) listings(ctx context.Context) ([]listing, error) {
	listings, stored := []listing{}, c.Backend.Store()
	if stored == nil {
		return listings, nil
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	catchUp(ctx, stored)
	known, err := stored.Experiments(ctx)
	for _, one := range known {
		entry := listing{Listing: one, Running: c.running(one.ID), Loss: experiment.Loss{Records: one.Lost}}
		if report, err := stored.Report(ctx, one.ID); err == nil {
			entry.Decision, entry.Loss = &report.Decision, report.Loss
		}
		listings = append(listings, entry)
	}
	return listings, err
}

func (c *Console) running(id string) bool {
	return slices.ContainsFunc(c.Backend.Config().Running, func(e *experiment.Experiment) bool { return e.ID == id })
}

// backlog says what this replica could not store, or returns "".
func (c *Console) backlog() string {
	stored := c.Backend.Store()
	if stored == nil {
		return ""
	}
	status := stored.Status()
	if status.Problem == nil {
		return ""
	}
	return fmt.Sprintf("This replica cannot write to the store. It has %s waiting, and has lost %s.",
		page.Counted(status.Buffered, "record"), page.Whole(status.Lost))
}

func (c *Console) experiments(w http.ResponseWriter, r *http.Request) {
	listings, err := c.listings(r.Context())
	if err != nil {
		c.fail(w, r, http.StatusServiceUnavailable, storeProblem(err)+". "+c.backlog())
		return
	}
	c.render(w, r, view{
		Document: page.Document{
			Title: "Experiments", Lead: "Policy sets compared on live traffic, over all replicas that share the store.",
		},
		template: "experiments.html", data: map[string]any{"Listings": listings, "Backlog": c.backlog()},
	})
}

func (c *Console) exportListings(w http.ResponseWriter, r *http.Request) {
	listings, err := c.listings(r.Context())
	if err != nil {
		c.fail(w, r, http.StatusServiceUnavailable, storeProblem(err))
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(listings) // the client may have left
}

// report returns the one that the request names, or else answers the request and returns nil.
func (c *Console) report(w http.ResponseWriter, r *http.Request) *experiment.Report {
	report, err := c.analyse(r.Context(), r.PathValue("id"))
	switch {
	case err == nil:
		return report
	case errors.Is(err, store.ErrNotFound):
		c.fail(w, r, http.StatusNotFound, "There is no experiment with this id.")
	default:
		c.fail(w, r, http.StatusServiceUnavailable, storeProblem(err))
	}
	return nil
}

func (c *Console) analyse(ctx context.Context, id string) (*experiment.Report, error) {
	stored := c.Backend.Store()
	if stored == nil {
		return nil, store.ErrNotFound
	}
	catchUp(ctx, stored)
	return stored.Report(ctx, id)
}

func (c *Console) experiment(w http.ResponseWriter, r *http.Request) {
	if report := c.report(w, r); report != nil {
		c.render(w, r, view{
			Document: page.Document{Title: "Experiment " + report.Experiment.ID},
			template: "experiment.html", data: results{report, c.running(report.Experiment.ID), c.backlog()},
		})
	}
}

func (c *Console) exportJSON(w http.ResponseWriter, r *http.Request) {
	c.export(w, r, "application/json", ".json", (*experiment.Report).WriteJSON)
}

func (c *Console) exportCSV(w http.ResponseWriter, r *http.Request) {
	c.export(w, r, "text/csv; charset=utf-8", ".csv", func(report *experiment.Report, w io.Writer) error {
		return experiment.WriteCSV(w, report)
	})
}

func (c *Console) export(w http.ResponseWriter, r *http.Request, contentType, extension string,
	write func(*experiment.Report, io.Writer) error) {
	report := c.report(w, r)
	if report == nil {
		return
	}
	w.Header().Set("Content-Type", contentType)
	parameters := map[string]string{"filename": report.Experiment.ID + extension}
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", parameters))
	if err := write(report, w); err != nil {
		panic(http.ErrAbortHandler) // half a file must not pass for a whole one
	}
}
