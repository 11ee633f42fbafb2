package experiment

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"glossa/internal/detect"
	"glossa/internal/stats"
	"glossa/policies/judge"
	"glossa/policies/reading"
	"glossa/proxy/internal/record"
)

// traffic stands in for the store.
type traffic struct {
	*Experiment
	data     Data
	outcomes []byte
	feedback []rating
}

type rating struct {
	name    string
	value   float64
	outcome []byte
}

func newTraffic(t testing.TB, changes ...func(*Declaration)) *traffic {
	tr := &traffic{Experiment: declare(t, changes...)}
	tr.data.Outcomes = func(visit func([]byte) error) error { return visit(tr.outcomes) }
	tr.data.Feedback = func(visit func(string, float64, []byte) error) (err error) {
		for _, r := range tr.feedback {
			err = errors.Join(err, visit(r.name, r.value, r.outcome))
		}
		return err
	}
	return tr
}

// add adds a good request, a second after the last one, with any changes. It returns the outcome.
func (tr *traffic) add(arm, unit int, changes ...func(*record.Record)) []byte {
	tr.data.From = time.Unix(1_800_000_000, 0)
	tr.data.To = tr.data.From.Add(time.Duration(tr.data.Requests) * time.Second)
	r := record.Record{
		Start: tr.data.To, Status: 200, Duration: time.Second, Language: detect.English,
		Task: reading.Chat, First: judge.OK, Delivered: judge.OK,
		Assignment: record.Assignment{
			Index: arm, Unit: uint64(unit) * 0x9E3779B97F4A7C15 >> 11, Source: record.FromUser,
		},
	}
	for _, change := range changes {
		change(&r)
	}
	start := len(tr.outcomes)
	tr.outcomes = AppendOutcome(tr.outcomes, &r)
	tr.data.Requests++
	return tr.outcomes[start:]
}

// fill adds units of one request each to an arm. The first few of them are changed.
func (tr *traffic) fill(arm, units, few int, change func(*record.Record), always ...func(*record.Record)) {
	for i := range units {
		changes := always
		if i < few {
			changes = append(slices.Clip(always), change)
		}
		tr.add(arm, tr.data.Requests, changes...)
	}
}

