package proxy

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
)

func TestAWrongLanguageIsAskedForAgainBeforeTheClientSeesIt(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		r := start(t, "", up.Strict(up.Say(english)), up.Strict(up.Say(french)), up.Strict(up.Say(german)))
		a := r.ask(chat(question, stream), "Idempotency-Key", "once").wantText(german).
			wantHeader(LanguageHeader, "de", TaskHeader, "chat", PolicyHeader,
				"default", "X-Glossa-Attempts", "3", "X-Glossa-Verdict", "ok")
		equal(t, "id", a.values("id")[0], "id-3")
		calls := r.wantCalls(3)
		equal(t, "first turn", calls[0].LastUser(), question)
		for _, retry := range calls[1:] {
			contains(t, "retry", retry.LastUser(), question+"\n\n")
			equal(t, "reminders", strings.Count(retry.LastUser(), "Deutsch"), 1)
			equal(t, "Idempotency-Key", retry.Header.Get("Idempotency-Key"), "")
		}
		record := r.record()
		equal(t, "verdicts", record.First+" "+record.Delivered, "off_target ok")
		equal(t, "found", record.Attempts[0].Found+" "+record.Attempts[1].Found, "en fr")
		equal(t, "dropped tokens are an estimate", record.Dropped.Estimated, stream)
		if !stream {
			equal(t, "dropped prompt tokens", record.Dropped.Prompt, 3*up.PromptTokens) // two attempts and a question
		}
	})
}

func TestObserveJudgesButChangesAndHoldsNothing(t *testing.T) {
	seen := make(chan struct{})
	r := start(t, "policy: observe", up.Say(english),
		up.Steps(up.Role, up.Text("The"), up.Until(seen), up.Text(english[3:]), up.Finish("stop"), up.Done))
	r.ask(chat(question, false)).
		wantText(english).wantHeader("X-Glossa-Verdict", "off_target", "X-Glossa-Attempts", "1")
	a := r.begin(chat(question, true)).until("The")
	close(seen)
	a.all().wantText(english)
	r.wantCalls(2)
	equal(t, "verdicts", r.record().Delivered+" "+r.record().Delivered, "off_target off_target")
}

func TestTheHeaderOutranksTheSettingWhichOutranksTheConversation(t *testing.T) {
	r := start(t, "language: fr", up.Say(french), up.Say(english))
	r.ask(chat(question, false)).wantText(french).wantHeader(LanguageHeader, "fr")
	r.ask(chat(question, false), LanguageHeader, "en-GB").
		wantText(english).wantHeader(LanguageHeader, "en", "X-Glossa-Verdict", "ok")
	r.ask(chat(question, false), LanguageHeader, "ANY").
		wantText(english).wantHeader(LanguageHeader, "any", "X-Glossa-Verdict", "undecided")
	equal(t, "turn under any", r.wantCalls(3)[2].LastUser(), question)
}

func TestWhenRetriesFailTheClientGetsTheWholeFirstAnswer(t *testing.T) {
	failures := map[string]up.Reply{
		"wrong again":    up.Say(french),
		"rate limit":     up.JSON(http.StatusTooManyRequests, `{}`),
		"overflow":       up.JSON(http.StatusBadRequest, `{"error":{"type":"exceed_context_size_error"}}`),
		"error in a 200": up.Event(`{"error":{"message":"boom"}}`),
		"dies":           up.Die,
		"dies early":     up.Steps(up.Role, up.Text("Der"), up.Die),
		"empty":          up.Say(""),
		"filtered":       up.SayThen("", "content_filter"),
		"past deadline":  up.Hang,
	}
	for name, failure := range failures {
		t.Run(name, func(t *testing.T) {
			bothWays(t, func(t *testing.T, stream bool) {
				r := start(t, "sets: {default: {guard: {deadline: 300ms}}}", up.Say(english), failure)
				a := r.ask(chat(question, stream)).wantText(english).wantHeader("X-Glossa-Verdict", "off_target")
				equal(t, "id", a.values("id")[0], "id-1")
				if attempts := len(r.record().Attempts); attempts > 3 {
					t.Errorf("%d attempts", attempts)
				}
			})
		})
	}
}

