package wire

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"
)

// Edits describe how an attempt differs from the client's request. The zero value changes nothing.
type Edits struct {
	// Before and After become paragraphs around the last user turn's text. No turn is
	// added, because strict chat templates refuse a second system or user turn in a row.
	Before, After string
	// Earlier are what earlier requests of the conversation had around their own last user turns.
	Earlier []Addition
	// Rewrite replaces one text.
	Rewrite *Rewrite
	// Examples go in as whole turns, after the system's and before all others.
	Examples []Exchange
	// Temperature replaces the client's, unless it is 0.
	Temperature float64
	// Prefill is the start of the answer, for the model to continue.
	Prefill string
	// Reasoning is the start of the reasoning, for a server that continues it from a field of its own.
	Reasoning string
	// Model replaces the model's name.
	Model string
	// MaxTokens replaces each limit that the client set.
	MaxTokens int
	// Unstored says that no later response can inherit this one's input, whatever the request asks for.
	Unstored bool
	// Fields are a server's own extensions.
	Fields []Field
}

// An Addition is paragraphs around the text of a message.
type Addition struct {
	Message       int
	Before, After string
}

// A Rewrite is a new text for one part of a message.
type Rewrite struct {
	Message, Part int
	Text          string
}

// An Exchange is a user's turn and the assistant's answer.
type Exchange struct{ Question, Answer string }

// A Field is a JSON value at a dotted path.
type Field struct {
	Path  string
	Value []byte
}

// Edit returns a copy of the body with edits applied, and without any id that the client gave the request.
// All other bytes stay as they were.
func (r *Request) Edit(edits Edits) []byte { return r.edit(edits, nil) }

// edit applies more patches too.
func (r *Request) edit(edits Edits, more []patch) []byte {
	added, instructions := r.additions(edits)
	patches := slices.Concat(r.prepend(edits.Examples), added)
	if rewrite := edits.Rewrite; rewrite != nil {
		old := r.Messages[rewrite.Message].Parts[rewrite.Part]
		patches = append(patches, patch{old.start + 1, old.start + len(old.raw) - 1, escape(rewrite.Text)})
	}
	patches = append(patches, more...)
	body := apply(r.body, patches)
	if edits.Prefill != "" || edits.Reasoning != "" {
		body = r.withBegunTurn(body, edits)
	}
	if instructions != "" {
		body = set(body, "instructions", Quote(instructions))
	}
	if r.named {
		body = remove(remove(body, "rid"), "request_id")
	}
	if edits.Model != "" {
		body = WithModel(body, edits.Model)
	}
	if edits.MaxTokens > 0 {
		for _, key := range r.limitKeys {
			body = set(body, key, number(edits.MaxTokens))
		}
	}
	if edits.Temperature > 0 {
		body = set(body, r.API.temperaturePath(), strconv.AppendFloat(nil, edits.Temperature, 'f', -1, 64))
	}
	return setFields(body, edits.Fields)
}

func (a API) temperaturePath() string {
	if a.IsOllama() {
		return ollamaTemperature
	}
	return "temperature"
}

// These are the tags around inline reasoning, with the white space that templates put after them.
const (
	ThinkOpen  = "<think>\n"
	ThinkClose = "</think>\n\n"
)

// withBegunTurn returns the body with a last turn for the model to continue.
func (r *Request) withBegunTurn(body []byte, edits Edits) []byte {
	if r.API == Responses {
		return withBegunItem(body, edits.Prefill)
	}
	turn := encodeMessage(Assistant, edits.Prefill)
	if edits.Reasoning != "" {
		turn = set(turn, "reasoning_content", Quote(edits.Reasoning))
	}
	return set(body, "messages.-1", turn)
}

// withBegunItem is withBegunTurn for the Responses API, where an item's status says that it is unfinished.
func withBegunItem(body []byte, text string) []byte {
	input := gjson.GetBytes(body, "input")
	if !input.IsArray() {
		body = set(body, "input", []byte(`[{"role":"user","content":`+input.Raw+"}]"))
	}
	const item = `{"type":"message","id":"msg_begun","role":"assistant","status":"incomplete",` +
		`"content":[{"type":"output_text","annotations":[]}]}`
	return set(body, "input.-1", set([]byte(item), "content.0.text", Quote(text)))
}

// additions returns the patches that add paragraphs, or else the instructions that a request without any must get.
func (r *Request) additions(edits Edits) (patches []patch, instructions string) {
	if !r.addsToInstructions(edits) {
		for _, earlier := range edits.Earlier {
			patches = append(patches, r.surround(&r.Messages[earlier.Message], earlier.Before, earlier.After)...)
		}
		return append(patches, r.surround(r.Addressee(), edits.Before, edits.After)...), ""
	}
	text := joinParagraphs(edits.Before, edits.After)
	if r.preamble != nil && r.preamble.Parts[0].Size() > 0 {
		return r.surround(r.preamble, "", text), ""
	}
	return nil, text
}

