package layout

import (
	"strings"

	"glossa/internal/prose"
)

const (
	// longestCodeLine is in bytes. A longer line is taken for a paragraph.
	longestCodeLine = 320
	// mostUnclosed bounds the searches for a closing mark that is not there, each of which reads to the end.
	mostUnclosed = 6
	// deepest bounds the nesting of enclosures.
	deepest = 8
)

// A cutter builds the layout of one text.
type cutter struct {
	Text
	edge      int
	label     int
	enclosure int
	depth     int
	unclosed  int
}

func cut(source string, edge int) Text {
	const mostExpected = 256
	expected := min(2+strings.Count(source[:min(len(source), edge)], "\n"), mostExpected)
	c := cutter{Text: Text{source, make([]Piece, 0, expected)}, edge: edge, label: None, enclosure: None}
	if !c.cutJSON() {
		c.cutLines(0, len(source))
	}
	return c.Text
}

// cutLines adds the pieces between two offsets.
func (c *cutter) cutLines(at, end int) {
	for at < end {
		at = c.skipMiddle(at, end)
		lineEnd := end
		if length := strings.IndexByte(c.Source[at:end], '\n'); length >= 0 {
			lineEnd = at + length
		}
		at = c.cutLine(at, lineEnd, end)
	}
}

// skipMiddle passes over the lines that are near neither end of the source.
func (c *cutter) skipMiddle(at, end int) int {
	tail := min(end, len(c.Source)-c.edge)
	if at < c.edge || at >= tail {
		return at
	}
	if tail < end {
		tail = at + strings.LastIndexByte(c.Source[at:tail], '\n') + 1
	}
	c.add(Skipped, at, tail, "")
	return tail
}

// cutLine adds the pieces of one line, and of any enclosure that opens on it. It returns where to go on.
func (c *cutter) cutLine(start, lineEnd, end int) int {
	line := strings.TrimSpace(c.Source[start:lineEnd])
	if isBlank(line) {
		return lineEnd + 1
	}
	if found, ok := c.findEnclosure(start, lineEnd, end); ok {
		c.cutLabels(start, found.opens)
		c.addEnclosure(found)
		return found.closed
	}
	name, isHeading := heading(line)
	switch {
	case isHeading:
		c.add(Label, start, lineEnd, name)
	case len(line) < longestCodeLine && prose.IsCode(line):
		c.add(Code, start, lineEnd, "")
	default:
		c.cutLabels(start, lineEnd)
	}
	return lineEnd + 1
}

// isBlank reports an empty line, or a rule such as "-----".
func isBlank(line string) bool { return strings.TrimLeft(line, "-=_*#") == "" }

func (c *cutter) addEnclosure(found enclosure) {
	if found.isCode {
		c.add(Code, found.start, found.end, found.name)
	} else if c.add(Enclosure, found.start, found.end, found.name) {
		label, outer := c.label, c.enclosure
		c.label, c.enclosure = None, len(c.Pieces)-1
		c.depth++
		c.cutLines(found.start, found.end)
		c.depth--
		c.label, c.enclosure = label, outer
	}
}

// add appends a piece, and reports false if there is only white space between the offsets.
func (c *cutter) add(kind Kind, start, end int, name string) bool {
	written := c.Source[start:end]
	text := strings.TrimSpace(written)
	if text == "" {
		return false
	}
	piece := Piece{Kind: kind, Text: text, Name: name, Label: c.label, Enclosure: c.enclosure}
	piece.StartsLine = start == 0 || c.Source[start-1] == '\n'
	piece.Start = start + strings.IndexByte(written, text[0])
	piece.End = piece.Start + len(text)
	if kind == Label {
		c.label = len(c.Pieces)
	}
	c.Pieces = append(c.Pieces, piece)
	return true
}
