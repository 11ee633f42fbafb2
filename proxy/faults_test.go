package proxy

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"testing"

	up "glossa/internal/testupstream"
	"glossa/proxy/internal/admin"
	servers "glossa/proxy/upstream"
)

func TestADeadStreamEndsWithAnErrorEvent(t *testing.T) {
	for name, end := range map[string]up.Reply{
		"dies": up.Die, "just ends": up.Steps(), "ends in an event": up.Raw(`data: {"choices":[{"del`),
	} {
		for _, set := range []string{"default", "observe", "bypass"} {
			t.Run(name+"/"+set, func(t *testing.T) {
				r := start(t, "", up.Steps(up.Role, up.Text("Der"), end))
				a := r.ask(chat(question, true), PolicyHeader, set)
				a.wantError(http.StatusOK, "upstream_failed", "the model server failed")
				equal(t, "content", a.joined("@.content"), "Der")
				equal(t, "finish", a.joined("choices.0.finish_reason"), "")
				lacks(t, "stream", a.body, "[DONE]")
				equal(t, "record", r.record().Failure, "upstream_failed")
			})
		}
	}
}

func TestAStreamIsWholeOnlyOnceEveryChoiceHasFinished(t *testing.T) {
	second := func(members string) up.Reply { return up.Event(`{"choices":[{"index":1,` + members + `}]}`) }
	first := up.Steps(up.Text(german), up.Finish("stop"))
	begun := second(`"delta":{"content":"Der"}`)
	for name, c := range map[string]struct {
		reply   up.Reply
		failure string
	}{
		"dies in the second":     {up.Steps(begun, first, up.Die), "upstream_failed"},
		"just ends in it":        {up.Steps(begun, first), "upstream_failed"},
		"dies before the second": {up.Steps(first, up.Die), "upstream_failed"},
		"dies after both":        {up.Steps(begun, first, second(`"finish_reason":"stop"`), up.Die), ""},
		"ignores n":              {first, ""},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, "", c.reply)
			for _, set := range []string{"default", "observe", "bypass"} {
				equal(t, set, r.ask(chat(question, true, `"n":2`), PolicyHeader, set).joined("error.code"), c.failure)
			}
		})
	}
}

func TestTheUpstreamsOwnErrorEventIsTheOnlyOne(t *testing.T) {
	r := start(t, "", up.Steps(up.Role, up.Text(german), up.Event(`{"error":{"message":"out of memory"}}`)))
	for _, set := range []string{"default", "bypass"} {
		equal(t, "errors", r.ask(chat(question, true), PolicyHeader, set).joined("error.message"), "out of memory")
	}
}

func TestAnUpstreamThatIsDownOrBreaksOffIsABadGateway(t *testing.T) {
	r := start(t, "", up.Die,
		up.Steps(up.JSON(http.StatusOK, `{"choices":`, "Content-Length", "99"), up.Raw(""), up.Die))
	r.ask(chat(question, false)).wantError(http.StatusBadGateway, "upstream_failed", "closed before a response")
	r.ask(chat(question, false)).wantError(http.StatusBadGateway, "upstream_failed", "closed in mid-response")
	r.wantCalls(2)
	r.upstream.Close()
	r.ask(chat(question, true)).wantError(http.StatusBadGateway, "upstream_failed", "refused")
}

func TestWhenTheClientLeavesEveryUpstreamCallIsClosed(t *testing.T) {
	for name, c := range map[string]struct {
		path, body string
		replies    []up.Reply
	}{
		"queued":        {chatPath, chat(question, true), []up.Reply{up.Hang}},
		"not streaming": {chatPath, chat(question, false), []up.Reply{up.Hang}},
		"held back":     {chatPath, chat(question, true), []up.Reply{up.Steps(up.Role, up.Text("D"), up.Hang)}},
		"in mid-stream": {chatPath, chat(question, true), []up.Reply{up.Steps(up.Role, up.Text(german), up.Hang)}},
		"retrying": {chatPath, chat(question, true), []up.Reply{
			up.Steps(up.Role, up.Text(englishSoFar), up.Hang), up.Hang,
		}},
		"retrying a whole": {chatPath, chat(question, false), []up.Reply{up.Say(english), up.Hang}},
		"passing through":  {"/v1/audio/speech", "{}", []up.Reply{up.Steps(up.Event("{}"), up.Hang)}},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, "sets: {default: {guard: {hold_time: 1h, deadline: 1h}}}\nheartbeat: 1h", c.replies...)
			ctx, leave := context.WithCancel(t.Context())
			go func() {
				if response, err := r.client.Do(r.request(ctx, http.MethodPost, r.url+c.path, c.body)); err == nil {
					_, _ = io.Copy(io.Discard, response.Body)
					response.Body.Close()
				}
			}()
			r.upstream.Await(t, len(c.replies))
			leave()
			for _, call := range r.upstream.Calls() {
				within(t, call.Closed, "the upstream call to close")
			}
			equal(t, "record", r.record().Failure, "client_gone")
			r.wantCalls(len(c.replies))
		})
	}
}

