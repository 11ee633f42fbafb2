//go:build !linux

package bench

import (
	"context"
	"errors"
	"io"
	"time"
)

var errNotLinux = errors.New("the benchmark reads Linux's process clocks; run it on Linux")

func cpuTime(int) (time.Duration, error) { return 0, errNotLinux }

func memoryBytes(int, memory) (int, error) { return 0, errNotLinux }

func raiseFileLimit() error { return errNotLinux }

func rerunIsolated(context.Context, io.Writer) error { return errNotLinux }

func raiseLoopback() error { return errNotLinux }

func shareCores() ([]string, error) { return nil, errNotLinux }
