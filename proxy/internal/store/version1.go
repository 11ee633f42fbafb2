package store

import (
	"context"
	"encoding/binary"
	"errors"
	"time"

	"glossa/policies"
	"glossa/proxy/internal/record"
)

// Version 1 packed records into glossa_batches. They are converted a few batches at a time while Glossa
// serves, so that a large store does not hold up a start, and replicas of that version may still add some.

// convertedAtOnce keeps a transaction short when the batches are full, and worth its commit when they are not.
const convertedAtOnce = 32

var errDamaged = errors.New("a stored batch of records is damaged")

// convert moves some batches of version 1 to their new table, and reports whether it found any.
// Deleting a row claims it. A batch keeps its id, so its keys stay true.
func (s *Store) convert(ctx context.Context) (found bool, err error) {
	type packed struct {
		id, newest int64
		data       []byte
	}
	var one packed
	var claimed []packed
	err = s.db.transact(ctx, func(t *transaction) {
		const query = `DELETE FROM glossa_batches
			WHERE id IN (SELECT id FROM glossa_batches ORDER BY newest DESC LIMIT $1) RETURNING id, newest, records`
		t.each(query, []any{convertedAtOnce}, []any{&one.id, &one.newest, &one.data}, func() error {
			claimed = append(claimed, one)
			return nil
		})
		for _, old := range claimed {
			rows, damage := unpack(old.data)
			if damage != nil {
				s.logger.Error("some records of an earlier version could not be read", "cause", damage.Error())
			}
			t.addBatch(old.id, old.newest, rows)
		}
	})
	return len(claimed) > 0, err
}

// unpack returns the rows of a batch of version 1, as far as it is sound. Each record there is its length
// in four bytes, and then its fields.
func unpack(batch []byte) (rows []byte, err error) {
	var u unpacker
	var e encoder
	for len(batch) > 0 {
		if len(batch) < 4 || uint64(len(batch)-4) < uint64(binary.LittleEndian.Uint32(batch)) {
			return rows, errDamaged
		}
		end := 4 + int(binary.LittleEndian.Uint32(batch))
		u.data, batch = batch[4:end], batch[end:]
		r := u.record()
		if u.damaged {
			return rows, errDamaged
		}
		rows = appendRow(rows, e.encode(r))
	}
	return rows, nil
}

// An unpacker reads fields. A number is a varint. A name is spelt out once in a batch, and is a number after that.
type unpacker struct {
	data    []byte
	names   []string
	damaged bool
}

func (u *unpacker) record() *record.Record {
	r := &record.Record{ID: u.text(), Completion: u.text(), Start: u.time()}
	names(u, &r.Endpoint, &r.Client, &r.Failure, &r.Cause, &r.Set, &r.Model, &r.Withheld)
	numbers(u, &r.Status, &r.Usage.Prompt, &r.Usage.Completion, &r.Dropped.Prompt, &r.Dropped.Completion)
	numbers(u, &r.Duration, &r.FirstText, &r.Held)
	u.flags(&r.Stream, &r.CutShort, &r.Usage.Estimated, &r.Dropped.Estimated)
	r.Language = languageOf(u.name())
	names(u, &r.Rule)
	names(u, &r.Task)
	names(u, &r.First, &r.Delivered)
	names(u, &r.FirstCheck, &r.DeliveredCheck)
	for range u.count() {
		r.Reasons = append(r.Reasons,
			policies.Reason{Policy: u.name(), Why: u.name(), Evidence: u.name(), Fired: u.number() != 0})
	}
	for range u.count() {
		r.Attempts = append(r.Attempts, u.attempt())
	}
	names(u, &r.Assignment.Experiment, &r.Assignment.Digest, &r.Assignment.Arm)
	names(u, &r.Assignment.Source)
	numbers(u, &r.Assignment.Index)
	numbers(u, &r.Assignment.Unit)
	return r
}

func (u *unpacker) attempt() (a record.Attempt) {
	names(u, &a.Move)
	names(u, &a.Verdict)
	names(u, &a.Fault)
	names(u, &a.Found, &a.Upstream)
	a.Start, a.End = u.time(), u.time()
	numbers(u, &a.Status, &a.Offset)
	u.flags(&a.Used)
	return a
}

func (u *unpacker) number() uint64 {
	number, size := binary.Uvarint(u.data)
	u.data = u.data[max(0, size):]
	u.damaged = u.damaged || size < 0
	return number
}

// count reads the size of something that follows, which takes at least a byte for each part.
func (u *unpacker) count() int {
	size := u.number()
	if size > uint64(len(u.data)) {
		u.damaged = true
		return 0
	}
	return int(size)
}

func (u *unpacker) text() (text string) {
	size := u.count()
	text, u.data = string(u.data[:size]), u.data[size:]
	return text
}

func (u *unpacker) name() string {
	const none, speltNext, firstKnown = 0, 1, 2
	number := u.number()
	switch {
	case number == speltNext:
		u.names = append(u.names, u.text())
		return u.names[len(u.names)-1]
	case number >= firstKnown && number-firstKnown < uint64(len(u.names)):
		return u.names[number-firstKnown]
	case number != none:
		u.damaged = true
	}
	return ""
}

func (u *unpacker) time() time.Time { return time.UnixMicro(int64(u.number())).UTC() }

func (u *unpacker) flags(flags ...*bool) {
	bits := u.number()
	for i, flag := range flags {
		*flag = bits&(1<<i) != 0
	}
}

func numbers[N ~int | ~int64 | ~uint64](u *unpacker, values ...*N) {
	for _, value := range values {
		*value = N(u.number())
	}
}

func names[S ~string](u *unpacker, values ...*S) {
	for _, value := range values {
		*value = S(u.name())
	}
}