// addsToInstructions reports whether added text goes in a response's instructions. They come first in the prompt,
// so a change there costs the server's cache. But they are the only text that later responses do not inherit, and
// an inherited reminder would go on demanding its language after the user has changed to another.
func (r *Request) addsToInstructions(edits Edits) bool {
	if r.API != Responses {
		return false
	}
	// A client that sends more than the user's turns, and follows no response, is taken to keep the conversation
	// itself. Beside its system turn, instructions would also be a second one, which strict templates refuse.
	notUsers := func(m Message) bool { return m.Role != User && m.start > 0 }
	replays := !r.Unseen && slices.ContainsFunc(r.Messages, notUsers)
	inherited := r.stored && !edits.Unstored && !replays
	return inherited || r.Addressee() == nil
}

func joinParagraphs(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + "\n\n" + second
}

// ModelOf returns the model that a JSON body names, or "". The body need not be valid.
func ModelOf(body []byte) string { return gjson.GetBytes(body, "model").Str }

// WithModel returns a copy of a JSON body that names another model.
func WithModel(body []byte, model string) []byte { return set(body, "model", Quote(model)) }

// Addressee returns the message that takes added text: the last user turn or, if there is
// none, the last system turn. It returns nil if that turn has no content to add to.
func (c *Conversation) Addressee() *Message {
	for _, role := range [...]Role{User, System} {
		for i := len(c.Messages) - 1; i >= 0; i-- {
			if m := &c.Messages[i]; m.Role == role {
				if len(m.Parts) == 0 && !m.Media {
					return nil
				}
				return m
			}
		}
	}
	return nil
}

func (r *Request) surround(m *Message, before, after string) (patches []patch) {
	if m == nil || before+after == "" {
		return nil
	}
	if len(m.Parts) == 0 || r.marksCache() {
		return r.appendPart(m, joinParagraphs(before, after))
	}
	if before != "" {
		patches = append(patches, insert(m.Parts[0].start+1, escape(before+"\n\n")))
	}
	if last := m.Parts[len(m.Parts)-1]; after != "" {
		patches = append(patches, insert(last.start+len(last.raw)-1, escape("\n\n"+after)))
	}
	return patches
}

// marksCache reports whether the client marks the end of a prefix to cache. A change before the mark would spoil
// that. The mark moves on with each request, so added text is then a part of its own in every turn.
func (r *Request) marksCache() bool { return r.cached || (r.preamble != nil && r.preamble.cached) }

// appendPart adds a text to the end of a message, whose content becomes an array if it was a string.
func (r *Request) appendPart(m *Message, text string) []patch {
	if len(m.Parts) == 0 && m.partsEnd == 0 { // in Ollama's API, a turn of images needs no content
		return []patch{insert(m.start+len("{"), []byte(`"content":`), Quote(text), []byte(","))}
	}
	opening := []byte(`{"type":"text","text":`)
	if r.API == Responses {
		opening = []byte(`{"type":"input_text","text":`)
	}
	part := slices.Concat([]byte(","), opening, Quote(text), []byte("}"))
	if m.partsEnd > 0 {
		return []patch{insert(m.partsEnd, part)}
	}
	only := m.Parts[0]
	return []patch{
		insert(only.start, []byte("["), opening), insert(only.start+len(only.raw), []byte("}"), part, []byte("]")),
	}
}

func (r *Request) prepend(examples []Exchange) []patch {
	first := slices.IndexFunc(r.Messages, func(m Message) bool { return m.Role != System })
	if len(examples) == 0 || first < 0 {
		return nil
	}
	var turns [][]byte
	for _, example := range examples {
		turns = append(turns, encodeMessage(User, example.Question), []byte(","))
		turns = append(turns, encodeMessage(Assistant, example.Answer), []byte(","))
	}
	m := r.Messages[first]
	if !r.bare {
		return []patch{insert(m.start, turns...)}
	}
	return []patch{
		insert(m.start, []byte("["), bytes.Join(turns, nil), []byte(`{"role":"user","content":`)),
		insert(m.start+len(m.Parts[0].raw), []byte("}]")),
	}
}

// Ask returns a new request in the same API that puts one question to a model, for a whole answer.
func (r *Request) Ask(model, question string, maxTokens int) []byte {
	turns := slices.Concat([]byte("["), encodeMessage(User, question), []byte("]"))
	body := WithModel([]byte("{}"), model)
	if r.API.IsOllama() {
		body = setFields(body, r.ollamaFields())
	}
	switch r.API {
	case OllamaGenerate:
		return set(body, "prompt", Quote(question))
	case Completions:
		return set(set(body, "prompt", Quote(question)), "max_tokens", number(maxTokens))
	case Responses:
		return set(set(body, "input", turns), "store", []byte("false"))
	case Messages:
		body = set(body, "max_tokens", number(maxTokens))
	}
	return set(body, "messages", turns)
}

func encodeMessage(role Role, text string) []byte {
	return slices.Concat([]byte(`{"role":"`+role.String()+`","content":`), Quote(text), []byte("}"))
}
