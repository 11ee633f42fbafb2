// Package samples reads and writes samples.jsonl, which holds all that a run asked and was told.
// Results, reports and learnt tables derive from it alone. docs/evals.md describes the format.
package samples

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"

	"glossa/evalsuite/internal/dataset"
)

// The name and version of the file format.
const (
	Format  = "glossa-eval-samples"
	Version = 1
)

// A Run says what was measured, and how.
type Run struct {
	// Signature digests the model, the seed, the settings and the data. Runs that share it asked the same questions.
	Signature string `json:"signature"`
	Model     string `json:"model"`
	// Server is the kind of the model's server, or Deployed.
	Server string `json:"server"`
	// Date is the day on which the run began.
	Date  string `json:"date"`
	Parts []Part `json:"parts"`
}

// Deployed is the Server of a run against a Glossa that was already serving.
const Deployed = "deployed Glossa"

// A Part is one suite of a run.
type Part struct {
	Suite dataset.Suite `json:"suite"`
	Items int           `json:"items"`
	Sets  []dataset.Set `json:"sets"`
	// Lacks lists the languages that were asked for, and that no item is in.
	Lacks []string `json:"lacks,omitempty"`
	// Data is the signature of the items, and Proxy that of the policy sets, tables and prompts.
	Data     string   `json:"data"`
	Proxy    string   `json:"proxy,omitempty"`
	Settings Settings `json:"settings"`
}

// Lacking says which languages the part lacks.
func (p *Part) Lacking() string {
	return fmt.Sprintf("The suite %s has no items in %s. `glossa eval list` shows each set's languages, "+
		"and --dataset or --items chooses others.", p.Suite, strings.Join(p.Lacks, ", "))
}

// Settings decide what is asked about each item. A zero value leaves the choice to the suite's study.
type Settings struct {
	Seed uint64 `json:"seed"`
	// Prompts and PolicySets keep only the arms with these names.
	Prompts    []string `json:"prompts,omitempty"`
	PolicySets []string `json:"policy_sets,omitempty"`
	// OwnSets are an operator's policy sets, to compare with bypass.
	OwnSets []string `json:"own_sets,omitempty"`
	// Off lists the policies that the operator's default set leaves out.
	Off         []string `json:"off,omitempty"`
	Repeats     int      `json:"repeats,omitempty"`
	MaxTokens   int      `json:"max_tokens,omitempty"`
	Temperature *float64 `json:"temperature,omitempty"`
	// Logprobs has classify go by the likelier first token, and not by the generated label.
	Logprobs bool `json:"logprobs,omitempty"`
	// Languages are the pair of the mixed suite.
	Languages []string `json:"languages,omitempty"`
	// Translated holds the machine-translated instruction by language, and Translator says what made it.
	Translated map[string]string `json:"translated,omitempty"`
	Translator string            `json:"translator,omitempty"`
}

// Sign sets the run's signature.
func (r *Run) Sign() {
	signed := []any{r.Model}
	for _, part := range r.Parts {
		signed = append(signed, part.Suite, part.Data, part.Proxy, part.Settings)
	}
	r.Signature = Digest(signed)
}

// Digest returns a short signature of a value's JSON.
func Digest(value any) string {
	content, _ := json.Marshal(value) // callers pass plain data
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:8])
}

// Part returns the run's part for a suite, or nil.
func (r *Run) Part(suite dataset.Suite) *Part {
	for i := range r.Parts {
		if r.Parts[i].Suite == suite {
			return &r.Parts[i]
		}
	}
	return nil
}

// An Entry is an item with every answer to it.
type Entry struct {
	Item    dataset.Item `json:"item"`
	Samples []Sample     `json:"samples"`
}

// An Arm is one way of asking: a prompt, sent with a policy set pinned.
type Arm struct {
	Prompt string `json:"prompt"`
	Set    string `json:"set"`
}

// A Sample is one answer, as the proxy delivered it.
type Sample struct {
	Arm
	Repeat int    `json:"repeat,omitempty"`
	Text   string `json:"text"`
	// First is the model's first attempt, where that is known and is not the one delivered.
	First *string `json:"first,omitempty"`
	// Likeliest lists the candidates for the first token, likeliest first, if logprobs were asked for.
	Likeliest []string `json:"likeliest,omitempty"`
	// Cut is set if the token limit ended the answer.
	Cut bool `json:"cut,omitempty"`
	// ToolCall is set if the model called a tool.
	ToolCall bool `json:"tool_call,omitempty"`
	// Error is set if no answer came. Such a sample has no scores.
	Error string `json:"error,omitempty"`
	// Stale marks an answer that a replay kept, since the proxy no longer sends the recorded request.
	Stale bool `json:"stale,omitempty"`
	Cost
	// Scores are by metric.
	Scores map[string]float64 `json:"scores,omitempty"`
}

// Cost is what all the attempts behind a sample took. Recorded calls count as when they were made.
type Cost struct {
	Calls            int     `json:"calls"`
	PromptTokens     int     `json:"prompt_tokens"`
	CompletionTokens int     `json:"completion_tokens"`
	Millis           float64 `json:"ms"`
}

// Arms returns the entry's samples by arm, in the order of asking. The slices share the entry's memory.
func (e *Entry) Arms() (arms [][]Sample) {
	start := 0
	for i := range e.Samples {
		if i+1 == len(e.Samples) || e.Samples[i+1].Arm != e.Samples[i].Arm {
			arms = append(arms, e.Samples[start:i+1])
			start = i + 1
		}
	}
	return arms
}

// Mean returns the mean of a metric over the samples that have it. ok is false if none does.
func Mean(samples []Sample, metric string) (mean float64, ok bool) {
	n := 0.0
	for i := range samples {
		if value, has := samples[i].Scores[metric]; has {
			mean += value
			n++
		}
	}
	return mean / max(n, 1), n > 0
}

// Add adds another cost to c.
func (c *Cost) Add(other Cost) {
	c.Calls += other.Calls
	c.PromptTokens += other.PromptTokens
	c.CompletionTokens += other.CompletionTokens
	c.Millis += other.Millis
}

// Items returns the number of items in all of the run's suites.
func (r *Run) Items() (items int) {
	for _, part := range r.Parts {
		items += part.Items
	}
	return items
}
