package bench

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// rerunIsolated runs this program again in a new network namespace. A user namespace lets anyone make one.
func rerunIsolated(ctx context.Context, out io.Writer) error {
	again := exec.CommandContext(ctx, "/proc/self/exe", os.Args[1:]...)
	again.Stdout, again.Stderr = out, os.Stderr
	again.Cancel = func() error { return again.Process.Signal(syscall.SIGTERM) } // so that it stops its proxies
	again.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	if err := again.Start(); err != nil {
		return notIsolated(err)
	}
	if err := again.Wait(); err != nil {
		return fmt.Errorf("the run in a network of its own failed: %w", err)
	}
	return nil
}

// raiseLoopback brings up the interface, which is down in a new namespace.
func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return notIsolated(err)
	}
	defer unix.Close(socket)
	link, err := unix.NewIfreq("lo")
	if err == nil {
		err = unix.IoctlIfreq(socket, unix.SIOCGIFFLAGS, link)
	}
	if err == nil && link.Uint16()&unix.IFF_UP == 0 {
		link.SetUint16(link.Uint16() | unix.IFF_UP)
		err = unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, link)
	}
	if err != nil {
		return notIsolated(err)
	}
	return nil
}

func notIsolated(cause error) error {
	return fmt.Errorf("the routers are started only in a network namespace with nothing but loopback, "+
		"and none can be had (%w); "+
		"allow user namespaces, or pass --no-gateways", cause)
}
