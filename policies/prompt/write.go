package prompt

import (
	"fmt"
	"io"

	"glossa/internal/detect"
	"glossa/internal/yamlfile"
	"glossa/policies/reading"
)

type writtenPrompt struct {
	Name     yamlfile.Text               `yaml:"name"`
	Task     reading.Task                `yaml:"task"`
	Roles    map[string]string           `yaml:"roles,omitempty,flow"`
	Wordings map[string]any              `yaml:"wordings"`
	Labels   map[string][]string         `yaml:"labels,omitempty,flow"`
	Examples map[string][]writtenExample `yaml:"examples,omitempty"`
}

// writtenWording always has signed_off, as room for a native speaker's name.
type writtenWording struct {
	Text      yamlfile.Text      `yaml:"text"`
	Origin    yamlfile.Text      `yaml:"origin,omitempty"`
	Scores    map[string]float64 `yaml:"scores,omitempty,flow"`
	SignedOff yamlfile.Text      `yaml:"signed_off"`
}

type writtenExample struct {
	Slots  map[string]yamlfile.Text `yaml:"slots"`
	Answer yamlfile.Text            `yaml:"answer"`
}

// Write writes a file that ReadFiles reads back as the same prompts.
// It writes nothing if one of them is faulty.
func Write(w io.Writer, prompts []*Prompt) error {
	written := make([]writtenPrompt, len(prompts))
	for i, p := range prompts {
		if err := p.Validate(); err != nil {
			return err
		}
		written[i] = writtenPrompt{
			Name: yamlfile.Text(p.Name), Task: p.Task, Roles: p.Roles,
			Wordings: byTag(p.Wordings, encodeWording),
			Labels:   byTag(p.Labels, func(labels []string) []string { return labels }),
			Examples: byTag(p.Examples, encodeExamples),
		}
	}
	if err := format().Write(w, written); err != nil {
		return fmt.Errorf("write prompts: %w", err)
	}
	return nil
}

func byTag[T, W any](values map[detect.Language]T, encode func(T) W) map[string]W {
	written := map[string]W{}
	for language, value := range values {
		written[language.String()] = encode(value)
	}
	return written
}

func encodeWording(w *Wording) any {
	if w.Origin == "" && w.SignedOff == "" && len(w.Scores) == 0 {
		return yamlfile.Text(w.Text)
	}
	return writtenWording{yamlfile.Text(w.Text), yamlfile.Text(w.Origin), w.Scores, yamlfile.Text(w.SignedOff)}
}

func encodeExamples(examples []Example) []writtenExample {
	written := make([]writtenExample, len(examples))
	for i, example := range examples {
		written[i] = writtenExample{map[string]yamlfile.Text{}, yamlfile.Text(example.Answer)}
		for slot, value := range example.Slots {
			written[i].Slots[slot] = yamlfile.Text(value)
		}
	}
	return written
}
