// Package wire reads and edits the bytes of the OpenAI-compatible API in place.
//
// Nothing here decodes a body into a tree and encodes it again, which would reorder keys,
// round big integers and drop unknown fields. Parsed values point into the bytes they
// came from, so those bytes must not change afterwards.
package wire

import (
	"bytes"
	"errors"
	"io"
	"math"
	"strconv"
	"sync"
	"unsafe"

	"github.com/go-json-experiment/json/jsontext"
)

// A cursor walks one JSON document once, validating all of it. The first syntax error
// sticks, and turns every later call into a no-op.
type cursor struct {
	decoder jsontext.Decoder
	input   bytes.Buffer
	source  []byte
	err     error
}

var cursors = sync.Pool{New: func() any { return new(cursor) }}

// Servers accept lone surrogates, so validation does too.
var (
	anyUnicode   = jsontext.AllowInvalidUTF8(true)
	repeatedKeys = jsontext.AllowDuplicateNames(true)
)

var errTrailingData = errors.New("more data follows the JSON value")

// walk calls visit, which must consume exactly one value, and returns any syntax error.
func walk(source []byte, visit func(*cursor), options ...jsontext.Options) error {
	c := cursors.Get().(*cursor)
	c.source, c.input = source, *bytes.NewBuffer(source) // the decoder reads a Buffer without copying
	c.decoder.Reset(&c.input, options...)
	visit(c)
	err := c.err
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	if err == nil && len(bytes.TrimLeft(source[c.offset():], " \t\r\n")) > 0 {
		err = errTrailingData
	}
	c.source, c.input, c.err = nil, bytes.Buffer{}, nil
	c.decoder.Reset(&c.input)
	cursors.Put(c)
	return err
}

// offset is where the last value or delimiter read ends.
func (c *cursor) offset() int { return int(c.decoder.InputOffset()) }

// peek returns the first byte of the next value, with '0' for any number.
func (c *cursor) peek() jsontext.Kind {
	if c.err != nil {
		return jsontext.KindInvalid
	}
	return c.decoder.PeekKind()
}

// raw consumes the next value and returns its bytes in the source.
func (c *cursor) raw() []byte {
	if c.err != nil {
		return nil
	}
	value, err := c.decoder.ReadValue()
	if c.err = err; err != nil {
		return nil
	}
	end := c.offset()
	return c.source[end-len(value) : end]
}

// object calls member for each key; member must consume the value.
// Any other kind of value is skipped.
func (c *cursor) object(member func(key string)) {
	c.within('{', '}', func() { member(c.string()) })
}

// array is object for arrays. It reports whether the value was one.
func (c *cursor) array(element func()) bool { return c.within('[', ']', element) }

func (c *cursor) within(opening, closing jsontext.Kind, each func()) bool {
	if c.peek() != opening {
		c.raw()
		return false
	}
	_, c.err = c.decoder.ReadToken()
	for c.err == nil && c.peek() != closing {
		each()
	}
	if c.err == nil {
		_, c.err = c.decoder.ReadToken()
	}
	return true
}

// string consumes a value and returns its text, or "" if it is not a string.
func (c *cursor) string() string { return unquote(c.raw()) }

// float consumes a value and returns it within the range of an int32, or 0 if it is not a number.
func (c *cursor) float() float64 {
	number, _ := strconv.ParseFloat(view(c.raw()), 64)
	return min(max(number, math.MinInt32), math.MaxInt32)
}

func (c *cursor) int() int { return int(c.float()) }

// present consumes a value and reports whether it says anything:
// null, false and empty strings, arrays and objects do not.
func (c *cursor) present() bool {
	value := c.raw()
	if len(value) > 0 && (value[0] == '[' || value[0] == '{') {
		return len(bytes.TrimSpace(value[1:len(value)-1])) > 0
	}
	return view(value) != "null" && view(value) != "false" && view(value) != `""`
}

// unquote decodes a validated JSON string, sharing its memory when it has no escapes.
func unquote(raw []byte) string {
	if len(raw) < 2 || raw[0] != '"' {
		return ""
	}
	if bytes.IndexByte(raw, '\\') < 0 {
		return view(raw[1 : len(raw)-1])
	}
	// The only possible error is invalid Unicode, which is replaced by U+FFFD.
	text, _ := jsontext.AppendUnquote(make([]byte, 0, len(raw)), raw)
	return view(text)
}

// Quote encodes text as a JSON string, leaving non-ASCII characters as they are.
func Quote(text string) []byte {
	quoted, _ := jsontext.AppendQuote(make([]byte, 0, len(text)+8), text) // as in unquote
	return quoted
}

func view(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
