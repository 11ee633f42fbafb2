package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"glossa/policies/reading"
	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/review"
)

const (
	// MaxCases is how many flagged exchanges are kept. A new one pushes the oldest out.
	MaxCases = 1000
	// maxWaitingCases bounds the bytes of cases that wait to be written. Further ones are not kept.
	maxWaitingCases = 8 << 20
)

// A waitingCase is ready for its table.
type waitingCase struct {
	id                string
	finding, exchange []byte
}

// Capture takes a flagged exchange. It never waits for the database.
func (s *Store) Capture(c *review.Case) {
	finding, _ := json.Marshal(c.Finding) // plain values
	exchange, _ := json.Marshal(c.Exchange)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.caseBytes < maxWaitingCases {
		s.cases = append(s.cases, waitingCase{c.ID, finding, exchange})
		s.caseBytes += len(finding) + len(exchange)
	}
}

func (s *Store) takeCases() (cases []waitingCase) {
	s.mu.Lock()
	defer s.mu.Unlock()
	cases, s.cases, s.caseBytes = s.cases, nil, 0
	return cases
}

// writeCases tries once. Cases are a sample, so none is worth holding text in memory for.
func (s *Store) writeCases(ctx context.Context) error {
	cases := s.takeCases()
	if len(cases) == 0 {
		return nil
	}
	return s.db.transactOnText(ctx, func(t *transaction) {
		now := time.Now().UnixMilli()
		for _, c := range cases {
			t.exec("INSERT INTO glossa_cases VALUES ($1, $2, $3, $4)", c.id, now, string(c.finding), string(c.exchange))
		}
		t.exec(`DELETE FROM glossa_cases WHERE record NOT IN
			(SELECT record FROM glossa_cases ORDER BY captured DESC LIMIT $1)`, MaxCases)
	})
}

// EraseCases deletes the text of one case, or with "" of all. Their reviews hold none, and stay.
func (s *Store) EraseCases(ctx context.Context, id string) error {
	if err := s.Flush(ctx); err != nil {
		return err
	}
	return s.db.eraseCases(ctx, "record = $1 OR $1 = ''", storable(id))
}

func (d *database) eraseCases(ctx context.Context, where string, arg any) error {
	var erased int64
	err := d.transactOnText(ctx, func(t *transaction) { erased = t.exec("DELETE FROM glossa_cases WHERE "+where, arg) })
	if err != nil || erased == 0 {
		return err
	}
	return d.emptyLog(ctx)
}

// Findings returns those of all cases, the newest first.
func (r *Reader) Findings(ctx context.Context) (findings []review.Finding, err error) {
	err = r.eachCase(ctx, "'{}'", "", func(c *review.Case) error {
		findings = append(findings, c.Finding)
		return nil
	})
	return findings, err
}

// Case returns one case. The error may be ErrNotFound.
func (r *Reader) Case(ctx context.Context, id string) (found *review.Case, err error) {
	err = r.eachCase(ctx, "exchange", id, func(c *review.Case) error {
		found = c
		return nil
	})
	if err == nil && (found == nil || found.ID != id) {
		return nil, ErrNotFound
	}
	return found, err
}

// Cases passes every case to visit, the newest first.
func (r *Reader) Cases(ctx context.Context, visit func(*review.Case) error) error {
	return r.eachCase(ctx, "exchange", "", visit)
}

// eachCase reads the case with the id, or with "" all. exchangeSQL is the column of that name, or what stands
// in for it.
func (r *Reader) eachCase(ctx context.Context, exchangeSQL, id string, visit func(*review.Case) error) error {
	var finding, exchange []byte
	var wasRight string
	query := fmt.Sprintf(`SELECT finding, %s, coalesce(was_right, '')
		FROM glossa_cases LEFT JOIN glossa_reviews USING (record)
		WHERE record = $1 OR $1 = '' ORDER BY captured DESC, record`, exchangeSQL)
	err := each(ctx, r.db.reads, query, []any{storable(id)}, []any{&finding, &exchange, &wasRight}, func() error {
		var c review.Case
		if err := errors.Join(json.Unmarshal(finding, &c.Finding), json.Unmarshal(exchange, &c.Exchange)); err != nil {
			return err
		}
		c.WasRight = review.Party(wasRight)
		return visit(&c)
	})
	if err != nil {
		return r.failure(err)
	}
	return nil
}

// Review stores who was right in a case, in place of any earlier review. The error may be ErrNotFound.
func (s *Store) Review(ctx context.Context, id string, wasRight review.Party) error {
	c, err := s.Case(ctx, id)
	if err != nil {
		return err
	}
	return s.db.transact(ctx, func(t *transaction) {
		t.exec(`INSERT INTO glossa_reviews VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (record) DO UPDATE SET was_right = excluded.was_right, reviewed = excluded.reviewed`,
			id, string(wasRight), string(c.Certainty), t.original(c.Digest), time.Now().UnixMilli())
	})
}

// Reviews counts all reviews, by how sure Glossa had been.
func (r *Reader) Reviews(ctx context.Context) (map[reading.Certainty]experiment.Review, error) {
	var certainty string
	var counts experiment.Review
	all := map[reading.Certainty]experiment.Review{}
	err := each(ctx, r.db.reads, "SELECT certainty, "+reviewCounts+" FROM glossa_reviews GROUP BY certainty",
		nil, []any{&certainty, &counts.Glossa, &counts.Model}, func() error {
			all[reading.Certainty(certainty)] = counts
			return nil
		})
	if err != nil {
		return nil, r.failure(err)
	}
	return all, nil
}

const reviewCounts = "count(*) FILTER (WHERE was_right = 'glossa'), count(*) FILTER (WHERE was_right = 'model')"
