package proxy

import (
	"context"
	"flag"
	"fmt"
	"log/slog"
	"maps"
	"math"
	"net"
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"glossa/proxy/config"
	"glossa/proxy/internal/record"
	"glossa/proxy/upstream"
)

var soakRequests = flag.Int("soak", 2000, "the number of requests in TestSoak")

const markerHeader = "X-Marker"

var markers = regexp.MustCompile(`4711\d{9}`)

// Each whole answer is one of these, followed by its request's marker and a full stop. The last is a repair's.
var soakTexts = []string{german, english, drifted, goodStart + goodEnd}

// A soak is a proxy between rude clients and faulty upstreams.
type soak struct {
	*rig
	models [2]*faultyModel
	last   atomic.Int64
	// visits has, by marker, the function that makes a client leave.
	visits sync.Map
	// slots has, by marker, the one slot that all the calls of a patient client share.
	slots sync.Map

	mu         sync.Mutex
	counts     map[string]int
	unfinished []net.Conn
}

// TestSoak runs faulty upstreams, rude clients, reloads and a shutdown together. Run it long with -soak=200000.
func TestSoak(t *testing.T) {
	s := &soak{rig: &rig{T: t}, counts: map[string]int{}}
	s.models = [...]*faultyModel{startFaultyModel(s), startFaultyModel(s)}
	unstarted := measureProcess()
	s.start()
	s.run(300, func(int) {}) // for what is loaded when first needed, and the metrics' series
	// At rest a proxy has its two listeners, and goroutines for those, for Serve, and for checking each upstream.
	resting := process{unstarted.goroutines + 6, unstarted.files + 2, math.MaxInt}
	before := s.settle("the warm-up", resting)

	s.run(*soakRequests, s.disturb)
	// This comes before the shutdown, which would end whatever had been left behind.
	const noise = 512 << 10
	after := s.settle("the load", process{resting.goroutines, resting.files, before.heap + noise})

	const beforeShutdown = 100
	last := int(s.last.Load()) + beforeShutdown
	s.run(beforeShutdown, func(number int) {
		if number == last { // with other clients in mid-stream
			s.hangUp()
			s.stop()
		}
	})
	s.settle("the shutdown", process{unstarted.goroutines, unstarted.files, after.heap + noise})
	equal(t, "errors in the log", s.log.String(), "")
	s.report()
	t.Logf("before the load %+v, after it %+v", before, after)
}

func (s *soak) start() {
	s.rig = newRig(s.T, nil, fmt.Sprintf(`
upstreams: [{url: %q, kind: vllm}, {url: %q, kind: llamacpp}]
sets: {default: {guard: {hold_time: 20ms, deadline: 60ms, opinion_deadline: 25ms}}, patient: {guard: true}}
completions: default
health: {interval: 50ms}
heartbeat: 15ms
learn: false
drain: 20ms`, s.models[0].URL, s.models[1].URL))
	s.proxy.logger = slog.New(slog.NewTextHandler(&s.log, &slog.HandlerOptions{Level: slog.LevelError}))
	s.proxy.current.Load().loop.Logger = s.proxy.logger
	s.proxy.OnRecord = func(finished *record.Record) {
		for _, opinion := range finished.Opinions {
			s.count("second opinion: " + string(opinion.Vote))
		}
		for _, attempt := range finished.Attempts {
			if attempt.Used {
				s.count("delivered by " + string(attempt.Move))
			}
		}
	}
	s.serve()
}

// run makes so many visits, from several clients at once. Each first calls before with the visit's number.
func (s *soak) run(count int, before func(number int)) {
	var left atomic.Int64
	left.Store(int64(count))
	var clients sync.WaitGroup
	for range 24 {
		clients.Go(func() {
			for left.Add(-1) >= 0 && !s.Failed() {
				number := int(s.last.Add(1))
				before(number)
				s.visit(number)
			}
		})
	}
	clients.Wait()
}

func (s *soak) disturb(number int) {
	switch {
	case number%997 == 0:
		s.count("reloads")
		s.reload()
	case number%499 == 0:
		s.count("upstream restarts")
		s.models[number%2].restart()
	case number%97 == 0:
		s.count("upstream closes idle connections")
		s.models[number%2].closeIdleConnections()
	}
}

