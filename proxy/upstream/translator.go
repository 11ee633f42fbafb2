package upstream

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
)

// A Translator is a service with LibreTranslate's API.
type Translator struct {
	*Server
	key string
	// basic is set once the service has refused a list of texts and taken them one by one.
	basic atomic.Bool
}

// A TranslatorRefusal is an answer with a status other than 200.
type TranslatorRefusal struct {
	Status int
	// Reason is the service's own, without the key. It may quote the text, so Error leaves it out.
	Reason string
}

func (r *TranslatorRefusal) Error() string {
	return fmt.Sprintf("the translator answered with status %d", r.Status)
}

// NewTranslator returns the translator at base, which may end in /translate. key may be empty.
func NewTranslator(base, key string) (*Translator, error) {
	server, err := NewServer(strings.TrimSuffix(base, "/translate"), "") // LibreTranslate takes its key in the body
	if err != nil {
		return nil, err
	}
	return &Translator{Server: server, key: key}, nil
}

// Translate returns one translation for each text. source is a language tag or "auto".
func (t *Translator) Translate(ctx context.Context, texts []string, source, target string) ([]string, error) {
	if !t.basic.Load() {
		translations, err := t.call(ctx, texts, len(texts), source, target)
		if err == nil || ctx.Err() != nil || !mayBeTheForm(err) {
			return translations, err
		}
	}
	translations, err := t.callBasic(ctx, texts, source, target)
	t.basic.Store(err == nil)
	return translations, err
}

// mayBeTheForm reports whether a call that failed might work in another form.
func mayBeTheForm(err error) bool {
	if refusal, refused := errors.AsType[*TranslatorRefusal](err); refused {
		return refusal.Status != http.StatusForbidden && refusal.Status != http.StatusTooManyRequests
	}
	return !errors.Is(err, ErrUnreached)
}

// callBasic speaks the oldest form of the API, which lookalikes of LibreTranslate have too: one
// text a call, and its own codes for Chinese.
func (t *Translator) callBasic(
	ctx context.Context, texts []string, source, target string,
) (translations []string, err error) {
	codes := map[string]string{"zh-Hans": "zh", "zh-Hant": "zt"}
	for _, text := range texts {
		one, err := t.call(ctx, text, 1, cmp.Or(codes[source], source), cmp.Or(codes[target], target))
		if err != nil {
			return nil, err
		}
		translations = append(translations, one[0])
	}
	return translations, nil
}

// call sends q, which is one text or a list of count texts.
func (t *Translator) call(ctx context.Context, q any, count int, source, target string) ([]string, error) {
	body, _ := json.Marshal(struct { // all strings
		Q      any    `json:"q"`
		Source string `json:"source"`
		Target string `json:"target"`
		Format string `json:"format"`
		Key    string `json:"api_key,omitempty"`
	}{q, source, target, "text", t.key})
	response, err := t.Do(ctx, Request{Method: http.MethodPost, Path: "/translate", Header: JSONHeader(), Body: body})
	if err != nil {
		return nil, fmt.Errorf("calling the translator: %w", err)
	}
	defer response.Close()
	const longestGrowth = 20 // Latin text into escaped Thai is the worst that is real
	body, err = io.ReadAll(io.LimitReader(response, int64(longestGrowth*len(body))))
	if err != nil {
		return nil, fmt.Errorf("reading the translator's answer: %w", err)
	}
	if response.Status != http.StatusOK {
		return nil, t.refusal(response.Status, body)
	}
	_, wantsList := q.([]string)
	return translationsIn(body, count, wantsList)
}

func (t *Translator) refusal(status int, body []byte) error {
	reason := t.Redact(gjson.GetBytes(body, "error").Str)
	if t.key != "" {
		reason = strings.ReplaceAll(reason, t.key, "[redacted]")
	}
	return &TranslatorRefusal{status, cmp.Or(reason, http.StatusText(status))}
}

func translationsIn(body []byte, count int, wantsList bool) (translations []string, err error) {
	result := gjson.GetBytes(body, "translatedText")
	for _, text := range result.Array() {
		if text.Type == gjson.String {
			translations = append(translations, text.Str)
		}
	}
	if len(translations) != count || result.IsArray() != wantsList || !json.Valid(body) {
		return nil, errors.New("the translator's answer has no translatedText for each text, as LibreTranslate's has")
	}
	return translations, nil
}
