package prompt

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/policies/reading"
)

const (
	// fewestLetters admits "Simplify: {word}" and refuses "Q: {text}", which would match by chance.
	fewestLetters = 8
	// lettersPerSyllable lets two Han or Hangul characters, a usual word, count as that many letters.
	lettersPerSyllable = 4
)

// Validate reports the first fault that makes the prompt unsafe to match or to swap.
func (p *Prompt) Validate() error {
	for _, check := range []func() error{p.checkHead, p.checkWordings, p.checkRoles, p.checkLabels, p.checkExamples} {
		if err := check(); err != nil {
			return p.fault(err)
		}
	}
	return nil
}

func (p *Prompt) fault(err error) error {
	if p.File == "" {
		return fmt.Errorf("prompt %q: %w", p.Name, err)
	}
	return fmt.Errorf("%s: prompt %q: %w", p.File, p.Name, err)
}

func (p *Prompt) checkHead() error {
	if strings.TrimSpace(p.Name) == "" || strings.ContainsFunc(p.Name, unicode.IsControl) {
		return errors.New("name: give each prompt a name of one line")
	}
	if _, err := reading.ParseTask(string(p.Task)); err != nil {
		return fmt.Errorf("task: %w", err)
	}
	return nil
}

func (p *Prompt) checkWordings() error {
	languages := p.Languages()
	if len(languages) == 0 {
		return errors.New("wordings: missing: add the prompt's text under its language's tag, as in \"en: ...\"")
	}
	for _, language := range languages {
		if err := p.Wordings[language].Validate(); err != nil {
			return fmt.Errorf("wordings: %s: %w", language, err)
		}
		got := p.Wordings[language].Slots()
		want := p.Wordings[languages[0]].Slots()
		if !slices.Equal(got, want) {
			return fmt.Errorf("wordings: %s: its slots are %v, but those of %s are %v: "+
				"use the same in each, or a swap would lose text",
				language, got, languages[0], want)
		}
	}
	return nil
}

// Validate reports why the wording cannot be matched safely, if it cannot.
func (w *Wording) Validate() error {
	if w == nil || !utf8.ValidString(w.Text) {
		return errors.New("give its text, in UTF-8")
	}
	texts, slots := w.Split()
	for i, slot := range slots {
		if strings.HasSuffix(texts[i], "{") && strings.HasPrefix(texts[i+1], "}") {
			return fmt.Errorf(`{{%s}}: write {%[1]s} for a slot, or \{%[1]s} for plain text in braces`, slot)
		}
		if i > 0 && trimPadding(texts[i]) == "" && !strings.Contains(texts[i], "\n") {
			return fmt.Errorf("nothing shows where {%s} ends and {%s} starts: "+
				"put words or a line break between them, or make them one slot", slots[i-1], slot)
		}
	}
	if letters(strings.Join(texts, "")) < fewestLetters {
		return fmt.Errorf("it has under %d letters outside its slots, so other requests would match it: "+
			"include the app's instruction", fewestLetters)
	}
	return nil
}

func letters(text string) (count int) {
	for _, r := range text {
		if unicode.In(r, unicode.Han, unicode.Hangul) {
			count += lettersPerSyllable
		} else if prose.InWord(r) {
			count++
		}
	}
	return count
}

func (p *Prompt) checkRoles() error {
	for _, role := range slices.Sorted(maps.Keys(p.Roles)) {
		if !slices.Contains(roles(), role) {
			return fmt.Errorf("roles: %s: no such role: use one of %s", role, strings.Join(roles(), ", "))
		}
		if !slices.Contains(p.Slots(), p.Roles[role]) {
			return fmt.Errorf("roles: %s: there is no slot %q: use one of %v", role, p.Roles[role], p.Slots())
		}
	}
	return nil
}

func (p *Prompt) checkLabels() error {
	languages := languagesOf(p.Labels)
	for _, language := range languages {
		labels, first := p.Labels[language], p.Labels[languages[0]]
		if len(labels) < 2 {
			return fmt.Errorf("labels: %s: list at least two, as in [good, bad]", language)
		}
		if len(labels) != len(first) {
			return fmt.Errorf("labels: %s: it has %d, but %s has %d: list the same labels in the same order",
				language, len(labels), languages[0], len(first))
		}
		for i, label := range labels {
			if strings.TrimSpace(label) == "" || indexFold(labels, label) < i {
				return fmt.Errorf("labels: %s: label %d is empty or repeated: "+
					"make each differ in more than letter case", language, i+1)
			}
		}
	}
	return nil
}

func indexFold(labels []string, label string) int {
	return slices.IndexFunc(labels, func(other string) bool { return strings.EqualFold(other, label) })
}

func (p *Prompt) checkExamples() error {
	for _, language := range languagesOf(p.Examples) {
		for i, example := range p.Examples[language] {
			if err := p.checkExample(example, language); err != nil {
				return fmt.Errorf("examples: %s: example %d: %w", language, i+1, err)
			}
		}
	}
	return nil
}

func (p *Prompt) checkExample(example Example, language detect.Language) error {
	slots := p.Slots()
	for _, slot := range slices.Sorted(maps.Keys(example.Slots)) {
		if !slices.Contains(slots, slot) && (slot != Content || p.Slot(Content) != "") {
			return fmt.Errorf("slots: there is no slot %q: use %v", slot, slots)
		}
	}
	for _, slot := range slots {
		if _, given := example.Slots[slot]; !given && slot != p.Slot(Labels) {
			return fmt.Errorf("slots: %s: missing: give it a value", slot)
		}
	}
	if strings.TrimSpace(example.Answer) == "" {
		return errors.New("answer: missing: give the right answer")
	}
	if len(p.Labels) > 0 && p.Task == reading.Classify && p.LabelIndex(example.Answer, language) < 0 {
		return errors.New("answer: it is none of the prompt's labels: use one, or add it to labels")
	}
	return nil
}

// LabelIndex returns the label's place in the list of the given language, or else in that of any
// other, whatever its letter case. It returns -1 for text that is not a label.
func (p *Prompt) LabelIndex(label string, language detect.Language) int {
	for _, language := range append([]detect.Language{language}, languagesOf(p.Labels)...) {
		if i := indexFold(p.Labels[language], label); i >= 0 {
			return i
		}
	}
	return -1
}
