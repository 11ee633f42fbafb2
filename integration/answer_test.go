//go:build integration

package integration

import (
	"slices"
	"testing"

	"github.com/tidwall/gjson"
)

// question is plainly English, so that is the language expected.
const question = "Please tell me a short story about what the cat did yesterday."

// chat returns a request that the toy answers in the same way each time.
func chat(seed, maxTokens int, stream bool) body {
	request := body{"model": toyModel, "seed": seed, "max_tokens": maxTokens, "messages": userTurn(question)}
	if stream {
		request["stream"], request["stream_options"] = true, body{"include_usage": true}
	}
	return request
}

// inRussian makes the toy use its two Russian words only, unless a grammar forbids them.
func inRussian(request body) body {
	request["logit_bias"] = body{toyToken("да"): 10, toyToken("нет"): 10}
	return request
}

func userTurn(text string) []body { return []body{{"role": "user", "content": text}} }

func chatCall(server string, request body) call {
	return call{Method: "chat.completions.create", BaseURL: server + "/v1", Body: request}
}

// An answer is a chat reply as an app would put it together.
type answer struct {
	text, finish                   string
	promptTokens, completionTokens int64
}

// readAnswer fails the test unless the reply is one whole answer: one id, one role,
// one finish with no text after it, and one usage, at the end.
func readAnswer(t *testing.T, r reply) (a answer) {
	t.Helper()
	if r.Error != nil || len(r.Objects) == 0 {
		t.Fatalf("no answer: error %+v, %d objects", r.Error, len(r.Objects))
	}
	var ids, roles, finishes, usages []string
	for _, raw := range r.Objects {
		object := gjson.ParseBytes(raw)
		message := object.Get("choices.0.[message,delta].0")
		text := message.Get("content").String()
		if text != "" && len(finishes) > 0 {
			t.Errorf("%q came after the finish", text)
		}
		a.text += text
		ids = appendSet(ids, object.Get("id"))
		roles = appendSet(roles, message.Get("role"))
		finishes = appendSet(finishes, object.Get("choices.0.finish_reason"))
		usages = appendSet(usages, object.Get("usage"))
	}
	ids = slices.Compact(ids)
	if len(ids) != 1 || len(roles) != 1 || len(finishes) != 1 || len(usages) != 1 {
		t.Fatalf("want one of each, got ids %q, roles %q, finishes %q, usages %q", ids, roles, finishes, usages)
	}
	usage := gjson.GetBytes(r.Objects[len(r.Objects)-1], "usage")
	a.finish = finishes[0]
	a.promptTokens = usage.Get("prompt_tokens").Int()
	a.completionTokens = usage.Get("completion_tokens").Int()
	if a.promptTokens == 0 || usage.Get("total_tokens").Int() != a.promptTokens+a.completionTokens {
		t.Errorf("the last object's usage is missing or does not add up: %s", usage)
	}
	return a
}

func appendSet(values []string, field gjson.Result) []string {
	if field.String() == "" {
		return values
	}
	return append(values, field.String())
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %+v, want %+v", what, got, wanted)
	}
}
