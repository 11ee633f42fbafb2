// Package yamlfile reads and writes the versioned lists that hold registered prompts and policy
// rows. Its errors give the line, the key and the fix.
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"glossa/internal/input"
)

// A Format describes a file with two keys: "version", and one that holds a list.
type Format struct {
	Version int
	List    string
}

// Each calls read with the name and content of each file, and of each YAML file in each folder, in
// the order of their names. It returns all the faults.
func Each(paths []string, read func(name string, data []byte) error) error {
	var faults []error
	for _, path := range paths {
		names, err := expand(path)
		faults = append(faults, err)
		for _, name := range names {
			data, err := input.ReadFile(name, input.MaxSettings)
			if err == nil {
				err = read(name, data)
			}
			faults = append(faults, err)
		}
	}
	return errors.Join(faults...)
}

// IsYAML reports whether a folder's entry is named as a YAML file. It leaves out hidden entries,
// which editors, macOS and Kubernetes put beside the real files.
func IsYAML(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return !strings.HasPrefix(name, ".") && (extension == ".yaml" || extension == ".yml")
}

// expand returns the YAML files of a folder, or else the path itself.
func expand(path string) (names []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil // reading it reports the fault
	}
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		if IsYAML(entry.Name()) {
			names = append(names, filepath.Join(path, entry.Name()))
		}
	}
	return names, err
}

// Items returns the entries of the list, from every document in data.
func (f Format) Items(data []byte) ([]yaml.Node, error) {
	var all []yaml.Node
	var size bounds
	for decoder, empty := yaml.NewDecoder(bytes.NewReader(data)), true; ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF) && empty:
			return nil, fmt.Errorf("the file is empty: start it with \"version: %d\" and \"%s:\"", f.Version, f.List)
		case errors.Is(err, io.EOF):
			return all, nil
		case err != nil:
			return nil, Malformed(err)
		case isNull(document.Content[0]):
			continue
		}
		if err := size.walk(&document, 0); err != nil {
			return nil, err
		}
		items, err := f.items(document.Content[0])
		if err != nil {
			return nil, err
		}
		all, empty = append(all, items...), false
	}
}

// Malformed adds the usual fixes to a syntax error.
func Malformed(err error) error {
	return fmt.Errorf("%w (save the file as UTF-8, indent with spaces, "+
		"and quote text that starts with { or * or holds a colon)", err)
}

func (f Format) items(root *yaml.Node) (items []yaml.Node, err error) {
	var version int
	err = Fields(root, map[string]any{"version": &version, f.List: &items})
	switch {
	case version == 0 && err == nil:
		return nil, fmt.Errorf("version: missing: add the line \"version: %d\"", f.Version)
	case version != 0 && version != f.Version:
		return nil, fmt.Errorf("version: this Glossa reads version %d, not %d: upgrade it, or write the file again",
			f.Version, version)
	}
	return items, err
}

// Write writes a file that holds the items, which must be a slice.
func (f Format) Write(w io.Writer, items any) error {
	if _, err := fmt.Fprintf(w, "version: %d\n", f.Version); err != nil {
		return err
	}
	encoder := yaml.NewEncoder(w)
	encoder.SetIndent(2)
	return errors.Join(encoder.Encode(map[string]any{f.List: items}), encoder.Close())
}

// Fields decodes each key of a mapping into its target: a pointer, or a func(*yaml.Node) error.
// It decodes all that it can, and returns the first fault.
func Fields(node *yaml.Node, targets map[string]any) error {
	return Entries(node, func(key string, value *yaml.Node) error {
		target, known := targets[key]
		if !known {
			return fmt.Errorf("unknown key near line %d: use one of %s",
				value.Line, strings.Join(slices.Sorted(maps.Keys(targets)), ", "))
		}
		decode, custom := target.(func(*yaml.Node) error)
		switch {
		case !custom:
			return Decode(value, target)
		case isNull(value):
			return fmt.Errorf("it has no value near line %d: give it one, or remove the key", value.Line)
		}
		return decode(value)
	})
}

// Entries visits every key of a mapping, and returns the first fault with its key before it.
func Entries(node *yaml.Node, visit func(key string, value *yaml.Node) error) (first error) {
	var entries map[string]yaml.Node
	if err := Decode(node, &entries); err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		value := entries[key]
		if value.Kind == yaml.AliasNode {
			value = *value.Alias
		}
		if err := visit(key, &value); err != nil && first == nil {
			first = fmt.Errorf("%s: %w", key, err)
		}
	}
	return first
}

// Decode decodes a node, and says in the file's terms what it wanted.
func Decode(node *yaml.Node, target any) error {
	err := node.Decode(target)
	mismatch, ok := errors.AsType[*yaml.TypeError](err)
	if !ok {
		return err
	}
	if !strings.Contains(mismatch.Errors[0], "cannot unmarshal") {
		return fmt.Errorf("%s: keep one", mismatch.Errors[0]) // a repeated key
	}
	return fmt.Errorf("line %d: want %s", node.Line, describe(target))
}

func describe(target any) string {
	switch target.(type) {
	case *string:
		return "text; put it in quotes if it starts with { or ["
	case **bool:
		return "true or false"
	case *int:
		return "a whole number"
	case *[]string:
		return "a list, as in [one, two]"
	case *[]yaml.Node:
		return "a list, with - before each entry"
	case *map[string]float64:
		return "names with numbers, as in {roundtrip_wer: 0.1}"
	}
	return "keys with values, as in \"key: value\""
}

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }

// Text is a string that is read back exactly as it was written. The encoder's own choice of a
// block for several lines goes wrong when they start with white space or hold unusual line breaks.
type Text string

// MarshalYAML implements yaml.Marshaler.
func (t Text) MarshalYAML() (any, error) {
	text := string(t)
	if strings.TrimLeft(text, " \t\n") != text || strings.ContainsAny(text, "\u0085\u2028\u2029") {
		return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: text}, nil
	}
	return text, nil
}
