package experiment

import (
	"slices"
	"strings"
)

const (
	// WrongLanguage is the default primary metric.
	WrongLanguage = "wrong_language"
	// Errors has a guardrail in every experiment.
	Errors = "errors"
	// EmptyAnswers has one wherever every arm reads its answers.
	EmptyAnswers = "empty_answers"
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
	// OwnVerdict is set if the metric is a count of Glossa's own judgements.
	OwnVerdict bool `json:"own_verdict"`

	// needsAnswer is set if the metric is unknown where answers are not read.
	needsAnswer bool
	// measure is that of a built-in metric, and ratings are those of a feedback metric.
	measure func(*row) (y, m float64)
	ratings spread
}

// builtinMetrics are so defined that failing improves none of them. A request with no answer counts
// as one with a bad answer, and what it cost is shared among the answers that did come.
func builtinMetrics() []Metric {
	judged := func(name, title string, bad flags) Metric {
		return Metric{Name: name, Title: title, Scale: Rate, OwnVerdict: true, needsAnswer: true,
			measure: func(r *row) (y, m float64) { return max(r.has(bad), 1-r.answered()), 1 }}
	}
	return []Metric{
		judged(WrongLanguage, "wrong language or no answer", deliveredWrong),
		judged("wrong_language_first", "wrong language at first, or no answer", firstWrong),
		judged("undecided", "undecided verdict or no answer", undecided),
		judged("failed_checks", "failed check or no answer", deliveredCheckFailed),
		judged("failed_checks_first", "failed check at first, or no answer", firstCheckFailed),
		{Name: Errors, Title: "errors", Scale: Rate,
			measure: func(r *row) (y, m float64) { return r.has(failed), 1 }},
		{Name: EmptyAnswers, Title: "empty answers", Scale: Rate, needsAnswer: true,
			measure: func(r *row) (y, m float64) { return r.has(empty) * (1 - r.has(failed)), 1 - r.has(failed) }},
		{Name: "abandoned", Title: "clients that left", Scale: Rate,
			measure: func(r *row) (y, m float64) { return r.has(abandoned), 1 - r.has(failed) }},
		{Name: "retries", Title: "retries per answer", Scale: Count,
			measure: func(r *row) (y, m float64) { return float64(r.retries), r.served() }},
		{Name: "tokens", Title: "tokens per answer", Scale: Number, needsAnswer: true,
			measure: func(r *row) (y, m float64) { return float64(r.tokens), r.served() }},
		{Name: "first_token_ms", Title: "time to first token", Scale: Milliseconds, needsAnswer: true,
			measure: func(r *row) (y, m float64) {
				return float64(r.firstText) * r.has(streamed), r.served() * r.has(streamed)
			}},
		{Name: "total_time_ms", Title: "total time", Scale: Milliseconds,
			measure: func(r *row) (y, m float64) { return float64(r.totalTime), r.served() }},
	}
}

// served is 1 unless the request ended in an error or an empty answer.
func (r *row) served() float64 { return 1 - r.has(failed|empty) }

// answered is like served, but is also 0 if the client left before there was enough to judge.
func (r *row) answered() float64 { return r.served() * (1 - r.has(abandoned)*r.has(undecided)) }

func (r *row) has(flag flags) float64 { return float64(min(1, r.flags&flag)) }

// observe returns what a row adds to a unit's total y and to its number of observations m. index is the metric's own.
func (metric *Metric) observe(index int, r *row) (y, m float64) {
	switch {
	case r.metric != 0 && int(r.metric) == index:
		return r.value, 1
	case r.metric != 0:
		return 0, 0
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
