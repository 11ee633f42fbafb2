package proxy

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
)

// oddRequest has what a decoder and an encoder would spoil: unknown fields, zero values, a big
// integer, keys out of order, escapes, a lone surrogate and loose white space.
const oddRequest = `{ "zeta":{"b":0,"a":[false,"",null]}, "seed":9007199254740993,"top_p":1.0e0,
 "tools":[{"type":"function","function":{"parameters":{"z":1,"a":"<\u003c"},"name":"f"}}],"logprobs":true,
 "messages":[{"x":"\ud83d","role":"user","content":[
  {"type":"image_url","image_url":{"url":"data:image/png;base64,AAAA"}},
  {"type":"text","cache_control":{},"text":"Warum ist der Himmel tags\u00fcber blau und am Abend manchmal rot?"}]}],"model":"m" }`

func TestBodiesPassByteForByte(t *testing.T) {
	reply := `{ "x":{"n":9007199254740993},"choices":[{"message":{"content":"` + german + `","y":null},"finish_reason":"stop"}]}` + "\n"
	for _, set := range []string{"default", "observe", "bypass", "english", "target"} {
		t.Run(set, func(t *testing.T) {
			r := start(t, "", up.JSON(http.StatusOK, reply, "X-Request-Id", "abc"))
			a := r.ask(oddRequest, PolicyHeader, set).
				wantHeader("X-Request-Id", "abc", PolicyHeader, set, "X-Glossa-Attempts", "1")
			equal(t, "response", a.body, reply)
			equal(t, "request", r.wantCalls(1)[0].Raw, oddRequest)
			equal(t, "id", a.header.Get("X-Glossa-Id"), r.record().ID)
		})
	}
}

func TestAnEditOnlyAddsTheReminder(t *testing.T) {
	r := start(t, "", up.Say(english), up.Say(german))
	r.ask(oddRequest, LanguageHeader, "de").wantText(german) // beside an image, a guess would give way
	before, after, _ := strings.Cut(oddRequest, `rot?`)
	edited := r.wantCalls(2)[1].Raw
	if !strings.HasPrefix(edited, before+`rot?\n\n`) || !strings.HasSuffix(edited, after) {
		t.Errorf("more than the reminder changed: %s", edited)
	}
}

func TestStreamsPassByteForByteHoweverTheyAreFramedAndCut(t *testing.T) {
	chunk := func(delta string) string { return `{"id":"a","choices":[{"index":0,"delta":{` + delta + `}}],"odd":0}` }
	stream := ": hello\r\n\r\n" + `data:{"choices":[],"prompt_filter_results":[]}` + "\r\n\r\n" +
		"data: " + chunk(`"role":"assistant"`) + "\n\n" +
		"data: " + chunk(`"reasoning":"Let me think."`) + "\r\r" +
		"event: message\ndata: " + chunk(`"reasoning_content":"Done.",`+"\ndata: "+`"content":"空が青いのは、"`) + "\n\n" +
		"data: " + chunk(`"content":"光が散らばるからです🌤️\u3002"`) + "\n\n" +
		`data: {"id":"a","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}` + "\n\n" +
		`data: {"id":"a","choices":[],"usage":{"prompt_tokens":7,"completion_tokens":3}}` + "\n\ndata: [DONE]\r\n\r\n"
	var byteByByte []up.Reply
	for i := range len(stream) {
		byteByByte = append(byteByByte, up.Raw(stream[i:i+1]))
	}
	for name, reply := range map[string]up.Reply{"at once": up.Raw(stream), "byte by byte": up.Steps(byteByByte...)} {
		t.Run(name, func(t *testing.T) {
			r := start(t, "", reply)
			for _, set := range []string{"default", "observe", "bypass"} {
				equal(t, set, r.ask(chat("空はどうして青いのですか？", true), PolicyHeader, set).body, stream)
			}
			record := r.record()
			equal(t, "verdict", record.Delivered, "ok")
			equal(t, "usage", record.Usage.Usage, wire.Usage{Prompt: 7, Completion: 3})
		})
	}
}

func TestEachEventArrivesBeforeTheNextIsSent(t *testing.T) {
	for _, set := range []string{"default", "observe", "bypass"} {
		t.Run(set, func(t *testing.T) {
			next := make(chan struct{})
			r := start(t, "sets: {default: {guard: {hold_time: 1h}}}",
				up.Steps(up.Role, up.Text(german), up.Until(next),
					up.Text(" Am Abend"), up.Until(next), up.Finish("stop"), up.Done))
			a := r.begin(chat(question, true), PolicyHeader, set).wantHeader("X-Accel-Buffering", "no").until("streut")
			next <- struct{}{}
			a.until("Abend")
			next <- struct{}{}
			a.all().wantText(german + " Am Abend")
		})
	}
}

