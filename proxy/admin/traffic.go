package admin

import (
	"net/http"
	"sync"
	"time"

	"glossa/internal/detect"
	"glossa/policies/judge"
	"glossa/proxy/record"
)

// PlaygroundEndpoint is the endpoint in the records of the playground's requests.
const PlaygroundEndpoint = "playground"

const (
	// maxGroups bounds a table whose model names come from clients. Later models count as otherModels.
	maxGroups   = 4096
	otherModels = "(other models)"
	// recentRecords is as many as a person will scroll through.
	recentRecords = 100
)

// Traffic sums up the records of one process in bounded memory. It is safe for concurrent use.
type Traffic struct {
	since time.Time

	mu     sync.Mutex
	groups map[group]*tally
	// notable is kept apart, or at any real load the ordinary requests would push it out at once.
	recent, notable ring
}

// NewTraffic returns a Traffic that counts from now.
func NewTraffic() *Traffic { return &Traffic{since: time.Now(), groups: map[group]*tally{}} }

type group struct {
	set, model string
	language   detect.Language
}

// A tally counts requests for a generation. All but the first two figures are over the answers that were judged.
type tally struct {
	Requests, Errors               int
	Judged, Undecided              int
	WrongFirst, WrongDelivered     int
	Retried, Tokens, DroppedTokens int
}

// Add takes a finished record. It keeps a copy, which shares the record's slices.
func (t *Traffic) Add(r *record.Record) {
	if r.Set == "" {
		return // not a generation
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.recent.add(r); notable(r) {
		t.notable.add(r)
	}
	if r.Endpoint != PlaygroundEndpoint {
		t.tallyFor(r).add(tallyOf(r))
	}
}

func notable(r *record.Record) bool {
	return r.First == judge.OffTarget || r.FirstCheck == record.Failed || len(r.Attempts) > 1 || failed(r)
}

// failed leaves out a client that left, which is no fault of the model's or of Glossa's.
func failed(r *record.Record) bool {
	return (r.Status >= http.StatusBadRequest || r.Failure != "") && r.Failure != "client_gone"
}

func (t *Traffic) tallyFor(r *record.Record) *tally {
	key := group{r.Set, r.Model, r.Language}
	if found := t.groups[key]; found != nil {
		return found
	}
	// A name that the upstream refuses gets no room, or mistyped ones would fill the table.
	if r.Status != http.StatusOK || len(t.groups) >= maxGroups {
		key.model = otherModels
	}
	if t.groups[key] == nil {
		t.groups[key] = &tally{}
	}
	return t.groups[key]
}

func tallyOf(r *record.Record) tally {
	t := tally{Requests: 1, Errors: oneIf(failed(r))}
	if r.Judged() && r.Status == http.StatusOK {
		t.Judged, t.Undecided, t.Retried = 1, oneIf(r.Delivered == judge.Undecided), oneIf(len(r.Attempts) > 1)
		t.WrongFirst, t.WrongDelivered = oneIf(r.First == judge.OffTarget), oneIf(r.Delivered == judge.OffTarget)
		t.Tokens, t.DroppedTokens = r.Usage.Prompt+r.Usage.Completion, r.Dropped.Prompt+r.Dropped.Completion
	}
	return t
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (t *tally) add(more tally) {
	t.Requests += more.Requests
	t.Errors += more.Errors
	t.Judged += more.Judged
	t.Undecided += more.Undecided
	t.WrongFirst += more.WrongFirst
	t.WrongDelivered += more.WrongDelivered
	t.Retried += more.Retried
	t.Tokens += more.Tokens
	t.DroppedTokens += more.DroppedTokens
}

func (t *Traffic) figures() figures {
	t.mu.Lock()
	defer t.mu.Unlock()
	copied := make(figures, len(t.groups))
	for key, counts := range t.groups {
		copied[key] = *counts
	}
	return copied
}

// latest returns the most recent records, the newest first.
func (t *Traffic) latest(onlyNotable bool) []record.Record {
	t.mu.Lock()
	defer t.mu.Unlock()
	if onlyNotable {
		return t.notable.list()
	}
	return t.recent.list()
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
