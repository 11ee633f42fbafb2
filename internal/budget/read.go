package budget

import (
	"errors"
	"io"
	"math/bits"
	"slices"
	"sync"
)

// The reasons for which ReadAll stops early.
var (
	ErrTooLarge  = errors.New("over the size limit")
	ErrExhausted = errors.New("the memory for bodies is used up")
)

const (
	// MaxRecycled is the size of the largest buffer that is used again. It is also all that a body can hold before it arrives.
	MaxRecycled = 1 << recycledBits

	recycledBits = 16
	// guess is the room for a body of unknown size, at first.
	guess = 4 << 10
	// growth is how many times its size the start of an announced body may borrow. The starts
	// that are copied on the way add up to a seventh of the body.
	growth = 8
)

// ReadAll reads r to its end on borrowed memory. length is the size that the sender announced,
// or negative. Memory is borrowed as bytes arrive, so announcing a body holds almost none.
// On an error it also returns what it has read.
//
// Once the lease is closed, the result may hold another's bytes, unless Share was called.
func (l *Lease) ReadAll(r io.Reader, length, limit int) (data []byte, err error) {
	if length > limit {
		return nil, ErrTooLarge
	}
	for err == nil {
		if len(data) == cap(data) {
			size := nextSize(len(data), length, limit)
			if !l.Take(size - len(data)) {
				return data, ErrExhausted
			}
			data = l.grow(data, size)
		}
		var n int
		n, err = r.Read(data[len(data):cap(data)])
		if data = data[:len(data)+n]; len(data) > limit {
			return data, ErrTooLarge
		}
	}
	if !errors.Is(err, io.EOF) {
		return data, err
	}
	if len(data) < length {
		return data, io.ErrUnexpectedEOF
	}
	return data, nil
}

// nextSize returns the size for a buffer that is full. One spare byte lets the last read see the end.
func nextSize(have, length, limit int) int {
	if size := max(guess, 2*have); length < have && size < limit {
		return size
	} else if length < have {
		return limit + 1
	}
	size := length + 1
	for size > MaxRecycled && size/growth > have {
		size /= growth
	}
	return size
}

// grow returns data in a buffer of the given capacity.
func (l *Lease) grow(data []byte, size int) []byte {
	if len(data) == 0 && size <= MaxRecycled {
		if buffer := l.recycle(size); buffer != nil {
			return buffer[:0:size]
		}
	}
	return append(make([]byte, 0, size), data...)
}

// recycle returns a used buffer, or nil if the lease could not hand it back.
func (l *Lease) recycle(size int) []byte {
	l.mu.Lock()
	defer l.mu.Unlock()
	slot := slices.Index(l.recycled[:], nil)
	if slot < 0 || l.shared || l.budget == nil {
		return nil
	}
	l.recycled[slot] = l.budget.spare.get(size)
	return *l.recycled[slot]
}

// spareBuffers has a pool for each power of two. A used buffer is in the processor's cache, and costs the collector nothing.
type spareBuffers [recycledBits + 1]sync.Pool

func (s *spareBuffers) get(size int) *[]byte {
	class := bits.Len(uint(size - 1))
	if buffer, ok := s[class].Get().(*[]byte); ok {
		return buffer
	}
	return new(make([]byte, 1<<class))
}

func (s *spareBuffers) put(buffer *[]byte) { s[bits.Len(uint(len(*buffer)-1))].Put(buffer) }
