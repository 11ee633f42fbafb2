package evalsuite

import (
	"context"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"slices"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/samples"
	"glossa/proxy/config"
)

// ReportOptions describe a report that is made with no server.
type ReportOptions struct {
	// Runs are folders of one model's runs, of different suites, to be judged together.
	Runs []string
	Out  string
	// Sources are the proxy's settings.
	Sources config.Sources
	// Data is the folder that may hold the word list of the word pass rate.
	Data string
	// Replay sends the requests through the proxy again, with the recording as the model.
	Replay bool
	// COMET is a file of scores to add.
	COMET string
	// Against are folders of other models' runs, for the best and worst system in each direction.
	Against []string
	// Notes takes remarks for the operator, and may be nil.
	Notes io.Writer

	// keepsStale has a replay keep the old answer to a request that the recording lacks.
	keepsStale bool
}

// Report scores finished runs again, and writes the three files.
func Report(ctx context.Context, o ReportOptions) (*results.Results, error) {
	cfg, err := loadConfig(o.Sources)
	if err != nil {
		return nil, err
	}
	files, run, err := openRuns(o.Runs)
	if err != nil {
		return nil, err
	}
	p := publisher{out: o.Out, packs: cfg.Knowledge.Packs, data: o.Data, notes: o.Notes}
	for _, folder := range o.Against {
		other, err := results.Read(folder)
		if err != nil {
			return nil, fmt.Errorf("--against: %w", err)
		}
		p.others = append(p.others, other)
	}
	read := (*samples.File).Entries
	if o.Replay {
		read = func(file *samples.File) entries { return replay(ctx, file, &o) }
		signAgain(&run, cfg)
	}
	all := concatenate(files, read)
	if o.COMET != "" {
		all, err = withCOMET(all, o.COMET)
		if err != nil {
			return nil, err
		}
	}
	return p.publish(ctx, run, all)
}

// signAgain notes that a run's answers have gone through the proxy as it is now.
func signAgain(run *samples.Run, cfg *config.Config) {
	for i := 0; i < len(run.Parts) && run.Server != samples.Deployed; i++ {
		run.Parts[i].Proxy = proxySignature(cfg)
		run.Parts[i].Settings.Off = switchedOff(cfg)
	}
	run.Sign()
}

// openRuns opens runs, and returns the one that they make together.
func openRuns(folders []string) (files []*samples.File, run samples.Run, err error) {
	for i, folder := range folders {
		file, err := samples.Open(folder)
		if err != nil {
			return nil, run, err
		}
		if i == 0 {
			run = samples.Run{Model: file.Model, Server: file.Server, Date: file.Date}
		}
		if file.Model != run.Model || file.Server != run.Server {
			return nil, run, fmt.Errorf("%s is a run of %s on %s, not of %s on %s; to compare models, use --against",
				filepath.Dir(file.Path), file.Model, file.Server, run.Model, run.Server)
		}
		for _, part := range file.Parts {
			if run.Part(part.Suite) != nil {
				return nil, run, fmt.Errorf("two of the runs hold the suite %s, whose items would count twice; "+
					"leave one out", part.Suite)
			}
			run.Parts = append(run.Parts, part)
		}
		files = append(files, file)
	}
	slices.SortFunc(run.Parts, func(a, b samples.Part) int { return dataset.CompareSuites(a.Suite, b.Suite) })
	run.Sign()
	return files, run, nil
}

// Open returns the run that one model's folders make together, and its entries.
func Open(folders []string) (samples.Run, iter.Seq2[*samples.Entry, error], error) {
	files, run, err := openRuns(folders)
	return run, concatenate(files, (*samples.File).Entries), err
}

func concatenate(files []*samples.File, read func(*samples.File) entries) entries {
	return func(yield func(*samples.Entry, error) bool) {
		for _, file := range files {
			for entry, err := range read(file) {
				if !yield(entry, err) || err != nil {
					return
				}
			}
		}
	}
}
