package loop

import (
	"math/bits"
	"net/http"
	"strconv"
	"sync"
	"time"

	"glossa/internal/detect"
	"glossa/internal/glob"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/proxy/upstream"
)

const (
	// maxRemembered bounds each table, whose keys come from clients.
	maxRemembered = 4096

	// A model is failing in a language when this many of its last eight unreminded first attempts did.
	failingOfEight = 4
	// One request in probeEvery goes to a failing model unreminded, to see if it has recovered.
	probeEvery = 16

	// Mending has credit, as in gRPC's retry throttling. A failure costs 1 and a success earns
	// successCredit, so mending goes on while a quarter of it succeeds. Otherwise it is tried
	// once every creditPeriod.
	maxCredit     = 10.0
	successCredit = 3.0
	creditPeriod  = 10 * time.Second

	// An overloaded upstream gets no retries for as long as it asks, within these bounds.
	shortestOverload, longestOverload = time.Second, time.Minute
)

// A History is what one policy set has learnt from traffic. It is safe for concurrent use.
type History struct {
	learns   bool
	thinking []string

	mu              sync.Mutex
	pairs           map[pair]*tally
	thinkers        map[string]bool
	listed          map[string]bool      // whether a model fits one of the patterns
	overloadedUntil map[string]time.Time // by the server's name
}

type pair struct {
	model    string
	language detect.Language
}

type tally struct {
	failures  uint8 // a bit for each of the last eight first attempts
	requests  int
	debt      float64 // credit spent
	debtSince time.Time
}

// NewHistory returns an empty history. thinking holds patterns for models that open their
// reasoning in the prompt. Unless learns is set, no request affects another, except by overload.
func NewHistory(thinking []string, learns bool) *History {
	return &History{learns: learns, thinking: thinking, pairs: map[pair]*tally{},
		thinkers: map[string]bool{}, listed: map[string]bool{}, overloadedUntil: map[string]time.Time{}}
}

// Failing reports whether the model's first attempts keep missing the language.
func (h *History) Failing(model string, language detect.Language) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.pairs[pair{model, language}]
	if t == nil || bits.OnesCount8(t.failures) < failingOfEight {
		return false
	}
	t.requests++
	return t.requests%probeEvery != 0
}

func (h *History) noteFirst(facts *policies.Facts, verdict judge.Verdict) {
	if verdict == judge.Undecided {
		return
	}
	h.update(facts, verdict == judge.OffTarget, func(t *tally) {
		if t.failures <<= 1; verdict == judge.OffTarget {
			t.failures |= 1
		}
	})
}

func (h *History) mayRetry(facts *policies.Facts) bool {
	may := true
	h.update(facts, false, func(t *tally) { may = t.repay()+1 <= maxCredit+0.5 })
	return may
}

func (h *History) noteRetry(facts *policies.Facts, succeeded bool) {
	h.update(facts, !succeeded, func(t *tally) {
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
	t.debt, t.debtSince = max(0, t.debt-now.Sub(t.debtSince).Seconds()/creditPeriod.Seconds()), now
	return t.debt
}

// update changes the tally of the facts' model and language. Only bad news creates one.
func (h *History) update(facts *policies.Facts, create bool, change func(*tally)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	key := pair{facts.Model, facts.Expected}
	if h.pairs[key] == nil && create && h.learns {
		makeRoom(h.pairs)
		h.pairs[key] = &tally{}
	}
	if t := h.pairs[key]; t != nil {
		change(t)
	}
}

func (h *History) opensThinking(model string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	listed, known := h.listed[model]
	if !known {
		makeRoom(h.listed)
		listed = glob.MatchAny(h.thinking, model)
		h.listed[model] = listed
	}
	return listed || h.thinkers[model]
}

func (h *History) noteThinking(model string, opens bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !opens {
		delete(h.thinkers, model)
	} else if h.learns {
		makeRoom(h.thinkers)
		h.thinkers[model] = true
	}
}

func (h *History) noteStatus(server *upstream.ModelServer, response *upstream.Response) {
	if response.Status != http.StatusTooManyRequests && response.Status != http.StatusServiceUnavailable {
		return
	}
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	pause := max(time.Duration(min(seconds, int(longestOverload.Seconds())))*time.Second, shortestOverload)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.overloadedUntil[server.Name] = time.Now().Add(pause)
}

func (h *History) overloaded(server *upstream.ModelServer) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return time.Now().Before(h.overloadedUntil[server.Name])
}

// makeRoom forgets an arbitrary entry of a full table.
func makeRoom[K comparable, V any](table map[K]V) {
	for key := range table {
		if len(table) < maxRemembered {
			return
		}
		delete(table, key)
	}
}
