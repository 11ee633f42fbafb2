package table

import (
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"glossa/configs"
	"glossa/internal/detect"
	"glossa/internal/yamlfile"
	"glossa/policies/reading"
)

// Version is the version of the file format.
const Version = 1

const builtinFile = "policy-table.yaml"

func format() yamlfile.Format { return yamlfile.Format{Version: Version, List: "rows"} }

// Load returns the built-in rows and those in YAML files, or in folders of them. Of two equally
// specific rows, that of the later file wins. The error lists every faulty row.
func Load(paths ...string) (*Table, error) {
	var rows []Row
	read := func(name string, data []byte) error {
		parsed, err := Parse(name, data)
		rows = append(rows, parsed...)
		return err
	}
	builtin, err := configs.Files.ReadFile(builtinFile)
	builtinErr := read("built-in "+builtinFile, builtin)
	filesErr := yamlfile.Each(paths, read)
	if err := errors.Join(err, builtinErr, filesErr); err != nil {
		return nil, fmt.Errorf("read policy table: %w", err)
	}
	return New(rows)
}

// Parse reads and checks the rows in the content of the named file.
func Parse(file string, data []byte) ([]Row, error) {
	items, err := format().Items(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	var faults []error
	rows := make([]Row, len(items))
	for i := range rows {
		rows[i].Origin = fmt.Sprintf("%s:%d", file, items[i].Line)
		if err := rows[i].decode(&items[i]); err != nil {
			faults = append(faults, fmt.Errorf("%s: row %d: %w", rows[i].Origin, i+1, err))
		}
	}
	if faults != nil {
		return nil, errors.Join(faults...)
	}
	return rows, nil
}

func (r *Row) decode(node *yaml.Node) error {
	err := yamlfile.Fields(node, map[string]any{
		"when": r.When.decode, "reach": listOf(&r.Reach, parseLanguage), "evidence": &r.Evidence,
		"instruction": (*string)(&r.Instruction), "examples": &r.Examples, "label_pivot": &r.LabelPivot,
		"model": &r.Model, "via_english": &r.ViaEnglish, "translator": &r.Translator,
	})
	if err != nil {
		return err
	}
	r.Instruction = Instruction(strings.ToLower(string(r.Instruction)))
	return r.Validate()
}

func (w *When) decode(node *yaml.Node) error {
	err := yamlfile.Fields(node, map[string]any{
		"model": listOf(&w.Models, parsePattern), "except": listOf(&w.Except, parsePattern), "task": (*string)(&w.Task),
		"language": listOf(&w.Languages, parseLanguage), "source": listOf(&w.Sources, parseLanguage),
	})
	if task, err := reading.ParseTask(string(w.Task)); err == nil {
		w.Task = task
	}
	return err
}

// listOf reads one value or a list of them. It refuses an empty list, which would fit everything.
func listOf[T any](target *[]T, parse func(string) ([]T, error)) func(*yaml.Node) error {
	return func(node *yaml.Node) error {
		texts := []string{node.Value}
		if node.Kind != yaml.ScalarNode {
			if err := yamlfile.Decode(node, &texts); err != nil {
				return err
			}
		}
		if len(texts) == 0 {
			return errors.New("the list is empty: fill it, or remove the key")
		}
		for _, text := range texts {
			values, err := parse(text)
			if err != nil {
				return err
			}
			*target = append(*target, values...)
		}
		return nil
	}
}

func parsePattern(text string) ([]string, error) { return []string{text}, nil }

// parseLanguage takes a bare "zh" for both scripts.
func parseLanguage(tag string) ([]detect.Language, error) {
	if covered := detect.Covered(tag); covered != nil {
		return covered, nil
	}
	return nil, fmt.Errorf("%q is not the tag of a language that Glossa knows: "+
		"use one such as de, or a list such as [de, zh-Hans]", tag)
}
