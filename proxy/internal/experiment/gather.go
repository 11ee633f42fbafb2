package experiment

import (
	"slices"
	"strings"
	"time"
)

const (
	// partitions is how many lists the rows are spread over, by unit, so that each fits a processor's cache.
	partitions = 1024
	// maxMetrics bounds the feedback names that apps can add to a report. Declared ones always have a place.
	maxMetrics = 48
	// maxSegments is what a row can index, and is above the number of languages and tasks.
	maxSegments = 256
	// moments is the most points that a timeline has.
	moments = 60
)

// Data is what is stored of an experiment.
type Data struct {
	// Requests is about how many outcomes there are, and From and To are the first one's start and the last one's.
	Requests int
	From, To time.Time
	Loss     Loss
	Review   Review
	// Upgraded is when the experiment went on under other built-in policy sets, or zero.
	Upgraded time.Time
	// Outcomes passes lists made by AppendOutcome to visit, which keeps none. It may be called more than once.
	Outcomes func(visit func(outcomes []byte) error) error
	// Feedback does the same for each piece of feedback, with the outcome of the request that it is about.
	Feedback func(visit func(name string, value float64, outcome []byte) error) error
}

// Loss is what never reached the store.
type Loss struct {
	// Records were dropped because a buffer was full.
	Records int `json:"records"`
	// Interruptions counts replicas that went silent without a clean shutdown.
	// What they had not written cannot be counted.
	Interruptions int `json:"interruptions"`
}

// A layout gives an index to each metric, segment and moment that an analysis meets.
type layout struct {
	definition *Definition
	metrics    []Metric
	primary    int
	// feedback has the index of each feedback metric, by the name that apps use.
	feedback map[string]uint8
	// unlisted counts the feedback that maxMetrics left out.
	unlisted int

	segments   []Segment
	segmentsOf map[string][2]uint8

	// The timeline has moments that are step seconds apart.
	from, step, moments int64
}

func newLayout(definition *Definition, data *Data) *layout {
	l := &layout{
		definition: definition, metrics: builtinMetrics(),
		feedback: map[string]uint8{}, segmentsOf: map[string][2]uint8{},
	}
	l.primary = l.metric(definition.Primary)
	for _, guardrail := range definition.allGuardrails() {
		l.metric(guardrail.Metric)
	}
	span := max(0, data.To.Unix()-data.From.Unix())
	l.from = data.From.Unix()
	l.step = span/moments + 1
	l.moments = span/l.step + 1
	return l
}

// metric returns the index of a metric, which it adds if it is feedback that was not met before.
func (l *layout) metric(name string) int {
	index := slices.IndexFunc(l.metrics, func(m Metric) bool { return m.Name == name })
	if index < 0 {
		index = len(l.metrics)
		l.metrics = append(l.metrics, l.definition.feedbackMetric(name))
		l.feedback[strings.TrimPrefix(name, FeedbackPrefix)] = uint8(index)
	}
	return index
}

func (l *layout) moment(r *row) int {
	return int(min(max(0, (int64(r.start)-l.from)/l.step), l.moments-1))
}

func (l *layout) segment(by, name string) uint8 {
	index := slices.IndexFunc(l.segments, func(s Segment) bool { return s.By == by && s.Name == name })
	if index < 0 {
		index = len(l.segments)
		l.segments = append(l.segments, Segment{By: by, Name: name})
	}
	return uint8(index)
}

// read takes the first outcome off data.
func (l *layout) read(r *row, data []byte) (rest []byte, err error) {
	spelling, rest, err := r.read(data)
	segments, known := l.segmentsOf[string(spelling)]
	if !known && err == nil {
		language, task, _ := strings.Cut(string(spelling), " ")
		segments = [2]uint8{l.segment(ByLanguage, language), l.segment(ByTask, task)}
		l.segmentsOf[string(spelling)] = segments
	}
	if err != nil || int(r.arm) >= len(l.definition.Arms) || r.source >= sourceCount || len(l.segments) > maxSegments {
		return nil, errDamaged
	}
	r.language, r.task = segments[0], segments[1]
	return rest, nil
}

// addFeedback notes a piece of feedback in the row of its request.
// It reports false if the report has no room for the metric.
func (l *layout) addFeedback(r *row, name string, value float64) bool {
	index, known := l.feedback[name]
	if !known {
		if len(l.metrics) >= maxMetrics {
			return false
		}
		index = uint8(l.metric(FeedbackPrefix + name))
	}
	r.metric, r.value = index, value
	l.metrics[index].ratings.add(value)
	if value != 0 && value != 1 {
		l.metrics[index].Scale = Number
	}
	return true
}

// gather fills the lists with the rows of the units that belong to one of several passes.
func (l *layout) gather(lists [][]row, data *Data, pass, passes uint64) error {
	var r row
	mine := func() bool { return passes == 1 || r.unit/partitions%passes == pass }
	keep := func() { lists[r.unit%partitions] = append(lists[r.unit%partitions], r) }
	err := data.Outcomes(func(outcomes []byte) (err error) {
		for len(outcomes) > 0 && err == nil {
			outcomes, err = l.read(&r, outcomes)
			if err == nil && mine() {
				keep()
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	return data.Feedback(func(name string, value float64, outcome []byte) error {
		if _, err := l.read(&r, outcome); err != nil || !mine() {
			return err
		}
		if l.addFeedback(&r, name, value) {
			keep()
		} else {
			l.unlisted++
		}
		return nil
	})
}
