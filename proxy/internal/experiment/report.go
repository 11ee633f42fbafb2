package experiment

import (
	"time"

	"glossa/internal/stats"
	"glossa/proxy/internal/record"
)

// A Report is the analysis of an experiment. Every list of arms is in the definition's order, the control first.
type Report struct {
	Experiment Definition `json:"experiment"`
	// From and To are the starts of the first request and of the last. They are zero if there was none.
	From time.Time `json:"from,omitzero"`
	To   time.Time `json:"to,omitzero"`

	// SampleRatio tests the arms' numbers of units against their weights. On a mismatch nobody wins.
	SampleRatio stats.Ratio `json:"sample_ratio"`
	Decision    Decision    `json:"decision"`
	// Warnings are whole sentences. They tell of any Loss too.
	Warnings []string `json:"warnings"`
	Loss     Loss     `json:"loss"`
	// Review is the operator's verdict on the experiment's flagged exchanges.
	Review Review `json:"review"`

	Arms []ArmSize `json:"arms"`
	// Metrics starts with the primary one.
	Metrics    []MetricResult    `json:"metrics"`
	Guardrails []GuardrailResult `json:"guardrails"`
	// Segments breaks the primary metric down: languages first, then tasks, each by falling size.
	Segments []Segment `json:"segments"`
	// Timeline has the primary metric over the requests made up to each of some moments.
	Timeline []Moment `json:"timeline"`
}

// An ArmSize says how much traffic an arm had.
type ArmSize struct {
	Name     string `json:"name"`
	Policy   string `json:"policy"`
	Units    int    `json:"units"`
	Requests int    `json:"requests"`
	// Ratings counts the pieces of feedback, of all metrics.
	Ratings int `json:"ratings"`
	// UnitsBySource says what named the units.
	UnitsBySource map[record.UnitSource]int `json:"units_by_source"`
}

// A MetricResult compares the arms on one metric. Its p-values are corrected for the number of arms.
type MetricResult struct {
	Metric
	Arms []Result `json:"arms"`
}

// A Result is a metric in one arm.
type Result struct {
	Arm string `json:"arm"`
	// Units and Observations count only those for which the metric is known. With none, Mean is nil.
	Units        int      `json:"units"`
	Observations int      `json:"observations"`
	Mean         *float64 `json:"mean"`
	// Difference is Mean less the control's, with an interval that stays valid under peeking, and P is
	// the corrected p-value. Both are nil for the control, and while there is too little to go by.
	Difference *stats.Interval `json:"difference,omitempty"`
	P          *float64        `json:"p,omitempty"`
	// Finding is Better or Worse once P is under stats.Alpha, and empty until then.
	Finding Finding `json:"finding,omitempty"`
}

// A Finding says how an arm has been shown to differ from the control.
type Finding string

// The findings.
const (
	Better Finding = "better"
	Worse  Finding = "worse"
)

// The ways in which the primary metric is broken down.
const (
	ByLanguage = "language"
	ByTask     = "task"
)

// A Segment is the primary metric in one language or task.
// P-values and intervals are corrected over all segments and arms.
type Segment struct {
	By   string   `json:"by"`
	Name string   `json:"name"`
	Arms []Result `json:"arms"`
}

// A Moment is a point of the timeline.
type Moment struct {
	Time time.Time `json:"time"`
	Arms []Result  `json:"arms"`
}

// A GuardrailResult is a guardrail's standing in an arm other than the control.
type GuardrailResult struct {
	Guardrail
	Arm string `json:"arm"`
	// Allowed is how much worse than the control the arm may be, in the metric's unit.
	Allowed float64 `json:"allowed"`
	// Harm is how much worse it is, or nil while there is too little to go by.
	Harm     *stats.Interval `json:"harm,omitempty"`
	Standing Standing        `json:"standing"`
}

// A Standing says where a guardrail's interval lies.
type Standing string

// A guardrail is Kept when all of the interval is within the margin, Broken when none is, and else Open.
const (
	Kept   Standing = "kept"
	Broken Standing = "broken"
	Open   Standing = "open"
)

// A Decision is what the experiment has shown so far.
type Decision struct {
	State State `json:"state"`
	// Action says what to do, in a few words.
	Action string `json:"action"`
	// Winner is set in the state Won only.
	Winner string `json:"winner,omitempty"`
	// MoreUnits is about how many more units a decision needs, over all arms.
	// It is 0 if none does, or none can be foreseen.
	MoreUnits int `json:"more_units,omitempty"`
	// Basis is set in the states Won and Leading.
	Basis Basis `json:"basis,omitempty"`
	// LargestEffect is the most that an arm may still differ by in the state NoDifference, in the
	// primary metric's unit.
	LargestEffect float64 `json:"largest_effect,omitempty"`
	// Sentence starts with Action, and goes on to the reasons.
	Sentence string `json:"sentence"`
}

// A State is a kind of decision.
type State string

// The states.
const (
	// Invalid means that the sample ratio is off.
	Invalid  State = "invalid"
	TooEarly State = "too_early"
	// Leading means that an arm is better on the primary metric, and a guardrail is still open.
	Leading State = "leading"
	// NoDifference means that the planned size is reached, and no arm that is still in differs from the control.
	NoDifference State = "no_difference"
	// Blocked means that every arm but the control is out, and some for a guardrail or for what people say of it.
	Blocked State = "blocked"
	Won     State = "won"
)

// Primary returns the primary metric's results.
func (r *Report) Primary() *MetricResult { return &r.Metrics[0] }

// Metric returns the results of a metric that the report has.
func (r *Report) Metric(name string) *MetricResult {
	for i := range r.Metrics {
		if r.Metrics[i].Name == name {
			return &r.Metrics[i]
		}
	}
	return nil
}

// Ratings returns the number of pieces of feedback in all arms.
func (r *Report) Ratings() (ratings int) {
	for _, arm := range r.Arms {
		ratings += arm.Ratings
	}
	return ratings
}

// Units returns the number of units in all arms.
func (r *Report) Units() (units int) {
	for _, arm := range r.Arms {
		units += arm.Units
	}
	return units
}
