package record

import (
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"glossa/internal/detect"
)

// maxModels bounds the one label whose values come from clients.
const maxModels = 32

// Metrics counts records. Every label has a bounded set of values.
type Metrics struct {
	requests, failures, verdicts, checks, cutShort, edits, retries, withheld, tokens *prometheus.CounterVec
	readings, opinions                                                               *prometheus.CounterVec
	duration, firstText, held                                                        *prometheus.HistogramVec

	mu     sync.Mutex
	models map[string]string
}

// NewMetrics registers the metrics.
func NewMetrics(registry prometheus.Registerer) *Metrics {
	factory := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	seconds := func(name, help string, labels ...string) *prometheus.HistogramVec {
		buckets := []float64{.001, .005, .025, .05, .1, .25, .5, 1, 2.5, 5, 10, 30, 60, 180}
		return factory.NewHistogramVec(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets}, labels)
	}
	return &Metrics{
		requests: counter("glossa_requests_total",
			"Requests, by the status that the client got.",
			"endpoint", "policy", "status"),
		failures: counter("glossa_failures_total",
			"Requests that Glossa refused, or that were cut short.",
			"code"),
		verdicts: counter("glossa_answers_total",
			"Judged answers, by expected language and the verdicts on the first attempt and on what was delivered.",
			"policy", "model", "language", "task", "first", "delivered"),
		readings: counter("glossa_readings_total",
			"Judged answers, by how sure the expected language was and the verdict on the first attempt.",
			"policy", "certainty", "first"),
		opinions: counter("glossa_second_opinions_total",
			"Questions to the model about a guessed language, by its vote or the cause of having none.",
			"policy", "model", "vote"),
		checks: counter("glossa_answer_checks_total",
			"Checks of short answers, on the first attempt and on what was delivered.",
			"policy", "task", "first", "delivered"),
		cutShort: counter("glossa_answers_cut_short_total",
			"Answers in a language other than English that ended at a limit on tokens.",
			"language", "task"),
		edits: counter("glossa_policy_decisions_total",
			"Decisions of each policy in a set, by whether it edited the first attempt.",
			"policy", "by", "edited"),
		retries: counter("glossa_retries_total",
			"Upstream calls after the first.",
			"policy", "move", "result"),
		withheld: counter("glossa_retries_withheld_total",
			"Wrong answers that were not asked for again.",
			"policy", "reason"),
		tokens: counter("glossa_tokens_total",
			"Tokens in delivered answers and in dropped attempts and questions.",
			"policy", "use", "kind", "estimated"),
		duration: seconds("glossa_request_duration_seconds",
			"Time to the end of the response.",
			"endpoint"),
		firstText: seconds("glossa_first_text_seconds",
			"Time to the first text of a streamed answer.",
			"policy"),
		held: seconds("glossa_hold_seconds",
			"How long the first text of a streamed answer waited in Glossa, retries included.",
			"policy"),
		models: map[string]string{},
	}
}

// Count adds a finished record.
func (m *Metrics) Count(r *Record) {
	m.requests.WithLabelValues(r.Endpoint, r.Set, statusLabel(r.Status)).Inc()
	m.duration.WithLabelValues(r.Endpoint).Observe(r.Duration.Seconds())
	if r.Failure != "" {
		m.CountFailure(r.Failure)
	}
	if !r.Judged() {
		return
	}
	model := m.modelLabel(r)
	m.verdicts.WithLabelValues(r.Set, model, r.LanguageTag(),
		string(r.Task), string(r.First), string(r.Delivered)).Inc()
	m.readings.WithLabelValues(r.Set, string(r.Certainty), string(r.First)).Inc()
	for _, opinion := range r.Opinions {
		m.opinions.WithLabelValues(r.Set, model, string(opinion.Vote)).Inc()
	}
	for _, reason := range r.Reasons {
		m.edits.WithLabelValues(r.Set, reason.Policy, strconv.FormatBool(reason.Fired)).Inc()
	}
	if r.FirstCheck != "" {
		m.checks.WithLabelValues(r.Set, string(r.Task), string(r.FirstCheck), string(r.DeliveredCheck)).Inc()
	}
	if r.CutShort && r.Language != detect.English && r.Language != detect.Unknown {
		m.cutShort.WithLabelValues(r.LanguageTag(), string(r.Task)).Inc()
	}
	m.countRetries(r)
	m.countTokens(r.Set, "delivered", r.Usage)
	m.countTokens(r.Set, "dropped", r.Dropped)
	if r.Stream && r.FirstText > 0 {
		m.firstText.WithLabelValues(r.Set).Observe(r.FirstText.Seconds())
		m.held.WithLabelValues(r.Set).Observe(r.Held.Seconds())
	}
}

// CountFailure adds a failure. Count calls it for one that has a record.
func (m *Metrics) CountFailure(code string) { m.failures.WithLabelValues(code).Inc() }

func (m *Metrics) countRetries(r *Record) {
	for _, attempt := range r.Attempts[1:] {
		result := "dropped"
		if attempt.Used {
			result = "used"
		}
		m.retries.WithLabelValues(r.Set, string(attempt.Move), result).Inc()
	}
	if r.Withheld != "" {
		m.withheld.WithLabelValues(r.Set, r.Withheld).Inc()
	}
}

func (m *Metrics) countTokens(set, use string, tokens Tokens) {
	if tokens.Prompt+tokens.Completion > 0 {
		estimated := strconv.FormatBool(tokens.Estimated)
		m.tokens.WithLabelValues(set, use, "prompt", estimated).Add(float64(tokens.Prompt))
		m.tokens.WithLabelValues(set, use, "completion", estimated).Add(float64(tokens.Completion))
	}
}

// modelLabel gives a label of their own to the first models that the upstream accepts.
func (m *Metrics) modelLabel(r *Record) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	if label, ok := m.models[r.Model]; ok {
		return label
	}
	if r.Status != http.StatusOK || len(m.models) >= maxModels {
		return "other"
	}
	m.models[r.Model] = strings.ToValidUTF8(r.Model, "?")
	return m.models[r.Model]
}

func statusLabel(status int) string {
	if status == http.StatusOK {
		return "200"
	}
	return strconv.Itoa(min(max(status, 100), 599))
}
