package proxy

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	up "glossa/internal/testupstream"
)

func TestAReplacementThatLosesSomethingIsNotAdopted(t *testing.T) {
	object := func(key, text string) string { return fmt.Sprintf(`{%q: %q}`, key, text) }
	const code = "\n\n```python\nprint(470e-9 ** -4)\n```"
	for name, c := range map[string]struct {
		first string
		retry up.Reply
		loss  string
	}{
		"the end of its JSON": {object("answer", english), up.SayThen(`{"answer": "`+german, "length"), "cut_off"},
		"valid JSON":          {object("answer", english), up.Say(german), "json"},
		"a key":               {object("answer", english), up.Say(object("Antwort", german)), "json"},
		"bare JSON": {object("answer", english),
			up.Say("```json\n" + object("answer", german) + "\n```"), "json"},
		"most of the text": {strings.Repeat(english+" ", 20), up.Say(german), "too_short"},
		"the app's label":  {"Final Answer: " + english, up.Say("Endgültige Antwort: " + german), "format"},
		"the code":         {english + code, up.Say(german), "format"},
		"a refusal":        {english, up.Say("Es tut mir leid, aber dabei kann ich dir wirklich nicht weiterhelfen."), "refusal"},
		"a scrap":          {english, up.Say("Sorry!"), ""},
		"no language":      {english, up.Say("470 nm, 700 nm, 42 %"), "undecided"},
	} {
		t.Run(name, func(t *testing.T) {
			bothWays(t, func(t *testing.T, stream bool) {
				r := start(t, "language: de", up.Say(c.first), c.retry)
				// With tools on offer the first answer is read to its end, so that it is at hand in a stream too.
				request := chat(question+"\nBeginne mit „Final Answer:“, wenn du fertig bist.",
					stream, `"tools":[{"type":"function"}]`)
				r.ask(request).wantText(c.first).wantHeader("X-Glossa-Verdict", "off_target")
				contains(t, "why", string(r.record().Attempts[1].Rejected), c.loss)
			})
		})
	}
}

func TestAReplacementThatKeepsAllIsAdopted(t *testing.T) {
	for first, retry := range map[string]string{
		`{"answer": "` + english + `"}`:   `{"answer": "` + german + `"}`,
		"Sorry to hear that. " + english:  "Das tut mir leid. " + german,
		english + " " + english + english: german,
	} {
		bothWays(t, func(t *testing.T, stream bool) {
			start(t, "", up.Say(first), up.Say(retry)).ask(chat(question, stream)).wantText(retry)
		})
	}
}

func TestARepairThatStopsShortDoesNotCostTheRestOfTheAnswer(t *testing.T) {
	first := german + " Das ist 非常 wichtig für uns. " + strings.Repeat(german+" ", 30)
	bothWays(t, func(t *testing.T, stream bool) {
		startKind(t, "vllm", "", up.Say(first), up.Say(" wichtig.")).ask(chat(question, stream)).wantText(first)
	})
}

func TestDeltasThatGlossaDoesNotReadSurviveASplice(t *testing.T) {
	reasoned := func(text string) up.Reply {
		return up.Steps(up.Role, up.Field("reasoning_content", "Hm."),
			up.Text(text), up.Delta(`"annotations":[{"type":"url_citation"}]`),
			up.Delta(`"images":[{"image_url":{"url":"data:,x"}}]`), up.Finish("stop"), up.Done)
	}
	a := start(t, "", reasoned(english), reasoned(german)).ask(chat(question, true)).wantText(german)
	equal(t, "annotations and images", len(a.values("@.annotations"))+len(a.values("@.images")), 2)
}

func TestARequestWithEffectsReachesAServerOnce(t *testing.T) {
	const order = "Send the invoice to Bob and tell me how it went. Reply in German."
	requests := map[string][2]string{
		"a server's tool": {"/v1/responses", `{"input":"` + order + `","tools":[{"type":"mcp"}]}`},
		"a conversation":  {"/v1/responses", `{"input":"` + order + `","conversation":{"id":"c"}}`},
		"background":      {"/v1/responses", `{"input":"` + order + `","background":true}`},
		"an image":        {chatPath, chat(order, false, `"modalities":["text","image"]`)},
		"images":          {"/v1/images/generations", `{"prompt":"a fox"}`},
	}
	for failure, reply := range map[string]up.Reply{
		"500": up.JSON(http.StatusInternalServerError, "{}"),
		"503": up.JSON(http.StatusServiceUnavailable, "{}"), "a hang-up": up.Die,
	} {
		t.Run(failure, func(t *testing.T) {
			var deliveries atomic.Int64
			model := func(w http.ResponseWriter, call up.Call) {
				if call.URL.Path == "/v1/embeddings" {
					up.JSON(http.StatusOK, "{}")(w, call)
					return
				}
				deliveries.Add(1)
				reply(w, call)
			}
			r := startPool(t, []*up.Server{up.Start(t, model), up.Start(t, model)})
			for name, request := range requests {
				for _, set := range []string{"default", "bypass"} {
					r.post("/v1/embeddings", "{}") // which leaves an idle connection
					r.post(request[0], request[1], PolicyHeader, set)
					equal(t, "deliveries of "+name+" under "+set, deliveries.Swap(0), 1)
				}
			}
		})
	}
}

