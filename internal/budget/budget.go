// Package budget caps the memory that all requests together may hold.
package budget

import (
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"
)

// The reasons for which ReadAll stops early.
var (
	ErrTooLarge  = errors.New("over the size limit")
	ErrExhausted = errors.New("the memory for bodies is used up")
)

// A Budget is a number of bytes, lent out through leases.
type Budget struct {
	limit int64
	used  atomic.Int64
}

// New returns a budget of limit bytes.
func New(limit int) *Budget { return &Budget{limit: int64(limit)} }

// Used returns the bytes on loan.
func (b *Budget) Used() int { return int(b.used.Load()) }

// Lease returns an empty lease, which must be closed.
func (b *Budget) Lease() *Lease { return &Lease{budget: b} }

// A Lease is one request's share. It is safe for concurrent use.
type Lease struct {
	mu     sync.Mutex
	budget *Budget // nil once closed
	held   int64
}

// Take borrows n bytes. It reports false, and borrows nothing, if they are not there.
func (l *Lease) Take(n int) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.budget == nil {
		return false
	}
	if l.budget.used.Add(int64(n)) > l.budget.limit {
		l.budget.used.Add(-int64(n))
		return false
	}
	l.held += int64(n)
	return true
}

// Give returns n bytes that were taken.
func (l *Lease) Give(n int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.budget != nil {
		l.held -= int64(n)
		l.budget.used.Add(-int64(n))
	}
}

// Close returns all that is held. Later calls of Take fail.
func (l *Lease) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.budget != nil {
		l.budget.used.Add(-l.held)
		l.budget = nil
	}
}

// ReadAll reads r to its end on borrowed memory. length is the size that the sender announced,
// or negative. Memory is borrowed as bytes arrive, so announcing a body holds almost none.
// On an error it also returns what it has read.
func (l *Lease) ReadAll(r io.Reader, length, limit int) (data []byte, err error) {
	if length > limit {
		return nil, ErrTooLarge
	}
	for err == nil {
		if len(data) == cap(data) {
			room := nextRoom(len(data), length, limit)
			if !l.Take(room) {
				return data, ErrExhausted
			}
			data = slices.Grow(data, room)[: len(data) : len(data)+room]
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

// nextRoom says how much to grow a full buffer. One spare byte lets the last read see the end.
func nextRoom(have, length, limit int) int {
	const trusted, guess = 64 << 10, 2 << 10
	if length >= have {
		return min(length+1-have, max(trusted, 3*have))
	}
	return min(limit+1-have, max(guess, have))
}
