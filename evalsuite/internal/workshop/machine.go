package workshop

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"glossa/evalsuite/internal/model"
	"glossa/internal/detect"
	"glossa/policies/prompt"
)

// Translate gives the spec's prompt a plain machine translation in each language that it lacks.
// It is the baseline that fair construction is measured against, so it is scored and never reworded.
func (w *Workshop) Translate(ctx context.Context, spec Spec, languages []detect.Language) error {
	source, exists := spec.source()
	if !exists {
		return errors.New("machine translation needs a prompt to translate, and a list of points is none")
	}
	_, err := w.eachMissing(spec.Prompt, languages, func(language detect.Language) (bool, error) {
		subject := subjectOf(spec.Prompt, language)
		text, err := w.machineTranslation(ctx, source, subject)
		if err == nil {
			err = spec.validate(text, language)
		}
		if err != nil {
			return false, err
		}
		wording := &prompt.Wording{
			Text: text, Origin: "machine-translated from " + source.Language.Name() + " by " + w.translator.String(),
		}
		spec.Prompt.Wordings[language] = wording
		subject.Text = text
		report, err := w.Check(ctx, subject)
		if err == nil {
			wording.Scores = report.scores()
			w.logf("%s (%s): %s", report.Name, language, report.summary())
		}
		return true, err
	})
	return err
}

func (w *Workshop) machineTranslation(ctx context.Context, source, target Subject) (string, error) {
	text, err := Baseline(source, target.Labels, func(line string) (string, error) {
		if w.service != nil {
			return w.service.translate(ctx, line, source.Language, target.Language)
		}
		return w.model.baselineOf(ctx, line, source.Language, target.Language)
	})
	if err != nil {
		return "", fmt.Errorf("the translation into %s: %w", target.Language.Name(), err)
	}
	return text, requireLanguageOfDraft(text, target.Language, target.Labels)
}

func (m *chatModel) baselineOf(ctx context.Context, line string, from, to detect.Language) (string, error) {
	chat := BaselineRequest(m.name, line, from, to)
	chat.MaxTokens = cmp.Or(m.maxTokens, chat.MaxTokens)
	request := model.Request{Body: chat.Body()}
	return m.cache.answer(request.Key(), func() (string, error) {
		call, err := m.client.Do(ctx, request)
		if err != nil {
			return "", m.explain(err)
		}
		return question{}.in(to).accept(model.WithoutThinking(call.Text), call.Finish == "length")
	})
}
