package workshop

import (
	"context"
	"errors"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/prompt"
)

// Translate gives the brief's prompt a plain machine translation in each language that it lacks.
// It is the baseline that fair construction is measured against, so it is scored and never reworded.
func (w *Workshop) Translate(ctx context.Context, brief Brief, languages []detect.Language) error {
	source, exists := brief.source()
	if !exists {
		return errors.New("machine translation needs a prompt to translate, and a list of points is none")
	}
	_, err := w.eachMissing(brief.Prompt, languages, func(language detect.Language) (bool, error) {
		subject := subjectOf(brief.Prompt, language)
		text, err := w.machineTranslation(ctx, source, subject)
		if err == nil {
			err = brief.admit(text, language)
		}
		if err != nil {
			return false, err
		}
		wording := &prompt.Wording{Text: text, Origin: "machine-translated from " + source.Language.Name() + " by " + w.translator.String()}
		brief.Prompt.Wordings[language], subject.Text = wording, text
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
	original := source.sentences()
	translations, err := w.translateAll(ctx, original, source.Language, target.Language)
	for i := 0; err == nil && i < len(original); i++ {
		if len(slotFlags(original[i].held(), translations[i].held())) > 0 {
			translations[i], err = w.translateBetweenSlots(ctx, original[i], source.Language, target.Language)
		}
		translations[i] = translations[i].relabelled(source.Labels, target.Labels)
	}
	return rebuild(source.Text, translations), err
}

// translateBetweenSlots is for a translator that loses placeholders. It costs the sentence its word order.
func (w *Workshop) translateBetweenSlots(ctx context.Context, s sentence, from, to detect.Language) (sentence, error) {
	pieces, marks := placeholder.Split(s.masked, -1), slices.Concat(placeholder.FindAllString(s.masked, -1), []string{""})
	var masked strings.Builder
	for i, piece := range pieces {
		if words := strings.TrimFunc(piece, func(r rune) bool { return !inWord(r) }); hasLetter(words) {
			translation, err := w.translator.translate(ctx, words, from, to)
			if err != nil {
				return s, err
			}
			piece = strings.Replace(piece, words, translation, 1)
		}
		masked.WriteString(piece + marks[i])
	}
	s.masked = masked.String()
	return s, nil
}
