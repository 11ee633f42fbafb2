package evalsuite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"glossa/evalsuite/internal/model"
	"glossa/evalsuite/internal/recording"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/evalsuite/internal/workshop"
	"glossa/internal/detect"
	"glossa/internal/standin"
	"glossa/proxy/upstream"
)

// A translator makes the machine-translated instructions.
type translator struct {
	client *model.Client
	// model translates, unless there is a service.
	model   string
	service *upstream.Translator
	header  upstream.Header
	// missing counts the translations that a client without a server could not give.
	missing int
}

const translatorKeyVariable = "GLOSSA_TRANSLATOR_KEY"

func newTranslator(o *Options, client *model.Client) (t *translator, err error) {
	t = &translator{client: client, model: cmp.Or(o.Translator, o.Model)}
	if o.Proxy != "" {
		t.header = pin(suite.Bypass)
	}
	if strings.Contains(o.Translator, "://") {
		t.model = "a translation service"
		t.service, err = upstream.NewTranslator(o.Translator, o.getenv(translatorKeyVariable))
		if err != nil {
			return nil, fmt.Errorf("--translator: %w", err)
		}
	}
	return t, nil
}

// addTo gives the part the English instruction in each of its languages, if it has arms that need them.
func (t *translator) addTo(ctx context.Context, part *samples.Part, english string) error {
	settings := &part.Settings
	needed := slices.ContainsFunc(settings.Prompts, func(name string) bool {
		return strings.HasPrefix(name, suite.Translated)
	})
	if english == "" || (len(settings.Prompts) > 0 && !needed) {
		return nil
	}
	settings.Translated, settings.Translator = map[string]string{}, t.model
	for _, set := range part.Sets {
		for _, tag := range set.Languages {
			if _, done := settings.Translated[tag]; done || tag == "en" {
				continue
			}
			translated, err := t.wording(ctx, english, tag)
			if _, failed := errors.AsType[*model.Failure](err); err != nil && !failed {
				return fmt.Errorf("translating the %s instruction: %w", part.Suite, err)
			}
			settings.Translated[tag] = translated // empty after a failure, which costs the language this arm
		}
	}
	return nil
}

func (t *translator) wording(ctx context.Context, english, tag string) (string, error) {
	subject := workshop.Subject{Text: english, Language: detect.English}
	return workshop.Baseline(subject, nil, func(line string) (string, error) {
		call, err := t.call(ctx, line, tag)
		if errors.Is(err, model.ErrNotRecorded) {
			t.missing++
			return line + " (" + tag + ")", nil // only a dry run gets here, and needs a text of its own
		}
		return model.WithoutThinking(call.Text), cmp.Or(fatalError(call, err), err)
	})
}

func (t *translator) call(ctx context.Context, english, tag string) (recording.Call, error) {
	if t.service != nil {
		return t.callService(ctx, english, tag)
	}
	language := detect.ByTag(tag)
	chat := workshop.BaselineRequest(t.model, english, detect.English, language)
	return t.client.Do(ctx, model.Request{Body: chat.Body(), Header: t.header})
}

func (t *translator) callService(ctx context.Context, english, tag string) (recording.Call, error) {
	key := recording.KeyOf([]byte(english), recording.Draw{}, "translator "+t.service.Address()+" "+tag)
	call, found, err := t.client.Recording.Get(key)
	switch {
	case found || err != nil:
		return call, err
	case t.client.Server == nil:
		return call, model.ErrNotRecorded
	}
	language := detect.ByTag(tag)
	text, err := model.TranslateBy(ctx, t.service, english, detect.English, language)
	if err != nil {
		return call, err
	}
	call = recording.Call{Key: key, Answer: standin.Answer{Text: text}}
	return call, t.client.Recording.Put(call)
}
