package standin

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/tidwall/gjson"
)

// A completion is a whole response of the chat API, or one chunk of it.
type completion struct {
	ID      string    `json:"id"`
	Object  string    `json:"object"`
	Created int64     `json:"created"`
	Model   string    `json:"model"`
	Choices [1]choice `json:"choices"`
	Usage   usage     `json:"usage,omitzero"`
}

type choice struct {
	Index    int             `json:"index"`
	Message  *message        `json:"message,omitempty"`
	Delta    *message        `json:"delta,omitempty"`
	Logprobs json.RawMessage `json:"logprobs,omitempty"`
	Finish   *string         `json:"finish_reason"`
}

type message struct {
	Role      string          `json:"role,omitempty"`
	Content   string          `json:"content"`
	Reasoning string          `json:"reasoning_content,omitempty"`
	Refusal   string          `json:"refusal,omitempty"`
	ToolCalls json.RawMessage `json:"tool_calls,omitempty"`
}

type usage struct {
	Prompt     int `json:"prompt_tokens"`
	Completion int `json:"completion_tokens"`
	Total      int `json:"total_tokens"`
}

func (c completion) whole(a Answer) []byte {
	c.Object = "chat.completion"
	said := message{"assistant", a.Text, a.Reasoning, a.Refusal, a.ToolCalls}
	c.Choices[0] = choice{Message: &said, Logprobs: a.Logprobs, Finish: &a.Finish}
	c.Usage = usage{a.PromptTokens, a.CompletionTokens, a.PromptTokens + a.CompletionTokens}
	data, _ := json.Marshal(&c) // the parts that could fail were read as JSON
	return data
}

func (c completion) chunk(delta message, finish *string) []byte {
	c.Object, c.Choices[0] = "chat.completion.chunk", choice{Delta: &delta, Finish: finish}
	data, _ := json.Marshal(&c)
	return data
}

// ReadAnswer reads the first choice of a whole chat completion, so that a Model can give it again.
func ReadAnswer(body []byte) (Answer, error) {
	root := gjson.Parse(string(body))
	first, tokens := root.Get("choices.0"), root.Get("usage")
	said := first.Get("message")
	if !said.IsObject() || !json.Valid(body) {
		return Answer{}, errors.New("the response is not a chat completion")
	}
	answer := Answer{
		Text: said.Get("content").Str, Refusal: said.Get("refusal").Str, Finish: first.Get("finish_reason").Str,
		Reasoning:        cmp.Or(said.Get("reasoning_content").Str, said.Get("reasoning").Str),
		PromptTokens:     int(tokens.Get("prompt_tokens").Int()),
		CompletionTokens: int(tokens.Get("completion_tokens").Int()),
	}
	if logprobs := first.Get("logprobs"); logprobs.IsObject() {
		answer.Logprobs = json.RawMessage(logprobs.Raw)
	}
	if calls := said.Get("tool_calls"); calls.Get("0").IsObject() {
		answer.ToolCalls = json.RawMessage(calls.Raw)
	}
	return answer, nil
}
