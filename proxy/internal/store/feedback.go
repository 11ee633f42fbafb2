package store

import (
	"context"
	"errors"
	"time"

	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/record"
)

// arrival is how long feedback waits for its record, which may still be in another replica's buffer.
const arrival = 8 * flushEvery

// Feedback is an app's rating of an answer.
type Feedback struct {
	// ID is a record's id, or a completion's.
	ID     string  `json:"id"`
	Metric string  `json:"metric"`
	Value  float64 `json:"value"`
}

// AddFeedback returns the record's id once the feedback is stored for good. It replaces any earlier
// value of the metric for that record. The error may be ErrNotFound or ErrAmbiguous.
func (s *Store) AddFeedback(ctx context.Context, feedback Feedback) (string, error) {
	if err := s.prepare(ctx); err != nil {
		return "", err
	}
	r, err := s.await(ctx, feedback.ID)
	if err != nil {
		return "", err
	}
	if r.Refused() {
		return "", ErrNotFound
	}
	outcome := []byte{}
	if r.Assignment.Digest != "" {
		outcome = experiment.AppendOutcome(outcome, r)
	}
	return r.ID, s.db.transact(ctx, func(t *transaction) {
		t.exec(`INSERT INTO glossa_feedback VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (record, metric) DO UPDATE SET value = excluded.value, received = excluded.received`,
			r.ID, feedback.Metric, feedback.Value, time.Now().UnixMilli(), t.original(r.Assignment.Digest), outcome)
	})
}

// await finds the record of an answer that may only just have ended. A completion's id is believed
// only once that answer must be in the store, since an older answer may have had the same id.
func (s *Store) await(ctx context.Context, id string) (*record.Record, error) {
	began, waited := time.Now(), time.Duration(0)
	for pause := time.Duration(0); ; pause = min(2*pause+10*time.Millisecond, flushEvery) {
		r, err := s.Record(ctx, id)
		switch {
		case err == nil && (r.ID == id || waited >= s.db.visibleAfter()):
			return r, nil
		case err == nil:
			pause = s.db.visibleAfter() - time.Since(began)
		case !errors.Is(err, ErrNotFound) || waited >= arrival:
			return nil, err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		waited = time.Since(began)
		if err := s.Flush(ctx); err != nil {
			return nil, err
		}
	}
}
