package wire

import (
	"slices"

	"github.com/tidwall/gjson"
)

// Revise returns Data changed to say what want says, where want is a copy of the chunk with
// another ID, Usage, Content, Reasoning or Finish, or with Role, Reasoning or Usage cleared. Other fields survive.
// Where the API does not splice, only Content can change.
func (k *Chunk) Revise(want Chunk) []byte {
	if k.api.IsOllama() {
		return k.reviseOllama(want)
	}
	data := k.Data
	if want.ID != k.ID {
		data = set(data, "id", Quote(want.ID))
	}
	for i := range k.Deltas {
		if !k.api.namesEvents() {
			data = k.reviseChoice(data, i, want.Deltas[i])
		} else if k.textPath != "" {
			data = set(data, k.textPath, Quote(want.Deltas[i].Content))
		}
	}
	if u := want.Usage; u != k.Usage && u == (Usage{}) {
		data = remove(data, "usage")
	} else if u != k.Usage {
		data = set(data, "usage.prompt_tokens", number(u.Prompt))
		data = set(data, "usage.completion_tokens", number(u.Completion))
		data = set(data, "usage.total_tokens", number(u.Prompt+u.Completion))
		const cached = "usage.prompt_tokens_details.cached_tokens"
		if gjson.GetBytes(data, cached).Int() > int64(u.Prompt) { // a continuation's prompt is longer than the client's
			data = set(data, cached, number(u.Prompt))
		}
	}
	return data
}

func (k *Chunk) reviseChoice(data []byte, i int, want Delta) []byte {
	have, choice := k.Deltas[i], "choices."+string(number(i))
	message, content := choice+"."+k.textPath+".", choice+"."+k.textPath+".content"
	if k.api == Completions {
		content = choice + ".text"
	}
	if have.Content != want.Content || have.Reasoning != want.Reasoning {
		old := gjson.GetBytes(data, content)
		if have.Content != want.Content || old.IsArray() {
			data = set(data, content, revisedContent(old, want))
		}
	}
	if have.Role && !want.Role {
		data = remove(data, message+"role")
	}
	if have.Reasoning != "" && want.Reasoning == "" {
		for _, key := range [...]string{"reasoning", "reasoning_content", "reasoning_details"} {
			data = remove(data, message+key)
		}
	} else if have.Reasoning != want.Reasoning {
		for _, key := range [...]string{"reasoning", "reasoning_content"} {
			if gjson.GetBytes(data, message+key).Str != "" {
				data = set(data, message+key, Quote(want.Reasoning))
			}
		}
	}
	if have.Finish != want.Finish {
		finish := []byte("null")
		if want.Finish != "" {
			finish = Quote(want.Finish)
		}
		data = set(data, choice+".finish_reason", finish)
	}
	return data
}

// ReviseArguments returns Data with another piece of a call's arguments, for an event of the Responses or Messages API
// that has one.
func (k *Chunk) ReviseArguments(arguments string) []byte {
	path := "delta"
	if k.api == Messages {
		path = "delta.partial_json"
	} else if len(k.Deltas[0].Call.Tools()) > 0 {
		path = "item.arguments"
	}
	return set(k.Data, path, Quote(arguments))
}

// ReviseCopies returns Data with each copy of a whole text replaced, under any of the keys. The closing events of the
// Responses API repeat texts and arguments. The result is nil if there is no copy.
func (k *Chunk) ReviseCopies(old, text string, keys ...string) []byte {
	if k.api != Responses || old == "" || (len(k.Deltas) > 0 && k.Deltas[0].Content != "") {
		return nil
	}
	revised, _ := MapStringValues(view(k.Data), func(key, value string) (string, bool) {
		return text, value == old && slices.Contains(keys, key)
	})
	if revised == view(k.Data) {
		return nil
	}
	return []byte(revised)
}
