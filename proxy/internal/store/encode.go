package store

import (
	"strconv"
	"strings"
	"sync"
	"time"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/proxy/internal/record"
)

// An encoder writes a record as the JSON of a row, in memory that it reuses. It leaves out what is zero.
// It spells out the keys because it runs for every request, where reflection would cost twice as much.
type encoder struct{ json []byte }

var encoders = sync.Pool{New: func() any { return new(encoder) }}

// encode returns one line, which is valid until the next call.
func (e *encoder) encode(r *record.Record) []byte {
	e.json = append(e.json[:0], `{"started":"`...)
	e.json = append(r.Start.UTC().Truncate(time.Microsecond).AppendFormat(e.json, time.RFC3339Nano), '"')
	e.request(r)
	e.answer(r)
	e.assignment(&r.Assignment)
	list(e, "reasons", r.Reasons, e.reason)
	list(e, "attempts", r.Attempts, func(a *record.Attempt) { e.attempt(a, r.Start) })
	list(e, "opinions", r.Opinions, func(o *record.Opinion) { e.opinion(o, r.Start) })
	e.json = append(e.json, '}')
	return e.json
}

func (e *encoder) request(r *record.Record) {
	e.text("id", r.ID)
	e.text("endpoint", r.Endpoint)
	e.text("client", r.Client)
	e.text("policy_set", r.Set)
	e.text("model", storable(r.Model))
	e.flag("stream", r.Stream)
	e.text("language", r.LanguageTag())
	if r.UserLanguage != detect.Unknown {
		e.text("user_language", r.UserLanguage.String())
	}
	e.text("certainty", string(r.Certainty))
	e.text("template", r.Template)
	e.text("rule", string(r.Rule))
	e.text("task", string(r.Task))
}

func (e *encoder) answer(r *record.Record) {
	e.text("completion", storable(r.Completion))
	e.number("status", r.Status)
	e.text("failure", r.Failure)
	e.text("cause", storable(r.Cause))
	e.text("first_verdict", string(r.First))
	e.text("verdict", string(r.Delivered))
	e.text("first_answer_check", string(r.FirstCheck))
	e.text("answer_check", string(r.DeliveredCheck))
	e.flag("cut_short", r.CutShort)
	e.flag("empty_answer", r.Empty)
	e.text("withheld", r.Withheld)
	e.duration("duration_ms", r.Duration)
	e.duration("first_text_ms", r.FirstText)
	e.duration("held_ms", r.Held)
	e.tokens(r.Usage)
	e.number("dropped_prompt_tokens", r.Dropped.Prompt)
	e.number("dropped_completion_tokens", r.Dropped.Completion)
	e.flag("dropped_tokens_estimated", r.Dropped.Estimated)
}

func (e *encoder) assignment(a *record.Assignment) {
	e.text("experiment", a.Experiment)
	e.text("digest", a.Digest)
	e.text("arm", a.Arm)
	e.number("arm_index", a.Index)
	e.text("unit_source", string(a.Source))
	if a.Unit != 0 {
		e.json = strconv.AppendUint(e.key("unit"), a.Unit, 10)
	}
}

func (e *encoder) reason(r *policies.Reason) {
	e.text("policy", r.Policy)
	e.flag("edited", r.Fired)
	e.text("why", r.Why)
	e.text("evidence", r.Evidence)
}

func (e *encoder) attempt(a *record.Attempt, origin time.Time) {
	e.text("move", string(a.Move))
	e.text("upstream", a.Upstream)
	e.text("model", storable(a.Model))
	e.number("status", a.Status)
	e.text("verdict", string(a.Verdict))
	e.text("fault", string(a.Fault))
	e.text("found", a.Found)
	e.number("offset", a.Offset)
	e.text("rejected", string(a.Rejected))
	e.flag("used", a.Used)
	if a.Cost != (record.Tokens{}) {
		e.tokens(a.Cost)
	}
	e.span(origin, a.Start, a.End)
}

func (e *encoder) opinion(o *record.Opinion, origin time.Time) {
	e.text("found", o.Found)
	e.text("vote", string(o.Vote))
	e.text("upstream", o.Upstream)
	e.text("model", storable(o.Model))
	e.number("status", o.Status)
	e.tokens(o.Cost)
	e.span(origin, o.Start, o.End)
}

func (e *encoder) tokens(t record.Tokens) {
	e.number("prompt_tokens", t.Prompt)
	e.number("completion_tokens", t.Completion)
	e.flag("tokens_estimated", t.Estimated)
}

func (e *encoder) span(origin, start, end time.Time) {
	if !start.IsZero() && !end.IsZero() {
		e.duration("start_ms", start.Sub(origin))
		e.duration("end_ms", end.Sub(origin))
	}
}

func list[T any](e *encoder, name string, items []T, write func(*T)) {
	if len(items) == 0 {
		return
	}
	e.json = append(e.key(name), '[')
	for i := range items {
		e.json = append(e.json, '{')
		write(&items[i])
		e.json = append(e.json, "},"...)
	}
	e.json[len(e.json)-1] = ']'
}

// key returns the JSON so far, ready for the value.
func (e *encoder) key(name string) []byte {
	if e.json[len(e.json)-1] != '{' {
		e.json = append(e.json, ',')
	}
	return append(append(append(e.json, '"'), name...), `":`...)
}

func (e *encoder) text(name, value string) {
	if value != "" {
		e.json = wire.AppendQuote(e.key(name), value)
	}
}

func (e *encoder) number(name string, value int) {
	if value != 0 {
		e.json = strconv.AppendInt(e.key(name), int64(value), 10)
	}
}

func (e *encoder) duration(name string, value time.Duration) {
	if value != 0 {
		e.json = strconv.AppendFloat(e.key(name), float64(value.Microseconds())/1000, 'f', -1, 64)
	}
}

func (e *encoder) flag(name string, set bool) {
	if set {
		e.json = append(e.key(name), "true"...)
	}
}

// storable replaces NUL in text from outside. PostgreSQL would refuse every query that met one.
func storable(text string) string { return strings.ReplaceAll(text, "\x00", "\uFFFD") }
