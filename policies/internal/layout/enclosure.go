package layout

import (
	"strings"

	"glossa/internal/scan"
)

// An enclosure is text between an opening and a closing mark.
type enclosure struct {
	name   string
	isCode bool
	// The opening mark begins at opens, the inside runs from start to end, and the closing mark ends at closed.
	opens, start, end, closed int
}

// longestTag is in bytes, and has room for a few attributes.
const longestTag = 256

var mayOpen = scan.Bytes("<`~\"'")

// findEnclosure returns the first enclosure that opens on a line and closes before end.
func (c *cutter) findEnclosure(start, lineEnd, end int) (enclosure, bool) {
	line := c.Source[:min(lineEnd, start+c.edge)]
	for at := mayOpen.Skip(line, start); at < len(line); at = mayOpen.Skip(line, at+1) {
		if c.unclosed == mostUnclosed || c.depth == deepest {
			break
		}
		found, closer := opening(c.Source[at:lineEnd])
		if closer == "" {
			continue
		}
		found.opens = at
		found.start += at
		length := strings.Index(c.Source[found.start:end], closer)
		if length < 0 {
			c.unclosed++
			at = found.start - 1
			continue
		}
		found.end = found.start + length
		found.closed = found.end + len(closer)
		// A template may speak of its tag before it uses it: "The text is in <doc> tags. <doc>...</doc>".
		if found.name != "" && strings.Contains(c.Source[found.start:found.end], "<"+found.name+">") {
			c.unclosed++
			continue
		}
		return found, true
	}
	return enclosure{}, false
}

// opening reads the mark that the rest of a line starts with. The closer is empty if that opens nothing.
func opening(rest string) (found enclosure, closer string) {
	if len(rest) < len(`"""`) {
		return found, ""
	}
	mark := rest[:3]
	switch mark {
	case `"""`, "'''":
		return enclosure{start: len(mark)}, mark
	case "<<<":
		return enclosure{start: len(mark)}, ">>>"
	case "```", "~~~":
		return fence(rest), mark
	}
	if rest[0] != '<' {
		return found, ""
	}
	tag, _, closed := strings.Cut(rest[1:min(len(rest), longestTag)], ">")
	name, _, _ := strings.Cut(tag, " ")
	if !closed || name == "" || strings.ContainsAny(name, "/<=|!") {
		return found, ""
	}
	return enclosure{name: name, start: len(tag) + len("<>")}, "</" + name + ">"
}

// fence reads the opening of a fenced block. One that names no programming language may hold a document.
func fence(rest string) enclosure {
	info := strings.TrimSpace(rest[3:])
	if strings.ContainsFunc(info, func(r rune) bool { return r == ' ' || r == '`' || r > 'z' }) {
		return enclosure{start: 3} // the text starts on the same line
	}
	isText := info == "" || info == "text" || info == "txt" || info == "markdown" || info == "md"
	return enclosure{start: len(rest), isCode: !isText}
}
