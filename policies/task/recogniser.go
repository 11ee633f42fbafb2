package task

import (
	"cmp"
	"slices"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/internal/layout"
	"glossa/policies/pack"
	"glossa/policies/reading"
)

const (
	// openingBytes and closingBytes are how much of a turn is searched for a reason to read it: a sentence or two.
	openingBytes, closingBytes = 160, 96
	// mostSystemTurns bounds the turns that are read before the last.
	mostSystemTurns = 4
)

// A Recogniser recognises tasks. It is safe for concurrent use.
type Recogniser struct{ *vocabulary }

// NewRecogniser returns a recogniser that knows the library's languages.
func NewRecogniser(library *pack.Library) *Recogniser {
	return &Recogniser{newVocabulary(library)}
}

// A prompt is a request that may set a task, as far as it has been read.
type prompt struct {
	*vocabulary
	outline
	reading *reading.Reading
	// given is the task that a header or a rule names, if any.
	given reading.Task

	// last is the layout of the last turn.
	last      []layout.Text
	sentences []sentence
	// language is the instruction's, and cues are all that it signals.
	language detect.Language
	cues     pack.TaskCue
	// taskIsSet is set if a turn before the last has a cue for a task.
	taskIsSet bool
	// unusual is set if the answer is begun, the turn has images, it shows an element for the answer, or
	// some of the instruction was not read.
	unusual bool
}

// Recognise returns the task of the conversation that was read. If a header or a rule has
// given the task, that is the task, and only its parts are looked for.
func (r *Recogniser) Recognise(read *reading.Reading, given reading.Task) Request {
	presumed := Request{Task: cmp.Or(given, read.Task)}
	messages := read.Conversation.Messages
	last := len(messages) - 1
	if last >= 0 && messages[last].Role == wire.Assistant {
		last--
	}
	if given == reading.Chat || last < 0 || messages[last].Role == wire.Tool || len(messages[last].Parts) == 0 {
		return presumed
	}
	system := 0
	for system < min(last, mostSystemTurns) && messages[system].Role == wire.System {
		system++
	}
	if presumed.Task == reading.Chat && !r.mayHoldTask(read, system, last) {
		return presumed
	}

	p := prompt{vocabulary: r.vocabulary, reading: read, given: given, last: read.Layout.Message(last)}
	p.unusual = last < len(messages)-1 || messages[last].Media
	p.solved = slices.ContainsFunc(messages[:last], func(m wire.Message) bool { return m.Role == wire.Assistant })
	for i := range system {
		p.addMessage(read.Layout.Message(i), false)
	}
	p.addMessage(p.last, true)
	if presumed.Task == reading.Chat && p.onlyAsks() {
		return presumed
	}
	p.readInstruction()
	return p.decide()
}

// mayHoldTask spares plain chat the rest of the work. That has no cue for a task at either end of
// a turn, and no field. Under a long system prompt a field is not enough, since no answer to that is bare.
func (v *vocabulary) mayHoldTask(read *reading.Reading, system, last int) bool {
	messages := read.Conversation.Messages
	setup := wire.Conversation{Messages: messages[:system]}
	hasField := func(part layout.Text) bool { return v.hasField(part.Pieces) }
	if setup.TextSize() <= 2*instructionEdge && slices.ContainsFunc(read.Layout.Message(last), hasField) {
		return true
	}
	return v.hasCueAtAnEnd(messages[last]) || slices.ContainsFunc(setup.Messages, v.hasCueAtAnEnd)
}

// onlyAsks finds the commonest form, a question about documents with no cue for a task.
func (p *prompt) onlyAsks() bool {
	tells := func(l line) bool { return l.size() > instructionEdge || p.hasTellingCue(l.text()) }
	isForm := p.labelled(pack.QuestionField) != "" && p.lastField(pack.TextField) >= 0
	return isForm && !slices.ContainsFunc(p.lines, tells)
}

func (v *vocabulary) hasCueAtAnEnd(message wire.Message) bool {
	if len(message.Parts) == 0 {
		return false
	}
	first, last := &message.Parts[0], &message.Parts[len(message.Parts)-1]
	if first == last && first.Size() <= openingBytes+closingBytes {
		return v.hasTellingCue(first.String())
	}
	return v.hasTellingCue(first.Head(openingBytes)) || v.hasTellingCue(last.Tail(closingBytes))
}

func (v *vocabulary) hasTellingCue(text string) bool {
	if !v.sieve.Passes(text) {
		return false
	}
	cues := v.signals(text)
	return cues.Has(tellingCues&^pack.CueSynonym) || cues.Has(pack.CueSynonym) && cues.Has(pack.CueSimpler) ||
		cues.Has(cueSentiment) && cues.Has(pack.CueOnly)
}

func (v *vocabulary) hasField(pieces []layout.Piece) bool {
	return slices.ContainsFunc(pieces, func(piece layout.Piece) bool { return isField(v.headOf(&piece)) })
}
