package suite

import (
	"regexp"
	"slices"
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/model"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/score"
)

// inTemplates puts a user's question into the item's template, or into each if it names none.
func (c *Composer) inTemplates(item dataset.Item, _ *samples.Settings) (questions []question) {
	slots := map[string]string{"question": item.Text, "document": item.Document}
	for _, name := range dataset.AppTemplates() {
		if item.Source != "" && item.Source != name {
			continue
		}
		q := question{name: name, judged: true}
		for _, turn := range c.templates[name] {
			q.messages = append(q.messages, model.Message{Role: turn.Role, Content: fill(turn.Content, slots)})
		}
		questions = append(questions, q)
	}
	return questions
}

// inTemplate passes an answer in the user's language, and one that is a bare figure.
func (s *Scorer) inTemplate(item dataset.Item, a answer) scores {
	guess := s.identifier.Identify(a.text)
	figure := guess.Tag == score.Undetermined && strings.ContainsAny(a.text, "0123456789")
	all := scores{Score: rate(figure || guess.Is(item.Language))}
	if len(item.Answers) > 0 && a.prompt != "title" { // a title does not answer the question
		all[HasAnswer] = rate(holdsAny(a.text, item.Answers))
	}
	return all
}

// holdsAny reports whether one of the answers is in the text, in any case. A figure must not be part of a longer one.
func holdsAny(text string, answers []string) bool {
	return slices.ContainsFunc(answers, func(answer string) bool {
		found, _ := regexp.MatchString(`(?i)(^|\D)`+regexp.QuoteMeta(answer)+`(\D|$)`, text)
		return found
	})
}
