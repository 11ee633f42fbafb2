package loop

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tidwall/gjson"

	"glossa/internal/budget"
	"glossa/internal/detect"
	up "glossa/internal/testupstream"
	"glossa/internal/wire"
	"glossa/policies/reading"
	"glossa/proxy/config"
	"glossa/proxy/internal/record"
	"glossa/proxy/upstream"
)

// These tests run on synctest's clock and on pipes, so that minutes take no time and nothing depends on the
// machine's load.

const (
	question = "Warum ist der Himmel tagsüber blau und am Abend manchmal rot?"
	german   = "Der Himmel wirkt blau, weil die Luft kurzwelliges Licht viel stärker streut als langwelliges. "
	english  = "The sky looks blue because the air scatters short wavelengths of light much more than long ones. "
	goodEnd  = "Am Abend ist der Weg durch die Luft länger, und deshalb bleibt vor allem rotes Licht übrig."
)

var defaults = sync.OnceValue(func() *config.Config {
	cfg, err := config.Load(config.Sources{})
	if err != nil {
		panic(err)
	}
	return cfg
})

// A play is how a model server handles one call.
type play struct {
	reply up.Reply
	// wait comes before the header, and pace before each event.
	wait, pace time.Duration
	// cut, unless it is 0, is the number of events after which the server hangs up, or stalls if that is set.
	cut    int
	stalls bool
}

func say(text string, pace time.Duration) play { return play{reply: up.Answer(text), pace: pace} }

// A bench is a loop before model servers that follow a script.
type bench struct {
	*testing.T
	loop    *Loop
	history *History
	memory  *budget.Budget
	log     bytes.Buffer
	// script is called under mu. number counts the calls of the current request that are not questions, from 0.
	script func(call up.Call, number int) play
	// slot, if not nil, is held by the one call that the servers work on.
	slot chan struct{}

	mu               sync.Mutex
	calls, questions []up.Call
}

// onBench runs a test in a bubble, with one server of each of the kinds. Afterwards nothing may be left open.
func onBench(t *testing.T, kinds []upstream.Kind, test func(*bench)) {
	t.Helper()
	defaults()
	synctest.Test(t, func(t *testing.T) {
		b := &bench{T: t, history: NewHistory(nil, true), memory: budget.New(1 << 30)}
		var servers []*upstream.ModelServer
		for i, kind := range kinds {
			server, _ := upstream.NewServer(fmt.Sprintf("http://model-%d.invalid", i), "")
			server.Dial = b.dial
			servers = append(servers, upstream.NewModelServer(fmt.Sprint(i), server, kind))
		}
		b.loop = &Loop{
			Pool: upstream.NewPool(servers), Heartbeat: 10 * time.Second, MaxAnswer: 1 << 20,
			Logger: slog.New(slog.NewTextHandler(&b.log, nil)),
		}
		test(b)
		synctest.Wait()
		for _, server := range servers {
			server.Close()
			if server.Open() != 0 || b.memory.Used() != 0 {
				t.Errorf("%d calls are still open, and %d bytes on loan", server.Open(), b.memory.Used())
			}
		}
	})
}

// dial returns a connection to a server, which fails the test if a request comes while a response is unfinished.
func (b *bench) dial(context.Context, string, string) (net.Conn, error) {
	client, server := net.Pipe()
	go func() {
		var busy atomic.Bool
		closed := make(chan struct{})
		defer close(closed)
		for reader := bufio.NewReader(server); ; {
			request, err := http.ReadRequest(reader)
			if err != nil {
				return
			}
			body, _ := io.ReadAll(request.Body)
			if busy.Swap(true) {
				b.Error("a half-read connection was used again")
			}
			go b.serve(server, up.Call{Request: request, Raw: string(body), Closed: closed}, &busy)
		}
	}()
	return client, nil
}

func (b *bench) plan(call up.Call) (up.Call, play) {
	b.mu.Lock()
	defer b.mu.Unlock()
	number := len(b.calls)
	call.Number = number + 1
	if isQuestion(call) {
		b.questions = append(b.questions, call)
	} else {
		b.calls = append(b.calls, call)
	}
	return call, b.script(call, number)
}

func isQuestion(call up.Call) bool { return call.Header.Get(wire.QuestionHeader) != "" }

// prefillOf returns the text that a call with one user turn asks the model to go on from.
func prefillOf(call up.Call) string {
	return call.Get("messages.1.content").Str + call.Get("input.1.content.0.text").Str
}

func (b *bench) serve(conn net.Conn, call up.Call, busy *atomic.Bool) {
	call, p := b.plan(call)
	if b.slot != nil {
		select {
		case b.slot <- struct{}{}:
			defer func() { <-b.slot }()
		case <-call.Closed:
			return
		}
	}
	sleep := func(pause time.Duration) {
		select {
		case <-time.After(pause):
		case <-call.Closed:
		}
	}
	whole := httptest.NewRecorder()
	p.reply(whole, call)
	sleep(p.wait)
	_, err := fmt.Fprintf(conn, "HTTP/1.1 %d -\r\nContent-Type: %s\r\nTransfer-Encoding: chunked\r\n\r\n",
		whole.Code, whole.Header().Get("Content-Type"))
	for i, event := range strings.SplitAfter(whole.Body.String(), "\n\n") {
		if i+1 == p.cut && p.stalls {
			<-call.Closed
		}
		if i+1 == p.cut || err != nil {
			conn.Close()
			return
		}
		if event != "" {
			sleep(p.pace)
			_, err = fmt.Fprintf(conn, "%x\r\n%s\r\n", len(event), event)
		}
	}
	busy.Store(false)
	_, _ = io.WriteString(conn, "0\r\n\r\n")
}

