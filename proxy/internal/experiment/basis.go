package experiment

import (
	"fmt"

	"glossa/internal/page"
	"glossa/internal/stats"
)

// A Basis says what a win rests on. The guard retries until Glossa's judge agrees, so that judge alone
// would also favour an arm that steers every answer into the wrong language.
type Basis string

// The bases of a win.
const (
	// OwnVerdict means that only Glossa's judge says so.
	OwnVerdict Basis = "own_verdict"
	// Reviewed and Rated mean that the operator's reviews, or the users' feedback, bear the judge out.
	Reviewed Basis = "review"
	Rated    Basis = "feedback"
	// Measured means that the primary metric owes nothing to the judge.
	Measured Basis = "measured"
)

// A Review counts the flagged exchanges that an operator has looked at, by who was right.
type Review struct {
	Glossa int `json:"glossa_was_right"`
	Model  int `json:"model_was_right"`
}

// Total is the number of exchanges that were reviewed.
func (r Review) Total() int { return r.Glossa + r.Model }

// Precision is the share of them in which Glossa was right.
func (r Review) Precision() stats.Interval { return stats.Wilson(r.Glossa, r.Total(), stats.Alpha) }

// evenOdds is the precision under which acting on flags spoils more answers than it corrects.
const evenOdds = 0.5

// basis returns what an arm's win rests on, and sentences that say so, to be appended to the decision's.
func (r *Report) basis(arm int) (Basis, string) {
	if !r.Primary().OwnVerdict {
		return Measured, ""
	}
	if rated := r.feedbackThatIs(Better, arm); rated != nil {
		return Rated, " Users bear it out on " + r.evidence(rated, arm) + "."
	}
	if r.Review.Total() >= stats.MinOutcomes && r.Review.Precision().Low > evenOdds {
		return Reviewed, " That is Glossa's own verdict, and " + r.reviewed() + "."
	}
	caveat := " This is a win on Glossa's own verdict alone, which may have misread what users want." +
		" Confirm it by reviewing flagged answers in the console (capture: flagged), or with users' feedback."
	if r.Review.Total() > 0 {
		caveat += " So far " + r.reviewed() + "."
	}
	return OwnVerdict, caveat
}

// objection says how people contradict an arm that Glossa's own verdict favours, or returns "".
func (r *Report) objection(arm int) string {
	if !r.Primary().OwnVerdict || r.Primary().Arms[arm].Finding != Better {
		return ""
	}
	if rated := r.feedbackThatIs(Worse, arm); rated != nil {
		return "only by Glossa's own verdict: users rate it worse on " + r.evidence(rated, arm)
	}
	if r.Review.Total() > 0 && r.Review.Precision().High < evenOdds {
		return "only by Glossa's own verdict: " + r.reviewed()
	}
	return ""
}

func (r *Report) reviewed() string {
	return fmt.Sprintf("your review found Glossa right in %s of %s flagged answers",
		page.Whole(r.Review.Glossa), page.Whole(r.Review.Total()))
}

// feedbackThatIs returns a feedback metric on which the arm has the finding, or nil.
func (r *Report) feedbackThatIs(finding Finding, arm int) *MetricResult {
	for i := range r.Metrics {
		if isFeedback(r.Metrics[i].Name) && r.Metrics[i].Arms[arm].Finding == finding {
			return &r.Metrics[i]
		}
	}
	return nil
}
