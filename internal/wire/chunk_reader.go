package wire

import "bytes"

// longestRemembered keeps a reader from holding on to a large event.
const longestRemembered = 4 << 10

// A ChunkReader reads the chunks of one stream. Most differ from the one before only in their text,
// and for those it compares bytes instead of parsing. The zero value is ready.
type ChunkReader struct {
	last Chunk
}

// Read is ParseChunk for the stream's next chunk. The caller must not change the result's Deltas.
func (r *ChunkReader) Read(api API, data []byte) (Chunk, bool) {
	if text, ok := r.last.textIfOtherwiseEqual(data); ok {
		chunk, delta := r.last, r.last.Deltas[0]
		delta.Content = text.String()
		chunk.Data, chunk.Deltas, chunk.text = data, []Delta{delta}, text
		return chunk, true
	}
	chunk, ok := api.ParseChunk(data)
	if len(data) <= longestRemembered {
		r.last = chunk
	}
	return chunk, ok
}

// textIfOtherwiseEqual returns the text of data, if data differs from the chunk only in its text.
func (k *Chunk) textIfOtherwiseEqual(data []byte) (Text, bool) {
	if len(k.Deltas) != 1 || k.Deltas[0].Content == "" || k.text.raw == nil {
		return Text{}, false
	}
	rest, starts := bytes.CutPrefix(data, k.Data[:k.text.start])
	raw, ends := bytes.CutSuffix(rest, k.Data[k.text.start+len(k.text.raw):])
	text := Text{raw: raw, start: k.text.start}
	isOneString := len(raw) > 2 && raw[0] == '"' && bytes.IndexByte(raw[1:], '"') == text.Size()
	ok := starts && ends && isOneString && text.String() != "" // it is empty if its last quotation mark is escaped
	return text, ok
}
