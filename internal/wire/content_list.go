package wire

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// readContentList reads a content that is a list of parts, as Mistral's reasoning models send:
//
//	[{"type":"thinking","thinking":[{"type":"text","text":"Hm."}]},{"type":"text","text":"Yes."}]
func (d *Delta) readContentList(list []byte) {
	var content, reasoning strings.Builder
	for _, part := range gjson.Parse(view(list)).Array() {
		switch part.Get("type").Str {
		case "text":
			content.WriteString(part.Get("text").Str)
		case "thinking":
			for _, text := range part.Get("thinking.#.text").Array() {
				reasoning.WriteString(text.Str)
			}
		default:
			d.Untouchable = true
		}
	}
	d.Content = content.String()
	d.Reasoning += reasoning.String()
}

// revisedContent returns a new value for the old content. A list stays one if it keeps its reasoning.
func revisedContent(old gjson.Result, want Delta) []byte {
	if !old.IsArray() || want.Reasoning == "" {
		return Quote(want.Content)
	}
	thinking := []byte(old.Get(`#(type=="thinking")#`).Raw)
	if want.Content == "" {
		return thinking
	}
	return set(thinking, "-1", slices.Concat([]byte(`{"type":"text","text":`), Quote(want.Content), []byte("}")))
}
