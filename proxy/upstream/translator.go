package upstream

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
)

// A Translator is a service with LibreTranslate's API.
type Translator struct {
	*Server
	key string
}

// NewTranslator returns the translator at base. key may be empty.
func NewTranslator(base, key string) (*Translator, error) {
	server, err := NewServer(base, "") // LibreTranslate takes its key in the body
	if err != nil {
		return nil, err
	}
	return &Translator{Server: server, key: key}, nil
}

// Translate returns one translation for each text. source is a language tag or "auto".
func (t *Translator) Translate(ctx context.Context, texts []string, source, target string) ([]string, error) {
	body, err := json.Marshal(struct {
		Texts  []string `json:"q"`
		Source string   `json:"source"`
		Target string   `json:"target"`
		Format string   `json:"format"`
		Key    string   `json:"api_key,omitempty"`
	}{texts, source, target, "text", t.key})
	if err != nil {
		return nil, fmt.Errorf("encoding a call to the translator: %w", err)
	}
	response, err := t.Do(ctx, Request{Method: http.MethodPost, Path: "/translate", Header: JSONHeader(), Body: body})
	if err != nil {
		return nil, fmt.Errorf("calling the translator: %w", err)
	}
	defer response.Close()
	if response.Status != http.StatusOK {
		return nil, fmt.Errorf("the translator answered with status %d", response.Status)
	}
	var result struct{ TranslatedText []string }
	const longestGrowth = 20 // Latin text into escaped Thai is the worst that is real
	err = json.NewDecoder(io.LimitReader(response, int64(longestGrowth*len(body)))).Decode(&result)
	if err != nil || len(result.TranslatedText) != len(texts) {
		return nil, errors.New("the translator did not return one translation for each text")
	}
	return result.TranslatedText, nil
}
