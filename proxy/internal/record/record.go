// Package record describes what happened to one request, and derives logs and metrics from that.
package record

import (
	"slices"
	"time"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/policies/reading"
)

// A Record is made for every request, on every exit path. It holds no message text and no key.
type Record struct {
	ID    string
	Start time.Time
	// Endpoint is the pattern that the path matched, never the path itself.
	Endpoint string
	// Client is the name of the client key, if there are any.
	Client string
	Status int
	// Failure is the code of the error that Glossa gave, or that cut the answer short.
	Failure string
	// Cause explains Failure.
	Cause    string
	Duration time.Duration

	// The rest is set for generations that were read.

	Set      string
	Model    string
	Stream   bool
	Language detect.Language
	// Certainty says how sure the reading is of Language, and so what an off-target verdict rests on.
	Certainty reading.Certainty
	// UserLanguage is that of the user's own words, which Language need not be.
	UserLanguage detect.Language
	// Template is the id of the app's learnt template, if there is one.
	Template string
	Rule     reading.Rule
	Task     reading.Task
	Reasons  []policies.Reason

	Attempts []Attempt
	// Opinions are the second opinions that the model was asked for. They are not attempts.
	Opinions []Opinion
	// First is the verdict on the model's first answer, and Delivered on the one that the client got.
	First, Delivered judge.Verdict
	// FirstCheck and DeliveredCheck are the same for the check of a task's short answer, if it has one.
	FirstCheck, DeliveredCheck Check
	// CutShort is set if the delivered answer ended at a limit on tokens.
	CutShort bool
	// Empty is set if the delivered answer ended with no text, tool call, refusal or audio.
	Empty bool
	// Withheld says why a wrong answer was not asked for again.
	Withheld string
	// Usage is the cost of the delivered answer, and Dropped all that was spent besides, on attempts and opinions.
	Usage, Dropped Tokens
	// FirstText is when the answer's first text went out, and Held how long that had waited in Glossa.
	FirstText, Held time.Duration

	Assignment Assignment
	// Completion is the id that the client saw in the answer. It is noted only for the store.
	Completion string
}

// A Check is the result of an answer check. It is empty if there was none.
type Check string

// The results of a check.
const (
	Passed Check = "passed"
	Failed Check = "failed"
)

// An Attempt is one upstream call.
type Attempt struct {
	Move policies.Move `json:"move"`
	// Upstream is the name of the server. It is empty for the translator.
	Upstream string `json:"upstream,omitempty"`
	// Model is set if it is not the one that the client named.
	Model string    `json:"model,omitempty"`
	Start time.Time `json:"-"`
	End   time.Time `json:"-"`
	// Status is 0 if no response came.
	Status  int           `json:"status"`
	Verdict judge.Verdict `json:"verdict"`
	Fault   judge.Kind    `json:"fault,omitempty"`
	// Found is the language of the fault, and Offset its place in the answer, in bytes.
	Found  string `json:"found,omitempty"`
	Offset int    `json:"offset,omitempty"`
	// Rejected says why a finished or started replacement was not adopted.
	Rejected policies.Loss `json:"rejected,omitempty"`
	// Used is set if the client got the attempt's text, or some of it.
	Used bool `json:"used"`
	// Cost is set if the request has several attempts. That of an only one is the record's Usage.
	Cost Tokens `json:"-"`
}

// An Opinion is the model's answer to the question whether it should have written the guessed language.
type Opinion struct {
	// Found is the language that the model had written.
	Found string `json:"found"`
	// Vote is the model's, or else Unanswered, TimedOut or Withdrawn.
	Vote     policies.Vote `json:"vote"`
	Upstream string        `json:"upstream,omitempty"`
	// Model is as in an Attempt.
	Model string `json:"model,omitempty"`
	// Status is 0 if no response came.
	Status int       `json:"status"`
	Start  time.Time `json:"-"`
	End    time.Time `json:"-"`
	Cost   Tokens    `json:"-"`
}

// These stand for the vote of a model that gave none.
const (
	// Unanswered means that the question met an error.
	Unanswered policies.Vote = "failed"
	TimedOut   policies.Vote = "timeout"
	// Withdrawn means that the vote was no longer needed, as when the answer turned into a tool call.
	Withdrawn policies.Vote = "withdrawn"
)

// Vote returns the outcome of the last second opinion, or "" if none was asked for.
func (r *Record) Vote() policies.Vote {
	if len(r.Opinions) == 0 {
		return ""
	}
	return r.Opinions[len(r.Opinions)-1].Vote
}

// Tokens is a usage, and whether it is the server's own count.
type Tokens struct {
	wire.Usage
	Estimated bool
}

// Fail notes the error that ended the request.
func (r *Record) Fail(failure *wire.Error) { r.Failure, r.Cause = failure.Code, failure.Message }

// Judged reports whether the request was read and its answer judged.
func (r *Record) Judged() bool { return r.First != "" }

// LanguageTag returns the expected language as headers, logs and metrics spell it.
func (r *Record) LanguageTag() string { return policies.FormatLanguage(r.Language) }

// EditedBy names the policies that changed the first attempt's request.
func (r *Record) EditedBy() []string {
	names := []string{}
	for _, reason := range r.Reasons {
		if reason.Fired {
			names = append(names, reason.Policy)
		}
	}
	return names
}

// Policies names the policies that had a say.
func (r *Record) Policies() []string {
	names := []string{}
	for _, reason := range r.Reasons {
		names = append(names, reason.Policy)
	}
	return slices.Compact(names)
}
