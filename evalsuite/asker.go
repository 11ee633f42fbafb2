package evalsuite

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"sync/atomic"

	"glossa/evalsuite/dataset"
	"glossa/evalsuite/model"
	"glossa/evalsuite/recording"
	"glossa/evalsuite/samples"
	"glossa/evalsuite/suite"
)

// An asker puts every question about an item to a target.
type asker struct {
	run      *samples.Run
	composer *suite.Composer
	target   target
	// progress, if set, is called after each item.
	progress func()
	// mostFailures, if positive, ends the run when so many items in a row get no answer at all.
	mostFailures int64

	requests, missing, failures atomic.Int64
}

// ask returns the item's entry. Its requests go out one by one, so that each finds the calls of those before it.
func (a *asker) ask(ctx context.Context, item dataset.Item) (*samples.Entry, error) {
	entry, missing := &samples.Entry{Item: item}, map[missingCall]bool{}
	settings := &a.run.Part(item.Suite).Settings
	for _, trial := range a.composer.Trials(a.run.Model, item, settings) {
		for repeat := range trial.Repeats {
			sample, err := a.target.ask(ctx, requestOf(trial.Body, item, settings.Seed, repeat), trial.Set)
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
	a.requests.Add(int64(len(entry.Samples)))
	a.missing.Add(int64(len(missing)))
	if a.progress != nil {
		a.progress()
	}
	return entry, a.checkAlive(entry)
}

// requestOf gives every arm of an item the same seed, so that on a server that takes one, the arms
// differ less by chance.
func requestOf(body []byte, item dataset.Item, seed uint64, repeat int) model.Request {
	hash := fnv.New32a()
	fmt.Fprint(hash, seed, repeat, item.Key())
	return model.Request{Body: body, Draw: recording.Draw{Seed: seed, Sample: repeat}, Seed: int32(hash.Sum32()>>2) + 1}
}

func (a *asker) checkAlive(entry *samples.Entry) error {
	for _, sample := range entry.Samples {
		if sample.Error == "" {
			a.failures.Store(0)
			return nil
		}
	}
	if len(entry.Samples) > 0 && a.failures.Add(1) == a.mostFailures {
		return fmt.Errorf("%d items in a row got no answer (%s); mend the cause, and the same command resumes the run",
			a.mostFailures, entry.Samples[0].Error)
	}
	return nil
}
