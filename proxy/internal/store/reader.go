package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"time"

	"glossa/proxy/internal/experiment"
)

// A Reader reads a store. It is safe for concurrent use.
type Reader struct {
	db *database
	// analysing lets one report be made at a time, since each can take 250 MB.
	analysing chan struct{}
}

func newReader(db *database) *Reader { return &Reader{db, make(chan struct{}, 1)} }

// OpenReader opens a store that exists, of this version or an earlier one, and changes nothing in it.
func OpenReader(ctx context.Context, location Location) (*Reader, error) {
	if _, err := os.Stat(location.Path); location.URL == "" && err != nil {
		return nil, fmt.Errorf("there is no store yet: %w", err)
	}
	db, err := connect(location)
	if err != nil {
		return nil, err
	}
	r := newReader(db)
	if _, err := db.version(ctx); err != nil {
		_ = r.Close()
		return nil, r.failure(err)
	}
	return r, nil
}

// Close closes the connections.
func (r *Reader) Close() error { return r.db.close() }

// Location names the store's place, with no password.
func (r *Reader) Location() string { return r.db.String() }

func (r *Reader) failure(err error) error {
	return fmt.Errorf("reading the store (%s): %w", r.Location(), err)
}

// A Listing is an experiment that the store knows, whether or not it still runs.
type Listing struct {
	experiment.Definition
	Declared time.Time `json:"declared"`
	// Requests were stored, and Lost were dropped. From and To are the first one's start and the last one's, or zero.
	Requests int       `json:"requests"`
	Lost     int       `json:"lost"`
	From     time.Time `json:"from,omitzero"`
	To       time.Time `json:"to,omitzero"`

	digest string
}

// Experiments lists all experiments, the latest first. It is cheap.
func (r *Reader) Experiments(ctx context.Context) (listings []Listing, err error) {
	var digest string
	var definition []byte
	var declared, requests, lost, oldest, newest sql.NullInt64
	err = each(ctx, r.db.reads, `SELECT e.digest, definition, declared, requests, lost, oldest, newest
		FROM glossa_experiments e LEFT JOIN glossa_totals t ON t.digest = e.digest ORDER BY declared DESC, id`,
		nil, []any{&digest, &definition, &declared, &requests, &lost, &oldest, &newest}, func() error {
			listings = append(listings, Listing{
				Declared: instant(declared), Requests: int(requests.Int64), Lost: int(lost.Int64),
				From: instant(oldest), To: instant(newest), digest: digest,
			})
			return json.Unmarshal(definition, &listings[len(listings)-1].Definition)
		})
	if err != nil {
		return nil, r.failure(err)
	}
	return listings, nil
}

func instant(millis sql.NullInt64) time.Time {
	if !millis.Valid {
		return time.Time{}
	}
	return time.UnixMilli(millis.Int64).UTC()
}

// Report analyses an experiment as it stands. The error may be ErrNotFound.
func (r *Reader) Report(ctx context.Context, id string) (*experiment.Report, error) {
	select {
	case r.analysing <- struct{}{}:
		defer func() { <-r.analysing }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	listings, err := r.Experiments(ctx)
	if err != nil {
		return nil, err
	}
	for _, listing := range listings {
		if listing.ID == id {
			return r.analyse(ctx, &listing)
		}
	}
	return nil, fmt.Errorf("experiment %.64q: %w", id, ErrNotFound)
}

func (r *Reader) analyse(ctx context.Context, l *Listing) (report *experiment.Report, err error) {
	var page sql.RawBytes
	var metric string
	var value float64
	data := &experiment.Data{
		Requests: l.Requests, From: l.From, To: l.To, Loss: experiment.Loss{Records: l.Lost},
		Outcomes: func(visit func([]byte) error) error {
			const query = "SELECT page FROM glossa_outcomes WHERE digest = $1"
			return each(ctx, r.db.reads, query, []any{l.digest}, []any{&page}, func() error { return visit(page) })
		},
		Feedback: func(visit func(string, float64, []byte) error) error {
			const query = "SELECT metric, value, outcome FROM glossa_feedback WHERE digest = $1"
			return each(ctx, r.db.reads, query, []any{l.digest}, []any{&metric, &value, &page},
				func() error { return visit(metric, value, page) })
		},
	}
	data.Loss.Interruptions, err = r.interruptions(ctx, l.From, l.To)
	if err == nil {
		err = r.addReviewsAndUpgrade(ctx, l.digest, data)
	}
	if err == nil {
		report, err = experiment.Analyse(&l.Definition, data)
	}
	if err != nil {
		return nil, r.failure(err)
	}
	return report, nil
}

// addReviewsAndUpgrade adds nothing if the store has not been migrated from version 1, which had neither.
func (r *Reader) addReviewsAndUpgrade(ctx context.Context, digest string, data *experiment.Data) error {
	version, err := r.db.version(ctx)
	if err != nil || version == 1 {
		return err
	}
	var since sql.NullInt64
	err = r.db.reads.QueryRowContext(ctx, "SELECT "+reviewCounts+`,
		(SELECT max(since) FROM glossa_upgrades WHERE original = $1)
		FROM glossa_reviews WHERE digest = $1`, digest).Scan(&data.Review.Glossa, &data.Review.Model, &since)
	data.Upgraded = instant(since)
	return err
}
