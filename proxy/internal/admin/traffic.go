package admin

import (
	"net/http"
	"sync"
	"time"

	"glossa/internal/detect"
	"glossa/proxy/internal/record"
)

// PlaygroundEndpoint is the endpoint in the records of the playground's requests.
const PlaygroundEndpoint = "playground"

const (
	// maxGroups bounds each table whose names come from clients. Later ones are counted together.
	maxGroups      = 4096
	otherModels    = "(other models)"
	otherTemplates = "(other templates)"
	// maxUnprovenGroups of them may go to models that have never answered, or mistyped names would fill the table.
	maxUnprovenGroups = 256
	// recentRecords is as many as a person will scroll through.
	recentRecords = 100
)

// Traffic sums up the records of one process in bounded memory. It is safe for concurrent use.
type Traffic struct {
	since time.Time

	mu sync.Mutex
	// groups are by set, model and language, and templates by set and template.
	groups, templates map[group]*tally
	// proven has the models that have answered.
	proven         map[string]bool
	unprovenGroups int
	// open has the requests in progress, by their records, which only those requests may read.
	open map[*record.Record]openRequest
	// Each kind is kept apart, or at any real load the most common would push the others out at once.
	recent, notable, refused ring
}

// NewTraffic returns a Traffic that counts from now.
func NewTraffic() *Traffic {
	return &Traffic{
		since: time.Now(), groups: map[group]*tally{}, templates: map[group]*tally{},
		proven: map[string]bool{}, open: map[*record.Record]openRequest{},
	}
}

type group struct {
	set, model, template string
	language             detect.Language
}

func groupOf(r *record.Record) group { return group{set: r.Set, model: r.Model, language: r.Language} }

type openRequest struct {
	group
	start time.Time
}

// Begin notes a request that has been read, so that a model which never answers shows too. Add must follow.
func (t *Traffic) Begin(r *record.Record) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.open[r] = openRequest{groupOf(r), r.Start}
}

// Add takes a finished record. It keeps a copy, which shares the record's slices.
func (t *Traffic) Add(r *record.Record) {
	if r.Set == "" && !r.Refused() {
		return // not a generation
	}
	counts := tallyOf(r)
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.open, r)
	if r.Refused() {
		t.refused.add(r)
		return
	}
	t.recent.add(r)
	if notable(r) {
		t.notable.add(r)
	}
	if r.Endpoint != PlaygroundEndpoint {
		t.modelTally(r).add(&counts)
		t.templateTally(r).add(&counts)
	}
}

func notable(r *record.Record) bool {
	return r.Flagged() || len(r.Attempts) > 1 || r.Errored() || r.Abandoned() || r.Empty
}

func (t *Traffic) modelTally(r *record.Record) *tally {
	key, answered := groupOf(r), r.Status == http.StatusOK
	switch {
	case t.groups[key] != nil:
	case len(t.groups) >= maxGroups:
		key.model = otherModels
	case answered || t.proven[key.model]:
	case t.unprovenGroups < maxUnprovenGroups:
		t.unprovenGroups++
	default:
		key.model = otherModels
	}
	counts := tallyIn(t.groups, key)
	if answered && counts.Judged == 0 {
		t.proven[key.model] = true
	}
	return counts
}

func (t *Traffic) templateTally(r *record.Record) *tally {
	key := group{set: r.Set, template: r.Template}
	if len(t.templates) >= maxGroups && t.templates[key] == nil {
		key.template = otherTemplates
	}
	return tallyIn(t.templates, key)
}

func tallyIn(table map[group]*tally, key group) *tally {
	counts := table[key]
	if counts == nil {
		counts = &tally{}
		table[key] = counts
	}
	return counts
}

// figures returns the tallies by model and language, with the requests in progress, and those by template.
func (t *Traffic) figures() (groups, templates figures) {
	t.mu.Lock()
	defer t.mu.Unlock()
	groups = copyOf(t.groups)
	templates = copyOf(t.templates)
	for _, request := range t.open {
		counts := groups[request.group]
		counts.add(&tally{Open: 1, LongestOpen: time.Since(request.start)})
		groups[request.group] = counts
	}
	return groups, templates
}

func copyOf(table map[group]*tally) figures {
	copied := make(figures, len(table))
	for key, counts := range table {
		copied[key] = *counts
	}
	return copied
}

// latest returns the most recent records of each kind, the newest first.
func (t *Traffic) latest() (recent, notable, refused []record.Record) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.recent.list(), t.notable.list(), t.refused.list()
}

type ring struct {
	records [recentRecords]record.Record
	added   int
}

func (r *ring) add(newest *record.Record) {
	r.records[r.added%recentRecords] = *newest
	r.added++
}

func (r *ring) list() []record.Record {
	list := make([]record.Record, min(r.added, recentRecords))
	for i := range list {
		list[i] = r.records[(r.added-1-i)%recentRecords]
	}
	return list
}
