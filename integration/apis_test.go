//go:build integration

package integration

import (
	"bufio"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tidwall/gjson"
)

// An api is one of those besides chat. Paths are gjson's, into the objects of a reply.
type api struct {
	method string
	// base is what the SDK's base URL ends in.
	base    string
	request func() body
	// text finds an object's new text, and id the answer's id. last is in the last event of a whole stream.
	text, id, last string
}

var (
	responses = api{
		"responses.create", "/v1", func() body { return body{"input": question, "max_output_tokens": maxTokens} },
		"[delta,output.0.content.0.text].0", "[response.id,id].0", `"response.completed"`,
	}
	completions = api{
		"completions.create", "/v1", func() body { return body{"prompt": question, "max_tokens": maxTokens} },
		"choices.0.text", "id", `"length"`,
	}
	messages = api{
		"messages.create", "", func() body { return body{"messages": userTurn(question), "max_tokens": maxTokens} },
		"[delta.text,content.0.text].0", "[message.id,id].0", `"message_stop"`,
	}
)

const guardCompletions = "completions: default\n"

func (a api) call(server string, stream bool) call {
	request := a.request()
	request["model"], request["stream"] = toyModel, stream
	return call{Method: a.method, BaseURL: server + a.base, Body: request}
}

// read fails the test unless the reply is one whole answer, with one id.
func (a api) read(t *testing.T, r reply) (text string) {
	t.Helper()
	if r.Error != nil || len(r.Objects) == 0 {
		t.Fatalf("no answer: error %+v, %d objects", r.Error, len(r.Objects))
	}
	var ids []string
	for _, object := range r.Objects {
		text += gjson.GetBytes(object, a.text).String()
		ids = appendSet(ids, gjson.GetBytes(object, a.id))
	}
	want(t, "ids", len(slices.Compact(ids)), 1)
	if last := string(r.Objects[len(r.Objects)-1]); len(r.Objects) > 1 && !strings.Contains(last, a.last) {
		t.Errorf("the stream ends in %s, want %s", last, a.last)
	}
	return text
}

// forEachAPI runs test with the Python and Node SDKs of each API.
func forEachAPI(t *testing.T, test func(*testing.T, sdk, api)) {
	for _, client := range []sdk{pythonSDK(t), nodeSDK(t)} {
		for _, a := range []api{responses, completions, messages} {
			t.Run(client.name+"/"+a.method, func(t *testing.T) { test(t, client, a) })
		}
	}
}

func TestOtherAPIsAnswersEqualTheDirectOnesWhenNoPolicyFires(t *testing.T) {
	proxy := startGlossa(t, guardCompletions)
	forEachAPI(t, func(t *testing.T, client sdk, a api) {
		for _, stream := range []bool{false, true} {
			direct := a.call(rig.llama.url, stream)
			through := a.call(proxy.url, stream)
			direct.Body["temperature"], through.Body["temperature"] = 0, 0 // Messages takes no seed
			through.Headers = map[string]string{"X-Glossa-Language": "any"}
			wanted, got := client.do(t, direct), client.do(t, through)
			want(t, "text", a.read(t, got), a.read(t, wanted))
			want(t, "words", len(strings.Fields(a.read(t, got))), maxTokens)
			want(t, "objects", len(got.Objects), len(wanted.Objects))
		}
	})
}

