package results

import (
	"slices"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/stats"
)

// A contrast is two policy sets whose difference is one policy's doing.
type contrast struct {
	policy     string
	mode       Mode
	base, with string

	suites map[dataset.Suite]*pairing
	pooled pairing
}

// A comparer compares the sets of every contrast.
type comparer struct {
	run       *samples.Run
	contrasts []*contrast
	// cases are by policy.
	cases map[string]*Cases
}

func newComparer(run *samples.Run) *comparer {
	cr := &comparer{run: run, cases: map[string]*Cases{}}
	add := func(policy string, mode Mode, base, with string) {
		cr.cases[policy] = &Cases{}
		if !slices.ContainsFunc(cr.contrasts, func(c *contrast) bool { return c.base == base && c.with == with }) {
			cr.contrasts = append(cr.contrasts,
				&contrast{policy: policy, mode: mode, base: base, with: with, suites: map[dataset.Suite]*pairing{}})
		}
	}
	add(suite.Default, Alone, suite.Bypass, suite.Default)
	for _, part := range run.Parts {
		for _, set := range part.Settings.OwnSets {
			add("set "+set, Alone, suite.Bypass, set)
		}
	}
	for _, policy := range suite.Policies() {
		add(policy, Alone, suite.Bypass, suite.Only(policy))
		add(policy, Within, suite.Without(policy), suite.Default)
		add(policy, Forced, suite.Bypass, suite.Always(policy))
	}
	return cr
}

func (cr *comparer) add(item *answered) {
	for _, c := range cr.contrasts {
		pair, asked := pairOf(item, c.base, c.with)
		if !asked {
			continue
		}
		if c.suites[item.Suite] == nil {
			c.suites[item.Suite] = &pairing{}
		}
		c.suites[item.Suite].add(pair)
		c.pooled.add(pair)
		if pair.changed {
			cr.cases[c.policy].add(item, c.base, c.with)
		}
	}
}

// A test is a comparison with what it was made from.
type test struct {
	Comparison
	policy  string
	pairing *pairing
}

func (cr *comparer) tests() (tests []*test) {
	for _, c := range cr.contrasts {
		if len(c.suites) > 1 {
			tests = append(tests, c.test("", &c.pooled))
		}
		for _, name := range dataset.Suites() {
			if c.suites[name] != nil {
				tests = append(tests, c.test(name, c.suites[name]))
			}
		}
	}
	return tests
}

func (c *contrast) test(name dataset.Suite, p *pairing) *test {
	t := &test{p.summary(name), c.policy, p}
	t.Mode, t.Base.Set, t.With.Set = c.mode, c.base, c.with
	return t
}

// verdicts corrects all tests together. A comparison in which no answer or error differs cannot
// come out significant, so it does not count among them (Tarone, 1990).
func (cr *comparer) verdicts() (verdicts []Verdict, family int) {
	tests := cr.tests()
	var corrected []*float64
	for _, t := range tests {
		if t.Changed > 0 {
			corrected = append(corrected, &t.P)
		}
		if t.Base.Errors+t.With.Errors > 0 {
			corrected = append(corrected, &t.ErrorsP)
		}
	}
	for _, t := range tests {
		t.pairing.infer(&t.Comparison, stats.Alpha/float64(max(1, len(corrected))), cr.run.Parts[0].Settings.Seed)
	}
	correct(corrected)
	verdicts = []Verdict{}
	for _, t := range tests {
		if len(verdicts) == 0 || verdicts[len(verdicts)-1].Policy != t.policy {
			verdicts = append(verdicts, Verdict{Policy: t.policy, Cases: *cr.cases[t.policy]})
		}
		t.decide()
		last := &verdicts[len(verdicts)-1]
		last.Comparisons = append(last.Comparisons, t.Comparison)
	}
	for i := range verdicts {
		verdicts[i].decide(slices.Contains(cr.run.Parts[0].Settings.Off, verdicts[i].Policy))
	}
	return verdicts, len(corrected)
}

func correct(ps []*float64) {
	raw := make([]float64, len(ps))
	for i, p := range ps {
		raw[i] = *p
	}
	for i, p := range stats.Holm(raw) {
		*ps[i] = p
	}
}
