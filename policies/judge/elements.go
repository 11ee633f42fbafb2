package judge

import (
	"slices"
	"strings"

	"glossa/internal/prose"
)

// skipsElement lets an element flow unjudged if it holds code, or a tool call that the model
// writes as markup. It reports whether the token was part of one.
func (h *hearing) skipsElement(token prose.Span) bool {
	tag := ""
	if token.Kind == prose.Markup {
		tag = token.In(h.text)
	}
	if h.element != "" {
		if name, closes := strings.CutPrefix(tag, "</"); closes && tagName(name) == h.element {
			h.element = ""
		}
		return true
	}
	name, opens := strings.CutPrefix(tag, "<")
	if !opens || h.line.hasText || strings.HasSuffix(tag, "/>") || !holdsCode(tagName(name)) {
		return false
	}
	if h.finish(lineEnd); h.fault.Kind == "" {
		h.element = tagName(name)
		h.release()
		h.doubt.forget()
	}
	return true
}

func tagName(tag string) string { return tag[:max(0, strings.IndexAny(tag, " =>"))] }

// holdsCode goes by an element's name. Tools are named like read_file, but so are wrappers like final_answer.
func holdsCode(name string) bool {
	if strings.Contains(name, "_") && name[0] != '/' && name[0] != '|' {
		return !strings.Contains(name, "answer") && !strings.Contains(name, "response") && !strings.Contains(name, "text")
	}
	return slices.Contains([]string{"code", "pre", "script", "style", "svg", "diff", "command", "function", "invoke"}, name)
}
