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

func portkeyInstallation() installation {
	return installation{"peers/portkey", "package-lock.json", [][]string{{"npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts"}}}
}

func litellmInstallation() installation {
	return installation{"peers/litellm", "requirements.txt", [][]string{
		{"python3", "-m", "venv", "venv"},
		{"venv/bin/pip", "install", "--quiet", "--no-deps", "--only-binary", ":all:", "--requirement", "requirements.txt"},
	}}
}

// folder is in the user's cache, and changes with the pinned versions.
func (i installation) folder() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	lock, err := peers.ReadFile(path.Join(i.source, i.lock))
	return filepath.Join(cache, "glossa", "bench", fmt.Sprintf("%s-%.4x", path.Base(i.source), sha256.Sum256(lock))), err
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

// prepareGateways installs them, and makes sure that they will have no network but loopback: both can reach for outside
// hosts, and Portkey listens on every address. If that takes a new process, it reports that the benchmark ran there.
func prepareGateways(ctx context.Context, out io.Writer) (ran bool, err error) {
	for _, i := range []installation{portkeyInstallation(), litellmInstallation()} {
		if err := i.install(ctx); err != nil {
			return false, fmt.Errorf("installing the gateways, which needs npm and Python, and which --no-gateways leaves out: %w", err)
		}
	}
	links, err := net.Interfaces()
	if err != nil {
		return false, fmt.Errorf("listing the network's interfaces: %w", err)
	}
	if slices.ContainsFunc(links, func(link net.Interface) bool { return link.Flags&(net.FlagUp|net.FlagLoopback) == net.FlagUp }) {
		return true, rerunIsolated(ctx, out)
	}
	return false, raiseLoopback()
}

func (s *session) portkey(address string) (recipe, error) {
	folder, err := portkeyInstallation().folder()
	_, port, _ := net.SplitHostPort(address)
	return recipe{
		command: []string{"node", filepath.Join(folder, "node_modules/@portkey-ai/gateway/build/start-server.js"), "--port=" + port, "--headless"},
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
	folder, err := litellmInstallation().folder()
	host, port, _ := net.SplitHostPort(address)
	config := filepath.Join(s.dir, "litellm.yaml")
	return recipe{
		command: []string{filepath.Join(folder, "venv/bin/litellm"), "--config", config, "--host", host, "--port", port, "--telemetry", "False"},
		env: []string{
			"LITELLM_LOCAL_MODEL_COST_MAP=True", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS=True", "LITELLM_LOCAL_BLOG_POSTS=True",
			"LITELLM_LOCAL_POLICY_TEMPLATES=True", "LITELLM_MODE=PRODUCTION", "LITELLM_LOG=ERROR", "NO_PROXY=" + host,
		},
		ready:   "/health/liveliness",
		gateway: true, mostRequests: 100, mostStreams: 8, // more streams would fill its core
	}, errors.Join(err, os.WriteFile(config, fmt.Appendf(nil, litellmConfig, s.upstream.address()), 0o600))
}
