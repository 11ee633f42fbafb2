package proxy

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
)

// otherAPIs has a request for each API beside chat, with places for the text and the stream flag.
var otherAPIs = map[string]string{
	"/v1/completions": `{"model":"m","prompt":%s,"stream":%t}`,
	"/v1/responses":   `{"model":"m","instructions":"Sei hilfsbereit.","input":%s,"stream":%t}`,
	"/v1/messages":    `{"model":"m","max_tokens":99,"messages":[{"role":"user","content":[{"type":"text","text":%s}]}],"stream":%t}`,
	"/api/chat":       `{"model":"m","messages":[{"role":"user","content":%s}],"stream":%t}`,
	"/api/generate":   `{"model":"m","system":"Sei hilfsbereit.","prompt":%s,"stream":%t}`,
}

// eachAPI runs a test for each of otherAPIs, whole and streamed. request makes a body from a user's text.
func eachAPI(t *testing.T, test func(t *testing.T, path string, request func(string) string)) {
	for path, format := range otherAPIs {
		t.Run(path[1:], func(t *testing.T) {
			bothWays(t, func(t *testing.T, stream bool) {
				test(t, path, func(text string) string { return fmt.Sprintf(format, wire.Quote(text), stream) })
			})
		})
	}
}

func (r *rig) post(path, body string, header ...string) *answer {
	r.Helper()
	return r.open(http.MethodPost, r.url+path, body, header...).all()
}

// direct returns what the reply would have given the client as the numbered call.
func direct(t *testing.T, reply up.Reply, number int, path, body string) string {
	upstream := up.Start(t, func(w http.ResponseWriter, call up.Call) {
		call.Number = number
		reply(w, call)
	})
	r := &rig{T: t, client: upstream.Client(), url: upstream.URL}
	return r.post(path, body).body
}

func TestEveryAPIGetsTheWholeOfTheRightAttemptByteForByte(t *testing.T) {
	eachAPI(t, func(t *testing.T, path string, request func(string) string) {
		r := start(t, "completions: default", up.Answer(german), up.Answer(english), up.Answer(german))
		equal(t, "a right answer", r.post(path, request(question)).body,
			direct(t, up.Answer(german), 1, path, request(question)))
		a := r.post(path, request(question)).
			wantHeader(LanguageHeader, "de", "X-Glossa-Attempts", "2", "X-Glossa-Verdict", "ok")
		equal(t, "a retried answer", a.body, direct(t, up.Answer(german), 3, path, request(question)))
		calls := r.wantCalls(3)
		equal(t, "first request", calls[0].Raw, request(question))
		contains(t, "retry", calls[2].Raw, "Deutsch")
		if record := r.record(); path != "/v1/completions" {
			equal(t, "usage", record.Usage.Prompt, up.PromptTokens)
			equal(t, "counted by the server", record.Usage.Completion > 0 && !record.Usage.Estimated, true)
		}
	})
}

func TestEveryAPIGetsTheFirstAnswerWhenAllFail(t *testing.T) {
	eachAPI(t, func(t *testing.T, path string, request func(string) string) {
		r := start(t, "completions: default", up.Answer(english))
		equal(t, "answer", r.post(path, request(question)).body,
			direct(t, up.Answer(english), 1, path, request(question)))
		r.wantCalls(3)
	})
}

func TestEveryAPIGetsTheAppsLabelInEveryCopyOfTheText(t *testing.T) {
	eachAPI(t, func(t *testing.T, path string, request func(string) string) {
		r := start(t, "completions: default", up.Answer("Schlecht."))
		equal(t, "answer", r.post(path, request(reviewPrompt)).body,
			direct(t, up.Answer("schlecht"), 1, path, request(reviewPrompt)))
	})
}

func TestARawCompletionIsOnlyObservedUnlessTheOperatorSaysOtherwise(t *testing.T) {
	r := start(t, "", up.Answer(english))
	body := fmt.Sprintf(otherAPIs["/v1/completions"], "["+string(wire.Quote(question))+"]", false)
	r.post("/v1/completions", body).
		wantHeader(PolicyHeader, "observe", "X-Glossa-Verdict", "off_target", "X-Glossa-Attempts", "1")
	r.post("/v1/completions", body, PolicyHeader, "default").wantHeader("X-Glossa-Attempts", "3")
}

