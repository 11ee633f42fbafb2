package experiment

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"glossa/internal/detect"
	"glossa/policies/judge"
	"glossa/policies/reading"
	"glossa/proxy/internal/record"
)

func TestAGuardrailOfOnesOwnLeavesThoseOnFailuresInPlace(t *testing.T) {
	tr := newTraffic(t, func(d *Declaration) { d.Guardrails = []Guardrail{{Metric: "retries", Margin: 1}} })
	tr.fill(0, 1000, 900, wrong)
	tr.fill(1, 1000, 520, broken)
	wantDecision(t, tr.report(t), Blocked, "", "breaks the guardrail on errors")
}

// The second arm has the control's requests, but fails some. Which ones is free, as is how fast it fails them.
func TestFailingImprovesNoMetric(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		tr := newTraffic(t)
		costs := func(r *record.Record) { r.Stream, r.Usage.Prompt, r.Attempts = true, 100, make([]record.Attempt, 2) }
		free := func(r *record.Record) { r.Usage.Prompt, r.Attempts, r.Duration = 0, nil, 0 }
		unchanged := func(*record.Record) {}
		fail := rapid.SampledFrom([]func(*record.Record){broken, blank}).Draw(rt, "failure")
		tr.add(0, 0, costs)
		tr.add(1, 1, costs)
		for unit := range rapid.IntRange(1, 30).Draw(rt, "requests") {
			answer := rapid.SampledFrom([]func(*record.Record){wrong, unchanged}).Draw(rt, "answer")
			tr.add(0, 2*unit+2, costs, answer)
			if rapid.Bool().Draw(rt, "fails") {
				tr.add(1, 2*unit+3, costs, fail,
					rapid.SampledFrom([]func(*record.Record){free, unchanged}).Draw(rt, "cost"))
			} else {
				tr.add(1, 2*unit+3, costs, answer)
			}
		}
		for _, metric := range tr.report(t).Metrics {
			control, failing := *metric.Arms[0].Mean, *metric.Arms[1].Mean
			if failing < control-1e-9 {
				rt.Fatalf("%s fell from %v to %v", metric.Name, control, failing)
			}
		}
	})
}

// guessedWrong is an answer in the language found, against a guess.
func guessedWrong(found string, verdict judge.Verdict) func(*record.Record) {
	return func(r *record.Record) {
		r.Certainty, r.First, r.Delivered = reading.Guess, verdict, verdict
		r.Attempts = []record.Attempt{
			{Status: 200, Verdict: verdict, Fault: judge.WrongStart, Found: found, Used: true},
		}
	}
}

func TestAnAnswerThatASecondOpinionLetPassCountsAsUnderObserve(t *testing.T) {
	tr := newTraffic(t)
	tr.fill(0, 3000, 900, guessedWrong("fr", judge.OffTarget))
	tr.fill(1, 3000, 900, guessedWrong("fr", judge.Undecided))
	r := tr.report(t)
	wantDecision(t, r, NoDifference, "", "")
	for _, metric := range r.Metrics {
		if arms := metric.Arms; arms[0].Mean != nil && *arms[0].Mean != *arms[1].Mean {
			t.Errorf("%s is %v against %v", metric.Name, *arms[1].Mean, *arms[0].Mean)
		}
	}
	wantWarning(t, r, "1,800 of the 1,800 answers")
}

func TestSteeringUsersOutOfTheirLanguageOnAGuessIsNoGain(t *testing.T) {
	japanese := func(r *record.Record) { r.UserLanguage, _ = detect.Parse("ja") }
	tr := newTraffic(t)
	tr.fill(0, 3000, 3000, guessedWrong("ja", judge.OffTarget), japanese)
	tr.fill(1, 3000, 0, nil, japanese)
	wantDecision(t, tr.report(t), NoDifference, "", "")
}

func TestAWinSaysWhatItRestsOn(t *testing.T) {
	for name, test := range map[string]struct {
		review Review
		// liked is how many in ten of the guarded arm's users are content, against five of the control's.
		liked int
		state State
		basis Basis
		words string
	}{
		"nothing else":    {Review{}, 5, Won, OwnVerdict, "Glossa's own verdict alone"},
		"a few reviews":   {Review{Glossa: 4}, 5, Won, OwnVerdict, "right in 4 of 4"},
		"reviews for":     {Review{Glossa: 19, Model: 1}, 5, Won, Reviewed, "Switch to guarded."},
		"reviews against": {Review{Glossa: 1, Model: 19}, 5, Blocked, "", "right in 1 of 20"},
		"users for":       {Review{}, 8, Won, Rated, "Users bear it out on feedback.helpful"},
		"users against":   {Review{Glossa: 19, Model: 1}, 2, Blocked, "", "users rate it worse"},
	} {
		tr := newTraffic(t)
		tr.data.Review = test.review
		for i := range 1000 {
			tr.feedback = append(tr.feedback,
				rating{"helpful", float64(count(i%10 < 5)), tr.add(0, 2*i, wrong)},
				rating{"helpful", float64(count(i%10 < test.liked)), tr.add(1, 2*i+1)})
		}
		d := tr.report(t).Decision
		if d.State != test.state || d.Basis != test.basis ||
			!strings.Contains(d.Sentence, test.words) || !strings.HasPrefix(d.Sentence, d.Action) {
			t.Errorf("%s: got %+v", name, d)
		}
	}
}

func wantWarning(t *testing.T, r *Report, words string) {
	t.Helper()
	if !strings.Contains(strings.Join(r.Warnings, "\n"), words) {
		t.Errorf("no %q in %q", words, r.Warnings)
	}
}

func TestRatingsAreCountedAndTheirAbsenceOrAnOutlierIsWarnedOf(t *testing.T) {
	tr := newTraffic(t, func(d *Declaration) { d.Primary = "feedback.stars" })
	outcome := tr.add(0, 0)
	wantWarning(t, tr.report(t), "No rating has come for feedback.stars")
	for i := range 200 {
		tr.feedback = append(tr.feedback, rating{"stars", float64(5 - 4*count(i == 7)), outcome})
	}
	if r := tr.report(t); len(r.Warnings) > 0 || r.Ratings() != 200 {
		t.Errorf("%d ratings, and the warnings %q", r.Ratings(), r.Warnings)
	}
	tr.feedback[0].value = 1e15
	wantWarning(t, tr.report(t), "one rating is 1e+15, where the others average 5")
}

func TestAUnitThatOutweighsItsArmAndAnUpgradeAreWarnedOf(t *testing.T) {
	tr := newTraffic(t)
	tr.data.Upgraded = time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC)
	tr.fill(0, 200, 0, nil)
	for range 99 {
		tr.add(0, 0)
	}
	wantWarning(t, tr.report(t), "it made 100 of the 299 requests")
	wantWarning(t, tr.report(t), "upgraded on 2027-03-01")
}
