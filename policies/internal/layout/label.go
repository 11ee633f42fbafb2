package layout

import (
	"strings"

	"glossa/internal/prose"
)

const (
	// longestHeading is in bytes, and holds a few words of any script.
	longestHeading = 96
	// longestLabel is in bytes, and holds a sentence that leads up to a colon.
	longestLabel = 400
	// aroundLabel are the marks that set a label off.
	aroundLabel = "#*=-[]【】■:： \t"
)

// heading reads a line such as "## Passage", "**Question**" or "[Context]".
func heading(line string) (name string, ok bool) {
	if len(line) > longestHeading {
		return "", false
	}
	name = strings.Trim(line, aroundLabel)
	if colon, _ := prose.IndexColon(name); colon >= 0 || name == "" {
		return "", false
	}
	opened := !strings.HasPrefix(line, name)
	closed := !strings.HasSuffix(line, name)
	isItem := strings.HasPrefix(line, "- ") || strings.HasPrefix(line, "* ")
	return name, line[0] == '#' || opened && closed && !isItem
}

// cutLabels adds a line, or a part of one, with each of its labels as a piece of its own.
func (c *cutter) cutLabels(start, end int) {
	start = c.cutBracketed(start, end)
	for from := start; from < end; {
		if from > c.edge {
			from = max(from, min(end, len(c.Source)-c.edge))
		}
		at, width := prose.IndexColon(c.Source[from:end])
		if at < 0 {
			break
		}
		colon := from + at
		from = colon + width
		before := c.Source[max(start, colon-longestLabel):colon]
		if width == 1 && runsOn(c.Source[from:end]) || inQuotation(before) {
			continue
		}
		labelStart := colon - len(before) + LastSentence(before)
		from += len(c.Source[from:end]) - len(strings.TrimLeft(c.Source[from:end], "*"))
		c.add(Line, start, labelStart, "")
		c.add(Label, labelStart, from, strings.Trim(c.Source[labelStart:colon], aroundLabel))
		start = from
	}
	c.add(Line, start, end, "")
}

// cutBracketed adds a label such as "[Question]" at the start of a line, and returns where the rest starts.
func (c *cutter) cutBracketed(start, end int) int {
	head := c.Source[start:min(end, start+longestHeading)]
	closer := "]"
	if strings.HasPrefix(head, "【") {
		closer = "】"
	} else if !strings.HasPrefix(head, "[") {
		return start
	}
	inside, after, closed := strings.Cut(head, closer)
	if !closed || strings.ContainsAny(inside, `:",`) || strings.HasPrefix(after, "(") {
		return start
	}
	length := len(head) - len(strings.TrimLeft(after, ":："))
	c.add(Label, start, start+length, strings.Trim(inside, aroundLabel))
	return start + length
}

// inQuotation reports whether a quotation is still open at the end of text.
func inQuotation(text string) bool {
	opened := strings.Count(text, "「") - strings.Count(text, "」") + strings.Count(text, "«") - strings.Count(text, "»")
	marks := strings.Count(text, `"`) + strings.Count(text, "“") + strings.Count(text, "”") + strings.Count(text, "„")
	return opened != 0 || marks%2 == 1 || strings.Count(text, "`")%2 == 1
}

// LastSentence returns where the last sentence of text starts.
func LastSentence(text string) int {
	start := 0
	for end := SentenceEnd(text); end < len(text); end += SentenceEnd(text[end:]) {
		start = end
	}
	return start
}
