package loop

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"net/http"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/reading"
	"glossa/proxy/upstream"
)

// translatable reports whether a's answer is whole, and no program relies on its exact text.
func (x *exchange) translatable(a *attempt) bool {
	whole := a.ended && a.complete() && !a.failed && a.continuation == nil
	return whole && len(a.choices) == 1 && !x.Asked.Constrained && !x.Asked.Logprobs
}

// translate returns an attempt that is a's own answer, with its prose put through the translator.
func (x *exchange) translate(a *attempt, step policies.Step) *attempt {
	text, answer := a.text()
	source := text[answer:]
	if x.Facts.Task == reading.Translate && x.Facts.Assignment.Content != "" {
		source = x.Facts.Assignment.Content // the original is a better start than a failed translation of it
	}
	thought := ""
	if !x.API.Splices() {
		thought = text[:answer] // which a splice would carry over
	}
	b := x.newAttempt(step, nil)
	b.status, b.header, b.streamed, b.fallback = http.StatusOK, a.header, a.streamed, a.fallback
	// The translation has no reasoning before it, whatever the model's habit.
	b.choices = []choice{x.newChoice(b, inAnswer)}
	b.source = &translation{
		ctx: b.ctx, translator: x.Translator, logger: x.Logger.With("id", x.Record.ID),
		text: source, target: x.Facts.Expected, thought: thought, pieces: slices.Clone(a.queue), streamed: a.streamed,
	}
	return b
}

// A translation is a source that gives an answer's events again, with other text in them.
type translation struct {
	ctx           context.Context
	translator    *upstream.Translator
	logger        *slog.Logger
	text, thought string
	target        detect.Language
	pieces        []piece
	streamed      bool
}

func (t *translation) next() update {
	translated, err := translateProse(t.ctx, t.translator, t.text, t.target)
	if err != nil {
		t.logger.Warn("the translator failed", "cause", err.Error())
		return update{end: err}
	}
	replaceText(t.pieces, 0, t.streamed, "", func(string) string { return t.thought + translated })
	events := make([]wire.Event, len(t.pieces))
	for i, p := range t.pieces {
		events[i] = p.event
	}
	return update{events: events, end: io.EOF}
}

func (t *translation) close() {}

// translateProse translates the prose that is not in the target language yet. The translator
// knows no Markdown, so code, addresses and markup never go to it.
func translateProse(
	ctx context.Context, translator *upstream.Translator, text string, target detect.Language,
) (string, error) {
	var spans []prose.Span
	var texts []string
	for span := range prose.Spans(text) {
		if span.Kind == prose.Prose && detect.Detect(span.In(text)).Language != target {
			spans = append(spans, span)
			texts = append(texts, span.In(text))
		}
	}
	source := detect.Detect(strings.Join(texts, " ")).Language
	if source == detect.Unknown || source == target {
		return text, nil
	}
	translations, err := translator.Translate(ctx, texts, source.String(), target.String())
	if err != nil {
		return "", err
	}
	var result strings.Builder
	done := 0
	for i, span := range spans {
		result.WriteString(text[done:span.Start])
		result.WriteString(cmp.Or(strings.TrimSpace(translations[i]), texts[i]))
		done = span.End
	}
	return result.String() + text[done:], nil
}
