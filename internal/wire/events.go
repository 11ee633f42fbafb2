package wire

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
)

// MaxEvent is the size of the largest server-sent event that an EventReader takes.
const MaxEvent = 16 << 20

// ErrEventTooLarge is returned for an event longer than MaxEvent.
var ErrEventTooLarge = errors.New("an event is larger than 16 MiB")

// An Event is one server-sent event, or one line of a stream of JSON lines.
type Event struct {
	// Raw is the event as it was sent, with the blank line that ends it.
	Raw []byte
	// Data joins the data lines. It is empty for a comment.
	Data []byte

	line bool
}

// Done reports whether the event is the marker that ends a chat stream.
func (e Event) Done() bool { return view(bytes.TrimSpace(e.Data)) == "[DONE]" }

// WithData returns the event with other data, and its other fields as they were.
func (e Event) WithData(data []byte) Event {
	if e.line {
		return parseLine(appendLine(nil, data))
	}
	var raw []byte
	for line := range bytes.FieldsFuncSeq(e.Raw, func(r rune) bool { return r == '\r' || r == '\n' }) {
		if !bytes.HasPrefix(line, []byte("data:")) {
			raw = append(append(raw, line...), '\n')
		}
	}
	return Event{Raw: AppendEvent(raw, data), Data: data}
}

// AppendEvent appends an event that carries data.
func AppendEvent(stream, data []byte) []byte {
	for line := range bytes.SplitSeq(data, []byte("\n")) {
		stream = append(append(append(stream, "data: "...), line...), '\n')
	}
	return append(stream, '\n')
}

// An EventReader splits a stream into events. Lines may end in LF, CRLF or CR.
// The Raw fields of all the events, joined, are the stream.
type EventReader struct {
	source io.Reader
	// lines is set if each line is an event. Those end in LF.
	lines bool
	// buffer starts at the unfinished event. Bytes before it belong to events that were
	// handed out, and are never written again.
	buffer    []byte
	scanned   int  // bytes of buffer that hold no end of event
	lineEmpty bool // the line being scanned has no bytes yet
	afterCR   bool // the last byte scanned was a CR, so an LF now ends no line
}

// NewEventReader returns a reader of source's events.
func NewEventReader(source io.Reader) *EventReader {
	return &EventReader{source: source, lineEmpty: true}
}

// NewEventReader returns a reader of events in the API's format.
func (a API) NewEventReader(source io.Reader) *EventReader {
	return &EventReader{source: source, lines: a.IsOllama(), lineEmpty: true}
}

// Next waits for at least one event or an error, and returns all the events that have
// arrived. They stay valid for ever. At io.EOF an unfinished last event is returned too,
// unless it is cut-off JSON; on any other error it is dropped.
func (r *EventReader) Next() (events []Event, err error) {
	for len(events) == 0 && err == nil {
		if len(r.buffer) > MaxEvent {
			return nil, ErrEventTooLarge
		}
		err = r.fill()
		events = r.takeEvents()
	}
	if errors.Is(err, io.EOF) && len(r.buffer) > 0 {
		last := r.parse(r.buffer)
		if _, ok := ParseChunk(last.Data); ok || last.Done() || len(last.Data) == 0 {
			events = append(events, last)
		}
		r.buffer, r.scanned = nil, 0
	}
	return events, err
}

// Feed is Next for a reader with no source: it takes the next bytes of the stream, and returns
// the events that they complete. The caller bounds the size of an event.
func (r *EventReader) Feed(more []byte) []Event {
	r.buffer = append(r.buffer, more...)
	return r.takeEvents()
}

func (r *EventReader) takeEvents() (events []Event) {
	for end := r.scan(); end > 0; end = r.scan() {
		events = append(events, r.parse(r.buffer[:end:end]))
		r.buffer, r.scanned = r.buffer[end:], 0
	}
	return events
}

func (r *EventReader) fill() error {
	const leastRoom, block = 1 << 10, 8 << 10
	if cap(r.buffer)-len(r.buffer) < leastRoom {
		r.buffer = slices.Grow(r.buffer, max(block, len(r.buffer)))
	}
	n, err := r.source.Read(r.buffer[len(r.buffer):cap(r.buffer)])
	r.buffer = r.buffer[:len(r.buffer)+n]
	return err
}

// scan returns the end of the first event in the buffer, or 0 if it has not ended.
func (r *EventReader) scan() int {
	if r.lines {
		return r.scanLine()
	}
	for r.scanned < len(r.buffer) {
		if length := lineLength(r.buffer[r.scanned:]); length > 0 {
			r.scanned += length
			r.lineEmpty, r.afterCR = false, false
			continue
		}
		b := r.buffer[r.scanned]
		r.scanned++
		if b == '\n' && r.afterCR {
			r.afterCR = false
			continue
		}
		r.afterCR = b == '\r'
		if !r.lineEmpty {
			r.lineEmpty = true
			continue
		}
		if r.afterCR && r.scanned < len(r.buffer) && r.buffer[r.scanned] == '\n' {
			r.scanned, r.afterCR = r.scanned+1, false
		}
		return r.scanned
	}
	return 0
}

func (r *EventReader) scanLine() int {
	length := bytes.IndexByte(r.buffer[r.scanned:], '\n')
	if length < 0 {
		r.scanned = len(r.buffer)
		return 0
	}
	return r.scanned + length + 1
}

func (r *EventReader) parse(raw []byte) Event {
	if r.lines {
		return parseLine(raw)
	}
	return parseEvent(raw)
}

func parseLine(raw []byte) Event { return Event{Raw: raw, Data: bytes.TrimSpace(raw), line: true} }

func appendLine(stream, data []byte) []byte { return append(append(stream, data...), '\n') }

// lineLength returns the number of bytes before the first CR or LF. It looks at a bounded
// window at a time, so that a stream with only one of the two stays linear.
func lineLength(b []byte) (length int) {
	for window := range slices.Chunk(b, 512) {
		line, _, ended := bytes.Cut(window, []byte("\n"))
		if cr := bytes.IndexByte(line, '\r'); cr >= 0 {
			return length + cr
		}
		length += len(line)
		if ended {
			break
		}
	}
	return length
}

func parseEvent(raw []byte) Event {
	event := Event{Raw: raw}
	for rest := bytes.TrimPrefix(raw, []byte("\uFEFF")); len(rest) > 0; {
		length := lineLength(rest)
		if value, ok := bytes.CutPrefix(rest[:length:length], []byte("data:")); ok {
			value = bytes.TrimPrefix(value, []byte(" "))
			if event.Data == nil {
				event.Data = value // clipped above, so that appending copies it
			} else {
				event.Data = append(append(event.Data, '\n'), value...)
			}
		}
		rest = rest[min(length+1, len(rest)):]
	}
	return event
}

// Events yields the data of a stream's events as they arrive, and then the error if the stream broke off.
func Events(source io.Reader) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		var events []Event
		var err error
		for reader := NewEventReader(source); err == nil; {
			events, err = reader.Next()
			for _, event := range events {
				if !yield(event.Data, nil) {
					return
				}
			}
		}
		if !errors.Is(err, io.EOF) {
			yield(nil, err)
		}
	}
}
