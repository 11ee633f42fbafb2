package socket

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"syscall"
	"testing"
	"time"
)

// pair returns the two ends of a connection on loopback. The first is quick.
func pair(t *testing.T) (near net.Conn, far *net.TCPConn) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	dialled, dialErr := net.Dial("tcp", listener.Addr().String())
	accepted, acceptErr := listener.Accept()
	if err := errors.Join(dialErr, acceptErr); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		dialled.Close()
		accepted.Close()
	})
	return Quick(dialled), accepted.(*net.TCPConn)
}

func TestWritesOfAnySizeArriveInOrderThoughTheBuffersFill(t *testing.T) {
	near, far := pair(t)
	sent := make([]byte, 16<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(sent)
	go func() {
		defer near.Close()
		random := rand.New(rand.NewPCG(1, 2))
		for rest := sent; len(rest) > 0; {
			size := min(len(rest), random.IntN(1<<random.IntN(18)))
			cut := random.IntN(size + 1)
			if n, err := WriteBoth(near, rest[:cut], rest[cut:size]); n != size || err != nil {
				t.Errorf("wrote %d of %d bytes: %v", n, size, err)
				return
			}
			rest = rest[size:]
		}
	}()
	time.Sleep(50 * time.Millisecond) // for the buffers to fill
	if got, err := io.ReadAll(Quick(far)); err != nil || !bytes.Equal(got, sent) {
		t.Errorf("%d bytes arrived, and not as they were sent: %v", len(got), err)
	}
}

func TestAWaitingReadEndsAsAnOrdinaryOneDoes(t *testing.T) {
	for want, end := range map[error]func(near net.Conn, far *net.TCPConn){
		io.EOF:                 func(_ net.Conn, far *net.TCPConn) { far.Close() },
		syscall.ECONNRESET:     func(_ net.Conn, far *net.TCPConn) { _ = far.SetLinger(0); far.Close() },
		net.ErrClosed:          func(near net.Conn, _ *net.TCPConn) { near.Close() },
		os.ErrDeadlineExceeded: func(near net.Conn, _ *net.TCPConn) { _ = near.SetDeadline(time.Now()) },
	} {
		near, far := pair(t)
		time.AfterFunc(5*time.Millisecond, func() { end(near, far) })
		if n, err := near.Read(make([]byte, 8)); n != 0 || !errors.Is(err, want) {
			t.Errorf("read %d bytes with %v, want %v", n, err, want)
		}
	}
}

func TestAWritePastItsDeadlineSendsNothing(t *testing.T) {
	near, _ := pair(t)
	_ = near.SetDeadline(time.Unix(1, 0))
	if n, err := near.Write([]byte("late")); n != 0 || !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("wrote %d bytes: %v", n, err)
	}
}
