package upstream

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"glossa/internal/testupstream"
)

func translatorAt(t *testing.T, url string) *Translator {
	t.Helper()
	translator, err := NewTranslator(url, "k3y")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(translator.Close)
	return translator
}

func TestATranslatorThatRefusesListsGetsSingleTextsFromThenOn(t *testing.T) {
	server := testupstream.Start(t, func(w http.ResponseWriter, call testupstream.Call) {
		if call.Get("q").IsArray() {
			w.WriteHeader(http.StatusBadRequest)
			return
		}
		fmt.Fprintf(w, `{"translatedText": "%s %s"}`, call.Get("q"), call.Get("target"))
	})
	translator := translatorAt(t, server.URL+"/translate")
	for _, calls := range []int{3, 5} {
		got, err := translator.Translate(t.Context(), []string{"a", "b"}, "en", "zh-Hant")
		if err != nil || fmt.Sprint(got) != "[a zt b zt]" || len(server.Calls()) != calls {
			t.Errorf("got %q and %v after %d calls, want %d", got, err, len(server.Calls()), calls)
		}
	}
}

func TestATranslatorsReasonIsKeptOutOfTheErrorAndHasNoKey(t *testing.T) {
	server := testupstream.Start(t, testupstream.JSON(http.StatusForbidden, `{"error": "k3y may not translate hello"}`))
	_, err := translatorAt(t, server.URL).Translate(t.Context(), []string{"hello"}, "en", "de")
	refusal, refused := errors.AsType[*TranslatorRefusal](err)
	if !refused || refusal.Reason != "[redacted] may not translate hello" ||
		strings.Contains(err.Error(), "hello") || len(server.Calls()) != 1 {
		t.Errorf("got %#v after %d calls", err, len(server.Calls()))
	}
}
