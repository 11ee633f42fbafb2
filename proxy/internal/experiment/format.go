package experiment

import (
	"fmt"
	"math"

	"glossa/internal/page"
	"glossa/internal/stats"
)

// unknown stands where there is no figure.
const unknown = "-"

// Format words a mean of the metric, which may be nil.
func (metric *Metric) Format(mean *float64) string {
	switch {
	case mean == nil:
		return unknown
	case metric.Scale == Rate:
		return fmt.Sprintf("%.2f%%", *mean*100)
	}
	return fmt.Sprintf("%.*f%s", decimals(*mean), *mean, metric.suffix())
}

// FormatCount words what a result rests on: "12 of 340" for a rate, and else the number of observations.
func (metric *Metric) FormatCount(result Result) string {
	if metric.Scale != Rate || result.Mean == nil {
		return page.Whole(result.Observations)
	}
	ones := math.Round(*result.Mean * float64(result.Observations))
	return page.Whole(int(ones)) + " of " + page.Whole(result.Observations)
}

// String says how many records were lost, as far as that can be known.
func (l Loss) String() string {
	switch {
	case l.Interruptions == 0:
		return page.Whole(l.Records)
	case l.Records == 0:
		return "unknown"
	}
	return "over " + page.Whole(l.Records)
}

// FormatDifference words a difference in the metric, which may be nil. That of a rate is in percentage points.
func (metric *Metric) FormatDifference(difference *stats.Interval) string {
	if difference == nil {
		return unknown
	}
	d := difference.Scale(metric.factor())
	places := decimals(max(math.Abs(d.Low), math.Abs(d.High)))
	return fmt.Sprintf("%+.*f%s [%+.*f, %+.*f]", places, d.Value, metric.suffix(), places, d.Low, places, d.High)
}

// FormatMargin words how much worse a guardrail allows the metric to be.
func (metric *Metric) FormatMargin(margin float64) string {
	margin *= metric.factor()
	return fmt.Sprintf("%.*f%s", decimals(margin), margin, metric.suffix())
}

func (metric *Metric) factor() float64 {
	if metric.Scale == Rate {
		return 100
	}
	return 1
}

func (metric *Metric) suffix() string {
	return map[Scale]string{Rate: " points", Milliseconds: " ms"}[metric.Scale]
}

// decimals gives a number three significant digits, within reason.
func decimals(x float64) int {
	if x == 0 {
		return 0
	}
	return min(max(0, 2-int(math.Floor(math.Log10(math.Abs(x))))), 6)
}

// FormatP words a p-value.
func FormatP(p float64) string {
	const smallest = 0.0001
	if p < smallest {
		return fmt.Sprint("<", smallest)
	}
	return fmt.Sprintf("%.2g", p)
}