func (tr *traffic) report(t testing.TB) *Report {
	t.Helper()
	report, err := Analyse(&tr.Definition, &tr.data)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func wrong(r *record.Record)  { r.First, r.Delivered = judge.OffTarget, judge.OffTarget }
func blank(r *record.Record)  { r.Empty, r.First, r.Delivered = true, judge.Undecided, judge.Undecided }
func broken(r *record.Record) { r.Status, r.First, r.Delivered = 502, "", "" }

func in(tag string) func(*record.Record) {
	return func(r *record.Record) { r.Language, _ = detect.Parse(tag) }
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-6 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func wantDecision(t *testing.T, r *Report, state State, winner, words string) {
	t.Helper()
	if d := r.Decision; d.State != state || d.Winner != winner || !strings.Contains(d.Sentence, words) {
		t.Errorf("got %+v\nwant %s, winner %q and the words %q", d, state, winner, words)
	}
}

func TestTheReportGivesTheKnownInterval(t *testing.T) {
	tr := newTraffic(t)
	tr.fill(0, 2500, 250, wrong)
	tr.fill(1, 2500, 175, wrong)
	r := tr.report(t)
	result := r.Primary().Arms[1]
	near(t, "low", result.Difference.Low, -0.053912)
	near(t, "high", result.Difference.High, -0.006088)
	near(t, "p", *result.P, 0.004776)
	wantDecision(t, r, Won, "guarded", "guarded wins on wrong_language (7.00% against 10.00% for control; difference -3.00 points [-5.39, -0.61])")
	if last := r.Timeline[len(r.Timeline)-1].Arms; !reflect.DeepEqual(last, r.Primary().Arms) {
		t.Errorf("the timeline ends at %+v", last)
	}
}

func TestEveryMetricIsTakenFromTheRecord(t *testing.T) {
	tr := newTraffic(t)
	tr.add(0, 1, func(r *record.Record) {
		r.First = judge.OffTarget
		r.FirstCheck = record.Failed
		r.Attempts = make([]record.Attempt, 3)
		r.Stream = true
		r.FirstText = 200 * time.Millisecond
		r.Usage.Prompt, r.Usage.Completion, r.Dropped.Prompt, r.Dropped.Completion = 1, 20, 300, 4000
	})
	tr.add(0, 1, wrong, func(r *record.Record) { r.FirstCheck, r.DeliveredCheck = record.Failed, record.Failed })
	tr.add(0, 2, broken)
	tr.add(0, 2, func(r *record.Record) {
		r.Stream, r.Delivered, r.Status, r.Failure = true, judge.Undecided, 499, "client_gone"
	})
	r := tr.report(t)
	want := map[string]float64{
		"wrong_language": .75, "wrong_language_first": 1,
		"undecided": .5, "failed_checks": .75, "failed_checks_first": 1,
		"errors": .25, "empty_answers": 0, "abandoned": 1.0 / 3, "retries": 2.0 / 3, "tokens": 4321.0 / 3,
		"first_token_ms": (200 + 1000) / 2, "total_time_ms": 4000.0 / 3,
	}
	for _, metric := range r.Metrics {
		near(t, metric.Name, *metric.Arms[0].Mean, want[metric.Name])
	}
	arm := r.Arms[0]
	if len(r.Metrics) != len(want) || arm.Units != 2 || arm.Requests != 4 || arm.UnitsBySource[record.FromUser] != 2 {
		t.Errorf("%d metrics, and %+v", len(r.Metrics), arm)
	}
}

func TestDecisions(t *testing.T) {
	for name, test := range map[string]struct {
		fill          func(*traffic)
		state         State
		winner, words string
	}{
		"no traffic": {func(*traffic) {}, TooEarly, "", "about 5,000 more units"},
		"few units, however clear": {func(tr *traffic) { tr.fill(0, 90, 80, wrong); tr.fill(1, 90, 1, wrong) },
			TooEarly, "", "about 20 more units"},
		"many requests of few units": {func(tr *traffic) {
			for i := range 4000 {
				tr.add(i%2, i%20, []func(*record.Record){wrong, in("en"), in("en"), in("en")}[i%4])
			}
		}, TooEarly, "", "too early"},
		"a small difference": {func(tr *traffic) { tr.fill(0, 500, 50, wrong); tr.fill(1, 500, 30, wrong) },
			TooEarly, "", "more units if the present difference holds"},
		"a difference too small for the plan": {func(tr *traffic) {
			tr.fill(0, 500, 50, wrong)
			tr.fill(1, 500, 48, wrong)
		},
			TooEarly, "", "about 4,000 more units to reach the planned size"},
		"identical arms past the plan": {func(tr *traffic) {
			tr.fill(0, 3000, 300, wrong)
			tr.fill(1, 3000, 285, wrong)
		},
			NoDifference, "", "End the experiment, and keep control. It has reached its planned size, and shows no difference on " +
				"wrong_language. The largest effect that is still possible is a gain of 2.83 points or a loss of 1.83 points."},
		"nothing varies, past the plan": {func(tr *traffic) { tr.fill(0, 3000, 0, nil); tr.fill(1, 3000, 0, nil) },
			NoDifference, "", "a gain of 0.306 points"},
		"nothing varies": {func(tr *traffic) {
			tr.fill(0, 2000, 0, nil)
			tr.fill(1, 2000, 0, nil)
		}, TooEarly, "", "has not varied"},
		"all against nothing": {func(tr *traffic) {
			tr.fill(0, 700, 700, wrong)
			tr.fill(1, 700, 0, nil)
		}, Won, "guarded", "guarded wins"},
		"all against nothing, in few units": {func(tr *traffic) { tr.fill(0, 30, 30, wrong); tr.fill(1, 30, 0, nil) },
			TooEarly, "", "about 140 more units"},
		"a mismatch comes first": {func(tr *traffic) { tr.fill(0, 5000, 2000, wrong); tr.fill(1, 5400, 0, nil) },
			Invalid, "", "do not fit their weights"},
		"the control is better": {func(tr *traffic) { tr.fill(0, 500, 10, wrong); tr.fill(1, 500, 200, wrong) },
			Won, "control", "Keep control. Arm control wins."},
		"no errors yet is not a pass": {func(tr *traffic) { tr.fill(0, 200, 100, wrong); tr.fill(1, 200, 5, wrong) },
			Leading, "", "too early to say that it keeps the guardrail on errors and empty_answers; that needs about"},
		"failing is no way to win": {func(tr *traffic) { tr.fill(0, 1000, 300, wrong); tr.fill(1, 1000, 300, broken) },
			Blocked, "", "Keep control. Arm guarded breaks the guardrail on errors (30.00% against 0.00%"},
		"nor is saying nothing": {func(tr *traffic) { tr.fill(0, 1000, 700, wrong); tr.fill(1, 1000, 520, blank) },
			Blocked, "", "but breaks the guardrail on empty_answers (52.00%"},
		"worse, and failing too": {func(tr *traffic) { tr.fill(0, 1000, 10, wrong); tr.fill(1, 1000, 520, broken) },
			Blocked, "", "breaks the guardrail on errors"},
	} {
		t.Run(name, func(t *testing.T) {
			tr := newTraffic(t)
			test.fill(tr)
			r := tr.report(t)
			wantDecision(t, r, test.state, test.winner, test.words)
			if _, err := json.Marshal(r); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestARelativeGuardrailGoesByTheControlsMean(t *testing.T) {
	for extra, want := range map[int]Standing{50: Kept, 100: Open, 150: Broken} {
		tr := newTraffic(t, func(d *Declaration) { d.Guardrails = []Guardrail{{Metric: "tokens", Relative: 0.1}} })
		for i := range 2000 {
			tr.add(i%2, i, func(r *record.Record) { r.Usage.Prompt = 901 + i/2%100*2 + i%2*extra })
		}
		if got := tr.report(t).Guardrails[0]; got.Standing != want || got.Allowed != 100 {
			t.Errorf("with %d more tokens: %+v, want %s", extra, got, want)
		}
	}
}

func TestTheBestArmThatKeepsItsGuardrailsWins(t *testing.T) {
	tr := newTraffic(t, func(d *Declaration) {
		d.Arms = append(d.Arms, Arm{Name: "good", Policy: "default"}, Arm{Name: "failing", Policy: "default"})
	})
	for arm, wrongs := range []int{400, 200, 100} {
		tr.fill(arm, 1000, wrongs, wrong)
	}
	tr.fill(3, 1000, 300, broken)
	wantDecision(t, tr.report(t), Won, "good", "not against each other. Arm failing is better on wrong_language")
	wantDecision(t, tr.report(t), Won, "good", "but breaks the guardrail on errors")
}

func TestTheBreakdownIsCorrectedForItsSize(t *testing.T) {
	tr := newTraffic(t)
	// Alone, the Thai figures would be significant.
	for tag, wrongs := range map[string][2]int{
		"de": {600, 100}, "th": {250, 183}, "fr": {99, 99}, "ja": {99, 99}, "ko": {99, 99},
	} {
		tr.fill(0, 2500, wrongs[0], wrong, in(tag))
		tr.fill(1, 2500, wrongs[1], wrong, in(tag))
	}
	findings := map[string]Finding{}
	for _, segment := range tr.report(t).Segments {
		findings[segment.By+" "+segment.Name] = segment.Arms[1].Finding
		if segment.Name == "th" && !segment.Arms[1].Difference.Contains(0) {
			t.Errorf("the Thai interval is %+v", segment.Arms[1].Difference)
		}
	}
	want := map[string]Finding{
		"language de": Better, "language th": "", "language fr": "",
		"language ja": "", "language ko": "", "task chat": Better,
	}
	if !reflect.DeepEqual(findings, want) {
		t.Errorf("got %v", findings)
	}
	alone := newTraffic(t)
	alone.fill(0, 2500, 250, wrong)
	alone.fill(1, 2500, 183, wrong)
	wantDecision(t, alone.report(t), Won, "guarded", "")
}

func TestFeedbackCanBeThePrimaryMetric(t *testing.T) {
	for winner, lower := range map[string][]string{"guarded": nil, "control": {"feedback.stars"}} {
		tr := newTraffic(t, func(d *Declaration) {
			d.Primary, d.LowerIsBetter, d.Arms[0].Policy = "feedback.stars", lower, "bypass"
		})
		for i := range 3000 {
			if outcome := tr.add(i%2, i); i%3 == 0 {
				tr.feedback = append(tr.feedback,
					rating{"stars", float64(1 + i%4 + i%2), outcome}, rating{"copied", 1, outcome})
			}
		}
		r := tr.report(t)
		wantDecision(t, r, Won, winner, "feedback.stars")
		stars := r.Primary()
		if stars.Scale != Number || stars.Arms[0].Units != 500 ||
			r.Arms[0].Requests != 1500 || r.Metric("feedback.copied").Scale != Rate {
			t.Errorf("got %+v and %+v", stars, r.Arms)
		}
		unread := r.Metric(WrongLanguage).Arms[0]
		if unread.Mean != nil || !strings.Contains(r.Warnings[0], "control reads no answer") {
			t.Errorf("under bypass: %+v, with the warnings %q", unread, r.Warnings)
		}
	}
}

func TestWhatIsMissingIsWarnedOf(t *testing.T) {
	tr := newTraffic(t)
	tr.data.Loss = Loss{Records: 8, Interruptions: 1}
	outcome := tr.add(0, 1, func(r *record.Record) { r.Usage.Estimated = true })
	tr.add(1, 1)
	for i := range 100 {
		tr.feedback = append(tr.feedback, rating{strings.Repeat("a", i+1), 1, outcome})
	}
	warnings := strings.Join(tr.report(t).Warnings, "\n")
	for _, want := range []string{
		"8 of 10 records were lost", "without a clean shutdown",
		"more than one arm", "estimated for 1 of 2", "64 pieces of feedback",
	} {
		if !strings.Contains(warnings, want) {
			t.Errorf("no %q in:\n%s", want, warnings)
		}
	}
}

func TestSumsAgreeWithAPlainCountInAnyNumberOfPasses(t *testing.T) {
	base := newTraffic(t)
	rapid.Check(t, func(rt *rapid.T) {
		tr := newTraffic(t)
		totals := map[int]*total{}
		for range rapid.IntRange(1, 200).Draw(rt, "requests") {
			unit := rapid.IntRange(0, 30).Draw(rt, "unit")
			y := rapid.IntRange(0, 1).Draw(rt, "wrong")
			tr.add(0, unit, []func(*record.Record){in("de"), wrong}[y])
			if totals[unit] == nil {
				totals[unit] = &total{}
			}
			totals[unit].add(float64(y), 1)
		}
		var want, overTime stats.Clusters
		for _, unit := range totals {
			want.Add(unit.y, unit.m)
		}
		a, err := sumUp(rapid.IntRange(1, 3).Draw(rt, "passes"), &base.Definition, &tr.data)
		if err != nil {
			rt.Fatal(err)
		}
		for _, change := range a.arms[0].changes {
			overTime.Merge(change)
		}
		got := a.arms[0]
		if got.metrics[0] != want || overTime != want || got.segments[a.segment(ByTask, "chat")] != want {
			rt.Fatalf("got %+v, and %+v over time, want %+v", got.metrics[0], overTime, want)
		}
	})
}

func TestDamagedOutcomesAreAnError(t *testing.T) {
	for _, damage := range []func(*traffic){
		func(tr *traffic) { tr.outcomes = tr.outcomes[:len(tr.outcomes)-1] },
		func(tr *traffic) { tr.outcomes = tr.outcomes[:5] },
		func(tr *traffic) { tr.add(2, 1) },
	} {
		tr := newTraffic(t)
		tr.add(0, 0)
		damage(tr)
		if _, err := Analyse(&tr.Definition, &tr.data); !errors.Is(err, errDamaged) {
			t.Errorf("got %v", err)
		}
	}
}
