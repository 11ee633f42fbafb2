package store

import (
	"math/rand/v2"
	"slices"
	"sync"

	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/record"
)

const (
	// batchRecords spreads the cost of a transaction thin, and keeps a batch quick to search.
	batchRecords = 1024
	// batchRefusals is how many of them may be requests that Glossa itself refused.
	// Anyone can send those, with no key, so a flood of them must not fill the store.
	batchRefusals = 32
)

// A batch is what one transaction writes.
type batch struct {
	id int64
	// number is its place among the run's writes.
	number          int64
	count, refusals int
	newest          int64
	// rows is a JSON array.
	rows []byte
	keys []byte
	// parts has what the batch adds to each experiment, by digest.
	parts map[string]*part
	size  int
}

// A part is what a batch adds to an experiment.
type part struct {
	outcomes       []byte
	requests, lost int
	oldest, newest int64
}

func (b *batch) part(r *record.Record) *part {
	start := r.Start.UnixMilli()
	p := b.parts[r.Assignment.Digest]
	if p == nil {
		p = &part{oldest: start}
		b.parts[r.Assignment.Digest] = p
	}
	p.oldest = min(p.oldest, start)
	p.newest = max(p.newest, start)
	return p
}

// add returns the number of bytes by which the batch grew.
func (b *batch) add(r *record.Record, row []byte) int {
	before := len(b.rows) + len(b.keys)
	b.count++
	b.newest = max(b.newest, r.Start.UnixMilli())
	b.rows = appendRow(b.rows, row)
	b.keys = appendKey(b.keys, r.ID, b.id)
	if r.Completion != "" {
		b.keys = appendKey(b.keys, r.Completion, b.id)
	}
	grown := len(b.rows) + len(b.keys) - before
	if r.Assignment.Digest != "" {
		p := b.part(r)
		grown -= len(p.outcomes)
		p.outcomes = experiment.AppendOutcome(p.outcomes, r)
		p.requests++
		grown += len(p.outcomes)
	}
	b.size += grown
	return grown
}

// A buffer holds records, already encoded, until they are written. Nothing that uses it ever waits for the database.
type buffer struct {
	limit int

	mu sync.Mutex
	// open takes new records, and may be nil. The sealed batches wait, oldest first.
	open     *batch
	sealed   []*batch
	numbered int64
	// size is that of all the batches, and lastSize that of the last to be sealed.
	size, lastSize int
	counts         Counts
}

// Counts say what has become of the records that this process was given.
type Counts struct {
	// Buffered are waiting to be written, and Lost were dropped for lack of room.
	Buffered, Written, Lost int
}

// add drops the record if the buffer is full. The loss then goes to the store in its place.
func (b *buffer) add(r *record.Record) {
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	row := e.encode(r)
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.open == nil {
		b.open = newBatch(b.lastSize)
	}
	if r.Refused() {
		b.open.refusals++
		if b.open.refusals > batchRefusals || b.size >= b.limit {
			return
		}
	}
	if b.size >= b.limit {
		b.counts.Lost++
		if r.Assignment.Digest != "" {
			b.open.part(r).lost++
		}
		return
	}
	b.size += b.open.add(r, row)
	b.counts.Buffered++
	if b.open.count == batchRecords {
		b.seal()
	}
}

// newBatch has room for so many bytes of records from the start, since growing costs as much as encoding.
func newBatch(room int) *batch {
	return &batch{id: rand.Int64(), rows: make([]byte, 0, room), parts: map[string]*part{}}
}

func (b *buffer) seal() {
	b.numbered++
	b.open.number, b.lastSize = b.numbered, b.open.size
	b.sealed, b.open = append(b.sealed, b.open), nil
}

// waiting returns the sealed batches. With all, it first seals the open one.
func (b *buffer) waiting(all bool) []*batch {
	b.mu.Lock()
	defer b.mu.Unlock()
	if all && b.open != nil {
		b.seal()
	}
	return slices.Clone(b.sealed)
}

// written drops the oldest sealed batch.
func (b *buffer) written() {
	b.mu.Lock()
	defer b.mu.Unlock()
	done := b.sealed[0]
	b.sealed[0] = nil
	b.sealed = b.sealed[1:]
	b.size -= done.size
	b.counts.Buffered -= done.count
	b.counts.Written += done.count
}

func (b *buffer) count() Counts {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.counts
}

func (b *buffer) empty() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.open == nil && len(b.sealed) == 0
}
