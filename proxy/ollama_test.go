package proxy

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

const ollamaChat, ollamaGenerate = "/api/chat", "/api/generate"

// lines returns the values at a path in each line, which must all be JSON, as Ollama's clients demand.
func (a *answer) lines(path string) (values []string) {
	a.t.Helper()
	for line := range strings.Lines(a.body) {
		if !gjson.Valid(line) {
			a.t.Fatalf("the line %q is not JSON, in %s", line, a.body)
		}
		if value := gjson.Get(line, path); value.Exists() {
			values = append(values, value.String())
		}
	}
	return values
}

// wantLines checks that the response is one answer of Ollama's, which is done in its last line only.
func (a *answer) wantLines(thinking, text string) *answer {
	a.t.Helper()
	equal(a.t, "status", a.status, http.StatusOK)
	equal(a.t, "text", strings.Join(append(a.lines("message.content"), a.lines("response")...), ""), text)
	equal(a.t, "thinking", strings.Join(append(a.lines("message.thinking"), a.lines("thinking")...), ""), thinking)
	equal(a.t, "done", strings.TrimLeft(strings.Join(a.lines("done"), ""), "false"), "true")
	return a
}

func ollamaRequest(path string, stream bool, fields ...string) string {
	body := fmt.Sprintf(otherAPIs[path], wire.Quote(question), stream)
	return "{" + strings.Join(append(fields, body[1:]), ",")
}

func eachOllamaAPI(t *testing.T, test func(t *testing.T, path string, stream bool)) {
	for _, path := range []string{ollamaChat, ollamaGenerate} {
		t.Run(path[1:], func(t *testing.T) { bothWays(t, func(t *testing.T, stream bool) { test(t, path, stream) }) })
	}
}

func TestOllamaStreamsUnlessItIsToldNotTo(t *testing.T) {
	r := start(t, "", up.Answer(english), up.Answer(german))
	r.post(ollamaChat, `{"model":"m","messages":[{"role":"user","content":"`+question+`"}]}`).
		wantLines("", german).wantHeader("Content-Type", "application/x-ndjson")
	equal(t, "stream", r.record().Stream, true)
}

func TestOllamasClientGetsOneThinkingAndTheRightAnswer(t *testing.T) {
	eachOllamaAPI(t, func(t *testing.T, path string, stream bool) {
		const first, second = "The user asks about the sky.", "Now in German."
		r := start(t, "", up.Ollama(first, english), up.Ollama(second, german))
		a := r.post(path, ollamaRequest(path, stream))
		if stream {
			a.wantLines(first, german)
		} else {
			a.wantLines(second, german)
		}
		equal(t, "think in the question", r.upstream.Questions()[0].Get("think").Raw, "false")
	})
}

func TestOllamasSecondOpinionKeepsTheOptionsThatLoadTheModel(t *testing.T) {
	eachOllamaAPI(t, func(t *testing.T, path string, stream bool) {
		const options = `"options":{"num_ctx":9000,"stop":["\n"],"num_predict":300,"temperature":0.7}`
		const wrong = `{"answer":"` + english + `"}`
		r := start(t, "", up.Answer(wrong))
		// The likeliest token is the guess's, but by too little.
		r.upstream.Opinion = up.JSON(http.StatusOK, `{"response":"German","done":true,"logprobs":[{"top_logprobs":`+
			`[{"token":"German","logprob":-0.6},{"token":"English","logprob":-0.8}]}]}`)
		r.post(path,
			ollamaRequest(path, stream, options, `"format":"json"`, `"tools":[{"type":"function"}]`)).
			wantLines("", wrong)
		r.wantCalls(1)
		asked := r.upstream.Questions()[0]
		equal(t, "fields", asked.Get("[stream,logprobs,options.num_ctx,options.temperature]").Raw,
			"[false,true,9000,0]")
		equal(t, "fields that must go", asked.Get("[format,tools,think,options.stop,max_tokens]").Raw, "[]")
		equal(t, "is short", asked.Get("options.num_predict").Int() < 20, true)
		equal(t, "is prefilled", asked.Get("messages.1.role").Str == "assistant", path == ollamaChat)
	})
}

func TestDriftIsContinuedInOllamasChat(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		r := start(t, "", up.Ollama("Hm.", drifted), up.Answer("\n\n"+goodEnd))
		r.post(ollamaChat, ollamaRequest(ollamaChat, stream, `"options":{"num_predict":300}`)).
			wantLines("Hm.", goodStart+goodEnd)
		call := r.wantCalls(2)[1]
		equal(t, "prefill", call.Get("messages.1").Raw, `{"role":"assistant","content":"`+german+`"}`)
		equal(t, "think", call.Get("think").Raw, "false")
		equal(t, "the limit is lower", call.Get("options.num_predict").Int() < 300, true)
	})
}

func TestOllamasToolCallPassesWithTheTextBeforeIt(t *testing.T) {
	reply := up.Steps(
		up.Line(`{"message":{"role":"assistant","content":"","tool_calls":[{"function":{"name":"f"}}]},"done":false}`),
		up.Answer(english))
	r := start(t, "", reply)
	body := ollamaRequest(ollamaChat, true, `"tools":[{"type":"function"}]`)
	equal(t, "calls", len(r.post(ollamaChat, body).lines("message.tool_calls")), 1)
}

