//go:build integration

package integration

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"glossa/internal/child"
	"glossa/internal/testfiles"
)

// Ollama takes no bias, so each language gets a toy of its own. Their namespace is not "library", so Glossa
// must tell the server's kind by other means. The wrong one writes English, and always votes for Russian.
const wrongToy, rightToy = "toys/wrong", "toys/right"

// startOllama runs the ollama on PATH with a home of its own, and returns its URL.
func startOllama(t *testing.T) string {
	home, address := t.TempDir(), must(child.FreeAddresses(1))[0]
	env := []string{"HOME=" + home, "OLLAMA_MODELS=" + filepath.Join(home, "models"), "OLLAMA_HOST=" + address,
		"OLLAMA_NO_CLOUD=1", "OLLAMA_CONTEXT_LENGTH=4096"}
	server, err := child.Start(filepath.Join(home, "log"), env, "ollama", "serve")
	if err != nil {
		t.Fatalf("%v; docs/contributing.md lists what these tests need", err)
	}
	t.Cleanup(func() { _ = server.Stop() }) // how it exits is not under test
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	if err := server.Await(ctx, "http://"+address, 50*time.Millisecond); err != nil {
		t.Fatal(err)
	}
	weights := filepath.Join(home, "toy.gguf")
	recipe := filepath.Join(home, "Modelfile")
	const settings = "TEMPLATE {{ range .Messages }}{{ .Content }}{{ end }}\nPARAMETER num_thread 1\nPARAMETER num_predict 24\n"
	if err := os.WriteFile(recipe, []byte("FROM "+weights+"\n"+settings), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, words := range map[string][]string{wrongToy: {"russian"}, rightToy: {"это", "было", "очень"}} {
		if err := writeToyModel(weights, words); err != nil {
			t.Fatal(err)
		}
		create := exec.CommandContext(ctx, "ollama", "create", name, "--file", recipe)
		create.Env = append(os.Environ(), env...)
		if output, err := create.CombinedOutput(); err != nil {
			t.Fatalf("creating %s: %v\n%s", name, err, output)
		}
	}
	return "http://" + address
}

func ollamaCall(server, method string, request body) call {
	return call{Method: "ollama." + method, BaseURL: server, Body: request}
}

// askOllama returns a call that puts a question in Russian to a toy.
func askOllama(server, method, model string, stream bool) call {
	const russian = "Почему хлеб черствеет через несколько дней?"
	request := body{"model": model, "stream": stream, "options": body{"seed": 1}, "prompt": russian}
	if method == "chat" {
		request["messages"] = userTurn(russian)
		delete(request, "prompt")
	}
	return ollamaCall(server, method, request)
}

// readOllama fails the test unless the reply is one whole answer, which is done in its last object only.
func readOllama(t *testing.T, r reply) (text string) {
	t.Helper()
	if r.Error != nil || len(r.Objects) == 0 {
		t.Fatalf("no answer: error %+v, %d objects", r.Error, len(r.Objects))
	}
	for i, object := range r.Objects {
		text += gjson.GetBytes(object, "[message.content,response].0").String()
		want(t, "done", gjson.GetBytes(object, "done").Bool(), i == len(r.Objects)-1)
	}
	return text
}

func TestTheOfficialClientReachesARealOllama(t *testing.T) {
	ollama := startOllama(t)
	client := startDriver(t, sdkPython(), "python/driver.py")
	// A loaded machine may take a while to load a toy.
	settings := "language: ''\nfallback: {model: " + rightToy + "}\nsets: {default: {guard: {deadline: 2m, opinion_deadline: 1m}}}\n"
	for _, method := range []string{"chat", "generate"} {
		for _, stream := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s/stream=%t", method, stream), func(t *testing.T) {
				proxy := startGlossaBefore(t, ollama, settings)
				direct := readOllama(t, client(t, askOllama(ollama, method, rightToy, stream)))
				want(t, "a right answer",
					readOllama(t, client(t, askOllama(proxy.url, method, rightToy, stream))), direct)

				mended := client(t, askOllama(proxy.url, method, wrongToy, stream))
				if text := readOllama(t, mended); !strings.Contains(text, "было") || strings.Contains(text, "russian") {
					t.Errorf("got %q, want Russian", text)
				}
				record := proxy.record(t, mended)
				want(t, "votes", record.Get("opinions.#.vote").Raw, `["agrees"]`)
				want(t, "the last move", record.Get("attempts.@reverse.0.move").Str, "fallback")
			})
		}
	}
	proxy := startGlossaBefore(t, ollama, "")
	t.Run("other paths", func(t *testing.T) { checkOllamasOtherPaths(t, proxy.url, client) })
	t.Run("the guide", func(t *testing.T) {
		program := testfiles.Blocks(t, clientsPage, "python ollama")[0]
		program = strings.NewReplacer(documentedURL, proxy.url, "your-model", wrongToy).Replace(program)
		output, err := exec.CommandContext(t.Context(), sdkPython(), "-c", program).CombinedOutput()
		if err != nil || !strings.Contains(string(output), "russian") {
			t.Errorf("%s\nprinted no answer (%v):\n%s", program, err, output)
		}
	})
}

func checkOllamasOtherPaths(t *testing.T, proxy string, client func(*testing.T, call) reply) {
	for method, request := range map[string]body{"list": {}, "ps": {}, "show": {"model": rightToy}} {
		r := client(t, ollamaCall(proxy, method, request))
		if r.Error != nil || !strings.Contains(string(r.Objects[0]), `"llama"`) {
			t.Errorf("%s: got %s and the error %+v", method, r.Objects, r.Error)
		}
	}
	eventually(t, 10*time.Second, "Glossa to recognise Ollama", func() bool {
		list := exec.CommandContext(t.Context(), "ollama", "list") // which first asks for the root
		list.Env = append(os.Environ(), "OLLAMA_HOST="+proxy)
		output, _ := list.Output()
		return strings.Contains(string(output), rightToy)
	})
	for cause, refused := range map[string]call{
		"forward setting": ollamaCall(proxy, "delete", body{"model": rightToy}),
		"not found":       askOllama(proxy, "chat", "absent", true),
	} {
		got := client(t, refused).Error
		if got == nil || got.Status != http.StatusNotFound || !strings.Contains(got.Type, cause) {
			t.Errorf("%s: got the error %+v, want a 404 with %q", refused.Method, got, cause)
		}
	}
}