func (s *soak) reload() {
	if err := s.proxy.Reload(config.Load(s.sources)); err != nil {
		s.Error(err)
	}
}

// tire makes the client of a request leave, if it is still there.
func (s *soak) tire(marker string) {
	if leave, ok := s.visits.Load(marker); ok {
		leave.(context.CancelFunc)()
	}
}

// keepOpen leaves a connection open until a hundred more have been.
func (s *soak) keepOpen(conn net.Conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unfinished = append(s.unfinished, conn)
	if len(s.unfinished) > 100 {
		s.unfinished[0].Close()
		s.unfinished = s.unfinished[1:]
	}
}

// hangUp closes the connections on which clients wait for nothing.
func (s *soak) hangUp() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, conn := range s.unfinished {
		conn.Close()
	}
	s.unfinished = nil
	s.client.CloseIdleConnections()
}

// settle waits until no request is open and the process holds no more than most, and returns what it holds.
func (s *soak) settle(after string, most process) (now process) {
	if s.Failed() {
		s.FailNow()
	}
	defer func() {
		if s.Failed() {
			s.Logf("%d requests are open, with %d bytes; the process holds %+v, want at most %+v", s.proxy.open.Load(), s.proxy.memory.Used(), now, most)
		}
	}()
	// The collector would close sockets that were merely forgotten.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	eventually(s.T, "goroutines and sockets to return after "+after, func() bool {
		s.hangUp()
		time.Sleep(50 * time.Millisecond) // each look makes garbage
		now = measureProcess()
		return s.proxy.open.Load() == 0 && s.proxy.memory.Used() == 0 &&
			now.goroutines <= most.goroutines && now.files <= most.files
	})
	// The pool's memory of conversations grows with use, up to its cap.
	current := s.proxy.current.Load()
	current.config.Pool.Inherit(upstream.NewPool(nil))
	s.proxy.current.Store(current) // which orders the change before the next requests
	eventually(s.T, "memory to return after "+after, func() bool {
		now.heap = liveHeap()
		return now.heap <= most.heap
	})
	return now
}

// wantOnly checks that text has no other request's marker.
func (s *soak) wantOnly(marker, what, text string) {
	if strings.Count(text, "4711") == strings.Count(text, marker) {
		return
	}
	for _, found := range markers.FindAllString(text, -1) {
		if found != marker {
			s.Errorf("the %s of %s has the bytes of %s", what, marker, found)
			return
		}
	}
}

func (s *soak) count(what string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.counts[what]++
}

// report checks that the run was a test of something: a proxy that refused every request would pass all else.
func (s *soak) report() {
	s.mu.Lock()
	defer s.mu.Unlock()
	kinds := 0
	for _, what := range slices.Sorted(maps.Keys(s.counts)) {
		s.Logf("%7d %s", s.counts[what], what)
		if strings.HasPrefix(what, "whole at") && !strings.HasSuffix(what, "patient") {
			kinds++
		}
	}
	equal(s.T, "pairs of API and policy set with a whole answer", kinds, 4*3)
	for _, what := range []string{
		"delivered by retry", "delivered by continue", "second opinion: agrees", "second opinion: unclear",
	} {
		const longRun = 20_000 // on a busy machine, nearly all the questions of a short one may time out
		if s.counts[what] == 0 && *soakRequests >= longRun {
			s.Errorf("there was no case of %q", what)
		}
	}
	if whole := s.counts["whole answers"]; whole < *soakRequests/2 {
		s.Errorf("only %d answers were whole", whole)
	}
}

type process struct{ goroutines, files, heap int }

// measureProcess counts open files only where the system lists them. It leaves out the goroutines
// that fasthttp keeps for ten seconds in case they are needed again, and its clocks.
func measureProcess() (now process) {
	stacks := make([]byte, 256<<10)
	for stack := range strings.SplitSeq(string(stacks[:runtime.Stack(stacks, true)]), "\n\n") {
		if !strings.Contains(stack, "created by github.com/valyala/fasthttp") || strings.Contains(stack, "serveConn") {
			now.goroutines++
		}
	}
	files, _ := os.ReadDir("/proc/self/fd")
	now.files = len(files)
	return now
}

func liveHeap() int {
	runtime.GC()
	runtime.GC() // which empties the pools
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return int(memory.HeapAlloc)
}
