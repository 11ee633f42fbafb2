// Package wire reads and edits the bytes of the OpenAI-compatible API in place.
//
// Nothing here decodes a body into a tree and encodes it again, which would reorder keys,
// round big integers and drop unknown fields. Parsed values point into the bytes they
// came from, so those bytes must not change afterwards.
package wire

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"sync"
)

const (
	// maxDepth is the deepest nesting that is read. It is also the limit of encoding/json.
	maxDepth = 10_000
	// maxKeys bounds the search for a repeated key in one object.
	maxKeys = 256
)

// A cursor walks one JSON document once, and checks its structure. It passes over the inside of
// a string unread, so a long history or an image costs next to nothing. The first syntax error
// sticks, and turns every later call into a no-op.
type cursor struct {
	source []byte
	// end is where the last value or delimiter read ends, and next where reading goes on.
	end, next int
	failed    bool
	depth     int
	// keys holds the keys so far of the objects being read, the innermost last.
	keys []string
	// ambiguous is set once such an object has repeated a key, or has too many to tell.
	ambiguous bool
}

var cursors = sync.Pool{New: func() any { return new(cursor) }}

// walk calls visit, which must consume exactly one value, and reports whether the structure is sound.
func walk(source []byte, visit func(*cursor)) bool {
	c := cursors.Get().(*cursor)
	c.source = source
	visit(c)
	c.peek()
	sound := !c.failed && c.next == len(source)
	*c = cursor{keys: c.keys}
	cursors.Put(c)
	return sound
}

func (c *cursor) fail() { c.failed, c.next = true, len(c.source) }

// since returns the source from an offset to the end of the last value read.
func (c *cursor) since(start int) []byte { return c.source[start:max(start, c.end)] }

// peek passes white space and returns the byte after it, or 0 at the end.
func (c *cursor) peek() byte {
	for ; c.next < len(c.source); c.next++ {
		b := c.source[c.next]
		if b > ' ' || b != ' ' && b != '\n' && b != '\t' && b != '\r' {
			return b
		}
	}
	return 0
}

// expect consumes a delimiter.
func (c *cursor) expect(delimiter byte) {
	if c.peek() != delimiter {
		c.fail()
		return
	}
	c.next++
	c.end = c.next
}

// raw consumes the next value and returns its bytes in the source.
func (c *cursor) raw() []byte {
	kind := c.peek()
	start, length := c.next, 0
	switch kind {
	case '{', '[':
		c.members(func(string) { c.raw() })
		return c.since(start)
	case '"':
		length = stringLength(c.source[start:])
	default:
		length = literalLength(c.source[start:])
	}
	if length == 0 {
		c.fail()
		return nil
	}
	c.next += length
	c.end = c.next
	return c.source[start:c.end]
}

// literalLength returns the length of the number, true, false or null that source starts with, or 0.
func literalLength(source []byte) int {
	n := 0
	for n < len(source) && source[n] > ' ' && source[n] != ',' && source[n] != '}' && source[n] != ']' {
		n++
	}
	switch view(source[:n]) {
	case "true", "false", "null":
		return n
	}
	for _, b := range source[:n] {
		if (b < '0' || b > '9') && b != '.' && b != '-' && b != '+' && b != 'e' && b != 'E' {
			return 0
		}
	}
	return n
}

// members calls visit, which must consume a value, for each member of an object, or with
// an empty key for each element of an array. Any other kind of value is skipped.
func (c *cursor) members(visit func(key string)) {
	opening, closing := c.peek(), byte('}')
	if opening == '[' {
		closing = ']'
	} else if opening != '{' {
		c.raw()
		return
	}
	c.expect(opening)
	c.depth++
	if c.depth > maxDepth {
		c.fail()
	}
	for first := true; !c.failed && c.peek() != closing; first = false {
		if !first {
			c.expect(',')
		}
		if opening == '{' {
			visit(c.key())
		} else {
			visit("")
		}
	}
	c.expect(closing)
	c.depth--
}

// key consumes a key and its colon.
func (c *cursor) key() string {
	if c.peek() != '"' {
		c.fail()
	}
	key := c.string()
	c.expect(':')
	return key
}

// object is members for objects alone, and notes a repeated key.
func (c *cursor) object(member func(key string)) {
	if c.peek() != '{' {
		c.raw()
		return
	}
	outer := len(c.keys)
	c.members(func(key string) {
		c.ambiguous = c.ambiguous || len(c.keys)-outer == maxKeys || slices.Contains(c.keys[outer:], key)
		if !c.ambiguous {
			c.keys = append(c.keys, key)
		}
		member(key)
	})
	clear(c.keys[outer:])
	c.keys = c.keys[:outer]
}

// array is members for arrays alone. It reports whether the value was one.
func (c *cursor) array(element func()) bool {
	if c.peek() != '[' {
		c.raw()
		return false
	}
	c.members(func(string) { element() })
	return true
}

// string consumes a value and returns its text, or "" if it is not a string.
func (c *cursor) string() string { return Unquote(c.raw()) }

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
