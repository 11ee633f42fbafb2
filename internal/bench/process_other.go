//go:build !linux

package bench

import (
	"errors"
	"time"
)

var errNotLinux = errors.New("the benchmark reads Linux's process clocks; run it on Linux")

func cpuTime(int) (time.Duration, error) { return 0, errNotLinux }

func residentBytes(int) (int, error) { return 0, errNotLinux }

func shareCores() ([]string, error) { return nil, errNotLinux }
