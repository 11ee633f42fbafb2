package bench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"glossa/internal/child"
)

// profilerSource joins Glossa's main package for one build, by an overlay, so that the product needs no profiling port.
const profilerSource = `package main

import (
	"net/http"
	_ "net/http/pprof"
)

func init() { go http.ListenAndServe(%q, nil) }
`

// profile saves a CPU profile of Glossa under the default policies for each workload.
func (s *session) profile(ctx context.Context, measures []measure, out io.Writer) error {
	addresses, err := child.FreeAddresses(1)
	if err != nil {
		return err
	}
	if err := errors.Join(os.MkdirAll(s.Profile, 0o750), s.buildWithProfiler(ctx, addresses[0])); err != nil {
		return err
	}
	if err := s.setUp(); err != nil {
		return err
	}
	defer s.upstream.close()
	for _, m := range measures {
		if m.load == nil {
			continue
		}
		name := strings.NewReplacer(", ", "-", " ", "-", ",", "").Replace(strings.ToLower(m.load.name))
		path := filepath.Join(s.Profile, name+".prof")
		if err := s.profileOne(ctx, *m.load, addresses[0], path); err != nil {
			return fmt.Errorf("profiling %s: %w", m.load.name, err)
		}
		fmt.Fprintln(out, path)
	}
	return nil
}

// profileOne takes a second for each round.
func (s *session) profileOne(ctx context.Context, w workload, profiler, path string) error {
	p, err := s.launch(ctx, glossa, w.inFlight(w.count))
	if err != nil {
		return err
	}
	defer p.stop()
	exchanges := generate(s.corpus, w, 0)
	saved := make(chan error, 1)
	go func() {
		content, err := download(ctx, fmt.Sprintf("http://%s/debug/pprof/profile?seconds=%d", profiler, s.Rounds))
		if err == nil {
			err = os.WriteFile(path, content, 0o600)
		}
		saved <- err
	}()
	for len(saved) == 0 && err == nil {
		_, err = s.send(ctx, p, w, exchanges) // again and again: making new ones would leave Glossa idle
	}
	return errors.Join(err, <-saved)
}

func (s *session) buildWithProfiler(ctx context.Context, address string) error {
	mainDir, err := exec.CommandContext(ctx, "go", "list", "-f", "{{.Dir}}", "glossa/cmd/glossa").Output()
	if err != nil {
		return fmt.Errorf("finding Glossa's source; run this inside the checkout: %w", err)
	}
	source := filepath.Join(s.dir, "profiler.go")
	overlay := filepath.Join(s.dir, "overlay.json")
	added := filepath.Join(strings.TrimSpace(string(mainDir)), "bench_profiler.go")
	mapping, err := json.Marshal(map[string]any{"Replace": map[string]string{added: source}})
	code := fmt.Appendf(nil, profilerSource, address)
	err = errors.Join(err, os.WriteFile(source, code, 0o600), os.WriteFile(overlay, mapping, 0o600))
	if err != nil {
		return err
	}
	return child.BuildGlossa(ctx, s.binary(), proxyOnly, "-overlay", overlay)
}

func download(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		return nil, errors.Join(fmt.Errorf("%s answered %s", url, response.Status), err)
	}
	return content, nil
}
