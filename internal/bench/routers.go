package bench

import (
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// peers holds the routers' pinned versions, and the program that runs CLD2.
//
//go:embed peers
var peers embed.FS

// routersFolder is in the user's cache, and changes with the pinned versions.
func routersFolder() (folder string, requirements []byte, err error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", nil, err
	}
	requirements, err = peers.ReadFile("peers/routers/requirements.txt")
	name := fmt.Sprintf("routers-%.4x", sha256.Sum256(requirements))
	return filepath.Join(cache, "glossa", "bench", name), requirements, err
}

func installRouters(ctx context.Context) error {
	folder, requirements, err := routersFolder()
	if err != nil {
		return err
	}
	done := filepath.Join(folder, "installed")
	if _, err := os.Stat(done); err == nil {
		return nil
	}
	fmt.Fprintln(os.Stderr, "installing", folder)
	list := filepath.Join(folder, "requirements.txt")
	err = errors.Join(os.RemoveAll(folder), os.MkdirAll(folder, 0o750), os.WriteFile(list, requirements, 0o600))
	if err != nil {
		return err
	}
	for _, words := range [][]string{
		{"python3", "-m", "venv", "venv"},
		{"venv/bin/pip", "install", "--quiet", "--no-deps", "--only-binary", ":all:", "--requirement", list},
	} {
		command := exec.CommandContext(ctx, words[0], words[1:]...)
		command.Dir = folder
		output, err := command.CombinedOutput()
		if err != nil {
			return fmt.Errorf("%s: %w\n%s", command, err, output)
		}
	}
	return os.WriteFile(done, nil, 0o600)
}

// prepareRouters installs them, and makes sure that they will have no network but loopback, since they can reach for
// outside hosts. If that takes a new process, it reports that the benchmark ran there.
func prepareRouters(ctx context.Context, out io.Writer) (ran bool, err error) {
	if err := installRouters(ctx); err != nil {
		return false, fmt.Errorf("installing the routers, which needs Python, and which --no-gateways leaves out: %w",
			err)
	}
	links, err := net.Interfaces()
	if err != nil {
		return false, fmt.Errorf("listing the network's interfaces: %w", err)
	}
	leadsOut := func(link net.Interface) bool { return link.Flags&(net.FlagUp|net.FlagLoopback) == net.FlagUp }
	if slices.ContainsFunc(links, leadsOut) {
		return true, rerunIsolated(ctx, out)
	}
	return false, raiseLoopback()
}

// router starts vllm-router or sglang-router, which take the same flags.
func (s *session) router(name, address, metrics string) (recipe, error) {
	folder, _, err := routersFolder()
	module := strings.ReplaceAll(name, "-", "_") + ".launch_router"
	host, port, _ := net.SplitHostPort(address)
	_, metricsPort, _ := net.SplitHostPort(metrics)
	return recipe{
		command: []string{
			filepath.Join(folder, "venv/bin/python"), "-m", module, "--host", host, "--port", port,
			"--prometheus-host", host, "--prometheus-port", metricsPort,
			"--worker-urls", "http://" + s.upstream.address(), "--policy", "round_robin",
		},
		ready: "/readiness",
	}, err
}
