// Package learn turns a run into rows of the policy table for its model.
//
// Each item falls, by its hash, into one of two halves. Rows are picked on the first alone, so the
// gain on the second is not flattered by the picking. A task's languages are first taken together,
// and a language then gets a choice of its own only where its own items show that to be better.
package learn

import (
	"cmp"
	"errors"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/detect"
	"glossa/internal/stats"
	"glossa/policies/reading"
	"glossa/policies/table"
)

// minItems is the fewest items on which a choice is made. With fewer, the t-test cannot be trusted on
// pass-or-fail scores.
const minItems = 30

// The halves of the items.
const (
	picking = iota
	heldOut
)

// A Recommendation is what a run says about one task in one language.
type Recommendation struct {
	Task     dataset.Suite
	Language string
	// Current is what the table says now. Learnt is the same where the evidence is thin.
	Current, Learnt Choice
	// Pooled is set if Learnt was picked on all of the task's languages together.
	Pooled bool
	// Picked and HeldOut count the language's items in the two halves.
	Picked, HeldOut int
	// Gain is that of Learnt over Current on the held-out items, in points. It is nil under two of them.
	Gain *stats.Interval
}

// evidence compares every two choices on the items of one language, in each half.
type evidence struct {
	current int
	items   [2]int
	pairs   [2]map[[2]int]*stats.Paired
}

func (e *evidence) between(half, a, b int) *stats.Paired {
	if e.pairs[half] == nil {
		e.pairs[half] = map[[2]int]*stats.Paired{}
	}
	if e.pairs[half][[2]int{a, b}] == nil {
		e.pairs[half][[2]int{a, b}] = &stats.Paired{}
	}
	return e.pairs[half][[2]int{a, b}]
}

// A task gathers the evidence of one suite.
type task struct {
	name      dataset.Suite
	choices   []Choice
	languages map[string]*evidence
	// pooled compares each choice with the table's, over all languages, on the picking half.
	pooled []stats.Paired
}

// Recommend reads a run's scored entries, and compares what could be chosen with what the table chooses now.
func Recommend(
	run *samples.Run, entries iter.Seq2[*samples.Entry, error], current *table.Table,
) (recommendations []Recommendation, err error) {
	var tasks []*task
	for _, name := range []dataset.Suite{dataset.Simplify, dataset.Extract, dataset.Classify} {
		tasks = append(tasks,
			&task{name, choices(name), map[string]*evidence{}, make([]stats.Paired, len(choices(name)))})
	}
	for entry, err := range entries {
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(tasks, func(t *task) bool { return t.name == entry.Item.Suite }); i >= 0 {
			tasks[i].add(run, entry, current)
		}
	}
	for _, t := range tasks {
		recommendations = append(recommendations, t.recommendations()...)
	}
	if len(recommendations) == 0 {
		return nil, errors.New("the run has nothing to learn from; " +
			"run simplify, extract or classify with all of their prompts and sets")
	}
	return recommendations, nil
}

func (t *task) add(run *samples.Run, entry *samples.Entry, current *table.Table) {
	e := t.languages[entry.Item.Language]
	if e == nil {
		e = &evidence{current: slices.Index(t.choices, choiceOf(current, run.Model, t.name, entry.Item.Language))}
	}
	scores := t.scores(entry)
	if _, measured := scores[e.current]; !measured || len(scores) < 2 {
		return
	}
	half := picking
	if stats.Uniform("learn", strconv.FormatUint(run.Part(t.name).Settings.Seed, 10), entry.Item.Key()) >= 0.5 {
		half = heldOut
	}
	t.languages[entry.Item.Language] = e
	e.items[half]++
	for b, with := range scores {
		for a, base := range scores {
			e.between(half, a, b).Add(base, with)
		}
		if half == picking {
			t.pooled[b].Add(scores[e.current], with)
		}
	}
}

// scores returns the item's score under each choice that the run measured, by index.
func (t *task) scores(entry *samples.Entry) map[int]float64 {
	byArm, scores := map[samples.Arm]float64{}, map[int]float64{}
	for _, arm := range entry.Arms() {
		if score, ok := samples.Mean(arm, suite.Score); ok {
			byArm[arm[0].Arm] = score
		}
	}
	for i, choice := range t.choices {
		if score, ok := choice.score(byArm); ok {
			scores[i] = score
		}
	}
	return scores
}

func choiceOf(rows *table.Table, model string, name dataset.Suite, tag string) Choice {
	language := detect.ByTag(tag)
	found := rows.Lookup(table.Key{Model: model, Task: reading.Task(name), Language: language})
	choice := Choice{
		cmp.Or(found.Instruction.Value, table.Keep), found.Examples.Value,
		found.LabelPivot.Value && name == dataset.Classify,
	}
	if choice.Instruction == table.Labels && name != dataset.Classify {
		choice.Instruction = table.Keep
	}
	return choice
}

func (t *task) recommendations() (recommendations []Recommendation) {
	shared := t.best(func(i int) *stats.Paired { return &t.pooled[i] }, stats.Alpha)
	for _, tag := range slices.Sorted(maps.Keys(t.languages)) {
		e := t.languages[tag]
		chosen := e.current
		if shared >= 0 && e.between(picking, e.current, shared).N() > 0 {
			chosen = shared
		}
		gainOverChosen := func(i int) *stats.Paired { return e.between(picking, chosen, i) }
		own := t.best(gainOverChosen, stats.Alpha/float64(len(t.languages)))
		if own >= 0 {
			chosen = own
		}
		recommendation := Recommendation{
			Task: t.name, Language: tag, Current: t.choices[e.current], Learnt: t.choices[chosen],
			Pooled: own < 0 && chosen != e.current, Picked: e.items[picking], HeldOut: e.items[heldOut],
		}
		recommendation.Gain = pointsGained(e.between(heldOut, e.current, chosen))
		recommendations = append(recommendations, recommendation)
	}
	return recommendations
}

// pointsGained is nil under two items. A gain that is the same on every item is not thereby certain.
func pointsGained(paired *stats.Paired) *stats.Interval {
	gain, ok := paired.Interval(stats.Alpha)
	if !ok {
		return nil
	}
	if gain.Value != 0 && gain.Low == gain.High {
		radius := math.Abs(gain.Value) * paired.Unseen(stats.Alpha)
		gain.Low = max(-1, gain.Value-radius)
		gain.High = min(1, gain.Value+radius)
	}
	return new(gain.Scale(100))
}

// best returns the choice with the largest gain among those whose gain is significant, or -1.
// The test is one-sided, and corrected for the number of choices.
func (t *task) best(gainOf func(choice int) *stats.Paired, alpha float64) int {
	best, largest := -1, 0.0
	for i, choice := range t.choices {
		paired := gainOf(i)
		gain, _ := paired.Estimate()
		proven := paired.N() >= minItems && paired.P()/2 < alpha/float64(len(t.choices))
		if proven && choice.Instruction != table.Keep && gain.Value > largest+1e-9 {
			best, largest = i, gain.Value
		}
	}
	return best
}
