package experiment

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"time"

	"glossa/internal/stats"
	"glossa/proxy/internal/record"
)

const (
	// rowsPerPass bounds an analysis to about 250 MB.
	// A larger experiment is read several times, for some of its units each time.
	rowsPerPass = 5 << 20
	// maxAggregators leaves cores to a proxy whose console asks for a report.
	maxAggregators = 4
)

// Analyse reads an experiment's data and reports on it. It may be called at any time, and as often as wanted.
func Analyse(definition *Definition, data *Data) (*Report, error) {
	a, err := sumUp(data.Requests/rowsPerPass+1, definition, data)
	if err != nil {
		return nil, err
	}
	return a.report(data), nil
}

func sumUp(passes int, definition *Definition, data *Data) (*analysis, error) {
	a := &analysis{layout: newLayout(definition, data), arms: make([]armSums, len(definition.Arms))}
	lists := make([][]row, partitions)
	expected := data.Requests / passes / partitions
	for pass := range passes {
		for i := range lists {
			lists[i] = slices.Grow(lists[i][:0], expected+expected/8)
		}
		if err := a.gather(lists, data, uint64(pass), uint64(passes)); err != nil {
			return nil, err
		}
		a.sum(lists)
	}
	return a, nil
}

// An analysis turns the sums of each arm into a report.
type analysis struct {
	*layout
	arms []armSums
}

func (a *analysis) sum(lists [][]row) {
	aggregators := make([]*aggregator, min(runtime.GOMAXPROCS(0), maxAggregators))
	var work sync.WaitGroup
	for i := range aggregators {
		aggregators[i] = newAggregator(a.layout)
		work.Go(func() {
			for list := i; list < len(lists); list += len(aggregators) {
				aggregators[i].addList(lists[list])
			}
		})
	}
	work.Wait()
	for _, s := range aggregators {
		for i := range a.arms {
			a.arms[i].merge(&s.arms[i])
		}
	}
}

func (a *analysis) report(data *Data) *Report {
	r := &Report{
		Experiment: *a.definition, From: data.From.UTC(), To: data.To.UTC(), Loss: data.Loss, Review: data.Review,
		Metrics: a.metricResults(), Guardrails: a.guardrails(), Segments: a.breakdown(), Timeline: a.timeline(data),
	}
	var units []int
	for i, arm := range a.definition.Arms {
		size := ArmSize{Name: arm.Name, Policy: arm.Policy, Units: a.arms[i].units, Requests: a.arms[i].requests,
			Ratings: a.arms[i].ratings, UnitsBySource: map[record.UnitSource]int{}}
		for j, source := range unitSources() {
			if count := a.arms[i].sources[j]; count > 0 {
				size.UnitsBySource[source] = count
			}
		}
		r.Arms = append(r.Arms, size)
		units = append(units, size.Units)
	}
	r.SampleRatio = stats.SampleRatio(units, a.definition.Weights())
	r.Decision, r.Warnings = a.decide(r), a.warnings(r, data)
	return r
}

// across picks one set of sums from each arm.
func (a *analysis) across(pick func(*armSums) stats.Clusters) []stats.Clusters {
	sums := make([]stats.Clusters, len(a.arms))
	for i := range a.arms {
		sums[i] = pick(&a.arms[i])
	}
	return sums
}

// metricSums returns each arm's sums of a metric. They are empty in an arm where it is not known.
func (a *analysis) metricSums(metric int) []stats.Clusters {
	sums := a.across(func(arm *armSums) stats.Clusters { return arm.metrics[metric] })
	for i, arm := range a.definition.Arms {
		if arm.unread() && a.metrics[metric].needsAnswer {
			sums[i] = stats.Clusters{}
		}
	}
	return sums
}

func (a *analysis) metricResults() (results []MetricResult) {
	for i := range a.metrics {
		results = append(results, MetricResult{a.metrics[i], a.compare(&a.metrics[i], a.metricSums(i))[0]})
	}
	slices.SortFunc(results[len(builtinMetrics()):], func(x, y MetricResult) int { return cmp.Compare(x.Name, y.Name) })
	at := slices.IndexFunc(results, func(m MetricResult) bool { return m.Name == a.definition.Primary })
	return slices.Concat(results[at:at+1], results[:at], results[at+1:])
}

func (a *analysis) breakdown() []Segment {
	family := make([][]stats.Clusters, len(a.segments))
	for i := range family {
		family[i] = a.across(func(arm *armSums) stats.Clusters { return arm.segments[i] })
	}
	segments := []Segment{}
	for i, results := range a.compare(&a.metrics[a.primary], family...) {
		if segment := (Segment{a.segments[i].By, a.segments[i].Name, results}); segment.units() > 0 {
			segments = append(segments, segment)
		}
	}
	slices.SortFunc(segments, func(x, y Segment) int {
		return cmp.Or(cmp.Compare(x.By, y.By), cmp.Compare(y.units(), x.units()), cmp.Compare(x.Name, y.Name))
	})
	return segments
}

func (s Segment) units() (units int) {
	for _, arm := range s.Arms {
		units += arm.Units
	}
	return units
}

func (a *analysis) timeline(data *Data) []Moment {
	timeline, sums := []Moment{}, make([]stats.Clusters, len(a.arms))
	if data.Requests == 0 {
		return timeline
	}
	for i := range a.moments {
		mergeEach(sums, a.across(func(arm *armSums) stats.Clusters { return arm.changes[i] }))
		end := min(a.from+(i+1)*a.step, data.To.Unix()+1)
		timeline = append(timeline, Moment{time.Unix(end, 0).UTC(), a.compare(&a.metrics[a.primary], sums)[0]})
	}
	return timeline
}
