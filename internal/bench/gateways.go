package bench

import (
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
)

// peers holds the gateways' pinned versions, and the program that runs CLD2.
//
//go:embed peers
var peers embed.FS

// litellmConfig takes the upstream's address. The headers are forwarded for the sake of indexHeader.
const litellmConfig = `model_list:
  - model_name: bench
    litellm_params: {model: openai/bench, api_base: "http://%s/v1", api_key: unused}
general_settings: {forward_client_headers_to_llm_api: true}
`

// An installation is a gateway's files in peers, and the commands that install it beside a copy of them.
type installation struct {
	source, lock string
	commands     [][]string
}

// installationOf returns that of a contender, and false if it needs none.
func installationOf(name string) (installation, bool) {
	pip := [][]string{
		{"python3", "-m", "venv", "venv"},
		{"venv/bin/pip", "install", "--quiet", "--no-deps",
			"--only-binary", ":all:", "--requirement", "requirements.txt"},
	}
	switch name {
	case vllmRouter, sglangRouter:
		return installation{"peers/routers", "requirements.txt", pip}, true
	case litellm:
		return installation{"peers/litellm", "requirements.txt", pip}, true
	case portkey:
		npm := [][]string{{"npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts"}}
		return installation{"peers/portkey", "package-lock.json", npm}, true
	}
	return installation{}, false
}

// installed returns the path of a file in a contender's installation.
func installed(name, file string) (string, error) {
	i, _ := installationOf(name)
	folder, err := i.folder()
	return filepath.Join(folder, file), err
}

// folder is in the user's cache, and changes with the pinned versions.
func (i installation) folder() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	lock, err := peers.ReadFile(path.Join(i.source, i.lock))
	return filepath.Join(cache, "glossa", "bench",
		fmt.Sprintf("%s-%.4x", path.Base(i.source), sha256.Sum256(lock))), err
}

func (i installation) install(ctx context.Context) error {
	folder, err := i.folder()
	if err != nil {
		return err
	}
	done := filepath.Join(folder, "installed")
	if _, err := os.Stat(done); err == nil {
		return nil
	}
	fmt.Fprintln(os.Stderr, "installing", folder)
	source, err := fs.Sub(peers, i.source)
	if err := errors.Join(err, os.RemoveAll(folder), os.CopyFS(folder, source)); err != nil {
		return err
	}
	for _, words := range i.commands {
		command := exec.CommandContext(ctx, words[0], words[1:]...)
		command.Dir = folder
		if output, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", command, err, output)
		}
	}
	return os.WriteFile(done, nil, 0o600)
}

// prepareGateways installs those among the contenders, and makes sure that they will have no network but loopback:
// they can reach for outside hosts, and Portkey listens on every address. If that takes a new process, it reports
// that the benchmark ran there.
func prepareGateways(ctx context.Context, contenders []string, out io.Writer) (ran bool, err error) {
	for _, name := range contenders {
		i, needed := installationOf(name)
		if !needed {
			continue
		}
		if err := i.install(ctx); err != nil {
			return false, fmt.Errorf("installing %s, which --no-gateways leaves out: %w", name, err)
		}
	}
	links, err := net.Interfaces()
	if err != nil {
		return false, fmt.Errorf("listing the network's interfaces: %w", err)
	}
	if slices.ContainsFunc(links, func(link net.Interface) bool {
		return link.Flags&(net.FlagUp|net.FlagLoopback) == net.FlagUp
	}) {
		return true, rerunIsolated(ctx, out)
	}
	return false, raiseLoopback()
}

// router starts vllm-router or sglang-router, which take the same flags.
func (s *session) router(name, address, metrics string) (recipe, error) {
	program, err := installed(name, "venv/bin/"+name)
	host, port, _ := net.SplitHostPort(address)
	_, metricsPort, _ := net.SplitHostPort(metrics)
	return recipe{
		command: []string{
			program, "--host", host, "--port", port, "--prometheus-host", host, "--prometheus-port", metricsPort,
			"--worker-urls", "http://" + s.upstream.address(), "--policy", "round_robin",
		},
		ready: "/readiness",
	}, err
}

func (s *session) portkey(address string) (recipe, error) {
	program, err := installed(portkey, "node_modules/@portkey-ai/gateway/build/start-server.js")
	_, port, _ := net.SplitHostPort(address)
	return recipe{
		command: []string{"node", program, "--port=" + port, "--headless"},
		env:     []string{"NODE_ENV=production"},
		ready:   "/",
		headers: map[string]string{
			"X-Portkey-Provider":        "openai",
			"X-Portkey-Custom-Host":     "http://" + s.upstream.address() + "/v1",
			"X-Portkey-Forward-Headers": indexHeader,
		},
		gateway: true, mostRequests: 1000,
	}, err
}

func (s *session) litellm(address string) (recipe, error) {
	program, err := installed(litellm, "venv/bin/litellm")
	host, port, _ := net.SplitHostPort(address)
	config := filepath.Join(s.dir, "litellm.yaml")
	return recipe{
		command: []string{program, "--config", config, "--host", host, "--port", port, "--telemetry", "False"},
		env: []string{
			"LITELLM_LOCAL_MODEL_COST_MAP=True",
			"LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS=True", "LITELLM_LOCAL_BLOG_POSTS=True",
			"LITELLM_LOCAL_POLICY_TEMPLATES=True", "LITELLM_MODE=PRODUCTION", "LITELLM_LOG=ERROR", "NO_PROXY=" + host,
		},
		ready:   "/health/liveliness",
		gateway: true, mostRequests: 100, mostStreams: 8, // more streams would fill its core
	}, errors.Join(err, os.WriteFile(config, fmt.Appendf(nil, litellmConfig, s.upstream.address()), 0o600))
}
