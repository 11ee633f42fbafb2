package audit

import (
	"glossa/internal/stats"
	"glossa/policies/judge"
	"glossa/policies/reading"
	"glossa/proxy/internal/audit/logs"
	"glossa/proxy/internal/review"
)

// FormatName and Version identify the format of audit.json.
const (
	FormatName = "glossa-audit"
	Version    = 1
)

// A Result is all that an audit found. Its JSON holds no message text; docs/audit.md describes it.
type Result struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Policy  string `json:"policy"`
	Counts
	// Failed counts the calls that ended in an error, Other the entries that are no generation of text,
	// and Skipped the bad ones.
	Failed         int                 `json:"failed_calls"`
	Other          int                 `json:"other_entries"`
	Skipped        int                 `json:"skipped"`
	SkippedEntries []SkippedEntry      `json:"skipped_entries"`
	Formats        map[logs.Format]int `json:"formats"`

	// Each list has the groups with the most wrong answers first.
	Languages []*Group `json:"languages"`
	Models    []*Group `json:"models"`
	Templates []*Group `json:"templates"`
	Edits     []*Edit  `json:"edits"`
	// Examples are samples of the flagged exchanges, overall and of each group, in the log's order.
	Examples []*Example `json:"examples"`
	Replay   *Replay    `json:"replay,omitempty"`
}

// Counts are those of some answers.
type Counts struct {
	// Answers is the sum of the next three.
	Answers   int `json:"answers"`
	OK        int `json:"ok"`
	Undecided int `json:"undecided"`
	OffTarget int `json:"off_target"`
	// Firm and Guessed divide OffTarget by the certainty of the reading.
	Firm    int `json:"off_target_firm"`
	Guessed int `json:"off_target_guess"`
	// Rate is OffTarget over Answers, with its 95% Wilson interval.
	Rate stats.Interval `json:"rate"`
	// The rest is what the policy set would do.
	Edited  int `json:"would_edit"`
	Retried int `json:"would_retry"`
	Asked   int `json:"would_ask"`
}

func count(counter *int, applies bool) {
	if applies {
		*counter++
	}
}

func (c *Counts) add(f *finding) {
	wrong, action := f.verdict == judge.OffTarget, f.action()
	c.Answers++
	count(&c.OK, f.verdict == judge.OK)
	count(&c.Undecided, f.verdict == judge.Undecided)
	count(&c.OffTarget, wrong)
	count(&c.Firm, wrong && f.facts.Certainty() != reading.Guess)
	count(&c.Guessed, wrong && f.facts.Certainty() == reading.Guess)
	count(&c.Edited, f.edited())
	count(&c.Retried, action == Retry)
	count(&c.Asked, action == AskOpinion)
}

func (c *Counts) estimate() { c.Rate = stats.Wilson(c.OffTarget, c.Answers, stats.Alpha) }

// A Group is the answers of one expected language, model or template.
type Group struct {
	// Name is empty for the answers that have none.
	Name string `json:"name"`
	Counts

	// opening is the start of a template's text.
	opening string
	flagged sample[*Example]
}

// An Edit counts the requests that a policy would change, for one reason.
type Edit struct {
	Policy   string `json:"policy"`
	Why      string `json:"why"`
	Requests int    `json:"requests"`

	examples sample[*Example]
}

// A SkippedEntry is a bad entry of a log.
type SkippedEntry struct {
	logs.Place
	Cause string `json:"cause"`
}

// An Example is one exchange with what was found of it.
type Example struct {
	logs.Place
	Model     string            `json:"model,omitempty"`
	Template  string            `json:"template,omitempty"`
	Expected  string            `json:"expected"`
	Certainty reading.Certainty `json:"certainty"`
	Rule      reading.Rule      `json:"rule"`
	Verdict   judge.Verdict     `json:"verdict"`
	Fault     judge.Kind        `json:"fault,omitempty"`
	Found     string            `json:"found,omitempty"`
	Action    Action            `json:"action"`
	EditedBy  []string          `json:"edited_by,omitempty"`

	// Text is for the page alone. It has one answer.
	Text review.Exchange `json:"-"`
	// Changes says what the policy set would do to the request.
	Changes []Change `json:"-"`
	// number is the exchange's place among all.
	number int
}

// A Change is one edit to a request, in words, and any text that it brings.
type Change struct{ What, Text string }
