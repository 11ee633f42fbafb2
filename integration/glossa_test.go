//go:build integration

package integration

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"glossa/internal/child"
)

// A glossa is one test's own proxy, so that nothing learnt from traffic carries over.
type glossa struct {
	url, admin string
	process    *child.Process
}

// startGlossa runs the binary before the llama-server. settings is YAML, and may be empty.
func startGlossa(t *testing.T, settings string) *glossa {
	t.Helper()
	return startGlossaBefore(t, rig.llama.url, settings)
}

func startGlossaBefore(t *testing.T, upstream, settings string) *glossa {
	t.Helper()
	if !strings.Contains(settings, "language:") {
		settings += "\nlanguage: en" // the toy has no opinion to give on a guess
	}
	dir, addresses := t.TempDir(), must(child.FreeAddresses(2))
	file := filepath.Join(dir, "glossa.yaml")
	if err := os.WriteFile(file, []byte("log: {level: debug}\n"+settings), 0o600); err != nil {
		t.Fatal(err)
	}
	g := &glossa{url: "http://" + addresses[0], admin: "http://" + addresses[1]}
	g.process = must(child.Start(filepath.Join(dir, "glossa.log"), nil, rig.binary, "serve",
		"--config", file, "--upstream", upstream, "--listen", addresses[0], "--admin-listen", addresses[1]))
	t.Cleanup(func() {
		if err := g.process.Stop(); err != nil {
			t.Error(err)
		}
		if t.Failed() {
			t.Log("Glossa's log:\n", g.process.Output())
		}
	})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if err := g.process.Await(ctx, g.admin+"/readyz", 10*time.Millisecond); err != nil {
		t.Fatal(err)
	}
	// This goes through to the server, and so gives Glossa's own question about its kind time to return.
	listing := must(http.NewRequestWithContext(ctx, http.MethodGet, g.url+"/v1/models", nil))
	response, err := http.DefaultClient.Do(listing)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	return g
}

// record returns the log line of the request that got the reply.
func (g *glossa) record(t *testing.T, r reply) (record gjson.Result) {
	t.Helper()
	id := r.Headers["x-glossa-id"]
	if id == "" {
		t.Fatalf("the reply has no X-Glossa-Id: %+v", r)
	}
	eventually(t, 10*time.Second, "the record "+id, func() bool {
		record = gjson.Get(g.process.Output(), `..#(id=="`+id+`")`)
		return record.Exists()
	})
	return record
}

// wantMetric waits for a sample of the metric that has the value and all the labels.
func (g *glossa) wantMetric(t *testing.T, name, value string, labels ...string) {
	t.Helper()
	eventually(t, 10*time.Second, name+"{"+strings.Join(labels, ",")+"} "+value, func() bool {
		for line := range strings.SplitSeq(fetch(t, g.admin+"/metrics", nil), "\n") {
			found := strings.HasPrefix(line, name+"{") && strings.HasSuffix(line, "} "+value)
			for _, label := range labels {
				found = found && strings.Contains(line, label)
			}
			if found {
				return true
			}
		}
		return false
	})
}
