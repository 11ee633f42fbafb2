package layout

import (
	"strings"

	"github.com/tidwall/gjson"
)

// cutJSON lays out a text that is one JSON object or array, with each key as the label of its strings.
// It reports false for any other text.
func (c *cutter) cutJSON() bool {
	text := strings.TrimSpace(c.Source)
	if text == "" || text[0] != '{' && text[0] != '[' || len(text) > 2*c.edge || !gjson.Valid(text) {
		return false
	}
	root := gjson.Parse(c.Source)
	root.Index = strings.IndexByte(c.Source, text[0])
	c.cutValue(root)
	return true
}

func (c *cutter) cutValue(value gjson.Result) {
	if value.Type == gjson.String {
		if c.add(Line, value.Index+1, value.Index+len(value.Raw)-1, "") {
			c.Pieces[len(c.Pieces)-1].Text = strings.TrimSpace(value.Str)
		}
		return
	}
	if value.Type != gjson.JSON || c.depth == deepest {
		return
	}
	c.depth++
	for key, inner := range value.ForEach {
		if key.Type == gjson.String {
			c.add(Label, key.Index, key.Index+len(key.Raw), key.Str)
		}
		c.cutValue(inner)
	}
	c.depth--
}
