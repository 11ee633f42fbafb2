package upstream

import (
	"fmt"
	"strings"

	"glossa/internal/wire"
)

// Continues reports whether the server can go on from a half-written assistant turn in the API.
func (k Kind) Continues(api wire.API) bool {
	switch k {
	case LlamaCpp, Ollama: // they turn every API into a chat
		return api.HasTurns()
	case VLLM:
		return api == wire.Chat || api == wire.Responses
	}
	return k == SGLang && api == wire.Chat
}

// ContinuesReasoning reports whether the server can go on from half-written reasoning in a chat.
func (k Kind) ContinuesReasoning() bool { return k == VLLM || k == SGLang || k == LlamaCpp }

// BeginReasoning adds the first words of the reasoning to a chat. opened says that the
// model's template writes the opening tag in a new turn, which is what SGLang appends a prefill to.
func (k Kind) BeginReasoning(edits *wire.Edits, words string, opened bool) {
	edits.Fields = append(edits.Fields, k.Continuation(wire.Chat, false)...)
	switch {
	case k == LlamaCpp:
		edits.Reasoning = "\n" + words // it writes the tag without the line break that models have learnt
	case k == SGLang && opened:
		edits.Prefill = words
	default:
		edits.Prefill = wire.ThinkOpen + words
	}
}

// Continuation returns the fields that make the server continue the last assistant turn.
// If the model reasons, that is turned off, or the new text would land inside its thinking.
func (k Kind) Continuation(api wire.API, reasons bool) (fields []wire.Field) {
	yes, no := []byte("true"), []byte("false")
	switch {
	case api != wire.Chat: // the turn itself says so
	case k == VLLM, k == LlamaCpp: // both refuse the first flag without the second
		fields = []wire.Field{{Path: "continue_final_message", Value: yes}, {Path: "add_generation_prompt", Value: no}}
	case k == SGLang:
		fields = []wire.Field{{Path: "continue_final_message", Value: yes}}
	}
	if reasons {
		fields = append(fields, k.ThinkingOff(api)...)
	}
	return fields
}

// ThinkingOff returns the fields that ask a reasoning model to answer at once. Some models ignore or refuse them.
func (k Kind) ThinkingOff(api wire.API) []wire.Field {
	no, none := []byte("false"), wire.Quote("none")
	switch {
	case api == wire.Completions:
		return nil
	case api.IsOllama():
		return []wire.Field{{Path: "think", Value: no}}
	case api == wire.Messages && k != VLLM && k != LlamaCpp: // SGLang has no template arguments there
		return []wire.Field{{Path: "thinking", Value: []byte(`{"type":"disabled"}`)}}
	case k == VLLM || k == SGLang || k == LlamaCpp: // templates differ in which of the two they read
		return []wire.Field{
			{Path: "chat_template_kwargs.enable_thinking", Value: no},
			{Path: "chat_template_kwargs.thinking", Value: no},
		}
	case api == wire.Responses:
		return []wire.Field{{Path: "reasoning", Value: []byte(`{"effort":"none"}`)}}
	}
	return []wire.Field{{Path: "reasoning_effort", Value: none}}
}

// StoresResponses reports whether the server can keep a response for a later one to follow.
func (k Kind) StoresResponses() bool { return k != LlamaCpp && k != Ollama }

// MaySign reports whether the server may be Anthropic's, or a gateway to it.
func (k Kind) MaySign() bool { return k == Generic || k == OpenAI }

// HasFewSlots reports whether the server is often run with room for one answer at a time.
func (k Kind) HasFewSlots() bool { return k == LlamaCpp || k == Ollama }

// Constraint returns the fields that confine the answer to the inclusive ranges of code
// points, or nil if the server has no way to in the API.
func (k Kind) Constraint(api wire.API, allowed [][2]rune) []wire.Field {
	switch {
	case api == wire.Messages:
	case k == VLLM:
		return []wire.Field{{Path: "structured_outputs.regex", Value: wire.Quote(anyNumberOf(allowed))}}
	case k == SGLang && api != wire.Responses:
		return []wire.Field{{Path: "regex", Value: wire.Quote(anyNumberOf(allowed))}}
	case k == LlamaCpp:
		return []wire.Field{{Path: "grammar", Value: wire.Quote("root ::= " + anyNumberOf(allowed))}}
	}
	return nil
}

// anyNumberOf writes a repeated character class that is valid in GBNF and in every regex
// engine. They share \xNN, but not the longer escapes or \p{…}, so the rest is literal.
func anyNumberOf(ranges [][2]rune) string {
	var class strings.Builder
	for _, r := range ranges {
		class.WriteString(classMember(r[0]) + "-" + classMember(r[1]))
	}
	return "[" + class.String() + "]*"
}

func classMember(r rune) string {
	if r < 0x80 {
		return fmt.Sprintf(`\x%02X`, r)
	}
	return string(r)
}
