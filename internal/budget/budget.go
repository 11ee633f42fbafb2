// Package budget caps the memory that all requests together may hold.
package budget

import (
	"sync"
	"sync/atomic"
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
	if l.budget == nil {
		return
	}
	l.budget.used.Add(-l.held)
	l.budget = nil
}
