package wire

import "strings"

// MapStringValues returns text with the string values of the JSON in it replaced, wherever replace
// reports true. Keys stay, and so does a code fence around the JSON. It reports false if there is no JSON.
func MapStringValues(text string, replace func(key, value string) (string, bool)) (string, bool) {
	start := strings.IndexAny(text, "{[")
	end := strings.LastIndexAny(text, "}]") + 1
	if start < 0 || end <= start {
		return text, false
	}
	var patches []patch
	var visit func(c *cursor, key string)
	visit = func(c *cursor, key string) {
		switch c.peek() {
		case '{':
			c.object(func(key string) { visit(c, key) })
		case '[':
			c.array(func() { visit(c, key) })
		default:
			value := readText(c)
			if replacement, ok := replace(key, value.String()); ok && value.String() != "" {
				patches = append(patches, patch{value.start, value.start + len(value.raw), Quote(replacement)})
			}
		}
	}
	document := []byte(text[start:end])
	if !walk(document, func(c *cursor) { visit(c, "") }) {
		return text, false
	}
	return text[:start] + string(apply(document, patches)) + text[end:], true
}
