package workshop

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"glossa/policies/prompt"
)

// closingFields matches the lines that end a prompt with its values, such as "Word: {word}", and an empty answer field.
var closingFields = regexp.MustCompile(`(?:\n[^\n{}:：]{1,30}[:：]\s*\{[\pL\pN_]+\}\s*?)+(?:\n[^\n{}:：]{1,30}[:：])?\s*$`)

// fields returns the fields that end the source's wording. Their text is empty if there are none.
// They are layout, which a list of points does not convey, so the model is not asked to write them.
func (s Spec) fields() Subject {
	source, _ := s.source()
	source.Text = strings.TrimSpace(closingFields.FindString(source.Text))
	return source
}

// withFields ends a draft with the fields, their heads translated, unless it has placed one of their slots itself.
func (w *Workshop) withFields(ctx context.Context, draft string, fields, target Subject) (string, error) {
	placed := func(slot string) bool { return strings.Contains(draft, "{"+slot+"}") }
	if fields.Text == "" || slices.ContainsFunc((&prompt.Wording{Text: fields.Text}).Slots(), placed) {
		return draft, nil
	}
	translated, err := Baseline(fields, target.Labels, func(head string) (string, error) {
		return w.translator.translate(ctx, head, fields.Language, target.Language)
	})
	return draft + "\n\n" + translated, err
}