func TestShutdownDrainsOpenStreams(t *testing.T) {
	draining := make(chan struct{})
	r := start(t, "", up.Steps(up.Role, up.Text(german), up.Until(draining), up.Finish("stop"), up.Done))
	a := r.begin(chat(question, true))
	equal(t, "readiness", r.open(http.MethodGet, r.adminURL+"/readyz", "").all().status, http.StatusOK)
	go r.stop()
	for r.open(http.MethodGet, r.adminURL+"/readyz", "").all().status == http.StatusOK {
		runtime.Gosched()
	}
	close(draining)
	a.all().wantText(german)
}

func TestStreamsThatOutlastTheDrainEndWithAnError(t *testing.T) {
	r := start(t, "drain: 10ms", up.Steps(up.Role, up.Text(german), up.Hang))
	guarded := r.begin(chat(question, true))
	bypassed := r.begin(chat(question, true), PolicyHeader, "bypass")
	r.stop()
	guarded.all().wantError(http.StatusOK, "shutting_down", "shutting down")
	bypassed.all().wantError(http.StatusOK, "shutting_down", "shutting down")
}

func TestARetryThatOutlastsTheDrainLeavesTheFirstAnswer(t *testing.T) {
	r := start(t, "drain: 10ms", up.Say(english), up.Hang)
	go func() {
		r.upstream.Await(t, 2)
		r.stop()
	}()
	r.ask(chat(question, false)).wantText(english)
}

// A lateShutdown is a context that has ended, but too late to close the upstream call.
type lateShutdown struct{ context.Context }

func (lateShutdown) Err() error { return errShutdown }

func TestAWholeAnswerThatArrivesAsTheDrainEndsIsDelivered(t *testing.T) {
	r := start(t, "", up.Say(german))
	request := r.proxy.newRequest(nil)
	defer request.finish()
	request.ctx = lateShutdown{context.Background()}
	reply, err := request.serve(callOf(admin.Trial{Set: "default", Body: []byte(chat(question, false))}),
		[]byte(chatPath))
	must(t, err)
	(&answer{t: t, status: reply.Status, body: string(reply.Body)}).wantText(german)
}

func TestAPanicCostsOneRequest(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		upstream := up.Start(t, up.Say(english), up.Say(english), up.Say(german))
		r := newRig(t, upstream, fmt.Sprintf("upstreams: [{url: %q, kind: generic}]\nfallback: {model: larger}", upstream.URL))
		r.proxy.current.Load().loop.Fallback = new(servers.ModelServer) // so that the last step panics
		r.serve()
		equal(t, "error", r.ask(chat(question, stream)).joined("error.code"), "internal_error")
		r.ask(chat(question, stream)).wantText(german)
		contains(t, "log", r.log.String(), "nil pointer")
	})
}

func TestMassAbortsLeaveNoByteInAnotherAnswer(t *testing.T) {
	r := start(t, "learn: false", func(w http.ResponseWriter, call up.Call) {
		marker := call.Header.Get("X-Marker")
		text := map[bool]string{true: german, false: english}[strings.Contains(call.LastUser(), "Deutsch")]
		up.Say(text+" "+marker+strings.Repeat(" 0", 50))(w, call)
	})
	var clients sync.WaitGroup
	for client := range 8 {
		clients.Go(func() {
			for i := range 25 {
				marker := fmt.Sprintf("%d-%d", client, i)
				a := r.begin(chat(question, i%3 > 0), "X-Marker", marker)
				if i%3 == 1 {
					a.source.Close()
				} else {
					a.all().wantText(german + " " + marker + strings.Repeat(" 0", 50))
				}
			}
		})
	}
	clients.Wait()
}
