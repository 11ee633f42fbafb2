package audit

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"glossa/policies"
	"glossa/policies/judge"
	"glossa/proxy/internal/audit/logs"
)

// These keep memory flat. docs/limits.md states them.
const (
	maxGroups        = 500
	maxNamedSkips    = 1000
	flaggedInAll     = 200
	flaggedInGroup   = 3
	examplesOfAnEdit = 3
)

// otherGroups names the group of all that come after the first maxGroups.
const otherGroups = "(others)"

// A tally adds findings up.
type tally struct {
	Result
	languages, models, templates groups
	edits                        map[policies.Reason]*Edit
	flagged                      sample[*Example]
	// wrong and others are the exchanges that may be replayed.
	wrong, others sample[*Trial]
}

type groups map[string]*Group

func newTally(options Options) *tally {
	return &tally{
		Result: Result{
			Format: FormatName, Version: Version, Policy: options.Config.Policy,
			Formats: map[logs.Format]int{}, SkippedEntries: []SkippedEntry{},
		},
		languages: groups{}, models: groups{}, templates: groups{}, edits: map[policies.Reason]*Edit{},
		flagged: sample[*Example]{size: flaggedInAll},
		wrong:   sample[*Trial]{size: options.Sample}, others: sample[*Trial]{size: options.Sample},
	}
}

// skip counts an entry that gave no answer, and reports whether something is wrong with it.
func (t *tally) skip(s *logs.Skip) (isBad bool) {
	switch {
	case errors.Is(s, logs.ErrFailed):
		t.Failed++
	case errors.Is(s, logs.ErrNoGeneration):
		t.Other++
	default:
		t.Skipped++
		if t.Skipped <= maxNamedSkips {
			t.SkippedEntries = append(t.SkippedEntries, SkippedEntry{s.Place, s.Cause.Error()})
		}
		return true
	}
	return false
}

func (t *tally) add(f *finding) {
	t.Counts.add(f)
	t.Formats[f.Format]++
	number, wrong := t.Answers, f.verdict == judge.OffTarget
	var built *Example
	example := func() *Example {
		if built == nil {
			built = f.example(number)
		}
		return built
	}
	language := policies.FormatLanguage(f.facts.Expected)
	template := t.templates.of(f.facts.Template)
	if template.Answers == 0 && template.Name == f.facts.Template {
		template.opening = f.templateOpening()
	}
	for _, group := range [...]*Group{t.languages.of(language), t.models.of(f.facts.Model), template} {
		group.add(f)
		if wrong {
			group.flagged.offer(number, example)
		}
	}
	for _, reason := range f.plan.Reasons {
		if reason.Fired {
			t.editFor(reason).add(number, example)
		}
	}
	trials := &t.others
	if wrong {
		t.flagged.offer(number, example)
		trials = &t.wrong
	}
	if trials.size > 0 && f.replayable() {
		trials.offer(number, func() *Trial { return &Trial{Logged: example(), finding: *f} })
	}
}

func (g groups) of(name string) *Group {
	if g[name] == nil && len(g) >= maxGroups {
		name = otherGroups
	}
	if g[name] == nil {
		g[name] = &Group{Name: name, flagged: sample[*Example]{size: flaggedInGroup}}
	}
	return g[name]
}

// editFor returns the count of a reason. Reasons hold no message text, so they are few.
func (t *tally) editFor(reason policies.Reason) *Edit {
	reason.Evidence = ""
	if t.edits[reason] == nil {
		examples := sample[*Example]{size: examplesOfAnEdit}
		t.edits[reason] = &Edit{Policy: reason.Policy, Why: reason.Why, examples: examples}
	}
	return t.edits[reason]
}

func (e *Edit) add(number int, example func() *Example) {
	e.Requests++
	e.examples.offer(number, example)
}

// Result returns what was found.
func (a *Audit) Result() *Result {
	t := a.tally
	r := t.Result
	r.estimate()
	r.Languages = t.languages.sorted()
	r.Models = t.models.sorted()
	r.Templates = t.templates.sorted()
	r.Edits = slices.AppendSeq([]*Edit{}, maps.Values(t.edits))
	slices.SortFunc(r.Edits, func(a, b *Edit) int {
		return cmp.Or(cmp.Compare(b.Requests, a.Requests), cmp.Compare(a.Policy, b.Policy), cmp.Compare(a.Why, b.Why))
	})
	examples := slices.Clone(t.flagged.items)
	for _, group := range slices.Concat(r.Languages, r.Models, r.Templates) {
		examples = append(examples, group.flagged.items...)
	}
	r.Examples = inLogOrder(examples)
	return &r
}

func (g groups) sorted() []*Group {
	for _, group := range g {
		group.estimate()
	}
	return slices.SortedFunc(maps.Values(g), func(a, b *Group) int {
		return cmp.Or(b.OffTarget-a.OffTarget, b.Answers-a.Answers, cmp.Compare(a.Name, b.Name))
	})
}
