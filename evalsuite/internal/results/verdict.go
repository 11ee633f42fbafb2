package results

import (
	"slices"

	"glossa/evalsuite/internal/dataset"
	"glossa/internal/stats"
)

// A Finding is what the evidence says.
type Finding string

// The findings. NoEvidence does not mean no effect: read the interval.
const (
	Helps      Finding = "helps"
	Hurts      Finding = "hurts"
	NoEvidence Finding = "no evidence"
)

// A Mode says which two policy sets a comparison is between.
type Mode string

// The modes.
const (
	// Alone is the policy by itself, or a whole set, against bypass.
	Alone Mode = "alone"
	// Within is the default set against the same less the policy.
	Within Mode = "within"
	// Forced is Alone with the policy acting whatever the table says.
	Forced Mode = "forced"
)

// A Verdict is on one policy, or on a whole set such as default.
type Verdict struct {
	Policy string `json:"policy"`
	// Finding is Hurts if any deciding comparison is, and otherwise Helps if any is.
	Finding Finding `json:"finding"`
	// Off is set if the policy does not act as Glossa is configured. Forced comparisons decide only then.
	Off bool `json:"off,omitempty"`
	// Comparisons has, for each mode, first the one over all suites and then, if there are several, one for each.
	Comparisons []Comparison `json:"comparisons"`
	Cases
}

// A Comparison is between two policy sets on the same items.
type Comparison struct {
	Mode Mode `json:"mode"`
	// Suite is empty if the comparison pools several.
	Suite dataset.Suite `json:"suite,omitempty"`
	// Metric is "score", or ChrF for translate by itself.
	Metric string `json:"metric"`
	// Items got an answer under both sets, and on Changed of them some answer differed.
	Items   int  `json:"items"`
	Changed int  `json:"changed"`
	Base    Side `json:"base"`
	With    Side `json:"with"`
	// Gain is With less Base. The intervals of a run hold together 95 times in 100. It is absent under two items.
	Gain *stats.Interval `json:"gain,omitempty"`
	// P and ErrorsP are corrected by Holm's method. The latter tests the two sides' Errors.
	P       float64 `json:"p"`
	ErrorsP float64 `json:"errors_p"`
	Finding Finding `json:"finding"`
}

// A Side is one of the two sets of a comparison.
type Side struct {
	Set   string  `json:"set"`
	Score float64 `json:"score"`
	// Errors counts the items on which more requests failed under this set than under the other.
	Errors int  `json:"errors,omitempty"`
	Cost   Cost `json:"cost"`
}

// Overall returns the mode's comparison over all suites, or nil if the run has none.
func (v *Verdict) Overall(mode Mode) *Comparison {
	if i := slices.IndexFunc(v.Comparisons, func(c Comparison) bool { return c.Mode == mode }); i >= 0 {
		return &v.Comparisons[i]
	}
	return nil
}

// Deciding returns the comparisons that the finding rests on.
func (v *Verdict) Deciding() []Comparison {
	return slices.DeleteFunc(slices.Clone(v.Comparisons), func(c Comparison) bool { return c.Mode == Forced && !v.Off })
}

// Acted reports whether the two sets got different answers, made different calls or met different errors.
func (c *Comparison) Acted() bool {
	return c.Changed > 0 || c.Base.Cost.Tokens() != c.With.Cost.Tokens() || c.Base.Errors+c.With.Errors > 0
}

// decide needs both the test and the interval to agree, so that a finding never contradicts its plot.
func (c *Comparison) decide() {
	significant := c.P < stats.Alpha && c.Gain != nil && !c.Gain.Contains(0)
	switch {
	case c.MoreErrors(), significant && c.Gain.Value < 0:
		c.Finding = Hurts
	case significant:
		c.Finding = Helps
	default:
		c.Finding = NoEvidence
	}
}

// MoreErrors reports whether more requests fail with the policy than chance explains.
func (c *Comparison) MoreErrors() bool {
	return c.ErrorsP < stats.Alpha && c.With.Errors > c.Base.Errors
}

func (v *Verdict) decide(switchedOff bool) {
	acts := slices.ContainsFunc(v.Comparisons, func(c Comparison) bool { return c.Mode != Forced && c.Acted() })
	v.Off = switchedOff || (!acts && v.Overall(Forced) != nil)
	v.Finding = NoEvidence
	for _, c := range v.Deciding() {
		if c.Finding != NoEvidence && v.Finding != Hurts {
			v.Finding = c.Finding
		}
	}
}
