package standin

import (
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/wire"
)

func chat(answer Answer, err error) *httptest.ResponseRecorder {
	response, model := httptest.NewRecorder(), &Model{Answer: func(Request) (Answer, error) { return answer, err }}
	model.ServeHTTP(response, httptest.NewRequest(http.MethodPost, "/v1/chat/completions",
		strings.NewReader(`{"messages":[{"role":"user","content":"a"}]}`)))
	return response
}

func TestAnAnswerThatIsServedReadsBackTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := Answer{
			Text:      rapid.String().Draw(t, "text"),
			Reasoning: rapid.String().Draw(t, "reasoning"), Refusal: "no", Finish: "length",
			PromptTokens: 3, CompletionTokens: 4, Logprobs: []byte(`{"content":[]}`),
		}
		if got, err := ReadAnswer(chat(want, nil).Body.Bytes()); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%+v, %v", got, err)
		}
		if pieces := Pieces(want.Text); strings.Join(pieces, "") != want.Text {
			t.Fatalf("pieces %q", pieces)
		}
	})
}

func TestAFailureKeepsItsStatus(t *testing.T) {
	if got := chat(Answer{}, &wire.Error{Status: http.StatusTeapot}).Code; got != http.StatusTeapot {
		t.Errorf("status %d", got)
	}
}
