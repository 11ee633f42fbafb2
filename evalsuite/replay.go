package evalsuite

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"glossa/configs"
	"glossa/evalsuite/internal/model"
	"glossa/evalsuite/internal/recording"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/ordered"
)

// replay asks a run's questions again, of the proxy as it is now and of the run's recording.
func replay(ctx context.Context, file *samples.File, o *ReportOptions) entries {
	return func(yield func(*samples.Entry, error) bool) {
		s, stop, err := offlineSampler(file, o)
		if err != nil {
			yield(nil, err)
			return
		}
		defer stop()
		ordered.Map(ctx, runtime.GOMAXPROCS(0), file.Entries(),
			func(ctx context.Context, old *samples.Entry) (*samples.Entry, error) {
				entry, err := s.ask(ctx, old.Item)
				if err == nil {
					carryOver(entry, old, o.keepsStale)
				}
				return entry, err
			})(yield)
	}
}

func offlineSampler(file *samples.File, o *ReportOptions) (s *sampler, stop func(), err error) {
	cfg, err := loadConfig(o.Sources)
	if err != nil {
		return nil, nil, err
	}
	cfg.FallbackServer, cfg.TranslatorService = nil, nil // they are not recorded, and a replay calls nobody
	s = &sampler{run: &file.Run}
	s.composer, err = suite.NewComposer(cfg.Knowledge.Packs)
	if err != nil {
		return nil, nil, err
	}
	client := &model.Client{}
	client.Recording, err = recording.OpenReadOnly(filepath.Join(filepath.Dir(file.Path), recordingName), file.Model)
	if err != nil {
		return nil, nil, err
	}
	s.target, err = newTarget(cfg, client, &file.Run)
	if err != nil {
		return nil, nil, errors.Join(err, client.Recording.Close())
	}
	stop = func() {
		s.target.close()
		_ = client.Recording.Close()
	}
	return s, stop, nil
}

// carryOver keeps the scores of answers that did not change, since some cannot be computed offline.
// With keepsStale, it also keeps the old answer where the recording gave none.
func carryOver(entry, old *samples.Entry, keepsStale bool) {
	for i := range entry.Samples {
		sample := &entry.Samples[i]
		at := slices.IndexFunc(old.Samples, func(earlier samples.Sample) bool {
			return earlier.Arm == sample.Arm && earlier.Repeat == sample.Repeat
		})
		switch {
		case at < 0:
		case keepsStale && sample.Error == model.ErrNotRecorded.Error():
			*sample = old.Samples[at]
			sample.Stale = true
		case sample.Text == old.Samples[at].Text:
			sample.Scores = old.Samples[at].Scores
		}
	}
}

// Example replays the bundled run of a real model on the starter sets. Where a prompt or a pack has
// been reworded since, the answer from the time of the recording stands, and the report counts those.
func Example(ctx context.Context, o ReportOptions) (*results.Results, error) {
	folder, err := os.MkdirTemp("", "glossa-example-")
	if err != nil {
		return nil, fmt.Errorf("unpacking the example: %w", err)
	}
	defer os.RemoveAll(folder)
	for _, name := range []string{samples.FileName, recordingName} {
		if err := unpack("suites/example/"+name+".gz", filepath.Join(folder, name)); err != nil {
			return nil, fmt.Errorf("unpacking the example: %w", err)
		}
	}
	o.Runs, o.Replay, o.keepsStale = []string{folder}, true, true
	return Report(ctx, o)
}

func unpack(bundled, path string) error {
	packed, err := configs.Suites.Open(bundled)
	if err != nil {
		return err
	}
	defer packed.Close()
	reader, err := gzip.NewReader(packed)
	if err != nil {
		return err
	}
	content, err := io.ReadAll(reader)
	if err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o600)
}
