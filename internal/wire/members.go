package wire

import "cmp"

// Members calls visit for each member of a JSON object, or with an empty key for each element of an array.
// Keys and values point into the document. Any other document has none. The error says where a document is
// malformed, and what was visited before that must be thrown away.
func Members(document []byte, visit func(key string, value []byte)) error {
	sound := walk(document, func(c *cursor) {
		kind := c.peek()
		if kind != '{' && kind != '[' {
			c.raw()
			return
		}
		c.within(kind, func() {
			key := ""
			if kind == '{' {
				key = c.key()
			}
			visit(key, c.raw())
		})
	})
	if sound {
		return nil
	}
	return cmp.Or(checkSyntax(document), errTooDeep)
}

// Unquote decodes a JSON string, and may share its memory. It returns "" for any other value.
func Unquote(value []byte) string { return unquote(value) }
