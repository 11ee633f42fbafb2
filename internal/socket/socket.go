// Package socket makes short reads and writes on a TCP connection cheaper.
//
// Go tells its scheduler of each system call, in case that blocks. This wakes the runtime's monitor
// thread, which may hand the processor to yet another thread. A socket's calls never block, and
// a proxy makes little else, so on Linux the short ones are made without telling.
package socket

import (
	"io"
	"net"
)

// WriteBoth writes head and then body, in one system call where it can.
func WriteBoth(w io.Writer, head, body []byte) (int, error) {
	if c, ok := w.(interface {
		writeBoth(head, body []byte) (int, error)
	}); ok {
		return c.writeBoth(head, body)
	}
	n, err := (&net.Buffers{head, body}).WriteTo(w)
	return int(n), err
}
