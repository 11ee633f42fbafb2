package store

import (
	"context"
	"time"
)

// A run is one process's time with the store. These are the values of its column "ended".
const (
	runOpen        = 0
	runEnded       = 1
	runInterrupted = -1
)

// beginRun marks the replica's earlier runs that never ended, so that a report can tell of their loss at once.
// One that is in fact alive takes the mark back with its next heartbeat.
func (s *Store) beginRun(ctx context.Context) error {
	return s.db.transact(ctx, func(t *transaction) {
		t.exec("UPDATE glossa_runs SET ended = $1 WHERE replica = $2 AND ended = $3",
			runInterrupted, s.replica, runOpen)
		s.recordHeartbeat(t)
	})
}

func (s *Store) recordHeartbeat(t *transaction) {
	t.exec(`INSERT INTO glossa_runs VALUES ($1, 0, $2, $3, $4)
		ON CONFLICT (id) DO UPDATE SET newest = excluded.newest, ended = excluded.ended`,
		s.run, time.Now().UnixMilli(), runOpen, s.replica)
}

// claimWrite reports whether the run has not yet stored the batch with this number.
func (s *Store) claimWrite(t *transaction, number int64) bool {
	s.recordHeartbeat(t)
	return t.exec("UPDATE glossa_runs SET writes = $2 WHERE id = $1 AND writes < $2", s.run, number) > 0
}

func (s *Store) endRun(ctx context.Context) {
	const timeout = time.Second // nothing is lost without it, so it gets little time
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	_, _ = s.db.writes.ExecContext(ctx, "UPDATE glossa_runs SET ended = $2 WHERE id = $1", s.run, runEnded)
}

// interruptions counts the runs that stopped without ending between two times.
// A run may have gone on for one more interval after its last heartbeat.
func (r *Reader) interruptions(ctx context.Context, from, to time.Time) (count int, err error) {
	err = r.db.reads.QueryRowContext(ctx, `SELECT count(*) FROM glossa_runs
		WHERE (ended = $1 OR (ended = $2 AND newest < $3)) AND newest BETWEEN $4 AND $5`,
		runInterrupted, runOpen, time.Now().Add(-silence).UnixMilli(),
		from.Add(-heartbeat).UnixMilli(), to.Add(heartbeat).UnixMilli()).Scan(&count)
	return count, err
}
