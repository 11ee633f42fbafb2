package experiment

import (
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"glossa/internal/stats"
	"glossa/proxy/internal/record"
)

// A simulation is an experiment that is read after every few units. Users differ widely in how often they get
// a wrong answer and make several requests each, which is what misleads an analysis by request.
type simulation struct {
	runs, looks, unitsPerLook int
	// cured is the share of wrong answers that the second arm puts right.
	cured float64
}

// run returns how many runs ever found each arm better, and how many a fixed 95% interval would have stopped.
func (s simulation) run(t *testing.T) (better [2]int, fixed int) {
	random := rand.New(rand.NewPCG(7, 1))
	for range s.runs {
		tr := newTraffic(t, func(d *Declaration) { d.Horizon = s.looks * s.unitsPerLook / 2 })
		all := &analysis{layout: newLayout(&tr.Definition, &tr.data)}
		aggregator := newAggregator(all.layout)
		finding := Finding("")
		alarm := false
		for look := 0; look < s.looks && finding == ""; look++ {
			aggregator.addList(s.arrive(t, random, tr, all.layout, look))
			all.arms = aggregator.arms
			report, sums := all.report(&Data{}), all.metricSums(all.primary)
			if state := report.Decision.State; state == Won || state == Leading {
				finding = report.Primary().Arms[1].Finding
			}
			alarm = alarm || !stats.Contrast(sums[0], sums[1]).Interval(stats.Alpha).Contains(0)
		}
		better[0], better[1], fixed = better[0]+count(finding == Worse), better[1]+
			count(finding == Better), fixed+count(alarm)
	}
	return better, fixed
}

// arrive returns the rows of the units that come before a look.
func (s simulation) arrive(t *testing.T, random *rand.Rand, tr *traffic, l *layout, look int) (rows []row) {
	rates := distuv.Beta{Alpha: 0.2, Beta: 1.8, Src: random}
	for unit := look * s.unitsPerLook; unit < (look+1)*s.unitsPerLook; unit++ {
		arm := random.IntN(2)
		rate := rates.Rand() * (1 - s.cured*float64(arm))
		for range 1 + random.IntN(5) {
			change := func(*record.Record) {}
			if random.Float64() < rate {
				change = wrong
			}
			tr.outcomes = tr.outcomes[:0]
			rows = append(rows, row{})
			if _, err := l.read(&rows[len(rows)-1], tr.add(arm, unit, change)); err != nil {
				t.Fatal(err)
			}
		}
	}
	return rows
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func TestConstantPeekingNamesFewFalseWinners(t *testing.T) {
	t.Parallel()
	s := simulation{runs: 300, looks: 40, unitsPerLook: 50}
	better, fixed := s.run(t)
	t.Logf("false winners in %d of %d runs; a fixed interval would have named %d", better[0]+better[1], s.runs, fixed)
	if better[0]+better[1] > s.runs/20 {
		t.Errorf("false winners: %v of %d", better, s.runs)
	}
	if fixed < s.runs/5 {
		t.Errorf("a fixed interval fails in only %d of %d runs, so this peeking proves little", fixed, s.runs)
	}
}

func TestAPlantedGainIsFound(t *testing.T) {
	t.Parallel()
	s := simulation{runs: 50, looks: 40, unitsPerLook: 50, cured: 0.5}
	better, _ := s.run(t)
	t.Logf("found in %d of %d runs", better[1], s.runs)
	if better[1] < s.runs*8/10 || better[0] > 0 {
		t.Errorf("of %d runs, the control won %d and the better arm %d", s.runs, better[0], better[1])
	}
}
