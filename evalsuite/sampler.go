package evalsuite

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"sync/atomic"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/model"
	"glossa/evalsuite/internal/recording"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
)

// A sampler puts every question about an item to a target.
type sampler struct {
	run      *samples.Run
	composer *suite.Composer
	target   target
	// progress, if set, is called after each item.
	progress func()
	// maxFailures, if positive, ends the run when so many items in a row get no answer at all.
	maxFailures int64

	requests, missing, failures atomic.Int64
}

// ask returns the item's entry. Its requests go out one by one, so that each finds the calls of those before it.
func (s *sampler) ask(ctx context.Context, item dataset.Item) (*samples.Entry, error) {
	entry := &samples.Entry{Item: item}
	missing := map[missingCall]bool{}
	settings := &s.run.Part(item.Suite).Settings
	for _, trial := range s.composer.Trials(s.run.Model, item, settings) {
		for repeat := range trial.Repeats {
			sample, err := s.target.ask(ctx, requestOf(trial.Body, item, settings.Seed, repeat), trial.Set)
			if key, ok := errors.AsType[missingCall](err); ok {
				sample = samples.Sample{Error: err.Error()}
				missing[key] = true
			} else if err != nil {
				return nil, err
			}
			sample.Arm, sample.Repeat = trial.Arm, repeat
			entry.Samples = append(entry.Samples, sample)
		}
	}
	s.requests.Add(int64(len(entry.Samples)))
	s.missing.Add(int64(len(missing)))
	if s.progress != nil {
		s.progress()
	}
	return entry, s.checkAlive(entry)
}

// requestOf gives every arm of an item the same seed, so that on a server that takes one, the arms
// differ less by chance.
func requestOf(body []byte, item dataset.Item, seed uint64, repeat int) model.Request {
	hash := fnv.New32a()
	fmt.Fprint(hash, seed, repeat, item.Key())
	return model.Request{Body: body, Draw: recording.Draw{Seed: seed, Sample: repeat}, Seed: int32(hash.Sum32()>>2) + 1}
}

func (s *sampler) checkAlive(entry *samples.Entry) error {
	for _, sample := range entry.Samples {
		if sample.Error == "" {
			s.failures.Store(0)
			return nil
		}
	}
	if len(entry.Samples) == 0 {
		return nil
	}
	inARow := s.failures.Add(1)
	if inARow == s.maxFailures {
		return fmt.Errorf("%d items in a row got no answer (%s); fix the cause, and the same command resumes the run",
			s.maxFailures, entry.Samples[0].Error)
	}
	return nil
}