func TestOllamasRawPromptsAndLoadsAreOnlyForwarded(t *testing.T) {
	r := start(t, "", up.Answer(english))
	bodies := []string{`{"model":"m"}`, `{"model":"m","prompt":"","keep_alive":0}`}
	for _, field := range []string{`"raw":true`, `"suffix":"}"`, `"template":"{{.Prompt}}"`} {
		bodies = append(bodies, ollamaRequest(ollamaGenerate, true, field))
	}
	for i, body := range bodies {
		r.post(ollamaGenerate, body, LanguageHeader, "de").wantLines("", english)
		equal(t, "request", r.wantCalls(i + 1)[i].Raw, body)
	}
}

func TestFailuresComeInOllamasShape(t *testing.T) {
	const begun = `{"message":{"content":"` + german + ` "},"done":false}`
	for _, set := range []string{"default", "bypass"} {
		r := start(t, "", up.Line(begun), up.Steps(up.Line(begun), up.Line(`{"error":"runner died"}`)))
		for _, want := range []string{"the model server failed: its stream ended before the answer did", "runner died"} {
			a := r.post(ollamaChat, ollamaRequest(ollamaChat, true), PolicyHeader, set)
			equal(t, "errors", strings.Join(a.lines("error"), "|"), want)
		}
	}
	r := start(t, "")
	contains(t, "error", gjson.Get(r.post(ollamaChat, "{").body, "error").Str, "invalid JSON")
}

func TestOllamasHeartbeatsLeaveEveryLineJSON(t *testing.T) {
	retry := make(chan struct{})
	r := start(t, "heartbeat: 10ms", up.Answer(english), up.Steps(up.Until(retry), up.Answer(german)))
	a := r.open(http.MethodPost, r.url+ollamaChat, ollamaRequest(ollamaChat, true))
	first, err := a.reader.Peek(1)
	must(t, err)
	equal(t, "heartbeat", string(first), " ")
	close(retry)
	a.all().wantLines("", german)
}

func TestPathsThatManageOllamasModelsAreClosedUntilOpened(t *testing.T) {
	r := startKind(t, "ollama", "forward: [/api/pull]", up.Line(`{"status":"success"}`))
	for _, path := range []string{"/api/create", "/api/push", "/api/copy", "/api/delete", "/api/blobs/sha256:0", "/"} {
		equal(t, path, r.post(path, "{}").status, http.StatusNotFound)
	}
	contains(t, "error", gjson.Get(r.post("/api/delete", "{}").body, "error").Str, "forward setting")
	r.wantCalls(0)
	open := []string{
		"/api/pull", "/api/tags", "/api/show", "/api/version", "/api/ps", "/api/embed", "/api/embeddings", "/",
	}
	for i, path := range open {
		equal(t, path, r.open(http.MethodGet, r.url+path, "").all().body, `{"status":"success"}`+"\n")
		equal(t, "path", r.wantCalls(i + 1)[i].URL.Path, path)
	}
}

func TestOllamaIsRecognisedWhoeverOwnsItsModels(t *testing.T) {
	server := up.Start(t)
	server.Models = up.Owned("unsloth")
	server.Version = func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"version":"0.24.0"}`) }
	r := startWith(t, server, fmt.Sprintf("upstreams: [{url: %q}]", server.URL))
	eventually(t, "the kind", func() bool { return r.proxy.current.Load().config.Pool.Has(upstream.Ollama) })
}

func TestAPoolSendsOllamasAPIToOllamasAndListsAllTheirModels(t *testing.T) {
	tags := func(name string) up.Reply { return up.JSON(http.StatusOK, `{"models":[{"name":"`+name+`"}]}`) }
	other := up.Start(t, tags("x"))
	one := up.Start(t, tags("a"))
	two := up.Start(t, tags("b"))
	other.Models = up.Owned("vllm")
	one.Models = up.Owned("library")
	two.Models = up.Owned("library")
	const pool = "upstreams: [{url: %q, kind: vllm}, {url: %q, kind: ollama}, {url: %q, kind: ollama}]"
	r := startWith(t, other, fmt.Sprintf(pool, other.URL, one.URL, two.URL))
	equal(t, "tags", r.open(http.MethodGet, r.url+"/api/tags", "").all().body, `{"models":[{"name":"a"},{"name":"b"}]}`)
	r.record()
	for range 3 {
		r.post(ollamaChat, ollamaRequest(ollamaChat, false))
		equal(t, "the first server was asked", r.record().Attempts[0].Upstream == "upstream-1", false)
	}
}

func TestARuleCanNameOllamasEndpoint(t *testing.T) {
	r := start(t, "rules: [{when: {endpoint: /api/generate}, language: fr}]", up.Answer(french))
	r.post(ollamaGenerate, ollamaRequest(ollamaGenerate, false)).wantHeader(LanguageHeader, "fr")
	r.post(ollamaChat, ollamaRequest(ollamaChat, false)).wantHeader(LanguageHeader, "de")
}
