package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"
)

const (
	// heartbeat is how often a run shows that it is alive, and deletes what is past retention.
	heartbeat = 10 * time.Second
	// silence is how long a run may go without a sign before it counts as interrupted.
	silence = 3 * heartbeat
	// fullPage holds about 400 outcomes, at which size reading costs more than finding.
	fullPage = 16 << 10
	// maxLooseWrites is how many batches may leave small rows before those are joined.
	maxLooseWrites = 64
	// maxExpired keeps one round of deleting short. It is far above what a heartbeat's traffic adds.
	maxExpired = 5000
	// expiryTimeout allows for deleting a very large experiment, which goes all at once.
	expiryTimeout = 5 * time.Minute
)

// maintenance says when the writer's housekeeping is due.
type maintenance struct {
	looseWrites, looseKeys int
	lastHeartbeat          time.Time
	// converted is set once no batch of version 1 was found, until the next heartbeat.
	converted bool
}

func (u *maintenance) note(b *batch) {
	u.looseWrites, u.looseKeys = u.looseWrites+1, u.looseKeys+len(b.keys)
}

// compact joins the small rows that light traffic leaves, so that the cost of reading does not depend on
// how fast records came. Deleting a row claims it, so any replica can compact after any other.
func (s *Store) compact(ctx context.Context) error {
	if s.maintenance.looseWrites < maxLooseWrites && s.maintenance.looseKeys < spreadAt {
		return nil
	}
	s.maintenance.looseWrites, s.maintenance.looseKeys = 0, 0
	return s.db.transact(ctx, func(t *transaction) {
		t.joinKeys()
		t.joinPages()
	})
}

func (t *transaction) addPage(digest string, page []byte) {
	loose := 0
	if len(page) < fullPage {
		loose = 1
	}
	t.exec("INSERT INTO glossa_outcomes VALUES ($1, $2, $3)", digest, loose, page)
}

func (t *transaction) joinPages() {
	var digest string
	var page []byte
	joined := map[string][]byte{}
	const query = "DELETE FROM glossa_outcomes WHERE loose = 1 RETURNING digest, page"
	t.each(query, nil, []any{&digest, &page}, func() error {
		joined[digest] = append(joined[digest], page...)
		return nil
	})
	for digest, page := range joined {
		t.addPage(digest, page)
	}
}

// maintain shows that the run is alive, and applies retention, once a heartbeat.
func (s *Store) maintain(ctx context.Context) error {
	now := time.Now()
	if now.Sub(s.maintenance.lastHeartbeat) < heartbeat {
		return nil
	}
	s.maintenance.lastHeartbeat, s.maintenance.converted = now, false
	err := withTimeout(ctx, func(ctx context.Context) error {
		expired := now.Add(-s.caseRetention).UnixMilli()
		return cmp.Or(s.db.transact(ctx, s.recordHeartbeat), s.db.eraseCases(ctx, "captured < $1", expired))
	})
	if s.retention == 0 || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, expiryTimeout)
	defer cancel()
	return cmp.Or(err, s.db.transact(ctx, func(t *transaction) { t.expire(now.Add(-s.retention)) }))
}

// keepConverting converts for a part of each flush, until nothing of version 1 is left.
func (s *Store) keepConverting(ctx context.Context) error {
	for began := time.Now(); !s.maintenance.converted && time.Since(began) < flushEvery/2; {
		found, err := s.convert(ctx)
		if err != nil {
			return err
		}
		s.maintenance.converted = !found
	}
	return nil
}

// expire deletes the records from before the cutoff. An experiment's outcomes and feedback go all at
// once, when its last request is that old: its intervals would not hold over a sliding window.
func (t *transaction) expire(cutoff time.Time) {
	before := cutoff.UnixMilli()
	for _, table := range []string{"glossa_record_batches", "glossa_batches", "glossa_keys"} {
		oldest := fmt.Sprintf("SELECT newest FROM %s WHERE newest < $1 ORDER BY newest LIMIT %d", table, maxExpired)
		t.exec("DELETE FROM "+table+" WHERE newest IN ("+oldest+")", before)
	}
	t.exec("DELETE FROM glossa_feedback WHERE digest = '' AND received < $1", before)
	t.exec("DELETE FROM glossa_reviews WHERE digest = '' AND reviewed < $1", before)

	var digest string
	var ended []string
	t.each("DELETE FROM glossa_totals WHERE newest < $1 RETURNING digest", []any{before}, []any{&digest}, func() error {
		ended = append(ended, digest)
		return nil
	})
	for _, digest := range ended {
		for _, table := range []string{"glossa_outcomes", "glossa_feedback", "glossa_reviews"} {
			t.exec("DELETE FROM "+table+" WHERE digest = $1", digest)
		}
	}
	t.exec("DELETE FROM glossa_runs WHERE ended = $2 AND newest < $1", before, runEnded)
}
