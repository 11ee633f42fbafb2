package logs

import (
	"bytes"
	"regexp"
	"strings"

	"glossa/internal/wire"
)

// streamStart matches server-sent events up to the first with data.
var streamStart = regexp.MustCompile(`^\s*((event|id|retry)?:.*\s+)*data: ?\{`)

// isChunkLines reports whether a text is a stream with a chunk on each line, as Ollama sends it.
func isChunkLines(text string) bool {
	if !strings.HasPrefix(text, "{") {
		return false
	}
	first, _, _ := strings.Cut(text, "\n")
	fields, err := value(first).members()
	return err == nil && fields.has("done", "choices")
}

// addEach passes over the chunks that it does not know, as a client would.
func (g *gatherer) addEach(chunks [][]byte, depth int) error {
	for _, chunk := range chunks {
		if data := value(bytes.TrimSpace(chunk)); data.isObject() {
			_ = g.add(data, depth+1)
		}
	}
	return nil
}

// addLines takes a stream that was logged as a list of its lines or events.
func (g *gatherer) addLines(lines []value, depth int) error {
	var texts []string
	for _, line := range lines {
		texts = append(texts, line.text())
	}
	return g.addStreamText(strings.Join(texts, "\n"), depth)
}

func (g *gatherer) addStreamText(text string, depth int) error {
	switch {
	case streamStart.MatchString(text):
		var chunks [][]byte
		for data := range wire.Events(strings.NewReader(text + "\n\n")) {
			chunks = append(chunks, bytes.Split(data, []byte("\n"))...) // logs drop the blank lines
		}
		return g.addEach(chunks, depth)
	case isChunkLines(text):
		return g.addEach(bytes.Split([]byte(text), []byte("\n")), depth)
	}
	return errUnknownResponse
}
