package store

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"glossa/proxy/internal/experiment"
)

// declareTimeout is the most that a silent database delays a start or a reload.
const declareTimeout = 2 * time.Second

// Declare registers experiments, all or none. Its only error is an experiment.ErrChanged.
// If the database is away they may run all the same, and one that later proves changed is stopped.
func (s *Store) Declare(ctx context.Context, experiments []*experiment.Experiment) error {
	ctx, cancel := context.WithTimeout(ctx, declareTimeout)
	defer cancel()
	err := s.prepare(ctx)
	if err == nil && len(experiments) > 0 {
		err = s.register(ctx, experiments...)
	}
	if errors.Is(err, experiment.ErrChanged) {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, e := range experiments {
		if earlier := s.declared[e.ID]; err != nil && earlier != nil && earlier.Digest != e.Digest {
			return e.Continues(&earlier.Definition)
		}
	}
	for _, e := range experiments {
		s.declared[e.ID] = e
	}
	s.prepared = s.prepared && err == nil
	return nil
}

func (s *Store) register(ctx context.Context, experiments ...*experiment.Experiment) error {
	// In one order, so that two replicas never wait for each other's rows.
	byID := func(a, b *experiment.Experiment) int { return strings.Compare(a.ID, b.ID) }
	experiments = slices.SortedFunc(slices.Values(experiments), byID)
	return s.db.transact(ctx, func(t *transaction) {
		for _, e := range experiments {
			t.register(e)
		}
	})
}

func (t *transaction) register(e *experiment.Experiment) {
	definition, _ := json.Marshal(e.Definition) // its digest was made in the same way
	t.exec("INSERT INTO glossa_experiments VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO NOTHING",
		e.ID, e.Digest, time.Now().UnixMilli(), string(definition))
	var original string
	var stored []byte
	const changed = "SELECT digest, definition FROM glossa_experiments WHERE id = $1 AND digest <> $2"
	t.each(changed, []any{e.ID, e.Digest}, []any{&original, &stored}, func() error {
		var earlier experiment.Definition
		if err := json.Unmarshal(stored, &earlier); err != nil {
			return err
		}
		return e.Continues(&earlier)
	})
	if original != "" { // only its built-in policy sets differ
		t.exec("INSERT INTO glossa_upgrades VALUES ($1, $2, $3) ON CONFLICT (digest) DO NOTHING", e.Digest, original,
			time.Now().UnixMilli())
		t.exec("UPDATE glossa_experiments SET definition = $2 WHERE id = $1", e.ID, string(definition))
	}
}

// original returns the digest under which an experiment's data is filed.
func (t *transaction) original(digest string) string {
	t.each("SELECT original FROM glossa_upgrades WHERE digest = $1", []any{digest}, []any{&digest}, nil)
	return digest
}

// verifyDeclared registers what was declared while the database was away.
func (s *Store) verifyDeclared(ctx context.Context) error {
	s.mu.Lock()
	declared := slices.Collect(maps.Values(s.declared))
	s.mu.Unlock()
	for _, e := range declared {
		if err := s.register(ctx, e); errors.Is(err, experiment.ErrChanged) {
			e.Stop()
			s.logger.Error("an experiment was stopped, "+
				"and what it has recorded since this start is left out of its results", "cause", err.Error())
			s.mu.Lock()
			delete(s.declared, e.ID)
			s.mu.Unlock()
		} else if err != nil {
			return err
		}
	}
	return nil
}

// CheckUnchanged returns an experiment.ErrChanged if the store knows one of the experiments in another form.
func (r *Reader) CheckUnchanged(ctx context.Context, experiments []*experiment.Experiment) error {
	listings, err := r.Experiments(ctx)
	for _, listing := range listings {
		for _, e := range experiments {
			if e.ID == listing.ID {
				err = errors.Join(err, e.Continues(&listing.Definition))
			}
		}
	}
	return err
}
