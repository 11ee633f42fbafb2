// Package child runs servers as child processes on loopback, for integration tests and the benchmark.
// The product does not link it.
package child

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"
)

// grace is how long a process may take to obey SIGTERM before it is killed.
const grace = 5 * time.Second

// A Process is a started command, whose output goes to a file.
type Process struct {
	cmd    *exec.Cmd
	log    string
	exited chan struct{}
}

// Start runs a command with its output in the file log. It inherits the environment less the
// GLOSSA_ variables, so that a developer's own settings change no result, and gets env besides.
func Start(log string, env []string, command ...string) (*Process, error) {
	output, err := os.Create(log)
	if err != nil {
		return nil, fmt.Errorf("creating the log of %s: %w", command[0], err)
	}
	defer output.Close()
	cmd := exec.Command(command[0], command[1:]...)
	inherited := slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "GLOSSA_") })
	cmd.Stdout = output
	cmd.Stderr = output
	cmd.Env = slices.Concat(inherited, env)
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("starting %s: %w", command[0], err)
	}
	p := &Process{cmd: cmd, log: log, exited: make(chan struct{})}
	go func() {
		defer close(p.exited)
		_ = cmd.Wait() // the state is read from cmd
	}()
	return p, nil
}

// PID returns the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Output returns what the process has written so far.
func (p *Process) Output() string {
	output, _ := os.ReadFile(p.log)
	return string(output)
}

// Await returns once url answers 200, asking at the given interval. It fails if the process exits or ctx ends.
func (p *Process) Await(ctx context.Context, url string, interval time.Duration) error {
	for !answers(ctx, url) {
		select {
		case <-p.exited:
			return fmt.Errorf("%s ended (%s) before it was ready:\n%s", p.cmd, p.cmd.ProcessState, p.Output())
		case <-ctx.Done():
			return fmt.Errorf("%s is not ready: %w\n%s", p.cmd, ctx.Err(), p.Output())
		case <-time.After(interval):
		}
	}
	return nil
}

func answers(ctx context.Context, url string) bool {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return false
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

// Stop ends the process, and reports an error unless it exited with status 0.
func (p *Process) Stop() error {
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // fails only if it has ended, or on Windows
	kill := time.AfterFunc(grace, func() { _ = p.cmd.Process.Kill() })
	defer kill.Stop()
	<-p.exited
	if !p.cmd.ProcessState.Success() {
		return fmt.Errorf("%s ended with %s", p.cmd, p.cmd.ProcessState)
	}
	return nil
}

// FreeAddresses returns n different loopback addresses that nothing listens on.
func FreeAddresses(n int) ([]string, error) {
	addresses := make([]string, n)
	for i := range addresses {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return nil, fmt.Errorf("finding a free port: %w", err)
		}
		defer listener.Close()
		addresses[i] = listener.Addr().String()
	}
	return addresses, nil
}

// BuildGlossa builds the binary as it is released, at path. It runs anywhere inside the checkout.
func BuildGlossa(ctx context.Context, path string, flags ...string) error {
	arguments := slices.Concat([]string{"build", "-trimpath", "-o", path}, flags, []string{"glossa/cmd/glossa"})
	build := exec.CommandContext(ctx, "go", arguments...)
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building Glossa: %w\n%s", err, output)
	}
	return nil
}
