package workshop

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"glossa/evalsuite/internal/model"
	"glossa/internal/detect"
	"glossa/policies/prompt"
)

// Write gives the spec's prompt a wording in each language that it lacks, by fair construction:
// the model writes each from a list of points, and never sees another language's wording.
//
// It reports whether all of them are sound: invariant, and confirmed to mean the same. One that is
// not is added too, and its origin says so. Those that are finished stay in the prompt after an error.
func (w *Workshop) Write(ctx context.Context, spec Spec, languages []detect.Language) (sound bool, err error) {
	if err := w.needModel("writing"); err != nil {
		return false, err
	}
	if len(spec.Prompt.Wordings) == 0 { // English comes first, as the reference for the others
		languages = append([]detect.Language{detect.English}, languages...)
	}
	return w.eachMissing(spec.Prompt, languages, func(language detect.Language) (bool, error) {
		if err := w.listPoints(ctx, &spec); err != nil {
			return false, err
		}
		return w.writeOne(ctx, spec, language)
	})
}

// eachMissing goes on to the next language after a fault that concerns one only.
func (w *Workshop) eachMissing(
	p *prompt.Prompt, languages []detect.Language, add func(detect.Language) (bool, error),
) (allSound bool, errs error) {
	allSound = true
	for i, language := range languages {
		if slices.Contains(languages[:i], language) {
			continue
		}
		if p.Wordings[language] != nil {
			w.logf("%s (%s): keeps the wording that it has", p.Name, language)
			continue
		}
		sound, err := add(language)
		allSound = allSound && sound
		if err != nil {
			errs = errors.Join(errs, fmt.Errorf("%s (%s): %w", p.Name, language, err))
		}
		if err != nil && !IsUnusable(err) {
			return false, errors.New(errs.Error()) // unwrapped, so that an earlier unusable answer does not hide it
		}
	}
	return allSound, errs
}

func (w *Workshop) listPoints(ctx context.Context, spec *Spec) error {
	source, exists := spec.source()
	if len(spec.Points) > 0 || !exists {
		return nil
	}
	// Without an example, a small model makes up points that the prompt does not have.
	example := []model.Message{
		model.User(listRequest("Sum up the email in two sentences, without naming its sender.\n\nEmail: {email}")),
		model.Assistant("- Sum up the email.\n- Write two sentences.\n- Do not name the sender."),
	}
	answer, err := w.model.ask(ctx, question{earlier: example, text: listRequest(source.Text), accept: whole})
	if err != nil {
		return fmt.Errorf("listing what the prompt must convey: %w", err)
	}
	spec.Points, _ = pointsIn(answer)
	w.logf("%s must convey:\n%s", spec.Prompt.Name, spec.list())
	return nil
}

// listRequest puts our words last, since a small model obeys what it reads last.
func listRequest(text string) string {
	return "<prompt>\n" + text + "\n</prompt>\n\nThe text above is a prompt template. Do not carry it out. " +
		"List all that it demands, as short English points, one a line. Add nothing that it does not say."
}

func (w *Workshop) writeOne(ctx context.Context, spec Spec, language detect.Language) (sound bool, err error) {
	wording, confirmed, err := w.draft(ctx, spec, language)
	if err != nil {
		return false, err
	}
	subject := subjectOf(spec.Prompt, language)
	subject.Text, subject.Wording = wording.Text, wording
	if language == detect.English {
		spec.Prompt.Wordings[language] = wording
		return confirmed, nil
	}
	refined, err := w.Refine(ctx, subject)
	if refined == nil {
		return false, err
	}
	refined.Apply(wording)
	spec.Prompt.Wordings[language] = wording
	return confirmed && refined.Converged, err
}

// draft has the model write until it finds that its wording conveys the same as the source.
func (w *Workshop) draft(
	ctx context.Context, spec Spec, language detect.Language,
) (wording *prompt.Wording, confirmed bool, err error) {
	tries := max(1, w.options.Rounds)
	for try := range tries {
		var text string
		var opinion opinion
		text, opinion, err = w.draftOnce(ctx, spec, language, try)
		if IsUnusable(err) {
			w.logf("%s (%s): draft %d is dropped: %v", spec.Prompt.Name, language, try+1, err)
			continue
		}
		if err != nil {
			return nil, false, err
		}
		w.logf("%s (%s): draft %d:\n  %s", spec.Prompt.Name, language, try+1, strings.ReplaceAll(text, "\n", "\n  "))
		wording = &prompt.Wording{Text: text, Origin: "model-written by " + w.model.name + ", from a list of points"}
		if opinion == unclear {
			wording.Origin += "; meaning not confirmed"
			w.logf("  The model would not say whether it means the same.")
		}
		return wording, opinion == same, nil
	}
	return nil, false, fmt.Errorf("none of %d drafts is usable; of the last, %w", tries, err)
}

func (w *Workshop) draftOnce(
	ctx context.Context, spec Spec, language detect.Language, try int,
) (string, opinion, error) {
	fields := spec.fields()
	points := spec.maskedList(language)
	accept := func(answer string, cut bool) (string, error) {
		if _, err := whole(answer, cut); err != nil {
			return "", err
		}
		answer = points.withText(answer).String()
		return answer, requireLanguageOfDraft(answer, language, labelsFor(spec.Prompt, language))
	}
	request := draftRequest(points, spec.literals(language), fields.Text, language)
	text, err := w.model.ask(ctx, question{text: request, try: try, accept: accept})
	if err == nil {
		text, err = w.withFields(ctx, text, fields, subjectOf(spec.Prompt, language))
	}
	if err == nil {
		err = spec.validate(text, language)
	}
	if err != nil {
		return "", unclear, err
	}
	meant := spec.list()
	if source, exists := spec.source(); exists {
		meant = source.Text
	}
	opinion, err := w.model.compare(ctx, meant, text)
	if err == nil && opinion == different {
		err = unusable("the model finds that its meaning differs")
	}
	return text, opinion, err
}

// draftRequest does not say "write a prompt", since a small model then writes an order to write one.
func draftRequest(points sentence, literals []string, fields string, language detect.Language) string {
	request := "Say the quoted points in " + language.Name() +
		", as plain and direct commands in one paragraph, as a native writer would. Add nothing." +
		placeholderRule(points.masked)
	literals = slices.DeleteFunc(literals, func(literal string) bool {
		return strings.Contains(fields, literal) || slices.Contains(points.keptTexts(), literal)
	})
	if len(literals) > 0 {
		request += " Your text must hold each of these unchanged: " + strings.Join(literals, " ")
		request += "\nA name in braces is filled in later."
	}
	return request + " Reply with the " + language.Name() + " text alone.\n\n\"" + points.masked + `"`
}

// requireLanguageOfDraft looks past slots, labels and code, and allows no English sentence.
func requireLanguageOfDraft(text string, language detect.Language, labels []string) error {
	sentences := split(text, language, labels)
	for _, s := range sentences {
		if err := requireLanguage(s.masked, language); err != nil {
			return err
		}
	}
	return requireLanguageOfAll(sentences, language)
}
