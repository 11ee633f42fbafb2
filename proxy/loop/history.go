package loop

import (
	"hash/maphash"
	"math/bits"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"glossa/internal/detect"
	"glossa/internal/glob"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/proxy/upstream"
)

const (
	// maxRemembered bounds each table, whose keys come from clients.
	maxRemembered = 4096

	// A prompt is failing in a language when this many of its last eight unreminded first attempts did.
	failingOfEight = 4
	// A template is failing in every language but English when its failures have spread over this many.
	failingLanguages = 3
	// One in probeEvery of its new conversations goes unreminded, to see if the model has recovered.
	probeEvery = 16

	// Mending has credit, as in gRPC's retry throttling. A failure costs 1 and a success earns
	// successCredit, so mending goes on while a quarter of it succeeds. Otherwise it is tried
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
	// thinkers says whether a model was last seen to have its reasoning opened in the prompt, by keys with no server.
	thinkers        map[modelKey]bool
	listed          map[string]bool // whether a model fits one of the patterns
	overloadedUntil map[modelKey]time.Time
	witnesses       map[witnessKey]witness
	prefills        map[witnessKey]prefill
}

// A ClientHistory is one client's part of a History, so that what it does costs no other its guard.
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
	witnessKey struct {
		modelKey
		api wire.API
	}
)

type tally struct {
	failures  uint8             // a bit for each of the last eight first attempts
	failedIn  []detect.Language // up to failingLanguages of those that have failed since failures was 0
	requests  int
	debt      float64 // credit spent
	debtSince time.Time
}

// A witness is how a model takes the second opinion's question.
type witness struct {
	form       form
	formSince  time.Time
	unanswered int
}

// A prefill is how a model goes on from its text, and since when.
type prefill struct {
	form  prefillForm
	since time.Time
}

// NewHistory returns an empty history. thinking holds patterns for models that open their reasoning in the
// prompt. Unless learns is set, a request affects another only by showing that a server is overloaded or
// refuses a field.
func NewHistory(thinking []string, learns bool) *History {
	return &History{
		learns: learns, thinking: thinking, tallies: map[tallyKey]*tally{}, thinkers: map[modelKey]bool{},
		listed: map[string]bool{}, overloadedUntil: map[modelKey]time.Time{}, witnesses: map[witnessKey]witness{},
		prefills: map[witnessKey]prefill{},
	}
}

// Of returns the part of a client, known by its name in the settings or else by the key that it sends upstream.
func (h *History) Of(name string, header upstream.Header) ClientHistory {
	keys := [...]string{name, header.Get("Authorization"), header.Get("X-Api-Key"), header.Get("Api-Key")}
	return ClientHistory{h, maphash.Comparable(seed, keys)}
}

// Failing reports whether the model's first attempts at this prompt keep missing the language.
func (h ClientHistory) Failing(facts *policies.Facts) bool {
	own := h.failing(facts, facts.Expected, 1)
	return own || isPooled(facts) && h.failing(facts, detect.Unknown, failingLanguages)
}

// isPooled reports whether a request also counts in its template's tally for all languages, which is kept under
// detect.Unknown. A template that draws English answers does so whoever asks, and a rare language would
// otherwise wait long for failures of its own.
func isPooled(facts *policies.Facts) bool {
	return facts.Template != "" && facts.Expected != detect.English && facts.Expected != detect.Unknown
}

func (h ClientHistory) failing(facts *policies.Facts, language detect.Language, spread int) (failing bool) {
	h.update(facts, language, false, func(t *tally) {
		failing = bits.OnesCount8(t.failures) >= failingOfEight && len(t.failedIn) >= spread
		if failing && !facts.Request.Ongoing() {
			t.requests++
			failing = t.requests%probeEvery != 0
		}
	})
	return failing
}

