package loop

import (
	"hash/maphash"
	"sync"
	"time"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/proxy/upstream"
)

const (
	// maxRemembered bounds each table, whose keys come from clients.
	maxRemembered = 4096

	// Retries have credit, as in gRPC's retry throttling. A failure costs 1 and a success earns
	// successCredit, so retries go on while a quarter of them succeed. Otherwise one is tried
	// once every creditPeriod.
	maxCredit     = 10.0
	successCredit = 3.0
	creditPeriod  = 10 * time.Second

	// An overloaded upstream gets no retries for as long as it asks, within these bounds.
	shortestOverload, longestOverload = time.Second, time.Minute

	// formLifetime is how long another form of question or prefill is used, since its cause may have been
	// one request's size.
	formLifetime = time.Hour
	// The log tells of a model after this many questions in a row got no clear vote.
	unansweredInARow = 5
)

// A History is what one policy set has learnt from traffic. It is safe for concurrent use.
type History struct {
	learns   bool
	thinking []string

	mu      sync.Mutex
	tallies map[tallyKey]*tally
	// thinkers says whether a model was last seen to have its reasoning opened in the prompt.
	thinkers map[thinkerKey]bool
	// signers has the models that were seen to sign their reasoning.
	signers         map[thinkerKey]bool
	listed          map[string]bool // whether a model fits one of the patterns
	overloadedUntil map[modelKey]time.Time
	questions       map[modelAPIKey]questionState
	prefills        map[modelAPIKey]prefill
}

// A ClientHistory is one client's part of a History, so that its failures never throttle another's retries.
// The zero value, which a forwarded call has, notes nothing.
type ClientHistory struct {
	*History
	client uint64
}

type (
	tallyKey struct {
		client          uint64
		template, model string
		language        detect.Language
	}
	modelKey struct {
		client        uint64
		server, model string
	}
	modelAPIKey struct {
		modelKey
		api wire.API
	}
)

type tally struct {
	firstAttempts
	debt      float64 // credit spent
	debtSince time.Time
}

// NewHistory returns an empty history. thinking holds patterns for models that open their reasoning in the
// prompt. Unless learns is set, a request affects another only by showing that a server is overloaded or
// refuses a field, or that a model signs its reasoning.
func NewHistory(thinking []string, learns bool) *History {
	return &History{
		learns: learns, thinking: thinking, tallies: map[tallyKey]*tally{}, thinkers: map[thinkerKey]bool{},
		signers: map[thinkerKey]bool{}, listed: map[string]bool{}, overloadedUntil: map[modelKey]time.Time{},
		questions: map[modelAPIKey]questionState{}, prefills: map[modelAPIKey]prefill{},
	}
}

// Of returns the part of a client, known by its name in the settings or else by the key that it sends upstream.
func (h *History) Of(name string, header upstream.Header) ClientHistory {
	keys := [...]string{name, header.Get("Authorization"), header.Get("X-Api-Key"), header.Get("Api-Key")}
	return ClientHistory{h, maphash.Comparable(seed, keys)}
}

func (h ClientHistory) mayRetry(facts *policies.Facts) bool {
	may := true
	h.update(facts, facts.Expected, false, func(t *tally) { may = t.repay()+1 <= maxCredit+0.5 })
	return may
}

func (h ClientHistory) noteRetry(facts *policies.Facts, succeeded bool) {
	h.update(facts, facts.Expected, !succeeded, func(t *tally) {
		if succeeded {
			t.debt = max(0, t.repay()-successCredit)
		} else {
			t.debt = min(maxCredit+0.5, t.repay()+1)
		}
	})
}

// repay takes the time that has passed off the debt, and returns what is left.
func (t *tally) repay() float64 {
	now := time.Now()
	t.debt = max(0, t.debt-now.Sub(t.debtSince).Seconds()/creditPeriod.Seconds())
	t.debtSince = now
	return t.debt
}

// update changes the tally of a language for the facts' template and model. It makes a new one only if create is set.
func (h ClientHistory) update(facts *policies.Facts, language detect.Language, create bool, change func(*tally)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	key := tallyKey{h.client, facts.Template, facts.Model, language}
	t := h.tallies[key]
	if t == nil && create && h.learns {
		t = &tally{}
		put(h.tallies, key, t)
	}
	if t != nil {
		change(t)
	}
}

// put sets an entry, and forgets an arbitrary other if the table is full.
func put[K comparable, V any](table map[K]V, key K, value V) {
	table[key] = value
	for other := range table {
		if len(table) <= maxRemembered {
			return
		}
		if other != key {
			delete(table, other)
		}
	}
}
