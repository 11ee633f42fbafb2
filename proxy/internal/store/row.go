package store

import (
	"bytes"
	"encoding/json"
	"math"
	"time"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/policies/reading"
	"glossa/proxy/internal/record"
)

// A row is a record as it is stored. Its keys are the columns of the view glossa_records, so none may be
// renamed, and a new one needs a migration that makes the view again. encode.go writes them.
type row struct {
	ID         string    `json:"id"`
	Completion string    `json:"completion"`
	Started    time.Time `json:"started"`
	Endpoint   string    `json:"endpoint"`
	Client     string    `json:"client"`
	Status     int       `json:"status"`
	Failure    string    `json:"failure"`
	Cause      string    `json:"cause"`
	Duration   millis    `json:"duration_ms"`

	Set          string            `json:"policy_set"`
	Model        string            `json:"model"`
	Stream       bool              `json:"stream"`
	Language     string            `json:"language"`
	UserLanguage string            `json:"user_language"`
	Certainty    reading.Certainty `json:"certainty"`
	Template     string            `json:"template"`
	Rule         reading.Rule      `json:"rule"`
	Task         reading.Task      `json:"task"`

	First          judge.Verdict `json:"first_verdict"`
	Delivered      judge.Verdict `json:"verdict"`
	FirstCheck     record.Check  `json:"first_answer_check"`
	DeliveredCheck record.Check  `json:"answer_check"`
	CutShort       bool          `json:"cut_short"`
	Empty          bool          `json:"empty_answer"`
	Withheld       string        `json:"withheld"`
	FirstText      millis        `json:"first_text_ms"`
	Held           millis        `json:"held_ms"`

	Prompt            int  `json:"prompt_tokens"`
	Answer            int  `json:"completion_tokens"`
	Estimated         bool `json:"tokens_estimated"`
	DroppedPrompt     int  `json:"dropped_prompt_tokens"`
	DroppedCompletion int  `json:"dropped_completion_tokens"`
	DroppedEstimated  bool `json:"dropped_tokens_estimated"`

	Experiment string            `json:"experiment"`
	Digest     string            `json:"digest"`
	Arm        string            `json:"arm"`
	ArmIndex   int               `json:"arm_index"`
	Unit       uint64            `json:"unit"`
	UnitSource record.UnitSource `json:"unit_source"`

	Reasons  []policies.Reason `json:"reasons"`
	Attempts []attempt         `json:"attempts"`
	Opinions []opinion         `json:"opinions"`
}

// An attempt or an opinion is stored with its times counted from the start of its request.
type attempt struct {
	record.Attempt
	call
}

type opinion struct {
	record.Opinion
	call
}

type call struct {
	From      millis `json:"start_ms"`
	To        millis `json:"end_ms"`
	Prompt    int    `json:"prompt_tokens"`
	Answer    int    `json:"completion_tokens"`
	Estimated bool   `json:"tokens_estimated"`
}

// millis is a duration in milliseconds, to the microsecond.
type millis float64

func (m millis) duration() time.Duration {
	return time.Duration(math.Round(float64(m)*1000)) * time.Microsecond
}

func (w *row) record() *record.Record {
	r := &record.Record{
		ID: w.ID, Completion: w.Completion, Start: w.Started, Endpoint: w.Endpoint, Client: w.Client,
		Status: w.Status, Failure: w.Failure, Cause: w.Cause, Duration: w.Duration.duration(),
		Set: w.Set, Model: w.Model, Stream: w.Stream, Language: languageOf(w.Language),
		UserLanguage: languageOf(w.UserLanguage),
		Certainty:    w.Certainty, Template: w.Template, Rule: w.Rule, Task: w.Task, Reasons: w.Reasons,
		First: w.First, Delivered: w.Delivered, FirstCheck: w.FirstCheck, DeliveredCheck: w.DeliveredCheck,
		CutShort: w.CutShort, Empty: w.Empty, Withheld: w.Withheld,
		FirstText: w.FirstText.duration(), Held: w.Held.duration(),
		Usage:   tokens(w.Prompt, w.Answer, w.Estimated),
		Dropped: tokens(w.DroppedPrompt, w.DroppedCompletion, w.DroppedEstimated),
		Assignment: record.Assignment{
			Experiment: w.Experiment, Digest: w.Digest, Arm: w.Arm,
			Index: w.ArmIndex, Unit: w.Unit, Source: w.UnitSource,
		},
	}
	for _, a := range w.Attempts {
		a.Start = r.Start.Add(a.From.duration())
		a.End = r.Start.Add(a.To.duration())
		a.Cost = tokens(a.Prompt, a.Answer, a.Estimated)
		r.Attempts = append(r.Attempts, a.Attempt)
	}
	for _, o := range w.Opinions {
		o.Start = r.Start.Add(o.From.duration())
		o.End = r.Start.Add(o.To.duration())
		o.Cost = tokens(o.Prompt, o.Answer, o.Estimated)
		r.Opinions = append(r.Opinions, o.Opinion)
	}
	return r
}

func tokens(prompt, completion int, estimated bool) record.Tokens {
	return record.Tokens{Usage: wire.Usage{Prompt: prompt, Completion: completion}, Estimated: estimated}
}

// languageOf reads a tag that this version lacks as unknown.
func languageOf(tag string) detect.Language {
	language, _ := policies.ParseLanguage(tag)
	return language
}

// appendRow adds a row to a JSON array, which may be nil. Each row has a line to itself.
func appendRow(array, row []byte) []byte {
	if len(array) == 0 {
		array = append(array, '[')
	} else {
		array[len(array)-1] = ','
	}
	return append(append(append(array, '\n'), row...), ']')
}

// findRows returns the records of an array that have the id, as their own or their completion's.
func findRows(array []byte, id string) (found []*record.Record, err error) {
	quoted := wire.Quote(storable(id)) // invalid UTF-8 is replaced, as it was in the rows
	for line := range bytes.Lines(array) {
		if !bytes.Contains(line, quoted) {
			continue
		}
		var w row
		if err := json.Unmarshal(bytes.TrimRight(line, ",]\n"), &w); err != nil {
			return nil, err
		}
		if w.ID == id || w.Completion == id {
			found = append(found, w.record())
		}
	}
	return found, nil
}
