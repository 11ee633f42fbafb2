package admin

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"glossa/internal/page"
	"glossa/proxy/internal/record"
	"glossa/proxy/internal/store"
)

// storeTimeout is how long a page waits for a quick query, and so for a database that is away.
const storeTimeout = 5 * time.Second

type decisions struct {
	// ID is what was looked for, and Problem why it was not found.
	ID, Problem string
	Filters     []page.Link
	Records     []record.Record
	// Filtered is set if there are records, though the filter may show none.
	Filtered bool
}

func (c *Console) decisions(w http.ResponseWriter, r *http.Request) {
	recent, notable, refused := c.Traffic.latest()
	all := slices.Concat(recent, refused)
	slices.SortStableFunc(all, func(a, b record.Record) int {
		return b.Start.Add(b.Duration).Compare(a.Start.Add(a.Duration))
	})
	status, only := http.StatusOK, r.URL.Query().Get("only")
	list := decisions{ID: strings.TrimSpace(r.URL.Query().Get("id")), Filtered: len(all) > 0}
	for _, filter := range []struct {
		only, text string
		records    []record.Record
	}{{"", "All", all}, {"notable", "Wrong, retried or failed", notable}, {"refused", "Refused by Glossa", refused}} {
		link := page.Link{Text: filter.text, URL: "/decisions?only=" + filter.only, Current: only == filter.only}
		list.Filters = append(list.Filters, link)
		if only == filter.only {
			list.Records = filter.records
		}
	}
	if list.ID != "" {
		found, err := c.lookUp(r.Context(), list.ID)
		if err == nil {
			c.render(w, r, view{Document: page.Document{Title: "Decision"}, template: "decision.html", data: found})
			return
		}
		status, list.Problem = c.whyNotFound(err)
	}
	lead := "What this replica did with its latest requests, and why. Records hold no message text."
	c.render(w, r, view{page.Document{Title: "Decisions", Lead: lead}, status, "decisions.html", list})
}

// lookUp finds a record by its own id in memory, and by that or its completion's in the store.
func (c *Console) lookUp(ctx context.Context, id string) (*record.Record, error) {
	for _, recent := range slices.Concat(c.Traffic.latest()) {
		if recent.ID == id {
			return &recent, nil
		}
	}
	stored := c.Backend.Store()
	if stored == nil {
		return nil, store.ErrNotFound
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	catchUp(ctx, stored)
	return stored.Record(ctx, id)
}

// catchUp gives this replica's buffered records a moment to reach the store.
// If they do not, the rest is still worth showing.
func catchUp(ctx context.Context, stored *store.Store) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	_ = stored.Flush(ctx)
}

func (c *Console) whyNotFound(err error) (status int, problem string) {
	switch {
	case errors.Is(err, store.ErrAmbiguous):
		return http.StatusConflict, "The model server gave this id to several answers. " +
			"Look for the response's X-Glossa-Id instead."
	case !errors.Is(err, store.ErrNotFound):
		return http.StatusServiceUnavailable, storeProblem(err)
	case c.Backend.Store() == nil:
		return http.StatusNotFound, "None of this replica's latest requests has this id. " +
			"To find older ones, and those of other replicas, set store.path or store.url."
	}
	return http.StatusNotFound, "No record has this id. It may be unfinished, past store.retention, " +
		"or still buffered at another replica. " +
		"Requests that are only forwarded, such as those for /v1/models, leave none."
}

func storeProblem(err error) string { return "The store could not be read: " + err.Error() }