func TestTheFirstAttemptIsKeptUntilItsReplacementStartsWell(t *testing.T) {
	begin, finish := make(chan struct{}), make(chan struct{})
	r := start(t, "", up.Steps(up.Role, up.Text(englishSoFar), up.Hang),
		up.Steps(up.Role, up.Until(begin), up.Text(german), up.Until(finish), up.Finish("stop"), up.Done))
	go func() {
		defer close(begin)
		r.upstream.Await(t, 2)
		if r.upstream.Calls()[0].Context().Err() != nil {
			t.Error("the first attempt was closed too early")
		}
	}()
	a := r.begin(chat(question, true))
	within(t, r.upstream.Calls()[0].Closed, "the first attempt to close")
	close(finish)
	a.all().wantText(german)
}

func TestAKeptAttemptLargerThanItsBufferArrivesWhole(t *testing.T) {
	long := strings.Repeat(english+"\n", 2000)
	r := start(t, "sets: {default: {guard: {deadline: 1s}}}", up.Say(long), up.Hang)
	r.ask(chat(question, true)).wantText(long)
}

func TestAnEditThatDrawsAnErrorIsUndone(t *testing.T) {
	risky := "Explain why the sky is blue. Answer in German."
	for name, refusal := range map[string]up.Reply{
		"overflow":   up.JSON(http.StatusBadRequest, `{"error":{"message":"maximum context length"}}`),
		"template":   up.JSON(http.StatusInternalServerError, `{"error":{"message":"roles must alternate"}}`),
		"in the 200": up.JSON(http.StatusOK, `{"error":{"message":"too long"}}`),
	} {
		t.Run(name, func(t *testing.T) {
			bothWays(t, func(t *testing.T, stream bool) {
				if stream && name == "in the 200" {
					refusal = up.Steps(up.Event(`{"error":{"message":"too long"}}`), up.Done)
				}
				r := start(t, "", refusal, up.Say(german))
				r.ask(chat(risky, stream)).wantText(german)
				calls := r.wantCalls(2)
				contains(t, "first turn", calls[0].LastUser(), "Deutsch")
				equal(t, "second request", calls[1].Raw, chat(risky, stream))
			})
		})
	}
}

func TestAnEditIsUndoneWhenItsErrorFollowsTheStreamsOpening(t *testing.T) {
	const risky = "Explain why the sky is blue. Answer in German."
	r := start(t, "", up.Steps(up.Raw(":\n\n"), up.Role, up.Event(`{"error":{"message":"too long"}}`), up.Done),
		up.Say(german),
		up.Steps(up.Typed(`{"type":"response.created","response":{"id":"r"}}`),
			up.Typed(`{"type":"error","code":"context_length_exceeded"}`)), up.Answer(german))
	r.ask(chat(risky, true)).wantText(german)
	equal(t, "text", r.post("/v1/responses", `{"stream":true,"input":"`+risky+`"}`).joined("delta"), german)
}

func TestARequestWithEffectsIsNotEditedSinceThatCouldNotBeUndone(t *testing.T) {
	r := start(t, "", up.Say("sofort"))
	request := chat(simplifyPrompt, false, `"web_search_options":{}`)
	r.ask(request, LanguageHeader, "de").wantText("sofort")
	equal(t, "request", r.wantCalls(1)[0].Raw, request)
	equal(t, "policies that edited it", len(r.record().EditedBy()), 0)
}

