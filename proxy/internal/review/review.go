// Package review describes the flagged exchanges that "capture: flagged" keeps, and what an operator's
// verdicts on them suggest. It does no I/O.
package review

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/scan"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/policies/reading"
	"glossa/proxy/internal/record"
)

// The most that a case keeps, in bytes and in turns. A longer text loses its middle.
const (
	maxText    = 8 << 10
	maxRequest = 48 << 10
	maxTurns   = 64
	maxOpening = 60
	// gap stands where text was left out.
	gap = " […] "
)

// A Case is one flagged exchange.
type Case struct {
	Finding
	Exchange
}

// A Finding is the small part of a case, which says what Glossa took to be wrong.
type Finding struct {
	// ID is the record's.
	ID       string    `json:"id"`
	Time     time.Time `json:"time"`
	Model    string    `json:"model"`
	Client   string    `json:"client,omitempty"`
	Template string    `json:"template,omitempty"`
	// Opening is the start of the system prompt's first line, by which a rule can know it.
	Opening string `json:"opening,omitempty"`
	Set     string `json:"policy_set"`
	// Digest is that of the request's experiment, if it was in one.
	Digest string `json:"digest,omitempty"`

	// Expected, UserLanguage and Found are tags. The last two are empty if they are not known.
	Expected     string            `json:"expected"`
	UserLanguage string            `json:"user_language,omitempty"`
	Found        string            `json:"found,omitempty"`
	Certainty    reading.Certainty `json:"certainty"`
	Rule         reading.Rule      `json:"rule"`
	Task         reading.Task      `json:"task"`
	Fault        judge.Kind        `json:"fault"`
	Vote         policies.Vote     `json:"second_opinion,omitempty"`

	// WasRight is empty until the case is reviewed.
	WasRight Party `json:"was_right,omitempty"`
}

// A Party is one of the two that disagreed.
type Party string

// The parties.
const (
	Glossa Party = "glossa"
	Model  Party = "model"
)

// An Exchange is the text of a case.
type Exchange struct {
	Messages []Message `json:"messages"`
	// Omitted counts the turns that were left out after the first.
	Omitted int `json:"omitted,omitempty"`
	// Evidence is the text that decided the expected language.
	Evidence string   `json:"evidence,omitempty"`
	Answers  []Answer `json:"answers"`
}

// A Message is the text of a turn.
type Message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

// An Answer is an attempt with its text, as far as that was read. Offset counts in Text.
type Answer struct {
	record.Attempt
	Text string `json:"text"`
	// Delivered is set for the attempt that the client's answer ends with.
	Delivered bool `json:"delivered"`
}

// NewAnswer copies an attempt's text, in which a fault would be at offset.
func NewAnswer(attempt record.Attempt, text string, offset int, delivered bool) Answer {
	attempt.Offset = 0
	if attempt.Fault == "" {
		return Answer{attempt, clip(text, maxText), delivered}
	}
	offset = min(max(0, offset), len(text))
	before := clip(text[:offset], maxText/2)
	attempt.Offset = len(before)
	return Answer{attempt, before + clip(text[offset:], maxText-len(before)), delivered}
}

// NewCase copies what a review needs of a flagged request, so that the case may outlive its body.
func NewCase(r *record.Record, read *reading.Reading, answers []Answer) *Case {
	c := &Case{
		Finding: Finding{
			ID: r.ID, Time: r.Start.UTC(), Model: r.Model, Client: r.Client, Template: r.Template,
			Opening: opening(read.Conversation), Set: r.Set, Digest: r.Assignment.Digest,
			Expected: r.LanguageTag(), Certainty: r.Certainty, Rule: r.Rule, Task: r.Task, Vote: r.Vote(),
		},
		Exchange: NewExchange(read, answers),
	}
	if r.UserLanguage != detect.Unknown {
		c.UserLanguage = r.UserLanguage.String()
	}
	flagged := c.Flagged()
	c.Found, c.Fault = flagged.Found, flagged.Fault
	return c
}

// NewExchange copies the text of a request that was read, within the bounds of a case.
func NewExchange(read *reading.Reading, answers []Answer) Exchange {
	e := Exchange{Evidence: clip(read.Evidence.Text, maxText), Answers: answers}
	e.Messages, e.Omitted = messages(read.Conversation.Messages)
	return e
}

// Flagged returns the first answer that was found at fault.
func (e *Exchange) Flagged() Answer {
	for _, answer := range e.Answers {
		if answer.Fault != "" {
			return answer
		}
	}
	return Answer{}
}

// messages keeps the first turn, which is often the system prompt, and as many of the last as there is room for.
func messages(turns []wire.Message) (kept []Message, omitted int) {
	if len(turns) == 0 {
		return nil, 0
	}
	first := messageOf(&turns[0])
	room := maxRequest - len(first.Content)
	for i := len(turns) - 1; i > 0 && len(kept) < maxTurns-1; i-- {
		message := messageOf(&turns[i])
		room -= len(message.Content)
		if room < 0 {
			break
		}
		kept = append(kept, message)
	}
	kept = append(kept, first)
	slices.Reverse(kept)
	return kept, len(turns) - len(kept)
}

func messageOf(turn *wire.Message) Message {
	return Message{turn.Role.String(), clip(turn.Text(), maxText)}
}

func opening(conversation *wire.Conversation) string {
	if len(conversation.Messages) == 0 || conversation.Messages[0].Role != wire.System {
		return ""
	}
	line, _, _ := strings.Cut(strings.TrimSpace(conversation.Messages[0].Text()), "\n")
	return strings.Clone(strings.TrimSpace(line[:runeStart(line, maxOpening)]))
}

// clip returns a copy of at most so many bytes.
func clip(text string, most int) string {
	if len(text) <= most {
		return strings.Clone(text)
	}
	half := (most - len(gap) - utf8.UTFMax) / 2
	return text[:runeStart(text, half)] + gap + text[runeStart(text, len(text)-half):]
}

// runeStart returns the last place up to at where text can be cut.
func runeStart(text string, at int) int {
	return len(scan.WholeRunes(text[:min(at, len(text))]))
}
