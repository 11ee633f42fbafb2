package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// Members calls visit for each member of a JSON object, or with an empty key for each element of an array.
// Keys and values point into the document. Any other document has none. The error says where a document is
// malformed, and what was visited before that must be thrown away.
func Members(document []byte, visit func(key string, value []byte)) error {
	sound := walk(document, func(c *cursor) {
		c.members(func(key string) { visit(key, c.raw()) })
	})
	if !sound {
		return syntaxError(document)
	}
	return nil
}

// syntaxError says where the first fault of a malformed document is. It quotes one character at most.
func syntaxError(document []byte) error {
	if len(bytes.TrimSpace(document)) == 0 {
		return errors.New("invalid JSON: the body is empty")
	}
	var fault *json.SyntaxError
	if !errors.As(json.Unmarshal(document, new(json.RawMessage)), &fault) {
		return errors.New("invalid JSON")
	}
	return fmt.Errorf("invalid JSON at byte %d: %w", fault.Offset-1, fault)
}