func TestSomeAnswersAreNeverAskedForAgain(t *testing.T) {
	prefilled := `{"messages":[{"role":"user","content":"` + question + `"},{"role":"assistant","content":"Well,"}]}`
	for name, c := range map[string]struct {
		request string
		reply   up.Reply
	}{
		"filtered": {chat(question, false), up.SayThen(english, "content_filter")},
		"refusal": {chat(question, true),
			up.Steps(up.Role, up.Field("refusal", english), up.Finish("stop"), up.Done)},
		"server-side tool": {chat(question, false, `"tools":[{"type":"web_search"}]`), up.Say(english)},
		"web search":       {chat(question, true, `"web_search_options":{}`), up.Say(english)},
		"client's prefill": {prefilled, up.Say(english)},
		"only reasoning": {chat(question, true),
			up.Steps(up.Role, up.Field("reasoning", english), up.Finish("length"), up.Done)},
		"no known language": {chat("17 * 23", false), up.Say(english)},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, "", c.reply)
			equal(t, "status", r.ask(c.request).status, http.StatusOK)
			equal(t, "request", r.wantCalls(1)[0].Raw, c.request)
		})
	}
}

func TestHeldTextIsReleasedAtEitherLimit(t *testing.T) {
	doubtful := strings.Repeat("1. ** ", 20)
	for _, limits := range []string{"hold_time: 50ms", "hold_time: 1h, hold_bytes: 16"} {
		seen := make(chan struct{})
		r := start(t, "sets: {default: {guard: {"+limits+"}}}",
			up.Steps(up.Role, up.Text(doubtful), up.Until(seen), up.Finish("stop"), up.Done))
		a := r.begin(chat(question, true)).until("**")
		close(seen)
		a.all().wantText(doubtful)
	}
}

func TestALongWaitForARetrySendsHeartbeats(t *testing.T) {
	beating := make(chan struct{})
	r := start(t, "heartbeat: 30ms", up.Say(english), up.Steps(up.Until(beating), up.Say(german)))
	a := r.begin(chat(question, true)).until(": keep-alive")
	close(beating)
	a.all().wantText(german)
}

func TestSeveralChoicesAreReplacedTogether(t *testing.T) {
	pair := func(first, second string) up.Reply {
		return func(w http.ResponseWriter, call up.Call) {
			const choice = `{"index":%d,%q:{"content":%q},"finish_reason":"stop"}`
			if !call.Get("stream").Bool() {
				up.JSON(http.StatusOK, fmt.Sprintf(`{"choices":[`+choice+`,`+choice+`]}`,
					0, "message", first, 1, "message", second))(w, call)
				return
			}
			up.Steps(up.Event(`{"choices":[{"index":0,"delta":{"role":"assistant"}},{"index":1,"delta":{"role":"assistant"}}]}`),
				up.Event(fmt.Sprintf(`{"choices":[`+choice+`]}`, 0, "delta", first)),
				up.Event(fmt.Sprintf(`{"choices":[`+choice+`]}`, 1, "delta", second)), up.Done)(w, call)
		}
	}
	bothWays(t, func(t *testing.T, stream bool) {
		r := start(t, "", pair(german, english), pair(french, german), pair(german, german))
		equal(t, "German choices", strings.Count(r.ask(chat(question, stream, `"n":2`)).body, german), 2)
		equal(t, "n", r.wantCalls(3)[2].Get("n").Int(), 2)
	})
}

func TestAnAnswerThatEchoesOurWordsGivesWayToTheClientsOwnRequest(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		risky := "Explain why the sky is blue. Answer in German."
		r := start(t, "", func(w http.ResponseWriter, call up.Call) {
			up.Say(strings.TrimPrefix(call.LastUser(), risky+"\n\n")+" "+german)(w, call)
		}, up.Say(german))
		r.ask(chat(risky, stream)).wantText(german)
		equal(t, "second request", r.wantCalls(2)[1].Raw, chat(risky, stream))
	})
}

func TestAnEchoThatComesTooLateForARetryIsTakenOut(t *testing.T) {
	r := start(t, "", up.Say(german+"\n\nAntworte auf Deutsch."))
	r.ask(chat("Explain why the sky is blue. Answer in German.", true)).wantText(german + "\n\n")
	equal(t, "verdict", r.record().Delivered, "off_target")
}

func TestARetryThatParrotsPartOfTheReminderIsNoGain(t *testing.T) {
	r := start(t, "", up.Say(english), up.Say("Gern, sofern im Gespräch keine andere Sprache verlangt wird."), up.Say(german))
	r.ask(chat(question, false)).wantText(german)
}
