//go:build integration

package integration

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"glossa/internal/child"
)

const (
	// slots lets a first attempt and both of its retries run at once.
	slots = 3
	// slotContext is large so that an answer can go on for longer than any test waits.
	slotContext = 60000
)

// A llamaServer serves the toy model.
type llamaServer struct {
	url     string
	process *child.Process
}

func startLlama(ctx context.Context, dir string) (*llamaServer, error) {
	model := filepath.Join(dir, toyModel+".gguf")
	if err := writeToyModel(model, toyWords); err != nil {
		return nil, fmt.Errorf("writing the toy model: %w", err)
	}
	addresses, err := child.FreeAddresses(1)
	if err != nil {
		return nil, err
	}
	_, port, _ := net.SplitHostPort(addresses[0])
	server := &llamaServer{url: "http://" + addresses[0]}
	server.process, err = child.Start(filepath.Join(dir, "llama.log"),
		[]string{"MODEL_SERVER_CACHE=" + os.Getenv("MODEL_SERVER_CACHE")},
		"../scripts/model-server", model, "--port", port, "--threads", "1", "--slots",
		"--parallel", strconv.Itoa(slots), "--ctx-size", strconv.Itoa(slots*slotContext))
	if err != nil {
		return nil, err
	}
	if err := server.process.Await(ctx, server.url+"/health", 50*time.Millisecond); err != nil {
		server.stop()
		return nil, err
	}
	return server, nil
}

func (s *llamaServer) stop() { _ = s.process.Stop() } // how it exits is not under test

// busySlots counts the answers being generated.
func (s *llamaServer) busySlots(t *testing.T) int {
	t.Helper()
	return len(gjson.Get(fetch(t, s.url+"/slots", nil), "#(is_processing==true)#").Array())
}

// mostTokens returns the length of the longest of the slots' latest answers.
func (s *llamaServer) mostTokens(t *testing.T) (most int64) {
	t.Helper()
	for _, count := range gjson.Get(fetch(t, s.url+"/slots", nil), "#.next_token.0.n_decoded").Array() {
		most = max(most, count.Int())
	}
	return most
}

// seedFor finds a seed under which the toy's own answer opens as the pattern says, and returns
// the pattern's first group too. A list of seeds would hold for one version of llama.cpp only.
func (s *llamaServer) seedFor(t *testing.T, pattern string) (seed int, opening string) {
	t.Helper()
	const tries, tokens = 5000, 12
	wanted := regexp.MustCompile(pattern)
	for seed := 1; seed <= tries; seed++ {
		answer := fetch(t, s.url+"/v1/chat/completions", chat(seed, tokens, false))
		if match := wanted.FindStringSubmatch(gjson.Get(answer, "choices.0.message.content").String()); match != nil {
			return seed, match[1]
		}
	}
	t.Fatalf("none of %d seeds gives an answer like %s", tries, pattern)
	return 0, ""
}

// fetch returns the body of a 200 response to a GET, or to a POST if there is a request body.
func fetch(t *testing.T, url string, request body) string {
	t.Helper()
	method, encoded := http.MethodGet, []byte(nil)
	if request != nil {
		method = http.MethodPost
		encoded = must(json.Marshal(request))
	}
	response, err := http.DefaultClient.Do(
		must(http.NewRequestWithContext(t.Context(), method, url, bytes.NewReader(encoded))))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s %s: status %d, error %v, body %s", method, url, response.StatusCode, err, text)
	}
	return string(text)
}

// must is for calls that only a mistake in the test itself can fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
