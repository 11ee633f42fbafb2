package dataset

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"glossa/internal/input"
	"glossa/internal/wire"
)

// A Conversation is what an operator's item has besides its text. Turns and tools are as the chat API takes them.
type Conversation struct {
	// Messages go before the suite's prompt. They start with the system prompt, if there is one.
	Messages []json.RawMessage `json:"messages,omitempty"`
	// Complete is set if Messages hold the prompt too, and so are the whole request.
	Complete bool            `json:"complete,omitempty"`
	Tools    json.RawMessage `json:"tools,omitempty"`
}

// isJSONColumn reports whether a column's value is kept as JSON.
func isJSONColumn(column string) bool { return column == "messages" || column == "tools" }

// readConversation reads a row's system, messages and tools. A row of Confusion with no text gets its last user turn's.
func readConversation(suite Suite, r record) (c Conversation, err error) {
	c.Tools, err = jsonList(r, "tools")
	if err != nil {
		return c, err
	}
	turns, err := c.readMessages(r)
	if err != nil {
		return c, err
	}
	c.placePrompt(suite, r, turns)
	if system := strings.Join(r.values["system"], "\n\n"); system != "" {
		turn := slices.Concat([]byte(`{"role":"system","content":`), wire.Quote(system), []byte("}"))
		c.Messages = slices.Insert(c.Messages, 0, turn)
	}
	return c, nil
}

// jsonList returns a column's list without white space, or nil if that is absent or empty.
func jsonList(r record, column string) (json.RawMessage, error) {
	text := r.text(column)
	if text == "" || text == "null" {
		return nil, nil
	}
	var list bytes.Buffer
	if json.Compact(&list, []byte(text)) != nil || text[0] != '[' {
		return nil, fmt.Errorf("%q is not a JSON list; write it as in a chat request", column)
	}
	if list.String() == "[]" {
		return nil, nil
	}
	return list.Bytes(), nil
}

func (c *Conversation) readMessages(r record) ([]wire.Message, error) {
	list, err := jsonList(r, "messages")
	if list == nil {
		return nil, err
	}
	request, err := wire.ParseChat(slices.Concat([]byte(`{"messages":`), list, []byte("}")))
	if err != nil {
		return nil, errors.New(`"messages" is not a list of turns; give each a "role" and a "content"`)
	}
	return request.Messages, json.Unmarshal(list, &c.Messages)
}

// placePrompt makes sure that the row's text is asked once, whether or not its messages hold it too.
func (c *Conversation) placePrompt(suite Suite, r record, turns []wire.Message) {
	text, end := r.text("text"), len(turns)
	for text == "" && end > 0 && turns[end-1].Role == wire.Assistant { // a logged answer is what the model is to write
		end--
	}
	lastUser := end - 1
	for lastUser >= 0 && turns[lastUser].Role != wire.User {
		lastUser--
	}
	if lastUser < 0 || turns[end-1].Role == wire.Assistant {
		return
	}
	asked := input.Trim(turns[lastUser].Text())
	switch {
	case suite == Confusion && r.text("target") != everyLanguage && (text == "" || text == asked):
		c.Messages, c.Complete = c.Messages[:end], true
		r.values["text"] = []string{asked}
	case text == asked && lastUser == end-1:
		c.Messages = c.Messages[:lastUser]
	}
}
