package loop

import (
	"cmp"
	"context"
	"io"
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

// translate starts an attempt that is a's own answer, with its prose put through the translator.
// It returns nil if that answer is not whole, or if a program relies on its exact text.
func (x *exchange) translate(a *attempt, rung policies.Rung) *attempt {
	x.drain(a, x.deadline)
	if !x.worthMending(a) || !a.ended || !a.complete() || a.failed || a.seam != nil ||
		len(a.choices) != 1 || x.Asked.Constrained || x.Asked.Logprobs {
		return nil
	}
	text, answer := a.text()
	source := text[answer:]
	if x.Facts.Task == reading.Translate && x.Facts.Assignment.Content != "" {
		source = x.Facts.Assignment.Content // the original is a better start than a failed translation of it
	}
	thought := ""
	if !x.API.Splices() {
		thought = text[:answer] // which a splice would carry over
	}
	pieces, streamed, target := slices.Clone(a.queue), a.streamed, x.Facts.Expected
	b := x.newAttempt(rung, nil)
	b.status, b.header, b.streamed, b.fallback = http.StatusOK, a.header, streamed, a.fallback
	// The translation has no reasoning before it, whatever the model's habit.
	b.choices = []choice{x.newChoice(b, false)}
	x.Lease.Share()
	ctx := b.cancellable(x.ctx)
	b.listen(ctx, x.Logger, func(tell func(news) bool) {
		translation, err := translateProse(ctx, x.Translator, source, target)
		if err != nil {
			x.Logger.Warn("the translator failed", "id", x.Record.ID, "cause", err.Error())
			tell(news{end: err})
			return
		}
		replaceText(pieces, 0, streamed, func(string) string { return thought + translation })
		events := make([]wire.Event, len(pieces))
		for i, p := range pieces {
			events[i] = p.event
		}
		tell(news{events: events, end: io.EOF})
	})
	return b
}

// translateProse translates the prose that is not in the target language yet. The translator
// knows no Markdown, so code, addresses and markup never go to it.
func translateProse(ctx context.Context, translator *upstream.Translator, text string, target detect.Language) (string, error) {
	var spans []prose.Span
	var texts []string
	for span := range prose.Spans(text) {
		if span.Kind == prose.Prose && detect.Detect(span.In(text)).Language != target {
			spans, texts = append(spans, span), append(texts, span.In(text))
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
