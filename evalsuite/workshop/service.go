package workshop

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/tidwall/gjson"

	"glossa/evalsuite/model"
	"glossa/evalsuite/recording"
	"glossa/internal/detect"
	"glossa/proxy/upstream"
)

// A service is a translator with LibreTranslate's API.
type service struct {
	client *upstream.Translator
	key    string
	cache  cache
	// basic is set once the service has refused a list of texts and taken a single one.
	basic atomic.Bool
}

func openService(o *Options) (s *service, err error) {
	s = &service{key: o.TranslatorKey}
	if s.client, err = upstream.NewTranslator(strings.TrimSuffix(o.Translator, "/translate"), o.TranslatorKey); err != nil {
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
	return s.cache.answer(recording.KeyOf([]byte(text), recording.Draw{}, from.String()+" "+to.String()), func() (string, error) {
		ctx, cancel := context.WithTimeout(ctx, model.DefaultTimeout)
		defer cancel()
		translation, err := s.call(ctx, text, from, to)
		if err != nil {
			return "", fmt.Errorf("the translator at %s failed; check --translator and GLOSSA_TRANSLATOR_KEY: %w", s.client.Address(), err)
		}
		return strings.TrimSpace(translation), requireLanguage(translation, to)
	})
}

func (s *service) call(ctx context.Context, text string, from, to detect.Language) (string, error) {
	if !s.basic.Load() {
		texts, err := s.client.Translate(ctx, []string{text}, from.String(), to.String())
		if err == nil {
			return texts[0], nil
		}
		if errors.Is(err, upstream.ErrUnreached) || ctx.Err() != nil {
			return "", err
		}
	}
	translation, err := s.callBasic(ctx, text, from, to)
	s.basic.Store(err == nil)
	return translation, err
}

// callBasic speaks the oldest form of the API, which lookalikes of LibreTranslate have too: one
// text, and its own codes for Chinese. Its error holds the service's reason.
func (s *service) callBasic(ctx context.Context, text string, from, to detect.Language) (string, error) {
	codes := map[detect.Language]string{detect.ChineseSimplified: "zh", detect.ChineseTraditional: "zt"}
	fields := map[string]string{"q": text, "source": cmp.Or(codes[from], from.String()), "target": cmp.Or(codes[to], to.String()), "format": "text"}
	if s.key != "" {
		fields["api_key"] = s.key
	}
	body, _ := json.Marshal(fields) // all strings
	response, err := s.client.Do(ctx, upstream.Request{Method: http.MethodPost, Path: "/translate", Header: upstream.JSONHeader(), Body: body})
	if err != nil {
		return "", err
	}
	defer response.Close()
	if body, err = io.ReadAll(io.LimitReader(response, 20*maxPrompt)); err != nil {
		return "", err
	}
	if response.Status != http.StatusOK {
		if s.key != "" {
			body = []byte(strings.ReplaceAll(string(body), s.key, "[redacted]"))
		}
		return "", &model.Failure{Status: response.Status, Message: model.Response{Status: response.Status, Body: body}.Complaint(s.client.Server)}
	}
	if translation := gjson.GetBytes(body, "translatedText"); translation.Type == gjson.String {
		return translation.Str, nil
	}
	return "", errors.New("its answer holds no translatedText, so it does not have LibreTranslate's API")
}
