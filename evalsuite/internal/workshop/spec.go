package workshop

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/prompt"
	"glossa/policies/reading"
)

// A Spec is a prompt that is to get more wordings.
type Spec struct {
	Prompt *prompt.Prompt
	// Points lists what it must convey. If there are none, they are drawn from the wording that it has.
	Points []string
	// Slots names those of a prompt that has no wording yet, beside any in Points.
	Slots []string
}

// An Outline gives a plain text or a list what a registered prompt has besides.
type Outline struct {
	Name string
	Task reading.Task
	// Language is that of a plain text, if the detector is not to decide.
	Language      detect.Language
	Labels, Slots []string
}

var listed = regexp.MustCompile(`^\s*(?:[-*•–]|\d+[.)])\s+(\S.*)`)

// Specs returns the prompts of the file. A plain text whose every line is a list item gives points, and no wording.
func (f *File) Specs(outline Outline) (specs []Spec, err error) {
	if f.Pack != nil {
		return nil, fmt.Errorf("%s is a language pack; give a prompt, or a list of what one must convey", f.Path)
	}
	for _, p := range f.Prompts {
		specs = append(specs, Spec{Prompt: p})
	}
	if f.Text == "" {
		return specs, nil
	}
	if points, allListed := pointsIn(f.Text); allListed {
		return []Spec{outline.Spec(points)}, nil
	}
	outline.Language, err = f.language(outline.Language)
	if err != nil {
		return nil, err
	}
	spec := outline.Spec(nil)
	spec.Prompt.Wordings[outline.Language] = &prompt.Wording{Text: f.Text, Origin: "given"}
	return []Spec{spec}, spec.Prompt.Validate()
}

// Spec returns the spec of a new prompt.
func (o Outline) Spec(points []string) Spec {
	p := &prompt.Prompt{
		Name: o.Name, Task: cmp.Or(o.Task, reading.Chat), Wordings: map[detect.Language]*prompt.Wording{},
	}
	if len(o.Labels) > 0 {
		p.Labels = map[detect.Language][]string{cmp.Or(o.Language, detect.English): o.Labels}
	}
	return Spec{Prompt: p, Points: points, Slots: o.Slots}
}

// pointsIn returns the lines of a text without their markers, and whether each had one.
func pointsIn(text string) (points []string, allListed bool) {
	allListed = true
	for line := range strings.Lines(text) {
		if item := listed.FindStringSubmatch(line); item != nil {
			points = append(points, strings.TrimSpace(item[1]))
		} else if strings.TrimSpace(line) != "" {
			points = append(points, strings.TrimSpace(line))
			allListed = false
		}
	}
	return points, allListed
}

// source returns the wording that others are held against: the English one, or else the first.
func (s Spec) source() (Subject, bool) {
	if languages := s.Prompt.Languages(); len(languages) > 0 {
		return subjectOf(s.Prompt, languages[0]), true // English sorts first
	}
	return Subject{}, false
}

func (s Spec) list() string { return "- " + strings.Join(s.Points, "\n- ") }

// maskedList returns the list with a placeholder for each label, which a model would otherwise translate.
// The placeholders stand for the labels of the wording in the language.
func (s Spec) maskedList(language detect.Language) sentence {
	list := sentence{masked: s.list(), kept: labelsFor(s.Prompt, language)}
	for i, label := range labelsFor(s.Prompt, detect.English) {
		for _, at := range slices.Backward(findLabel(list.masked, label)) {
			list.masked = fmt.Sprintf("%s{%d}%s", list.masked[:at[0]], i, list.masked[at[1]:])
		}
	}
	return list
}

func (s Spec) slots() []string {
	if len(s.Prompt.Wordings) > 0 {
		return s.Prompt.Slots()
	}
	slots := (&prompt.Wording{Text: s.list()}).Slots()
	for _, name := range s.Slots {
		slots = append(slots, strings.Trim(name, "{}"))
	}
	return slices.Compact(slices.Sorted(slices.Values(slots)))
}

// literals returns what a wording in the language must hold letter for letter: slots, labels and code.
func (s Spec) literals(language detect.Language) (literals []string) {
	for _, name := range s.slots() {
		literals = append(literals, "{"+name+"}")
	}
	source, exists := s.source()
	if !exists {
		return append(literals, labelsFor(s.Prompt, language)...)
	}
	classes := classify(source.Text, source.Language, source.Labels)
	code := sentence{}
	for start, end := range runs(classes, 0, len(classes)) {
		if text := source.Text[start:end]; slices.Contains(classes[start:end], kept) && !slotLike.MatchString(text) {
			code.kept = append(code.kept, text)
		}
	}
	for _, text := range code.relabelled(source.Labels, labelsFor(s.Prompt, language)).kept {
		if !slices.Contains(literals, text) {
			literals = append(literals, text)
		}
	}
	return literals
}

// validate reports why a text cannot be one of the prompt's wordings, if it cannot.
func (s Spec) validate(text string, language detect.Language) error {
	for _, literal := range s.literals(language) {
		if !strings.Contains(strings.ToLower(text), strings.ToLower(literal)) {
			return unusable(fmt.Sprintf("it lacks %.60q", literal))
		}
	}
	wording := &prompt.Wording{Text: text}
	if !slices.Equal(wording.Slots(), s.slots()) {
		return unusable(fmt.Sprintf("its slots are %v, not %v", wording.Slots(), s.slots()))
	}
	if err := wording.Validate(); err != nil {
		return unusable(err.Error())
	}
	return nil
}