func TestAReminderStaysOutOfATurnThatTheServerStores(t *testing.T) {
	r := start(t, "", up.Answer(german))
	const input = `"input":[{"role":"user","content":[{"type":"input_text","text":"Explain the sky. Answer in German."}]}]`
	r.post("/v1/responses", `{`+input+`}`)
	r.post("/v1/responses", `{"store":false,`+input+`}`)
	calls := r.wantCalls(2)
	equal(t, "stored", calls[0].Raw, `{`+input+`,"instructions":"Antworte auf Deutsch."}`)
	equal(t, "not stored", calls[1].Raw,
		`{"store":false,`+strings.Replace(input, "German.", `German.\n\nAntworte auf Deutsch.`, 1)+`}`)
}

func TestTheTurnThatFollowsUnseenHistoryIsReadAsAGuess(t *testing.T) {
	r := start(t, "", up.Answer(french))
	r.post("/v1/responses", `{"previous_response_id":"r1","input":"`+question+`"}`).wantHeader(LanguageHeader, "de")
	equal(t, "certainty", r.record().Certainty, "guess")
	equal(t, "the question's history", r.upstream.Questions()[0].Get("previous_response_id").Str, "r1")
	r.post("/v1/responses", `{"previous_response_id":"r1","instructions":"You are a helpful assistant for travellers.",`+
		`"input":[{"type":"function_call_output","output":"`+english+`"}]}`).wantHeader(LanguageHeader, "any")
	r.post("/v1/responses", `{"previous_response_id":"r1","input":"Now say it in French, please."}`).wantHeader(LanguageHeader, "fr")
	r.post("/v1/responses", `{"conversation":"c1","input":"Answer in German: why is the sky blue?"}`).wantHeader("X-Glossa-Attempts", "1")
}

func TestAnthropicsSystemFieldAndToolResultsAreReadForWhatTheyAre(t *testing.T) {
	r := start(t, "", up.Answer(german))
	r.post("/v1/messages", `{"messages":[{"role":"user","content":"Why is the sky blue?"}],"system":[{"type":"text","text":"Always answer in German."}]}`).
		wantHeader(LanguageHeader, "de")
	r.post("/v1/messages",
		`{"messages":[{"role":"user","content":"`+question+`"},{"role":"assistant","content":[{"type":"tool_use"}]},`+
			`{"role":"user","content":[{"type":"tool_result","content":"`+english+`"}]}]}`).
		wantHeader(LanguageHeader, "de")
}

func TestDriftPassesInAnAPIThatTheServerCannotContinue(t *testing.T) {
	r := startKind(t, "sglang", "", up.Answer(drifted))
	for i, path := range []string{"/v1/responses", "/v1/messages"} {
		body := fmt.Sprintf(otherAPIs[path], wire.Quote(question), true)
		events, _, _ := strings.Cut(r.post(path, body).body, ": glossa ")
		equal(t, path, events, direct(t, up.Answer(drifted), i+1, path, body))
		equal(t, "verdict", r.record().Delivered, "off_target")
	}
}

func TestFailuresComeInEachAPIsOwnShape(t *testing.T) {
	for _, path := range []string{"/v1/responses", "/v1/messages"} {
		r := start(t, "", up.Typed(`{"type":"ping"}`))
		for _, set := range []string{"default", "bypass"} {
			a := r.post(path, fmt.Sprintf(otherAPIs[path], wire.Quote(question), true), PolicyHeader, set)
			contains(t, "stream", a.body, "event: error\ndata: ")
			equal(t, "types", a.joined("type"), "pingerror")
		}
		equal(t, "type", r.post(path, "{").joined("type"), "error")
	}
}

func TestAResponsesErrorEventHasTheNextSequenceNumber(t *testing.T) {
	r := start(t, "", up.Typed(`{"type":"response.created","sequence_number":4}`))
	for _, set := range []string{"default", "bypass"} {
		a := r.post("/v1/responses",
			fmt.Sprintf(otherAPIs["/v1/responses"], wire.Quote(question), true), PolicyHeader, set)
		equal(t, "numbers", a.joined("sequence_number"), "45")
	}
}

func TestAnthropicsCachedTokensCountAsPrompt(t *testing.T) {
	const usage = `{"input_tokens":3,"cache_read_input_tokens":200,"cache_creation_input_tokens":40,"output_tokens":9}`
	r := start(t, "", up.JSON(http.StatusOK, `{"type":"message","content":[],"stop_reason":"end_turn","usage":`+usage+`}`))
	r.post("/v1/messages", fmt.Sprintf(otherAPIs["/v1/messages"], wire.Quote(question), false))
	equal(t, "usage", r.record().Usage.Usage, wire.Usage{Prompt: 243, Completion: 9})
}
