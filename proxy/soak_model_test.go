package proxy

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"glossa/internal/standin"
	up "glossa/internal/testupstream"
)

// A faultyModel answers by chance, seeded by the request, so that each attempt has its own outcome.
type faultyModel struct {
	*httptest.Server
	soak *soak
	// down is set while it restarts. It keeps its port, which another program could else take.
	down atomic.Bool
	idle sync.Map
}

func startFaultyModel(s *soak) *faultyModel {
	m := &faultyModel{soak: s}
	m.Server = httptest.NewUnstartedServer(m)
	m.Config.ConnState = func(conn net.Conn, state http.ConnState) {
		m.idle.Delete(conn)
		switch {
		case state == http.StateNew && m.down.Load():
			reset(conn)
		case state == http.StateIdle:
			m.idle.Store(conn, true)
		}
	}
	m.Start()
	s.Cleanup(m.Close)
	return m
}

func reset(conn net.Conn) {
	_ = conn.(*net.TCPConn).SetLinger(0)
	conn.Close()
}

func (m *faultyModel) restart() {
	m.down.Store(true)
	m.CloseClientConnections()
	time.Sleep(20 * time.Millisecond)
	m.down.Store(false)
}

func (m *faultyModel) closeIdleConnections() {
	for conn := range m.idle.Range {
		conn.(net.Conn).Close()
	}
}

func (m *faultyModel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodGet {
		up.Owned("vllm")(w, r)
		return
	}
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	marker := r.Header.Get(markerHeader)
	m.soak.wantOnly(marker, "upstream call", string(body))
	number, _ := strconv.Atoi(marker)
	f := &faultyCall{soak: m.soak, w: w, marker: marker, Rand: rand.New(rand.NewPCG(uint64(number), uint64(len(body)))),
		call: up.Call{Request: r, Number: number, Raw: string(body), Closed: r.Context().Done()}}
	f.compose()
	if slot, has := m.soak.slots.Load(marker); has {
		slot.(*sync.Mutex).Lock()
		defer slot.(*sync.Mutex).Unlock()
		m.soak.count("upstream has one slot")
		f.crawl(150 * time.Millisecond)
		return
	}
	const faultyShare = 3
	name, play := "sound", func() { f.send(f.answer) }
	if faults := f.faults(); f.IntN(faultyShare) == 0 {
		fault := faults[f.IntN(len(faults))]
		name, play = fault.name, fault.play
	}
	m.soak.count("upstream " + name)
	play()
}

// A faultyCall is one call at a faultyModel.
type faultyCall struct {
	*rand.Rand
	soak   *soak
	w      http.ResponseWriter
	call   up.Call
	marker string
	// answer is the sound response's body.
	answer []byte
}

func (f *faultyCall) compose() {
	text := soakTexts[max(0, f.IntN(5)-2)]
	if f.call.Get("continue_final_message").Bool() {
		text = "\n\n" + goodEnd
	}
	text += " " + f.marker + "."
	if replies := standin.Replies(f.call.Header); replies != nil {
		text = []string{replies[0], replies[0], replies[0], replies[1], "", text}[f.IntN(6)]
	}
	sound := httptest.NewRecorder()
	up.Answer(text)(sound, f.call)
	f.answer = sound.Body.Bytes()
	if f.call.Get("n").Int() == 2 { // the first choice finishes just before the second's last word
		first, _ := bytes.CutSuffix(f.answer, []byte("data: [DONE]\n\n"))
		second := bytes.SplitAfter(bytes.ReplaceAll(f.answer, []byte(`"index":0`), []byte(`"index":1`)), []byte("\n\n"))
		f.answer = slices.Concat(slices.Insert(second, len(second)-4, first)...)
	}
	f.w.Header().Set("Content-Type", sound.Header().Get("Content-Type"))
	f.w.Header().Set(markerHeader, f.marker)
	if !f.call.Get("stream").Bool() {
		f.w.Header().Set("Content-Length", strconv.Itoa(len(f.answer)))
	}
}

type fault struct {
	name string
	play func()
}

