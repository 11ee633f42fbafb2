//go:build memorycap

package proxy

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"glossa/internal/child"
	up "glossa/internal/testupstream"
)

var memoryCap = flag.Int("cap", 3072, "the cap on the program's memory, in MiB")

// TestUnderACapOnMemory puts the built program, with its default limits, through each trial: once, and
// then many times at once. An allocation past the cap ends the process. It needs prlimit, and takes minutes.
func TestUnderACapOnMemory(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "glossa")
	must(t, child.BuildGlossa(t.Context(), binary))
	const size, many = 32 << 20, 200
	for _, c := range slices.Concat(requestTrials(size), answerTrials(size)) {
		t.Run(c.name, func(t *testing.T) {
			r, peak := startCapped(t, binary, c.upstream(t))
			body, began := c.text(), time.Now()
			if outcome := c.try(r, body); !c.allows(outcome) {
				t.Errorf("got %s, want %s", outcome, c.want)
			}
			t.Logf("alone: %d ms, %d MB", time.Since(began).Milliseconds(), peak())
			began = time.Now()
			outcomes := atOnce(many, func() string { return c.try(r, body) })
			t.Logf("%d at once: %d ms, %d MB, %v", many, time.Since(began).Milliseconds(), peak(), outcomes)
			for outcome := range outcomes {
				if !c.allows(outcome) && !strings.HasSuffix(outcome, " memory_full") && outcome != "200 undecided" {
					t.Errorf("got %s among many", outcome)
				}
			}
		})
	}
	t.Run("open streams", func(t *testing.T) { tryOpenStreams(t, binary) })
}

func tryOpenStreams(t *testing.T, binary string) {
	const streams = 5000
	var open sync.WaitGroup
	open.Add(streams)
	more := make(chan struct{})
	finish := sync.OnceFunc(func() { close(more) })
	c := trial{
		reply: up.Steps(up.Role, up.Text(german+" "), func(http.ResponseWriter, up.Call) { open.Done() },
			up.Until(more), up.Text(goodEnd), up.Finish("stop"), up.Done),
	}
	r, peak := startCapped(t, binary, c.upstream(t), fmt.Sprint("GLOSSA_LIMITS_REQUESTS=", streams))
	defer finish()
	outcomes, opened := make(chan map[string]int, 1), make(chan struct{})
	go func() { outcomes <- atOnce(streams, func() string { return c.try(r, chat(question, true)) }) }()
	go func() { open.Wait(); close(opened) }()
	within(t, opened, "all the streams to open")
	equal(t, "one more request", c.try(r, chat(question, true)), "429 too_many_requests")
	_, code := r.crowd(spareConnections)
	equal(t, "one more connection", code, "too_many_connections")
	finish()
	equal(t, "whole answers", within(t, outcomes, "the streams to end")["200 ok"], streams)
	t.Logf("%d at once: %d MB", streams, peak())
}

func atOnce(count int, try func() string) map[string]int {
	results, outcomes := make(chan string), map[string]int{}
	for range count {
		go func() { results <- try() }()
	}
	for range count {
		outcomes[<-results]++
	}
	return outcomes
}

var peakResident = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// startCapped starts the program. peak returns the most resident memory that it has had, in MB.
func startCapped(t *testing.T, binary, upstream string, environ ...string) (r *rig, peak func() int) {
	addresses, err := child.FreeAddresses(2)
	must(t, err)
	settings := tempFile(t, "glossa.yaml", fmt.Sprintf("upstreams: [{url: %q, kind: vllm}]\nlearn: false", upstream))
	process, err := child.Start(filepath.Join(t.TempDir(), "log"),
		environ, "prlimit", fmt.Sprint("--data=", *memoryCap<<20),
		binary, "serve", "--config", settings, "--listen", addresses[0], "--admin-listen", addresses[1])
	must(t, err)
	r = &rig{
		T: t, url: "http://" + addresses[0],
		client: &http.Client{Timeout: 10 * patience, Transport: &http.Transport{DisableCompression: true}},
	}
	t.Cleanup(func() {
		r.client.CloseIdleConnections()
		if err := process.Stop(); err != nil {
			_, crash, _ := strings.Cut(process.Output(), "fatal error")
			t.Errorf("%v%.3000s", err, crash)
		}
	})
	must(t, process.Await(t.Context(), "http://"+addresses[1]+"/readyz", time.Millisecond))
	return r, func() (megabytes int) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.PID()))
		if found := peakResident.FindSubmatch(status); found != nil {
			kibibytes, _ := strconv.Atoi(string(found[1]))
			megabytes = kibibytes * 1024 / 1e6
		}
		return megabytes
	}
}
