// Package store keeps records, feedback, experiments and flagged exchanges in SQLite or PostgreSQL.
//
// Records are encoded into a bounded buffer and written in batches, so that no request waits for
// the database. Feedback is written at once. Every query is the same for both databases.
package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/record"
)

// Options are a store's settings.
type Options struct {
	Location
	// Retention is how long records are kept, or 0 for ever.
	Retention time.Duration
	// CaseRetention is how long the text of a flagged exchange is kept.
	CaseRetention time.Duration
	// Replica names this process among those that share PostgreSQL, the same from one start to the next.
	Replica string
	// Buffer bounds the bytes of records that wait to be written.
	Buffer int
	Logger *slog.Logger
}

// A Store is a Reader that also writes. It is safe for concurrent use.
type Store struct {
	*Reader
	retention, caseRetention time.Duration
	logger                   *slog.Logger
	buffer                   buffer
	run                      int64
	replica                  string

	// flushes takes a channel for the result of a flush.
	flushes chan chan<- error
	// closing is closed to have the writer finish, abort makes it give up, and it closes stopped.
	closing, stopped chan struct{}
	abort            context.CancelFunc
	// maintenance belongs to the writer.
	maintenance maintenance

	// preparing is a lock that a context can give up on.
	preparing chan struct{}

	mu sync.Mutex
	// prepared is set while the tables are known to be there, and the declared experiments in them.
	prepared  bool
	problem   error
	declared  map[string]*experiment.Experiment
	cases     []waitingCase
	caseBytes int
}

// Open starts a store, and does not wait for its database. Whenever that is away, the store
// buffers what it can and keeps trying. The only error is a location that makes no sense.
func Open(options Options) (*Store, error) {
	db, err := connect(options.Location)
	if err != nil {
		return nil, err
	}
	ctx, abort := context.WithCancel(context.Background())
	s := &Store{
		Reader: newReader(db), retention: options.Retention, caseRetention: options.CaseRetention,
		logger: options.Logger, buffer: buffer{limit: options.Buffer}, run: rand.Int64(),
		flushes: make(chan chan<- error, connections),
		closing: make(chan struct{}), stopped: make(chan struct{}), abort: abort,
		preparing: make(chan struct{}, 1), declared: map[string]*experiment.Experiment{},
		// The first write compacts, or runs that are all short never would.
		maintenance: maintenance{looseWrites: maxLooseWrites},
	}
	if options.URL != "" { // an SQLite file has one replica, wherever that runs
		s.replica = options.Replica
	}
	go s.keepWriting(ctx)
	return s, nil
}

// Add takes a finished record, and keeps no part of it. It never waits for the database.
func (s *Store) Add(r *record.Record) { s.buffer.add(r) }

// Flush returns once all the records added so far are stored.
func (s *Store) Flush(ctx context.Context) error {
	result := make(chan error, 1)
	for flushes := s.flushes; ; flushes = nil {
		select {
		case flushes <- result:
		case err := <-result:
			return err
		case <-s.stopped:
			return errors.New("the store is closed")
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// A Status says how writing goes in this process.
type Status struct {
	Counts
	// Problem is why the last write failed, or nil if it did not.
	Problem error
}

// Status needs no database.
func (s *Store) Status() Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Status{s.buffer.count(), s.problem}
}

// Close writes what is buffered, and keeps trying until ctx ends. Its error says how much was lost.
func (s *Store) Close(ctx context.Context) error {
	defer s.abort()
	defer context.AfterFunc(ctx, s.abort)()
	close(s.closing)
	<-s.stopped
	var err error
	if status := s.Status(); status.Buffered > 0 {
		err = fmt.Errorf("%d records were lost, since %s could not be written: %w",
			status.Buffered, s.Location(), cmp.Or(status.Problem, ctx.Err(), errLate))
	}
	return errors.Join(err, s.Reader.Close())
}

var errLate = errors.New("they came after it was closed")

// prepare sets up the tables and has the declared experiments checked, unless that is known to be done.
func (s *Store) prepare(ctx context.Context) error {
	select {
	case s.preparing <- struct{}{}:
		defer func() { <-s.preparing }()
	case <-ctx.Done():
		return ctx.Err()
	}
	s.mu.Lock()
	prepared := s.prepared
	s.prepared = true // first, so that a declaration that comes meanwhile can clear it
	s.mu.Unlock()
	if prepared {
		return nil
	}
	err := s.db.migrate(ctx)
	if err == nil {
		err = s.beginRun(ctx)
	}
	if err == nil {
		err = s.verifyDeclared(ctx)
	}
	if err != nil {
		s.mu.Lock()
		s.prepared = false
		s.mu.Unlock()
	}
	return err
}

// noteResult logs when writing starts to fail and when it works again. The database that comes back may be a new one.
func (s *Store) noteResult(err error) {
	s.mu.Lock()
	before := s.problem
	s.problem, s.prepared = err, s.prepared && err == nil
	s.mu.Unlock()
	switch {
	case err != nil && before == nil:
		s.logger.Warn("the store cannot be written; records wait in memory, and feedback is refused",
			"store", s.Location(), "cause", err.Error())
	case err == nil && before != nil:
		s.logger.Info("the store can be written again", "store", s.Location(), "records_lost", s.buffer.count().Lost)
	}
}
