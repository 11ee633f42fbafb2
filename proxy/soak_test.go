package proxy

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"time"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
	"glossa/proxy/config"
	"glossa/proxy/record"
)

var soakRequests = flag.Int("soak", 1500, "the number of requests in TestSoak")

var markers = regexp.MustCompile(`4711\d+`)

// Each whole answer is one of these, followed by its request's marker and a full stop.
var soakTexts = []string{german, german, german, english, drifted}

// faultyModel answers by chance, seeded by the request's marker and body, so that each attempt has its own fate.
func faultyModel(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodGet {
		up.Owned("vllm")(w, r)
		return
	}
	body, _ := io.ReadAll(r.Body)
	call := up.Call{Request: r, Raw: string(body), Closed: r.Context().Done()}
	marker := markers.FindString(call.Raw)
	seed, _ := strconv.ParseUint(marker, 10, 64)
	random := rand.New(rand.NewPCG(seed, uint64(len(body))))
	text := soakTexts[random.IntN(len(soakTexts))]
	if call.Get("continue_final_message").Bool() {
		text = "\n\n" + goodEnd
	}
	text += " " + marker + "."
	half := up.Steps(up.Role, up.Text(marker+" "+strings.Fields(text)[0]))
	if !call.Get("stream").Bool() {
		half = up.Steps(up.JSON(http.StatusOK, `{"id":"`+marker, "Content-Length", "999"), up.Raw(""))
	}
	pause := func(http.ResponseWriter, up.Call) { time.Sleep(time.Duration(random.IntN(30)) * time.Millisecond) }
	faults := []up.Reply{
		up.Die, half, up.Steps(half, up.Die), up.Steps(half, reset), up.Steps(half, pause, up.Die), up.Steps(pause, up.Answer(text)),
		up.Steps(half, up.Raw("data: {broken\n\ndata: "+strings.Repeat("x", 50_000))), up.JSON(http.StatusInternalServerError, `{"error":{"message":"`+marker+`"}}`),
	}
	if fate := random.IntN(5 * len(faults)); fate < len(faults) {
		faults[fate](w, call)
	} else {
		up.Answer(text)(w, call)
	}
}

func reset(w http.ResponseWriter, _ up.Call) {
	if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
		_ = conn.(*net.TCPConn).SetLinger(0)
		conn.Close()
	}
}

// TestSoak runs faulty upstreams, rude clients and reloads together. Run it long with -soak=200000.
func TestSoak(t *testing.T) {
	servers := []*httptest.Server{httptest.NewServer(http.HandlerFunc(faultyModel)), httptest.NewServer(http.HandlerFunc(faultyModel))}
	defer servers[0].Close()
	defer servers[1].Close()
	before := measureProcess()
	r := newRig(t, nil, fmt.Sprintf("upstreams: [{url: %q}, {url: %q}]\nhealth: {interval: 50ms}\nlearn: false\ndrain: 20ms", servers[0].URL, servers[1].URL))
	var records atomic.Int64
	r.proxy.logger, r.proxy.OnRecord = slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelError})), func(*record.Record) { records.Add(1) }
	r.serve()

	var next, whole atomic.Int64
	var clients sync.WaitGroup
	for range 16 {
		clients.Go(func() {
			for i := int(next.Add(1)); i <= *soakRequests && !t.Failed(); i = int(next.Add(1)) {
				switch {
				case i == *soakRequests:
					r.stop() // with other clients in mid-stream
				case i%500 == 0:
					must(t, r.proxy.Reload(config.Load(r.sources)))
				case i%300 == 0:
					servers[i/300%2].CloseClientConnections()
				case r.soakOnce(i):
					whole.Add(1)
				}
			}
		})
	}
	clients.Wait()
	r.client.CloseIdleConnections()
	equal(t, "errors in the log", r.log.String(), "")
	if int(whole.Load()) < *soakRequests/2 {
		t.Errorf("only %d answers were whole", whole.Load())
	}
	eventually(t, "goroutines, sockets and memory to return", func() bool {
		now := measureProcess()
		return now.goroutines <= before.goroutines+3 && now.files <= before.files && now.heap < before.heap+24<<20 && r.proxy.open.Load() == 0
	})
	t.Logf("%d records, %d whole answers; before %+v, after %+v", records.Load(), whole.Load(), before, measureProcess())
}

// soakOnce makes one request, and reports whether it got a whole answer.
func (r *rig) soakOnce(i int) bool {
	random, marker := rand.New(rand.NewPCG(1, uint64(i))), "4711"+strconv.Itoa(i)
	stream := random.IntN(2) == 0
	body := chat(question+" "+marker, stream)
	ctx, leave := context.WithCancel(r.Context())
	defer leave()
	switch random.IntN(20) {
	case 0:
		r.abandonUpload(body)
		return false
	case 1, 2:
		defer time.AfterFunc(time.Duration(random.IntN(20_000))*time.Microsecond, leave).Stop()
	}
	set := []string{"default", "default", "observe", "bypass"}[random.IntN(4)]
	response, err := r.client.Do(r.request(ctx, http.MethodPost, r.url+chatPath, body, PolicyHeader, set))
	if err != nil {
		return false
	}
	defer response.Body.Close()
	var source io.Reader = response.Body
	if random.IntN(50) == 0 {
		time.Sleep(20 * time.Millisecond)
		source = iotest.OneByteReader(source)
	}
	got, err := io.ReadAll(source)
	a := &answer{t: r.T, header: response.Header, body: string(got)}
	text := a.joined("@.content")
	for _, found := range markers.FindAllString(text+" "+a.joined("error.message"), -1) {
		if !strings.HasPrefix(marker, found) {
			r.Errorf("request %s got the bytes of %s", marker, found)
		}
	}
	if err != nil || response.StatusCode != http.StatusOK || a.joined("error") != "" {
		return false
	}
	if !strings.HasSuffix(text, marker+".") || len(a.values("choices.0.finish_reason")) != 1 {
		r.Errorf("a cut-off answer looks whole under %s: %.2000s", set, got)
	}
	return true
}

func (r *rig) abandonUpload(body string) {
	if conn, err := net.Dial("tcp", strings.TrimPrefix(r.url, "http://")); err == nil {
		fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999\r\n\r\n%s%9000s", wire.Chat.Path(), body, "")
		conn.Close()
	}
}

type process struct{ goroutines, files, heap int }

// measureProcess counts open files only where the system lists them.
func measureProcess() process {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	files, _ := os.ReadDir("/proc/self/fd")
	return process{runtime.NumGoroutine(), len(files), int(memory.HeapAlloc)}
}
