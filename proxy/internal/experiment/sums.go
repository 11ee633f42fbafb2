package experiment

import (
	"slices"

	"glossa/internal/stats"
)

// armSums is all that a report needs to know of one arm.
type armSums struct {
	units, requests, ratings, estimated int
	// wrong counts the delivered answers in the wrong language, and guessed those of them that rest on a guess.
	wrong, guessed int
	// busiest is the most requests that one unit made.
	busiest int
	// crossed counts the units that were also seen in another arm.
	crossed int
	sources [sourceCount]int
	metrics [maxMetrics]stats.Clusters
	// segments has the primary metric by segment, and changes has what each moment added to it.
	segments [maxSegments]stats.Clusters
	changes  [moments]stats.Clusters
}

func (s *armSums) merge(other *armSums) {
	s.units += other.units
	s.requests += other.requests
	s.ratings += other.ratings
	s.estimated += other.estimated
	s.wrong += other.wrong
	s.guessed += other.guessed
	s.crossed += other.crossed
	s.busiest = max(s.busiest, other.busiest)
	for i, units := range other.sources {
		s.sources[i] += units
	}
	mergeEach(s.metrics[:], other.metrics[:])
	mergeEach(s.segments[:], other.segments[:])
	mergeEach(s.changes[:], other.changes[:])
}

func mergeEach(into, from []stats.Clusters) {
	for i := range from {
		into[i].Merge(from[i])
	}
}

// An aggregator adds up rows unit by unit. Each goroutine has its own.
type aggregator struct {
	*layout
	arms []armSums

	// The rest is scratch space.
	latest              map[uint64]int32
	earlier             []int32
	rows                []*row
	bySegment, byMoment subtotals
}

func newAggregator(l *layout) *aggregator {
	return &aggregator{layout: l, arms: make([]armSums, len(l.definition.Arms)), latest: map[uint64]int32{}}
}

// addList adds a list that holds all the rows of each of its units.
func (s *aggregator) addList(list []row) {
	const none, taken = -1, -2
	// Link each row to its unit's row before it. latest holds an index plus one, so that a missing key gives none.
	clear(s.latest)
	s.earlier = s.earlier[:0]
	for i := range list {
		s.earlier = append(s.earlier, s.latest[list[i].unit]-1)
		s.latest[list[i].unit] = int32(i) + 1
	}
	for last := len(list) - 1; last >= 0; last-- {
		if s.earlier[last] == taken {
			continue
		}
		s.rows = s.rows[:0]
		for i := int32(last); i != none; {
			s.rows = append(s.rows, &list[i])
			previous := s.earlier[i]
			s.earlier[i] = taken
			i = previous
		}
		s.addUnit(s.rows)
	}
}

// addUnit adds the rows of one unit, which come last first. The unit stays in the arm in which it was first seen.
func (s *aggregator) addUnit(rows []*row) {
	first := rows[len(rows)-1]
	arm, requests, crossed := &s.arms[first.arm], 0, 0
	for _, r := range rows {
		if r.metric == 0 {
			requests++
			arm.wrong += int(r.has(deliveredWrong))
			arm.guessed += int(r.has(deliveredWrong) * r.has(guessed))
			arm.estimated += int(r.has(tokensEstimated))
		}
		if r.arm != first.arm {
			crossed = 1
		}
	}
	arm.units++
	arm.crossed += crossed
	arm.requests += requests
	arm.ratings += len(rows) - requests
	arm.busiest = max(arm.busiest, requests)
	arm.sources[first.source]++
	for i := range s.metrics {
		var sum total
		for _, r := range rows {
			sum.add(s.metrics[i].observe(i, r))
		}
		arm.metrics[i].Add(sum.y, sum.m)
	}
	s.splitPrimary(arm, rows)
}

// splitPrimary adds a unit's primary metric to the segments and the moments in which it was observed.
func (s *aggregator) splitPrimary(arm *armSums, rows []*row) {
	for _, r := range rows {
		if y, m := s.metrics[s.primary].observe(s.primary, r); m > 0 || y != 0 {
			s.bySegment.add(int(r.language), y, m)
			s.bySegment.add(int(r.task), y, m)
			s.byMoment.add(s.moment(r), y, m)
		}
	}
	for _, segment := range s.bySegment.used {
		arm.segments[segment].Add(s.bySegment.totals[segment].y, s.bySegment.totals[segment].m)
	}
	slices.Sort(s.byMoment.used)
	var sum total
	var before stats.Clusters
	for _, moment := range s.byMoment.used {
		sum.add(s.byMoment.totals[moment].y, s.byMoment.totals[moment].m)
		var now stats.Clusters
		now.Add(sum.y, sum.m)
		arm.changes[moment].Merge(stats.Clusters{
			Units: now.Units - before.Units, Y: now.Y - before.Y, M: now.M - before.M,
			YY: now.YY - before.YY, YM: now.YM - before.YM, MM: now.MM - before.MM,
		})
		before = now
	}
	s.bySegment.reset()
	s.byMoment.reset()
}

// A total is a unit's sum y over m observations.
type total struct{ y, m float64 }

func (t *total) add(y, m float64) { t.y, t.m = t.y+y, t.m+m }

// subtotals are a unit's totals by some small key. Resetting costs only as much as was used.
type subtotals struct {
	totals [maxSegments]total
	used   []int
}

func (s *subtotals) add(key int, y, m float64) {
	if s.totals[key] == (total{}) {
		s.used = append(s.used, key)
	}
	s.totals[key].add(y, m)
}

func (s *subtotals) reset() {
	for _, key := range s.used {
		s.totals[key] = total{}
	}
	s.used = s.used[:0]
}
