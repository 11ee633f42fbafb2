package bench

import (
	"regexp"
	"strings"
	"testing"
)

func TestARowShowsItsRatioAndWhetherItsTargetIsMet(t *testing.T) {
	for _, c := range []struct {
		goal         target
		ours, theirs []float64
		want         string
	}{
		// The ratio of the medians would be 1.5.
		{atMostTimes(1.5), []float64{20, 30, 200}, []float64{10, 20, 100},
			"| 30.0 | nginx | 20.0 | 2.00 | ≤ 1.5 | NO |"},
		{atMostTimes(2), []float64{20}, []float64{10}, "| 2.00 | ≤ 2 | yes |"},
		{timesLess(20), []float64{10}, []float64{190}, "| 1/19.0 | ≤ 1/20 | NO |"},
		{atMostTimes(0.6), []float64{5}, []float64{10}, "| 0.50 | ≤ 0.6 | yes |"},
		{timesLess(20), []float64{10}, []float64{210}, "| 1/21.0 | ≤ 1/20 | yes |"},
		{lessThanPeer(), []float64{3}, []float64{3}, "| < 1 | NO |"},
		{under(60, "MB"), []float64{59}, []float64{8}, "| < 60 MB | yes |"},
		{under(60, "MB"), []float64{60}, []float64{80}, "| < 60 MB | NO |"},
		{none(), []float64{0}, []float64{0}, "| 1.00 | none | yes |"},
		{none(), []float64{1}, []float64{1}, "| none | NO |"},
		{none(), []float64{0}, nil, "| none | not measured |"},
		{target{}, []float64{1}, []float64{1}, "| 1.00 | | |"},
	} {
		var out strings.Builder
		newTable(&out).add([]row{{peer: nginx, target: c.goal}},
			figures{{contender: glossa}: c.ours, {contender: nginx}: c.theirs})
		if got := strings.Join(strings.Fields(out.String()), " "); !strings.HasSuffix(got, c.want) {
			t.Errorf("got %s, want it to end with %s", got, c.want)
		}
	}
}

func TestOnlyStartsNoMoreThanItsRowsNeed(t *testing.T) {
	for only, want := range map[string]string{
		"request, 1 KB, bypass": "Glossa under bypass,nginx",
		"request, 1 KB, µs":     "Glossa,nginx",
		"Added memory, 1,000":   "Glossa,100 turns",
	} {
		s := &session{divisor: 1, Options: Options{Only: regexp.MustCompile(only)}}
		if kept := matching(s.measures(), s.Only); len(kept) != 1 {
			t.Errorf("%s: %d measures", only, len(kept))
		} else if got := strings.Join(s.contenders(kept[0].rows), ","); got != want {
			t.Errorf("%s: starts %s, want %s", only, got, want)
		}
	}
}