func TestAConversationThatAServerHoldsStaysThere(t *testing.T) {
	servers := []*up.Server{up.Start(t, up.Answer(german)), up.Start(t, up.Answer(german))}
	r := startPool(t, servers, "", "languages: [fr]")
	r.post("/v1/responses", `{"conversation":"c1","input":"Hallo"}`, LanguageHeader, "de")
	r.post("/v1/responses", `{"conversation":{"id":"c1"},"input":"Salut"}`, LanguageHeader, "fr")
	equal(t, "calls, though the second server suits French better", callCounts(servers), "20")

	servers = []*up.Server{up.Start(t, up.Answer(german)), up.Start(t, up.Answer(german))}
	r = startPool(t, servers)
	for _, set := range []string{"default", "bypass", "default", "bypass"} {
		r.post("/v1/responses", `{"model":"m","conversation":"c1","input":"Hi"}`, PolicyHeader, set)
	}
	if counts := callCounts(servers); counts != "40" && counts != "04" {
		t.Errorf("calls: %s", counts)
	}
}

func TestAnotherBodyNeverHasTheClientsIDs(t *testing.T) {
	r := start(t, "language: de", up.Say(english), up.Say(german), up.Say(german))
	for range 2 {
		r.ask(chat("Why is the sky blue during the day?", false, `"rid":"r1"`), "Idempotency-Key", "once")
	}
	calls := r.wantCalls(3)
	for _, call := range calls {
		lacks(t, "the call", call.Raw+call.Header.Get("Idempotency-Key"), `"rid"`)
		lacks(t, "its key", call.Header.Get("Idempotency-Key"), "once")
	}
	key := calls[0].Header.Get("Idempotency-Key")
	equal(t, "the same request has the same key", key != "" && key == calls[2].Header.Get("Idempotency-Key"), true)
}

func TestTheClientIsToldWhatWasSpentBesidesItsAnswer(t *testing.T) {
	r := start(t, "", up.Say(german), up.Say(english), up.Say(german))
	r.ask(chat(question, false)).wantHeader("X-Glossa-Dropped-Tokens", "")
	r.record()
	a := r.ask(chat(question, false))
	a.wantHeader("X-Glossa-Dropped-Tokens",
		fmt.Sprintf("prompt=%d, completion=%d", 2*up.PromptTokens, r.record().Dropped.Completion))
}

func TestARepairKeepsTheCountOfCachedTokens(t *testing.T) {
	cached := func(text string, prompt int) up.Reply {
		return up.JSON(http.StatusOK, fmt.Sprintf(`{"id":"a","choices":[{"message":{"role":"assistant","content":%q},"finish_reason":"stop"}],`+
			`"usage":{"prompt_tokens":%d,"completion_tokens":30,"prompt_tokens_details":{"cached_tokens":%d}}}`, text, prompt, prompt-2))
	}
	a := startKind(t, "vllm", "", cached(drifted, 50), cached("\n\n"+goodEnd, 80)).
		ask(chat(question, false)).wantText(goodStart + goodEnd)
	equal(t, "cached tokens", a.joined("usage.prompt_tokens_details.cached_tokens"), "48")
}

func TestAStreamThatDriftsAfterItsHeaderEndsWithItsVerdict(t *testing.T) {
	seen := make(chan struct{})
	r := start(t, "", up.Steps(up.Role, up.Text(goodStart), up.Until(seen),
		up.Text(english), up.Finish("stop"), up.Done), up.Say(german))
	a := r.begin(chat(question, true))
	close(seen)
	const end = `: glossa {"verdict":"off_target","attempts":1,"dropped_tokens":{"prompt":0,"completion":0}}` + "\ndata: [DONE]\n\n"
	equal(t, "the remark comes just before the end", strings.HasSuffix(a.all().wantText(drifted).body, end), true)
	lacks(t, "a right answer", r.ask(chat(question, true)).body, "glossa")
}