func (f *faultyCall) faults() []fault {
	start := f.answer[:f.IntN(len(f.answer))]
	if f.IntN(2) == 0 { // an answer that is nearly whole is the likeliest to pass for one
		start = f.answer[:len(f.answer)-1-f.IntN(min(len(f.answer), 300))]
	}
	faults := []fault{
		{"dies at once", f.die},
		{"dies", func() { f.send(start); f.pause(); f.die() }},
		{"dies with no length", func() { f.w.Header().Del("Content-Length"); f.send(start); f.die() }},
		{"just ends", func() { f.send(start) }},
		{"resets", func() { f.send(start); f.reset() }},
		{"is late", func() { f.pause(); f.send(f.answer) }},
		{"stalls at once", func() { f.goOn(nil) }},
		{"stalls", func() { f.send(start); f.goOn(nil) }},
		{"trickles", f.trickle},
		{"is slow", func() { f.crawl(3 * time.Millisecond) }},
		{"compresses", f.compress},
		{"refuses", f.refuse},
	}
	if !f.call.Get("stream").Bool() {
		return faults
	}
	events := start[:bytes.LastIndex(append([]byte("\n\n"), start...), []byte("\n\n"))]
	return append(faults,
		fault{"breaks an event", func() {
			f.send(slices.Concat(events, []byte("data: {\xff"+f.marker+"\n\n"), f.answer[len(events):]))
		}},
		fault{"sends an error", func() {
			f.send(fmt.Appendf(slices.Clip(events), "data: {\"type\":\"error\",\"error\":{\"message\":%q}}\n\n",
				f.marker))
		}},
		fault{"never ends a line", func() { f.send(events); f.goOn(bytes.Repeat([]byte(f.marker+" "), 1000)) }},
		fault{"never ends", func() { f.send(events); f.goOn([]byte(strings.Repeat(": "+f.marker+"\n\n", 20))) }},
	)
}

func (f *faultyCall) send(part []byte) {
	_, _ = f.w.Write(part)
	_ = http.NewResponseController(f.w).Flush()
}

func (f *faultyCall) pause() { time.Sleep(time.Duration(f.IntN(30)) * time.Millisecond) }

func (f *faultyCall) die() { up.Die(f.w, f.call) }

func (f *faultyCall) reset() {
	if conn, _, err := http.NewResponseController(f.w).Hijack(); err == nil {
		reset(conn)
	}
}

// goOn sends part over and over, or nothing, until the proxy hangs up. In time the client tires of it and leaves.
func (f *faultyCall) goOn(part []byte) {
	defer time.AfterFunc(time.Duration(f.IntN(60))*time.Millisecond, func() { f.soak.tire(f.marker) }).Stop()
	for len(part) > 0 && f.call.Context().Err() == nil {
		f.send(part)
		time.Sleep(time.Millisecond)
	}
	up.Hang(f.w, f.call)
}

func (f *faultyCall) trickle() {
	for part := range slices.Chunk(f.answer, 1+f.IntN(40)) {
		f.send(part)
		if f.IntN(50) == 0 {
			time.Sleep(time.Millisecond)
		}
	}
}

// crawl sends an event at a time, until the proxy hangs up.
func (f *faultyCall) crawl(pace time.Duration) {
	for event := range bytes.SplitAfterSeq(f.answer, []byte("\n\n")) {
		f.send(event)
		select {
		case <-time.After(pace):
		case <-f.call.Closed:
			return
		}
	}
}

func (f *faultyCall) compress() {
	f.w.Header().Del("Content-Length")
	f.w.Header().Set("Content-Encoding", "gzip")
	zipper, _ := gzip.NewWriterLevel(f.w, gzip.HuffmanOnly)
	_, _ = zipper.Write(f.answer)
	zipper.Close()
}

func (f *faultyCall) refuse() {
	status := []int{http.StatusBadRequest, http.StatusInternalServerError, http.StatusBadGateway}[f.IntN(3)]
	if f.IntN(100) == 0 { // seldom, since it stops retries for a second
		status = http.StatusTooManyRequests
	}
	f.w.Header().Del("Content-Length")
	up.JSON(status, `{"error":{"message":"`+f.marker+`"}}`)(f.w, f.call)
}
