package reading

import (
	"slices"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

// A Reader reads conversations. It is safe for concurrent use.
type Reader struct {
	names *phrase.Matcher[pack.Named]
}

// NewReader returns a reader that knows the library's languages.
func NewReader(library *pack.Library) *Reader {
	var names []phrase.Entry[pack.Named]
	for _, p := range library.All() {
		names = append(names, p.Names...)
	}
	return &Reader{names: phrase.NewMatcher(names)}
}

// Read establishes the facts of a conversation.
func (r *Reader) Read(conversation *wire.Conversation, hints Hints) Reading {
	reading := Reading{Conversation: conversation, Task: Chat, Rule: "own-words"}
	for i, message := range slices.Backward(conversation.Messages) {
		if message.Role != wire.User || len(message.Parts) == 0 {
			continue
		}
		text := message.Parts[len(message.Parts)-1].String()
		reading.Instruction, reading.Evidence = detect.Detect(text).Language, Evidence{i, text}
		if len(r.names.Find(nil, phrase.Fold(nil, text))) == 0 {
			reading.Expected = reading.Instruction
		}
		break
	}
	if hints.Rule != "" {
		reading.Expected, reading.Rule, reading.Explicit, reading.Evidence = hints.Language, hints.Rule, hints.Language != detect.Unknown, Evidence{}
	}
	if hints.Task != "" {
		reading.Task = hints.Task
	}
	return reading
}
