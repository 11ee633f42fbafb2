package prompt

import (
	"errors"
	"fmt"

	"go.yaml.in/yaml/v3"

	"glossa/internal/detect"
	"glossa/internal/yamlfile"
	"glossa/policies/reading"
)

// Version is the version of the file format.
const Version = 1

func format() yamlfile.Format { return yamlfile.Format{Version: Version, List: "prompts"} }

// ReadFiles reads and checks the prompts in YAML files, and in folders of them.
// The error lists every faulty prompt.
func ReadFiles(paths ...string) ([]*Prompt, error) {
	var all []*Prompt
	err := yamlfile.Each(paths, func(name string, data []byte) error {
		prompts, err := Parse(name, data)
		all = append(all, prompts...)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("read prompts: %w", err)
	}
	return all, nil
}

// Parse reads and checks the prompts in the content of the named file.
func Parse(file string, data []byte) ([]*Prompt, error) {
	items, err := format().Items(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	prompts := make([]*Prompt, len(items))
	faults := make([]error, len(items))
	for i := range items {
		prompts[i] = &Prompt{File: fmt.Sprintf("%s:%d", file, items[i].Line)}
		faults[i] = prompts[i].decode(&items[i])
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	return prompts, nil
}

func (p *Prompt) decode(node *yaml.Node) error {
	err := yamlfile.Fields(node, map[string]any{
		"name": &p.Name, "task": (*string)(&p.Task), "roles": &p.Roles,
		"wordings": byLanguage(&p.Wordings, decodeWording),
		"labels":   byLanguage(&p.Labels, decodeLabels),
		"examples": byLanguage(&p.Examples, decodeExamples),
	})
	if err != nil {
		return p.fault(err)
	}
	if task, err := reading.ParseTask(string(p.Task)); err == nil {
		p.Task = task
	}
	return p.Validate()
}

func byLanguage[T any](target *map[detect.Language]T, decode func(*yaml.Node) (T, error)) func(*yaml.Node) error {
	return func(node *yaml.Node) error {
		*target = map[detect.Language]T{}
		return yamlfile.Entries(node, func(tag string, value *yaml.Node) (err error) {
			language, ok := detect.Parse(tag)
			if !ok {
				return errors.New("not the tag of a language that Glossa knows: use one such as en, de or zh-Hans")
			}
			if _, taken := (*target)[language]; taken {
				return fmt.Errorf("another tag here also means %s: keep one", language)
			}
			(*target)[language], err = decode(value)
			return err
		})
	}
}

func decodeWording(node *yaml.Node) (*Wording, error) {
	var w Wording
	if node.Kind != yaml.MappingNode {
		return &w, yamlfile.Decode(node, &w.Text)
	}
	return &w, yamlfile.Fields(node,
		map[string]any{"text": &w.Text, "origin": &w.Origin, "scores": &w.Scores, "signed_off": &w.SignedOff})
}

// decodeLabels refuses a null, which the decoder would drop without a word.
func decodeLabels(node *yaml.Node) (labels []string, err error) {
	if err := yamlfile.Decode(node, &labels); err != nil || len(labels) == len(node.Content) {
		return labels, err
	}
	return nil, fmt.Errorf("line %d: a label is empty or null: put it in quotes", node.Line)
}

func decodeExamples(node *yaml.Node) ([]Example, error) {
	var items []yaml.Node
	if err := yamlfile.Decode(node, &items); err != nil {
		return nil, err
	}
	examples := make([]Example, len(items))
	for i := range items {
		fields := map[string]any{"slots": &examples[i].Slots, "answer": &examples[i].Answer}
		if err := yamlfile.Fields(&items[i], fields); err != nil {
			return nil, fmt.Errorf("example %d: %w", i+1, err)
		}
	}
	return examples, nil
}
