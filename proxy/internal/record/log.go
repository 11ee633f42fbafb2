package record

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"glossa/policies/judge"
)

// Log writes the record as one line. An ordinary request is logged at the debug level; one
// that failed, was retried or got a wrong answer, at the info level or above.
func (r *Record) Log(logger *slog.Logger) {
	level := r.level()
	if !logger.Enabled(context.Background(), level) {
		return
	}
	attrs := []slog.Attr{
		slog.String("id", r.ID), slog.String("endpoint", r.Endpoint), slog.Int("status", r.Status),
		slog.Float64("duration_ms", milliseconds(r.Duration)),
	}
	if r.Failure != "" {
		attrs = append(attrs, slog.String("failure", r.Failure), slog.String("cause", r.Cause))
	}
	if r.Client != "" {
		attrs = append(attrs, slog.String("client", r.Client))
	}
	if r.Set != "" {
		attrs = append(attrs, slog.String("policy", r.Set))
	}
	if a := &r.Assignment; a.Arm != "" {
		attrs = append(attrs, slog.String("experiment", a.Experiment),
			slog.String("arm", a.Arm), slog.String("unit_source", string(a.Source)))
	}
	if r.Judged() {
		attrs = r.appendJudgement(attrs)
	}
	logger.LogAttrs(context.Background(), level, "request", attrs...)
}

func (r *Record) level() slog.Level {
	switch {
	case r.Status >= http.StatusInternalServerError:
		return slog.LevelWarn
	case r.Status >= http.StatusBadRequest, r.Failure != "",
		len(r.Attempts)+len(r.Opinions) > 1, r.First == judge.OffTarget:
		return slog.LevelInfo
	}
	return slog.LevelDebug
}

func (r *Record) appendJudgement(attrs []slog.Attr) []slog.Attr {
	attrs = append(attrs,
		slog.String("model", r.Model), slog.Bool("stream", r.Stream),
		slog.String("language", r.LanguageTag()), slog.String("certainty", string(r.Certainty)),
		slog.String("rule", string(r.Rule)), slog.String("task", string(r.Task)),
		slog.Any("policies", r.Policies()), slog.Any("edited_by", r.EditedBy()), slog.Any("attempts", r.Attempts),
		slog.String("first", string(r.First)), slog.String("delivered", string(r.Delivered)),
		r.Usage.attr("tokens"), r.Dropped.attr("dropped_tokens"), slog.Float64("held_ms", milliseconds(r.Held)))
	if r.Template != "" {
		attrs = append(attrs, slog.String("prompt", r.Template))
	}
	if len(r.Opinions) > 0 {
		attrs = append(attrs, slog.Any("opinions", r.Opinions))
	}
	if r.FirstCheck != "" {
		attrs = append(attrs, slog.String("first_check", string(r.FirstCheck)),
			slog.String("delivered_check", string(r.DeliveredCheck)))
	}
	if r.Withheld != "" {
		attrs = append(attrs, slog.String("not_retried", r.Withheld))
	}
	return attrs
}

func (t Tokens) attr(key string) slog.Attr {
	return slog.GroupAttrs(key, slog.Int("prompt", t.Prompt),
		slog.Int("completion", t.Completion), slog.Bool("estimated", t.Estimated))
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
