package bench

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// cpuTime reads a process's own CPU clock: user and system time of all its threads, in nanoseconds.
func cpuTime(pid int) (time.Duration, error) {
	const schedulerClock = 2 // the id is made as clock_getcpuclockid(3) makes it
	var now unix.Timespec
	if err := unix.ClockGettime(int32(^pid<<3|schedulerClock), &now); err != nil {
		return 0, fmt.Errorf("reading the CPU clock of process %d: %w", pid, err)
	}
	return time.Duration(now.Nano()), nil
}

func residentBytes(pid int) (int, error) {
	var total, resident int
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	if err == nil {
		_, err = fmt.Sscan(string(statm), &total, &resident)
	}
	if err != nil {
		return 0, fmt.Errorf("reading the memory of process %d: %w", pid, err)
	}
	return resident * os.Getpagesize(), nil
}

// shareCores moves this process off one core, and returns the words that run a command on
// that core alone. It returns none without taskset or a second core.
func shareCores() ([]string, error) {
	var allowed unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		return nil, fmt.Errorf("listing the cores: %w", err)
	}
	var cores []string
	for core := 0; len(cores) < allowed.Count(); core++ {
		if allowed.IsSet(core) {
			cores = append(cores, strconv.Itoa(core))
		}
	}
	taskset, _ := exec.LookPath("taskset")
	if taskset == "" || len(cores) < 2 {
		return nil, nil
	}
	last := len(cores) - 1
	move := exec.Command(taskset, "--all-tasks", "--cpu-list", "--pid", strings.Join(cores[:last], ","), strconv.Itoa(os.Getpid()))
	if output, err := move.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("pinning the load generator: %w: %s", err, output)
	}
	return []string{taskset, "--cpu-list", cores[last]}, nil
}
