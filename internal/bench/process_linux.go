package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// processTree lists a process and its living descendants.
func processTree(pid int) []int {
	members := []int{pid}
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid)) // the pattern is sound
	for _, list := range lists {
		children, _ := os.ReadFile(list) // a thread may have ended since
		for field := range strings.FieldsSeq(string(children)) {
			if child, err := strconv.Atoi(field); err == nil {
				members = append(members, processTree(child)...)
			}
		}
	}
	return members
}

// cpuTime adds up the CPU clocks of a process tree: user and system time of all its threads, in nanoseconds.
func cpuTime(pid int) (sum time.Duration, err error) {
	const schedulerClock = 2 // the id is made as clock_getcpuclockid(3) makes it
	for _, member := range processTree(pid) {
		var now unix.Timespec
		if err := unix.ClockGettime(int32(^member<<3|schedulerClock), &now); err != nil {
			return 0, fmt.Errorf("reading the CPU clock of process %d: %w", member, err)
		}
		sum += time.Duration(now.Nano())
	}
	return sum, nil
}

// memoryBytes adds up one kind of memory over a process tree.
func memoryBytes(pid int, kind memory) (sum int, err error) {
	for _, member := range processTree(pid) {
		var kibibytes int
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", member))
		if err == nil {
			_, value, _ := strings.Cut(string(status), string(kind)+":")
			_, err = fmt.Sscan(value, &kibibytes)
		}
		if err != nil {
			return 0, fmt.Errorf("reading the memory of process %d: %w", member, err)
		}
		sum += kibibytes << 10
	}
	return sum, nil
}

// raiseFileLimit lets nginx open as many sockets as a Go program may. Go raises only its own limit, unless asked.
func raiseFileLimit() error {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit); err != nil {
		return fmt.Errorf("reading the limit on open files: %w", err)
	}
	return syscall.Setrlimit(syscall.RLIMIT_NOFILE, &limit)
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
	move := exec.Command(taskset, "--all-tasks", "--cpu-list", "--pid",
		strings.Join(cores[:last], ","), strconv.Itoa(os.Getpid()))
	if output, err := move.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("pinning the load generator: %w: %s", err, output)
	}
	return []string{taskset, "--cpu-list", cores[last]}, nil
}
