package wire

import "strings"

// MapStringValues returns text with the string values of the JSON in it replaced, wherever replace
// reports true. Keys stay, and so does a code fence around the JSON. It reports false if there is no JSON.
func MapStringValues(text string, replace func(value string) (string, bool)) (string, bool) {
	start, end := strings.IndexAny(text, "{["), strings.LastIndexAny(text, "}]")+1
	if start < 0 || end <= start {
		return text, false
	}
	var patches []patch
	var visit func(c *cursor)
	visit = func(c *cursor) {
		switch c.peek() {
		case '{':
			c.object(func(string) { visit(c) })
		case '[':
			c.array(func() { visit(c) })
		default:
			value := readText(c)
			if replacement, ok := replace(value.String()); ok && value.String() != "" {
				patches = append(patches, patch{value.start, value.start + len(value.raw), Quote(replacement)})
			}
		}
	}
	document := []byte(text[start:end])
	if walk(document, visit, anyUnicode, repeatedKeys) != nil {
		return text, false
	}
	return text[:start] + string(apply(document, patches)) + text[end:], true
}
