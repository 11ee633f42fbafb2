package wire

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/tidwall/sjson"
)

// A patch replaces body[start:end].
type patch struct {
	start, end int
	text       []byte
}

func insert(at int, pieces ...[]byte) patch { return patch{at, at, bytes.Join(pieces, nil)} }

// apply returns a patched copy of body. Patches must not overlap.
func apply(body []byte, patches []patch) []byte {
	slices.SortStableFunc(patches, func(a, b patch) int { return a.start - b.start })
	pieces, done := make([][]byte, 0, 2*len(patches)+1), 0
	for _, p := range patches {
		pieces = append(pieces, body[done:p.start], p.text)
		done = p.end
	}
	return bytes.Join(append(pieces, body[done:]), nil)
}

func number(n int) []byte { return strconv.AppendInt(nil, int64(n), 10) }

// set returns a copy of document with value at path, or document itself if the path
// leads through something that cannot hold it.
func set(document []byte, path string, value []byte) []byte {
	if edited, err := sjson.SetRawBytes(document, path, value); err == nil {
		return edited
	}
	return document
}

func setFields(document []byte, fields []Field) []byte {
	for _, field := range fields {
		document = set(document, field.Path, field.Value)
	}
	return document
}

// remove is set's counterpart.
func remove(document []byte, path string) []byte {
	if edited, err := sjson.DeleteBytes(document, path); err == nil {
		return edited
	}
	return document
}

func setOrRemove(document []byte, path string, value []byte, present bool) []byte {
	if present {
		return set(document, path, value)
	}
	return remove(document, path)
}

// without returns a JSON object less the members whose keys are unwanted.
func without(object []byte, unwanted func(key string) bool) []byte {
	var members [][]byte
	walk(object, func(c *cursor) {
		c.object(func(key string) {
			value := c.raw()
			if !unwanted(key) {
				members = append(members, slices.Concat(Quote(key), []byte(":"), value))
			}
		})
	})
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}"))
}
