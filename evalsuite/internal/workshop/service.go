package workshop

import (
	"context"
	"fmt"
	"strings"

	"glossa/evalsuite/internal/model"
	"glossa/evalsuite/internal/recording"
	"glossa/internal/detect"
	"glossa/proxy/upstream"
)

// A service is a translator with LibreTranslate's API.
type service struct {
	client *upstream.Translator
	cache  cache
}

func openService(o *Options) (s *service, err error) {
	s = &service{}
	s.client, err = upstream.NewTranslator(o.Translator, o.TranslatorKey)
	if err != nil {
		return nil, fmt.Errorf("--translator: %w", err)
	}
	return s, s.cache.open(o.Cache, o.Translator, s.String())
}

func (s *service) close() error {
	s.client.Close()
	return s.cache.recording.Close()
}

func (s *service) String() string { return "a translation service" }

func (s *service) translate(ctx context.Context, text string, from, to detect.Language) (string, error) {
	key := recording.KeyOf([]byte(text), recording.Draw{}, from.String()+" "+to.String())
	return s.cache.answer(key, func() (string, error) {
		translation, err := model.TranslateBy(ctx, s.client, text, from, to)
		if err != nil {
			return "", err
		}
		return strings.TrimSpace(translation), requireLanguage(translation, to)
	})
}
