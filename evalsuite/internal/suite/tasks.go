package suite

import (
	"slices"
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/model"
	"glossa/evalsuite/internal/samples"
	"glossa/policies/pack"
)

// The prompts of simplify, extract and classify, after Enomoto et al.
const (
	// English and Target are Glossa's own prompt, which is registered, in English and in the item's language.
	English = "english"
	Target  = "target"
	// Translated is the English one after machine translation. TranslatedExamples brings the pack's examples itself.
	Translated         = "mt"
	TranslatedExamples = "mt-examples"
	// AppEnglish and AppTarget are in an app's own words.
	AppEnglish = "app-english"
	AppTarget  = "app-target"
	// EnglishLabels ends the name of a classify prompt whose labels are not in the item's language.
	EnglishLabels = "+en"
)

// Instruction returns the English prompt of a suite that has a machine-translated arm, or "".
func (c *Composer) Instruction(suite dataset.Suite) string {
	if suite == dataset.Simplify || suite == dataset.Extract || suite == dataset.Classify {
		return c.wording("en", string(suite)).Prompt
	}
	return ""
}

// A setup is an item of the first study, with the labels that go into its prompts.
type setup struct {
	item   dataset.Item
	labels [2]string
	suffix string
}

// task returns the study's grid, and the same task in an app's words. A language with no wording loses those arms.
func (c *Composer) task(item dataset.Item, settings *samples.Settings) []question {
	task := string(item.Suite)
	s := setup{item: item, labels: labelsIn(c.packs, item.Language)}
	english, target := c.wording("en", task), c.wording(item.Language, task)
	mt := settings.Translated[item.Language]
	var pivots []string
	if item.Suite == dataset.Classify {
		pivots = []string{Pivot, PivotExamples}
	}
	questions := []question{
		s.ask(English, english.Prompt, nil).under(ToTarget, Examples).judging(),
		s.ask(Target, target.Prompt, nil).under(append([]string{ToEnglish, Examples}, pivots...)...).judging(),
		s.ask(Translated, mt, nil),
		s.ask(TranslatedExamples, mt, target.Examples),
		s.ask(AppEnglish, c.apps[task]["en"], nil).under(ToTarget, Default),
		s.ask(AppTarget, c.apps[task][item.Language], nil).under(ToEnglish, Default),
	}
	if item.Suite == dataset.Classify {
		s.labels = labelsIn(c.packs, "en")
		s.suffix = EnglishLabels
		questions = append(questions,
			s.ask(English, english.Prompt, nil).under(Examples),
			s.ask(Target, target.Prompt, nil).under(Examples, Only("labels"), Default, Without("labels")),
			s.ask(Translated, mt, nil), s.ask(TranslatedExamples, mt, target.Examples))
	}
	return slices.DeleteFunc(questions, func(q question) bool { return q.messages == nil })
}

func (s setup) ask(name, template string, examples []pack.TaskExample) question {
	q := question{name: name + s.suffix}
	if template == "" {
		return q
	}
	template = strings.ReplaceAll(template, pack.LabelsSlot, s.labels[0]+", "+s.labels[1])
	for _, example := range examples {
		answer := example.Answer
		if s.item.Suite == dataset.Classify {
			answer = s.labels[labelIndex(answer)]
		}
		q.messages = append(q.messages, model.User(fill(template, example.Slots)), model.Assistant(answer))
	}
	q.messages = append(q.messages, model.User(fill(template, map[string]string{
		"sentence": s.item.Text, "passage": s.item.Text, "text": s.item.Text,
		"word": s.item.Word, "question": s.item.Question,
	})))
	return q
}

// labelsIn returns a language's words for good and bad, or the English ones if it has no pack.
func labelsIn(packs *pack.Library, tag string) [2]string {
	if positive, negative := packs.Get(language(tag)).Sentiments(); len(positive) > 0 {
		return [2]string{positive[0], negative[0]}
	}
	return pack.SentimentPairs()[0]
}

func labelIndex(label string) int {
	if label == dataset.Positive {
		return 0
	}
	return 1
}