func (h ClientHistory) noteFirst(facts *policies.Facts, failed bool) {
	note := func(t *tally) { t.note(facts.Expected, failed) }
	h.update(facts, facts.Expected, failed, note)
	if isPooled(facts) {
		h.update(facts, detect.Unknown, failed, note)
	}
}

func (t *tally) note(language detect.Language, failed bool) {
	t.failures <<= 1
	if t.failures == 0 {
		t.failedIn = nil
	}
	if !failed {
		return
	}
	t.failures |= 1
	if len(t.failedIn) < failingLanguages && !slices.Contains(t.failedIn, language) {
		t.failedIn = append(t.failedIn, language)
	}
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

// update changes the tally of a language for the facts' template and model. Only a failure creates one.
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

func (h ClientHistory) opensThinking(model string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	opens, seen := h.thinkers[modelKey{client: h.client, model: model}]
	return opens || (!seen && h.isListed(model))
}

func (h *History) isListed(model string) bool {
	listed, known := h.listed[model]
	if !known {
		listed = glob.MatchAny(h.thinking, model)
		put(h.listed, model, listed)
	}
	return listed
}

func (h ClientHistory) noteThinking(model string, opens bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	key := modelKey{client: h.client, model: model}
	if opens == h.isListed(model) {
		delete(h.thinkers, key)
	} else if h.learns {
		put(h.thinkers, key, opens)
	}
}

func (h ClientHistory) prefillForm(server *upstream.ModelServer, model string, api wire.API) prefillForm {
	h.mu.Lock()
	defer h.mu.Unlock()
	known, seen := h.prefills[witnessKey{modelKey{h.client, server.Name, model}, api}]
	if !seen || time.Since(known.since) > formLifetime {
		return thinkingOff
	}
	return known.form
}

func (h ClientHistory) setPrefillForm(server *upstream.ModelServer, model string, api wire.API, form prefillForm) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.learns {
		put(h.prefills, witnessKey{modelKey{h.client, server.Name, model}, api}, prefill{form, time.Now()})
	}
}

func (h ClientHistory) noteStatus(server *upstream.ModelServer, model string, response *upstream.Response) {
	busy := response.Status == http.StatusTooManyRequests || response.Status == http.StatusServiceUnavailable
	if !busy || h.History == nil {
		return
	}
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	pause := max(time.Duration(min(seconds, int(longestOverload.Seconds())))*time.Second, shortestOverload)
	h.mu.Lock()
	defer h.mu.Unlock()
	put(h.overloadedUntil, modelKey{h.client, server.Name, model}, time.Now().Add(pause))
}

func (h ClientHistory) overloaded(server *upstream.ModelServer, model string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return time.Now().Before(h.overloadedUntil[modelKey{h.client, server.Name, model}])
}

// witness changes, and returns, what is known of how a model takes questions.
func (h ClientHistory) witness(at *upstream.ModelServer, model string, api wire.API, change func(*witness)) witness {
	h.mu.Lock()
	defer h.mu.Unlock()
	key := witnessKey{modelKey{h.client, at.Name, model}, api}
	w := h.witnesses[key]
	if time.Since(w.formSince) > formLifetime {
		w.form = fullForm
	}
	change(&w)
	put(h.witnesses, key, w)
	return w
}

func (h ClientHistory) questionForm(server *upstream.ModelServer, model string, api wire.API) form {
	return h.witness(server, model, api, func(*witness) {}).form
}

func (h ClientHistory) setQuestionForm(server *upstream.ModelServer, model string, api wire.API, next form) {
	h.witness(server, model, api, func(w *witness) { w.form, w.formSince = next, time.Now() })
}

// noteAnswered counts the questions in a row that got no clear vote, and reports whether it is time to say so.
func (h ClientHistory) noteAnswered(server *upstream.ModelServer, model string, api wire.API, answered bool) bool {
	return h.witness(server, model, api, func(w *witness) {
		w.unanswered++
		if answered {
			w.unanswered = 0
		}
	}).unanswered == unansweredInARow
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
