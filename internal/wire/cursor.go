// Package wire reads and edits the bytes of the OpenAI-compatible API in place.
//
// Nothing here decodes a body into a tree and encodes it again, which would reorder keys,
// round big integers and drop unknown fields. Parsed values point into the bytes they
// came from, so those bytes must not change afterwards.
package wire

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/mailru/easyjson/jlexer"
)

const (
	// maxDepth is the deepest nesting that is read. It is also the limit of Go's own JSON packages.
	maxDepth = 10_000
	// maxKeys bounds the search for a repeated key in one object.
	maxKeys = 256
)

var (
	errTooDeep = errors.New("nested too deeply")
	errNoValue = errors.New("a value is missing")
)

// A cursor walks one JSON document once, and checks its structure. It passes over the inside of
// a string unread, so a long history or an image costs next to nothing. The first syntax error
// sticks, and turns every later call into a no-op.
type cursor struct {
	lexer jlexer.Lexer
	// end is where the last value or delimiter read ends.
	end   int
	depth int
	// keys holds the keys so far of the objects being read, the innermost last.
	keys []string
	// ambiguous is set once such an object has repeated a key, or has too many to tell.
	ambiguous bool
}

var cursors = sync.Pool{New: func() any { return new(cursor) }}

// walk calls visit, which must consume exactly one value, and reports whether the structure is sound.
func walk(source []byte, visit func(*cursor)) bool {
	c := cursors.Get().(*cursor)
	c.lexer.Data = source
	visit(c)
	c.lexer.Consumed()
	sound := c.lexer.Ok()
	*c = cursor{keys: c.keys}
	cursors.Put(c)
	return sound
}

// since returns the source from an offset to the end of the last value read.
func (c *cursor) since(start int) []byte { return c.lexer.Data[start:max(start, c.end)] }

// peek returns the first byte of the next value if that is a string, an object or an array, and else 0.
func (c *cursor) peek() byte {
	kind := c.lexer.CurrentToken()
	switch {
	case !c.lexer.Ok():
	case kind == jlexer.TokenString:
		return '"'
	case kind == jlexer.TokenDelim:
		return c.lexer.Data[c.lexer.GetPos()-1]
	}
	return 0
}

// raw consumes the next value and returns its bytes in the source.
func (c *cursor) raw() []byte {
	kind := c.peek()
	switch kind {
	case '{', '[':
		start := c.lexer.GetPos() - 1
		c.within(kind, func() {
			if kind == '{' {
				c.key()
			}
			c.raw()
		})
		return c.since(start)
	case '}', ']':
		c.lexer.AddError(errNoValue)
	}
	value := c.lexer.Raw()
	c.end = c.lexer.GetPos()
	return value
}

func (c *cursor) key() string {
	key := c.lexer.UnsafeFieldName(false)
	c.lexer.WantColon()
	return key
}

// object calls member for each key; member must consume the value.
// Any other kind of value is skipped.
func (c *cursor) object(member func(key string)) {
	outer := len(c.keys)
	c.within('{', func() {
		key := c.key()
		c.ambiguous = c.ambiguous || len(c.keys)-outer == maxKeys || slices.Contains(c.keys[outer:], key)
		if !c.ambiguous {
			c.keys = append(c.keys, key)
		}
		member(key)
	})
	clear(c.keys[outer:])
	c.keys = c.keys[:outer]
}

// array is object for arrays. It reports whether the value was one.
func (c *cursor) array(element func()) bool { return c.within('[', element) }

func (c *cursor) within(opening byte, each func()) bool {
	if c.peek() != opening {
		c.raw()
		return false
	}
	c.depth++
	if c.depth > maxDepth {
		c.lexer.AddError(errTooDeep)
	}
	closing := opening + ']' - '[' // the braces are as far apart
	c.lexer.Delim(opening)
	for c.end = c.lexer.GetPos(); !c.lexer.IsDelim(closing); c.lexer.WantComma() {
		each()
	}
	c.lexer.Delim(closing)
	c.depth, c.end = c.depth-1, c.lexer.GetPos()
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
	if len(value) > 1 && (value[0] == '[' || value[0] == '{') {
		return len(bytes.TrimSpace(value[1:len(value)-1])) > 0
	}
	return view(value) != "null" && view(value) != "false" && view(value) != `""`
}
