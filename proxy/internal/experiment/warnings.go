package experiment

import (
	"fmt"
	"math"
	"slices"
	"time"

	"glossa/internal/page"
	"glossa/internal/stats"
)

const (
	// outlierDeviations is how far from all other ratings one must lie, in their standard deviations.
	outlierDeviations = 6
	// leastDeviation, as a share of the mean, keeps one star among many fives from being an outlier.
	leastDeviation = 0.25
	// dominantShare of an arm's requests is too much for one of stats.MinUnitsPerArm or more units.
	dominantShare = 0.2
)

type warnings []string

func (w *warnings) add(due bool, format string, values ...any) {
	if due {
		*w = append(*w, fmt.Sprintf(format, values...))
	}
}

func (a *analysis) warnings(r *Report, data *Data) []string {
	var all armSums
	w := warnings{}
	for i, arm := range a.definition.Arms {
		sums := &a.arms[i]
		all.merge(sums)
		w.add(arm.unread(),
			"Arm %s reads no answer, so its verdicts, checks, tokens and time to first token are not known.", arm.Name)
		w.add(sums.units >= stats.MinUnitsPerArm && float64(sums.busiest) > dominantShare*float64(sums.requests),
			"One unit is an outlier: it made %s of the %s requests of arm %s.",
			page.Whole(sums.busiest), page.Whole(sums.requests), arm.Name)
	}
	w.add(r.Loss.Records > 0,
		"%s of %s records were lost while the store could not keep up, and are in no figure here.",
		page.Whole(r.Loss.Records), page.Whole(r.Loss.Records+all.requests))
	w.add(r.Loss.Interruptions > 0, "Replicas stopped without a clean shutdown (%d so far). "+
		"The records that they had not yet written are missing, and cannot be counted.", r.Loss.Interruptions)
	w.add(!data.Upgraded.IsZero(),
		"Glossa was upgraded on %s, and its built-in policy sets with it. These figures mix "+
			"the requests from before and after; start a new id to measure this version alone.",
		data.Upgraded.Format(time.DateOnly))
	w.add(float64(all.crossed) > stats.MaxCrossover*float64(all.units),
		"%s units were seen in more than one arm. Each is counted in its first.", page.Whole(all.crossed))
	w.add(all.guessed > 0 && r.Primary().Name == WrongLanguage,
		"%s of the %s answers that count as in the wrong language rest on Glossa's guess at the language.",
		page.Whole(all.guessed), page.Whole(all.wrong))
	w.add(all.estimated > 0,
		"Tokens are estimated for %s of %s requests, for which the model server gave no full count.",
		page.Whole(all.estimated), page.Whole(all.requests))
	w.add(a.unlisted > 0, "%s pieces of feedback are left out, since a report has room for %d metrics.",
		page.Whole(a.unlisted), maxMetrics)
	for _, metric := range slices.Backward(a.metrics[len(builtinMetrics()):]) {
		w.add(metric.ratings.count == 0 && all.requests > 0,
			"No rating has come for %s. Check that the app sends it to /v1/feedback under this name.", metric.Name)
		value, others, found := metric.ratings.outlier()
		w.add(found && metric.Scale != Rate, "%s has an outlier: one rating is %g, where the others average %.3g. "+
			"It may decide this metric by itself.", metric.Name, value, others)
	}
	return w
}

// A spread sums up ratings to find an outlier, such as one 1e9 among fours and fives.
// The lowest and the highest stay out of the sums, or the outlier would hide itself.
type spread struct {
	count                  int
	low, high              float64
	innerSum, innerSquares float64
}

func (s *spread) add(value float64) {
	s.count++
	if s.count == 1 {
		s.low, s.high = value, value
		return
	}
	inner := min(max(value, s.low), s.high)
	s.low = min(s.low, value)
	s.high = max(s.high, value)
	if s.count > 2 {
		s.innerSum += inner
		s.innerSquares += inner * inner
	}
}

// outlier returns the rating that is furthest from the mean of the inner ones, and whether it is too far.
func (s *spread) outlier() (value, mean float64, found bool) {
	if s.count < stats.MinOutcomes {
		return 0, 0, false
	}
	inner := float64(s.count - 2)
	mean = s.innerSum / inner
	deviation := max(math.Sqrt(max(0, s.innerSquares/inner-mean*mean)), leastDeviation*math.Abs(mean))
	value = s.high
	if mean-s.low > s.high-mean {
		value = s.low
	}
	return value, mean, math.Abs(value-mean) > outlierDeviations*deviation
}
