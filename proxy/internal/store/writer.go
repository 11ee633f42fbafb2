package store

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"
)

const (
	// flushEvery is the most that kill -9 costs while the database is well, and how often an absent one is tried.
	flushEvery = 250 * time.Millisecond
	// writeTimeout gives up on a connection that has gone silent.
	writeTimeout = 15 * time.Second
)

// keepWriting is the one goroutine that empties the buffer.
func (s *Store) keepWriting(ctx context.Context) {
	defer close(s.stopped)
	tick := time.NewTicker(flushEvery)
	defer tick.Stop()
	for {
		select {
		case <-tick.C:
			s.noteResult(s.flush(ctx))
		case first := <-s.flushes:
			s.answerFlushes(ctx, first)
		case <-s.closing:
			s.finish(ctx, tick.C)
			return
		}
	}
}

// answerFlushes serves all who wait with one flush.
func (s *Store) answerFlushes(ctx context.Context, first chan<- error) {
	results := []chan<- error{first}
	for range len(s.flushes) {
		results = append(results, <-s.flushes)
	}
	err := s.flush(ctx)
	s.noteResult(err)
	for _, result := range results {
		result <- err
	}
}

func (s *Store) finish(ctx context.Context, tick <-chan time.Time) {
	for !s.buffer.empty() {
		err := s.flush(ctx)
		if ctx.Err() != nil {
			return
		}
		s.noteResult(err)
		if err != nil {
			<-tick
		}
	}
	_ = s.writeCases(ctx) // they are a sample
	s.endRun(ctx)
}

// flush does its maintenance even if it cannot write, since retention may be what makes room.
func (s *Store) flush(ctx context.Context) error {
	if err := withTimeout(ctx, s.prepare); err != nil {
		return err
	}
	recordsErr := s.drain(ctx)
	casesErr := withTimeout(ctx, s.writeCases)
	maintenanceErr := s.maintain(ctx)
	conversionErr := withTimeout(ctx, s.keepConverting)
	return cmp.Or(recordsErr, casesErr, maintenanceErr, conversionErr)
}

// drain writes the backlog before it seals the open batch, so that an outage makes no heap of small ones.
func (s *Store) drain(ctx context.Context) error {
	for _, all := range []bool{false, true} {
		for _, b := range s.buffer.waiting(all) {
			if err := withTimeout(ctx, func(ctx context.Context) error { return s.write(ctx, b) }); err != nil {
				return err
			}
			s.buffer.written()
			s.maintenance.note(b)
			if err := withTimeout(ctx, s.compact); err != nil {
				return err
			}
		}
	}
	return nil
}

func withTimeout(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	return work(ctx)
}

// write stores a batch once, however often it is called: a commit may succeed and its reply be lost.
func (s *Store) write(ctx context.Context, b *batch) error {
	return s.db.transact(ctx, func(t *transaction) {
		if !s.claimWrite(t, b.number) {
			return
		}
		if b.count > 0 {
			t.addBatch(b.id, b.newest, b.rows)
			t.addLooseKeys(b.newest, b.keys)
		}
		// In one order, so that two replicas never wait for each other's totals.
		for _, digest := range slices.Sorted(maps.Keys(b.parts)) {
			t.addPart(t.original(digest), b.parts[digest])
		}
	})
}

func (t *transaction) addBatch(id, newest int64, rows []byte) {
	if len(rows) > 0 {
		t.exec("INSERT INTO glossa_record_batches VALUES ($1, $2, $3)", id, newest, string(rows))
	}
}

func (t *transaction) addPart(digest string, p *part) {
	t.exec(`INSERT INTO glossa_totals AS old VALUES ($1, $2, $3, $4, $5) ON CONFLICT (digest) DO UPDATE SET
		requests = old.requests + excluded.requests, lost = old.lost + excluded.lost,
		oldest = CASE WHEN old.oldest < excluded.oldest THEN old.oldest ELSE excluded.oldest END,
		newest = CASE WHEN old.newest > excluded.newest THEN old.newest ELSE excluded.newest END`,
		digest, p.requests, p.lost, p.oldest, p.newest)
	if p.requests > 0 {
		t.addPage(digest, p.outcomes)
	}
}
