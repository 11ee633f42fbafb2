// Package layout cuts a message into labels, lines, code and enclosed text, going by its marks
// alone. It knows no language. The reader and the task recogniser share one layout of each message.
package layout

import (
	"glossa/internal/wire"
)

// A Kind says what a piece is.
type Kind uint8

// The kinds of piece.
const (
	// Line is a line of text, or what follows a label on its line.
	Line Kind = iota
	// Label is a heading, a key in JSON, or the words of a sentence up to a colon, such as "Question:".
	Label
	// Enclosure is the inside of an element, of triple quotes, or of a fence that names no programming
	// language. The pieces that it holds follow it.
	Enclosure
	// Code is a fenced block, or a line that is plainly code or a log.
	Code
	// Skipped is the middle of a long text, which is not cut up.
	Skipped
)

// None is the index of no piece.
const None = -1

// A Piece is a stretch of a text.
type Piece struct {
	Kind Kind
	// Text has no white space at its ends. In JSON it is decoded, and so may differ from the source.
	Text string
	// Start and End are offsets into the source.
	Start, End int
	// Name is the tag of an element, or a label without its marks.
	Name string
	// Label is the index of the last label before the piece in the same enclosure, or None.
	Label int
	// Enclosure is the index of the innermost enclosure around the piece, or None.
	Enclosure int
	// StartsLine is unset for a piece that has another before it on its line.
	StartsLine bool
}

// A Text is one part of a message, cut into pieces.
type Text struct {
	Source string
	Pieces []Piece
}

// How many bytes are cut up at each end of a text. People put their own words at the ends of a turn, so a
// document of any length costs the same. A system prompt may have a rule anywhere.
const (
	turnEdge   = 4 << 10
	systemEdge = 64 << 10
)

// A Conversation lays out each message of a conversation once, when it is first asked for.
// It is not safe for concurrent use.
type Conversation struct {
	messages []wire.Message
	known    []laidOut
}

type laidOut struct {
	message int
	parts   []Text
}

// Of returns the layout of a conversation. It does no work yet.
func Of(conversation *wire.Conversation) *Conversation {
	return &Conversation{messages: conversation.Messages}
}

// Message returns the layout of each text part of the message with the index.
func (c *Conversation) Message(index int) []Text {
	for _, known := range c.known {
		if known.message == index {
			return known.parts
		}
	}
	message := &c.messages[index]
	edge := turnEdge
	if message.Role == wire.System {
		edge = systemEdge
	}
	parts := make([]Text, len(message.Parts))
	for i := range parts {
		parts[i] = cut(message.Parts[i].String(), edge)
	}
	c.known = append(c.known, laidOut{index, parts})
	return parts
}