func TestOtherAPIsWrongLanguageIsRetried(t *testing.T) {
	forEachAPI(t, func(t *testing.T, client sdk, a api) {
		for _, stream := range []bool{false, true} {
			// The second retry's grammar cures the toy.
			// Messages takes neither a bias nor a grammar, so there a relay respells its words.
			upstream, attempts := rig.llama.url, "3"
			if a.method == messages.method {
				upstream = startRelay(t, russianAtFirst)
				attempts = "2"
			}
			proxy := startGlossaBefore(t, upstream, guardCompletions)
			asked := a.call(proxy.url, stream)
			inRussian(asked.Body)["seed"] = 1
			r := client.do(t, asked)
			if text := a.read(t, r); !regexp.MustCompile(`^( (the|cat|sat)){30,40}$`).MatchString(text) {
				t.Errorf("the answer is not one attempt's English: %q", text)
			}
			want(t, "Russian anywhere in the reply",
				regexp.MustCompile(`да|нет|\\u04`).Match(fmt.Appendf(nil, "%s", r.Objects)), false)
			want(t, "X-Glossa-Attempts", r.Headers["x-glossa-attempts"], attempts)
			want(t, "verdicts", proxy.record(t, r).Get("[first,delivered]").Raw, `["off_target","ok"]`)
		}
	})
}

func TestOtherAPIsBrokenStreamRaisesTheSDKsError(t *testing.T) {
	forEachAPI(t, func(t *testing.T, client sdk, a api) {
		proxy := startGlossaBefore(t, startRelay(t, dieHalfway), guardCompletions)
		asked := a.call(proxy.url, true)
		asked.Headers = map[string]string{"X-Glossa-Language": "any"}
		r := client.do(t, asked)
		if r.Error == nil || len(r.Objects) == 0 {
			t.Fatalf("got the error %+v after %d events, want some of each", r.Error, len(r.Objects))
		}
		want(t, "the error's type", r.Error.Type, "server_error")
		want(t, "failure", proxy.record(t, r).Get("failure").String(), "upstream_failed")
	})
}

func TestLangChainGetsARetriedAnswer(t *testing.T) {
	client := pythonSDK(t)
	for _, stream := range []bool{false, true} {
		asked := chatCall(startGlossa(t, "").url, inRussian(chat(1, maxTokens, stream)))
		asked.Method = "langchain.chat"
		r := client.do(t, asked)
		if len(r.Objects) != 1 {
			t.Fatalf("got %s and the error %+v, want one message", r.Objects, r.Error)
		}
		message := gjson.ParseBytes(r.Objects[0])
		wantEnglish(t, answer{
			text: message.Get("content").String(), finish: message.Get("response_metadata.finish_reason").String(),
			completionTokens: message.Get("usage_metadata.output_tokens").Int(),
		})
		want(t, "X-Glossa-Attempts", r.Headers["x-glossa-attempts"], "3")
	}
}

// A lineEdit is given each line of the server's answer to a generation. Both numbers count from 1.
type lineEdit func(generation, number int, line string) string

func russianAtFirst(generation, _ int, line string) string {
	word := " the"
	if generation == 1 {
		word = " нет"
	}
	return regexp.MustCompile(` (the|cat|sat|да|нет|猫)`).ReplaceAllString(line, word)
}

func dieHalfway(_, number int, line string) string {
	if number > maxTokens && strings.HasPrefix(line, "data:") { // an event takes two or three lines
		panic(http.ErrAbortHandler)
	}
	return line
}

// startRelay stands before the llama-server, to give it faults that it cannot be asked for.
func startRelay(t *testing.T, edit lineEdit) (url string) {
	var generations atomic.Int64
	relay := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		response, err := http.DefaultClient.Do(
			must(http.NewRequestWithContext(r.Context(), r.Method, rig.llama.url+r.URL.Path, r.Body)))
		if err != nil {
			panic(http.ErrAbortHandler)
		}
		defer response.Body.Close()
		w.Header().Set("Content-Type", response.Header.Get("Content-Type"))
		w.WriteHeader(response.StatusCode)
		generation := 0
		if r.Method == http.MethodPost {
			generation = int(generations.Add(1))
		}
		for lines, number := bufio.NewScanner(response.Body), 1; lines.Scan(); number++ {
			fmt.Fprintln(w, edit(generation, number, lines.Text()))
			w.(http.Flusher).Flush()
		}
	}))
	t.Cleanup(relay.Close)
	return relay.URL
}
