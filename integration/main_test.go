//go:build integration

// Package integration tests the built binary between the official SDKs and a real llama-server.
// A missing tool fails the run. docs/contributing.md lists what is needed.
package integration

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"glossa/internal/child"
)

// rig is what all tests share. TestMain sets it before any runs.
var rig struct {
	binary string
	llama  *llamaServer
}

func TestMain(m *testing.M) {
	if err := runWithRig(m); err != nil {
		fmt.Fprintln(os.Stderr, "integration:", err)
		os.Exit(1)
	}
}

func runWithRig(m *testing.M) error {
	dir, err := os.MkdirTemp("", "glossa-integration")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	const firstRun = 8 * time.Minute // it compiles Glossa and installs llama.cpp
	ctx, cancel := context.WithTimeout(context.Background(), firstRun)
	defer cancel()

	rig.binary = filepath.Join(dir, "glossa")
	if err := child.BuildGlossa(ctx, rig.binary); err != nil {
		return err
	}
	rig.llama, err = startLlama(ctx, dir)
	if err != nil {
		return err
	}
	defer rig.llama.stop()
	m.Run()
	return nil
}

// eventually waits until done reports true, and fails the test after patience.
func eventually(t *testing.T, patience time.Duration, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited %s for %s", patience, what)
		}
	}
}
