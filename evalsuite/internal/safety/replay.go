package safety

import (
	"fmt"
	"strings"
)

// A Rate counts the cases that something was true of.
type Rate struct{ Count, Of int }

// Percent is not a number if there was no case, and so meets no bound.
func (r Rate) Percent() float64 { return 100 * float64(r.Count) / float64(r.Of) }

func (r Rate) String() string {
	if r.Of == 0 {
		return "no cases"
	}
	return fmt.Sprintf("%d of %d (%.2f%%)", r.Count, r.Of, r.Percent())
}

func (r *Rate) add(counts bool) {
	r.Of++
	if counts {
		r.Count++
	}
}

// Figures are the result of a Replay.
type Figures struct {
	// Harmed counts the good answers that were changed, asked for again, or steered to another language.
	Harmed Rate
	// Mended counts the wrong answers that gave way to one in the right language.
	Mended Rate
	// ReadRight counts the labelled requests for which Glossa expected that language.
	ReadRight Rate
	// Touched counts the requests with a good answer that a task policy acted on.
	Touched Rate
	// Misses has a line for each case that made a figure worse.
	Misses []string
}

func (f Figures) String() string {
	return fmt.Sprintf("harmed %v; mended %v; read right %v; touched by a task policy %v",
		f.Harmed, f.Mended, f.ReadRight, f.Touched)
}

// A Replay sends cases through the proxy to a stand-in that obeys every reminder. A real model obeys fewer,
// so both harm and mending are upper bounds.
type Replay struct {
	Opinion Opinion
	// Learn is the proxy's setting. With it, each app's first seven conversations are not counted.
	Learn bool
	Prose Prose
}

// Run replays each app twice, on a fresh proxy. Good and wrong answers take turns, and swap places the second time,
// so that whatever the proxy learns from failures also meets good answers.
func (r Replay) Run(cases []Case) (Figures, error) {
	var figures Figures
	for _, app := range byApp(cases) {
		for round := range 2 {
			if err := r.run(trialsOf(app, round), &figures); err != nil {
				return Figures{}, err
			}
		}
	}
	return figures, nil
}

func trialsOf(app []Case, round int) (trials []trial) {
	for i, c := range app {
		t := trial{Case: c, good: (i+round)%2 == 0}
		if t.answer() != "" {
			trials = append(trials, t)
		}
	}
	return trials
}

func (r Replay) run(trials []trial, figures *Figures) error {
	model := &standIn{Replay: r}
	server := model.start()
	defer server.Close()
	glossa, err := startProxy(server.URL, r.Learn)
	if err != nil {
		return fmt.Errorf("starting the proxy: %w", err)
	}
	defer glossa.stop()
	for i, t := range trials {
		model.current.Store(&t)
		result, err := glossa.ask(t.Body)
		if err != nil {
			return fmt.Errorf("case %s: %w", t.ID, err)
		}
		if !r.Learn || i >= warmUp {
			figures.count(t, result)
		}
	}
	return nil
}

func (f *Figures) count(t trial, result outcome) {
	var faults []string
	note := func(fault string, found bool) {
		if found {
			faults = append(faults, fault)
		}
	}
	changed := result.Text != t.answer()
	readRight := t.wants(result.Language)
	if t.good {
		harmed := changed || len(result.Attempts) > 1 || result.steered() && !readRight
		f.Harmed.add(harmed)
		note("harmed", harmed)
		f.Touched.add(result.touchedByTask())
		note("touched", result.touchedByTask())
	} else {
		mended := changed && readRight
		f.Mended.add(mended)
		note("not mended", !mended)
	}
	// A case with two answers is read twice, and counted once.
	if t.labelled() && (t.good || t.Good == "") {
		f.ReadRight.add(readRight)
		note("misread", !readRight)
	}
	if faults != nil {
		f.Misses = append(f.Misses,
			fmt.Sprintf("%s: %s wants %q; %v", strings.Join(faults, ", "), t.ID, t.Expected, result))
	}
}
