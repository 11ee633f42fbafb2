package experiment

import (
	"slices"
	"strings"
)

const (
	// WrongLanguage is the default primary metric.
	WrongLanguage = "wrong_language"
	// Errors is the default guardrail's metric.
	Errors = "errors"
	// FeedbackPrefix comes before the name that an app gives its feedback.
	FeedbackPrefix = "feedback."
	// MaxValue bounds the size of a feedback value, so that sums of squares stay finite.
	MaxValue = 1e15
)

// A Scale says what a metric's values are.
type Scale string

// The scales. A Rate is a share between 0 and 1, and a Count is a small number for each request.
const (
	Rate         Scale = "rate"
	Count        Scale = "count"
	Number       Scale = "number"
	Milliseconds Scale = "ms"
)

// A Metric is a mean over an arm's requests, or over its feedback.
type Metric struct {
	Name           string `json:"name"`
	Title          string `json:"title"`
	Scale          Scale  `json:"scale"`
	HigherIsBetter bool   `json:"higher_is_better"`

	// needsAnswer is set if the metric is unknown where answers are not read.
	needsAnswer bool
	// A built-in rate counts the requests that have flag. Other built-in metrics have measure.
	flag    flags
	measure func(*row) (y, m float64)
}

// builtinMetrics are over all of an arm's requests, since which of them fail or can be judged may depend on the arm.
// Only time to first token is over fewer, the streams, and those the client chooses.
func builtinMetrics() []Metric {
	return []Metric{
		{Name: WrongLanguage, Title: "wrong language, delivered", Scale: Rate, needsAnswer: true, flag: deliveredWrong},
		{Name: "wrong_language_first", Title: "wrong language, first attempt", Scale: Rate, needsAnswer: true, flag: firstWrong},
		{Name: "undecided", Title: "undecided verdicts", Scale: Rate, needsAnswer: true, flag: undecided},
		{Name: "failed_checks", Title: "failed answer checks, delivered", Scale: Rate, needsAnswer: true, flag: deliveredCheckFailed},
		{Name: "failed_checks_first", Title: "failed answer checks, first attempt", Scale: Rate, needsAnswer: true, flag: firstCheckFailed},
		{Name: Errors, Title: "errors", Scale: Rate, flag: failed},
		{Name: "abandoned", Title: "clients that left", Scale: Rate, flag: abandoned},
		{Name: "retries", Title: "retries per request", Scale: Count,
			measure: func(r *row) (y, m float64) { return float64(r.retries), 1 }},
		{Name: "tokens", Title: "tokens per request", Scale: Number, needsAnswer: true,
			measure: func(r *row) (y, m float64) { return float64(r.tokens), 1 }},
		{Name: "first_token_ms", Title: "time to first token", Scale: Milliseconds, needsAnswer: true,
			measure: func(r *row) (y, m float64) { return float64(r.firstText) * r.has(streamed), r.has(streamed) }},
		{Name: "total_time_ms", Title: "total time", Scale: Milliseconds,
			measure: func(r *row) (y, m float64) { return float64(r.totalTime), 1 }},
	}
}

func (r *row) has(flag flags) float64 { return float64(min(1, r.flags&flag)) }

// observe returns what a row adds to a unit's total y and to its number of observations m. index is the metric's own.
func (metric *Metric) observe(index int, r *row) (y, m float64) {
	switch {
	case r.metric != 0 && int(r.metric) == index:
		return r.value, 1
	case r.metric != 0:
		return 0, 0
	case metric.flag != 0:
		return r.has(metric.flag), 1
	case metric.measure != nil:
		return metric.measure(r)
	}
	return 0, 0
}

func isFeedback(name string) bool {
	own, ok := strings.CutPrefix(name, FeedbackPrefix)
	return ok && CheckName(own) == nil
}

// feedbackMetric is a rate until a value other than 0 or 1 is seen.
func (d *Definition) feedbackMetric(name string) Metric {
	return Metric{Name: name, Title: name, Scale: Rate, HigherIsBetter: !slices.Contains(d.LowerIsBetter, name)}
}

// gain turns a difference from the control into one that is positive when it is for the better.
func (metric *Metric) gain() float64 {
	if metric.HigherIsBetter {
		return 1
	}
	return -1
}