func TestInterleavedToolCallsFlowAtOnceAndAreNeverRetried(t *testing.T) {
	call := func(index int, rest string) up.Reply {
		return up.Delta(fmt.Sprintf(`"tool_calls":[{"index":%d,%s}]`, index, rest))
	}
	seen := make(chan struct{})
	r := start(t, "sets: {default: {guard: {hold_time: 1h}}}",
		up.Steps(up.Role, up.Text("Let me look up the current weather for you first."),
			call(0, `"id":"a","function":{"name":"f"}`),
			call(1, `"id":"b","function":{"name":"g"}`),
			call(2, `"id":"c","function":{"name":"h"}`),
			up.Until(seen),
			call(1, `"function":{"arguments":"{}"}`),
			call(0, `"function":{"arguments":"[]"}`),
			up.Finish("tool_calls"), up.Done))
	a := r.begin(chat(question, true, `"tools":[{"type":"function"}]`)).until(`"id":"c"`)
	close(seen)
	equal(t, "indexes", a.all().joined("@.tool_calls.0.index"), "01210")
	equal(t, "names", a.joined("@.tool_calls.0.function.name"), "fgh")
	r.wantCalls(1)
}

func TestAHugeEventPassesAndAnEndlessOneFailsCleanly(t *testing.T) {
	huge := strings.Repeat(german+" ", 2<<20/len(german))
	endless := func(w http.ResponseWriter, call up.Call) {
		for sent := 0; sent < 2*wire.MaxEvent && call.Context().Err() == nil; sent += 1 << 20 {
			up.Raw(strings.Repeat("x", 1<<20))(w, call)
		}
	}
	r := start(t, "", up.Steps(up.Role, up.Delta(`"content":"`+huge+`"`), up.Finish("stop"), up.Done),
		up.Steps(up.Role, up.Raw("data: "), endless))
	r.ask(chat(question, true)).wantText(huge)
	r.ask(chat(question, true)).wantError(http.StatusOK, "upstream_failed", "larger than 16 MiB")
}

func TestAGzippedAnswerIsDecodedAndItsHeadersAgree(t *testing.T) {
	r := start(t, "", func(w http.ResponseWriter, _ up.Call) {
		w.Header().Set("Content-Encoding", "gzip")
		zipper := gzip.NewWriter(w)
		_, _ = io.WriteString(zipper, `{"id":"a","choices":[{"message":{"role":"assistant","content":"`+german+`"},"finish_reason":"stop"}]}`)
		_ = zipper.Close()
	})
	r.ask(chat(question, false), "Accept-Encoding", "br").
		wantText(german).wantHeader("Content-Encoding", "", "X-Glossa-Verdict", "ok")
	equal(t, "Accept-Encoding", r.wantCalls(1)[0].Header.Get("Accept-Encoding"), "")
}

func TestUpstreamErrorsKeepTheirStatusBodyAndRetryAfter(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		const body = `{"object":"error","message":"slow down","code":429}`
		r := start(t, "", up.JSON(http.StatusTooManyRequests, body, "Retry-After", "7"))
		a := r.ask(chat(question, stream)).wantHeader("Retry-After", "7", "X-Glossa-Verdict", "undecided")
		equal(t, "status", a.status, http.StatusTooManyRequests)
		equal(t, "body", a.body, body)
		r.wantCalls(1)
	})
}

func TestHeadersAreForwardedExceptOursAndThoseOfTheConnection(t *testing.T) {
	r := start(t, "", up.Say(german))
	r.open(http.MethodPost, r.url+chatPath+"?a=%20b", chat(question, false),
		"Authorization", "Bearer "+strings.Repeat("k", 5000),
		"Openai-Project", "p", "X-Glossa-Unit", "u", LanguageHeader, "de",
		"X-Conversation-Id", "c", "Connection", "X-Hop", "X-Hop", "1",
		"Content-Type", "application/x-www-form-urlencoded").all().wantText(german)
	call := r.wantCalls(1)[0]
	equal(t, "query", call.URL.RawQuery, "a=%20b")
	equal(t, "host", "http://"+call.Host, r.upstream.URL)
	for name, want := range map[string]string{
		"Authorization": "Bearer " + strings.Repeat("k", 5000), "Openai-Project": "p",
		"Content-Type": "application/json", "X-Glossa-Unit": "",
		LanguageHeader: "", "X-Conversation-Id": "", "X-Hop": "",
	} {
		equal(t, name, call.Header.Get(name), want)
	}
}

func TestValidRequestsThatCannotBeReadAreForwardedUntouched(t *testing.T) {
	r := start(t, "", up.Say(english))
	repeated := `{"messages":[],"messages":[{"role":"user","content":"` + question + `"}]}`
	for i, body := range []string{
		`[1]`, `{"messages":"hello"}`, `{"messages":[7,{"content":{}}]}`, `{"prompt":"x"}`, repeated,
	} {
		r.ask(body).wantText(english).wantHeader("X-Glossa-Verdict", "undecided", LanguageHeader, "any")
		equal(t, "request", r.wantCalls(i + 1)[i].Raw, body)
	}
	r.ask("\x1f\x8b not inflated", "Content-Encoding", "gzip").wantText(english)
}

func TestAnswersThatCannotBeReadAreForwardedUntouched(t *testing.T) {
	large := `{"choices":[{"message":{"content":"` + strings.Repeat(english, 50) + `"}}]}`
	for _, body := range []string{
		"<html>", "", `{"choices":null}`, `{"choices":[{"index":-1,"message":{"content":"x"}}]}`, large,
	} {
		r := start(t, "limits: {body: 1KiB}", up.JSON(http.StatusOK, body))
		equal(t, "body", r.ask(chat(question, false)).wantHeader("X-Glossa-Verdict", "undecided").body, body)
	}
}
