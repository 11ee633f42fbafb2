package socket

import (
	"io"
	"net"
	"os"
	"syscall"
	"unsafe"
)

// longestQuick bounds the time for which the scheduler is not told, at some tens of microseconds.
// A larger transfer also wakes the monitor, which must preempt the long work that may follow it.
const longestQuick = 64 << 10

// Quick returns conn with cheaper reads and writes, if it is plain TCP. The result takes one reader
// and one writer at a time. Deadlines and Close work as before.
func Quick(conn net.Conn) net.Conn {
	tcp, ok := conn.(*net.TCPConn)
	if !ok {
		return conn
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return conn
	}
	c := &quickConn{TCPConn: tcp, raw: raw}
	c.tryRead, c.tryWrite = c.in.read, c.out.write
	return c
}

type quickConn struct {
	*net.TCPConn
	raw syscall.RawConn
	// The calls' arguments are fields, and their functions are bound once, so that a call allocates nothing.
	in                input
	out               output
	tryRead, tryWrite func(fd uintptr) (done bool)
}

type input struct {
	into  []byte
	count uintptr
	errno syscall.Errno
}

func (in *input) read(fd uintptr) bool {
	//nolint:gosec // the kernel writes within the slice
	in.count, _, in.errno = syscall.RawSyscall(syscall.SYS_READ, fd, uintptr(unsafe.Pointer(&in.into[0])), uintptr(len(in.into)))
	return in.errno != syscall.EAGAIN
}

func (c *quickConn) Read(p []byte) (int, error) {
	if len(p) == 0 || len(p) > longestQuick {
		return c.TCPConn.Read(p)
	}
	c.in.into = p
	err := c.raw.Read(c.tryRead)
	c.in.into = nil
	switch {
	case err != nil:
		return 0, err
	case c.in.errno == syscall.EINTR:
		return c.TCPConn.Read(p)
	case c.in.errno != 0:
		return 0, &net.OpError{Op: "read", Net: "tcp", Err: os.NewSyscallError("read", c.in.errno)}
	case c.in.count == 0:
		return 0, io.EOF
	}
	return int(c.in.count), nil
}

type output struct {
	parts [2]syscall.Iovec
	count int
}

func (out *output) write(fd uintptr) bool {
	//nolint:gosec // the kernel reads within the parts
	if count, _, errno := syscall.RawSyscall(syscall.SYS_WRITEV, fd, uintptr(unsafe.Pointer(&out.parts)), uintptr(len(out.parts))); errno == 0 {
		out.count = int(count)
	}
	return true
}

func (c *quickConn) Write(p []byte) (int, error) { return c.writeBoth(p, nil) }

// writeBoth tries once. It leaves any waiting, and the reporting of errors, to an ordinary write of the rest.
func (c *quickConn) writeBoth(head, body []byte) (written int, err error) {
	if size := len(head) + len(body); size <= longestQuick {
		c.out.parts = [2]syscall.Iovec{vector(head), vector(body)}
		_ = c.raw.Write(c.tryWrite)
		if written, c.out = c.out.count, (output{}); written == size {
			return written, nil
		}
	}
	ofHead := min(written, len(head))
	rest, err := (&net.Buffers{head[ofHead:], body[written-ofHead:]}).WriteTo(c.TCPConn)
	return written + int(rest), err
}

func vector(b []byte) syscall.Iovec {
	v := syscall.Iovec{Base: unsafe.SliceData(b)} //nolint:gosec // with its length
	v.SetLen(len(b))
	return v
}
