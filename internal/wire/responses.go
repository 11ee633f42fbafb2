package wire

import (
	"math"
	"strings"

	"github.com/tidwall/gjson"
)

// readResponses reads an event of the Responses API, or a whole response.
func (k *Chunk) readResponses(data gjson.Result) {
	kind := strings.TrimPrefix(data.Get("type").Str, "response.")
	switch kind {
	case "output_text.delta":
		k.Deltas = []Delta{{Content: data.Get("delta").Str}}
		k.textPath = "delta"
	case "reasoning_text.delta", "reasoning_summary_text.delta", "reasoning.delta":
		k.Deltas = []Delta{{Reasoning: data.Get("delta").Str}}
	case "output_item.added":
		if item := data.Get("item.type").Str; item != "message" && item != "reasoning" {
			k.Deltas = make([]Delta, 1)
			k.Deltas[0].Untouchable = !k.Deltas[0].Call.readItem(data.Get("item"))
		}
	case "content_part.added":
		if data.Get("part.type").Str == "output_text" {
			k.Deltas = []Delta{{TextParts: 1}}
		}
	case "function_call_arguments.delta":
		k.Deltas = []Delta{{Call: Call{Made: true, Arguments: data.Get("delta").Str}}}
	case "refusal.delta":
		k.Deltas = []Delta{{Untouchable: true}}
	case "created", "in_progress":
		k.ID = data.Get("response.id").Str
	case "completed", "incomplete", "failed":
		k.Deltas = []Delta{k.readOutcome(data.Get("response"))}
		k.Failed = k.Failed || kind == "failed"
	case "error":
		k.Failed = true
	case "":
		var parts answerParts
		parts.readOutput(data.Get("output"))
		k.take(&parts, k.readOutcome(data))
	}
}

func (k *Chunk) readOutcome(response gjson.Result) Delta {
	k.ID = response.Get("id").Str
	k.Failed = response.Get("error").IsObject()
	k.Usage = readUsage(response.Get("usage"))
	switch response.Get("incomplete_details.reason").Str {
	case "max_output_tokens":
		return Delta{Finish: "length"}
	case "content_filter":
		return Delta{Finish: "content_filter", Untouchable: true}
	}
	return Delta{Finish: "stop"}
}

// readUsage counts the whole prompt. Anthropic leaves what its cache read or wrote out of input_tokens.
func readUsage(usage gjson.Result) Usage {
	count := func(key string) int { return int(min(max(0, usage.Get(key).Int()), math.MaxInt32)) }
	return Usage{
		Prompt:     count("input_tokens") + count("cache_read_input_tokens") + count("cache_creation_input_tokens"),
		Completion: count("output_tokens"),
	}
}