// inTurn is a script that plays the attempts in order and repeats the last. Questions get opinion.
func inTurn(opinion play, attempts ...play) func(up.Call, int) play {
	return func(call up.Call, number int) play {
		if isQuestion(call) {
			return opinion
		}
		return attempts[min(number, len(attempts)-1)]
	}
}

var agree, disagree = play{reply: up.Agree}, play{reply: up.Disagree}

// A visit is one client's request.
type visit struct {
	api  wire.API
	body string
	// set is "default" if it is empty. firm says that the operator demands German.
	set  string
	firm bool
	// leaves, unless it is 0, is when the client does.
	leaves time.Duration
}

func chat(text string, stream bool, fields ...string) string {
	fields = append(fields,
		fmt.Sprintf(`"stream":%t,"messages":[{"role":"user","content":%s}]`, stream, wire.Quote(text)))
	return `{"model":"m",` + strings.Join(fields, ",") + "}"
}

// A result is what the client got.
type result struct {
	*record.Record
	status     int
	body, text string
	// calls has the name and the arguments of each tool call.
	reasoning, calls string
	// whole is set if the answer ended as a finished one does.
	whole bool
	// took is the time to the end, firstText that to the first text, and longestSilence the longest without a byte.
	took, firstText, longestSilence time.Duration
}

func (b *bench) start(ctx context.Context, v visit, call Call) (Reply, error) {
	if v.set == config.Bypass {
		return b.loop.Forward(ctx, call)
	}
	asked, err := v.api.Parse(call.Body)
	if err != nil {
		b.Fatal(err)
	}
	var hints reading.Hints
	if v.firm {
		hints = reading.Hints{Rule: reading.ByHeader, Language: detect.ByTag("de")}
	}
	facts := defaults().Knowledge.Read(asked, "m", hints)
	plan := defaults().PolicySets[cmp.Or(v.set, "default")].Plan(facts)
	return b.loop.Run(ctx, Job{Call: call, Asked: asked, Facts: facts, Plan: plan, History: b.history.Of("", nil)})
}

func (b *bench) visit(v visit) result {
	synctest.Wait()
	b.calls, b.questions = nil, nil
	ctx, leave := context.WithTimeout(context.Background(), cmp.Or(v.leaves, time.Hour))
	defer leave()
	r := result{Record: &record.Record{Start: time.Now()}}
	call := Call{API: v.api, Generates: true, Lease: b.memory.Lease(), Record: r.Record}
	call.Request = upstream.Request{Method: http.MethodPost, Path: v.api.Path(), Body: []byte(v.body)}
	defer call.Lease.Close()
	reply, err := b.start(ctx, v, call)
	r.status = reply.Status
	r.body = string(reply.Body)
	r.longestSilence = time.Since(r.Start)
	for last := time.Now(); reply.Stream != nil && err == nil; last = time.Now() {
		var more []byte
		more, err = reply.Stream.Next()
		r.body += string(more)
		r.longestSilence = max(r.longestSilence, time.Since(last))
		if r.firstText == 0 && bytes.Contains(more, []byte(`"content":"`)) {
			r.firstText = time.Since(r.Start)
		}
	}
	reply.discard()
	r.took = time.Since(r.Start)
	r.read(v.api, reply.Events)
	r.whole = r.whole && r.status == http.StatusOK && (err == nil || errors.Is(err, io.EOF))
	synctest.Wait()
	return r
}

func (r *result) read(api wire.API, events bool) {
	chunks := []string{r.body}
	if events {
		chunks = nil
		for line := range strings.Lines(r.body) {
			if data, ok := strings.CutPrefix(line, "data: "); ok && gjson.Valid(data) {
				chunks = append(chunks, data)
			}
		}
	}
	for _, data := range chunks {
		chunk, _ := api.ParseChunk([]byte(data))
		for _, delta := range chunk.Deltas {
			r.reasoning += delta.Reasoning
			r.calls += strings.Join(delta.Call.Tools(), "") + delta.Call.Arguments
			r.text, r.whole = r.text+delta.Content, r.whole || delta.Finish != ""
		}
		r.whole = r.whole && !chunk.Failed
	}
}

func (r *result) moves() string {
	var moves []string
	for _, attempt := range r.Attempts {
		moves = append(moves, string(attempt.Move))
	}
	return strings.Join(moves, " ")
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %.600v\nwant %.600v", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

func atMost(t testing.TB, what string, got, most time.Duration) {
	t.Helper()
	if got > most {
		t.Errorf("%s took %s, want at most %s", what, got, most)
	}
}
