package dataset

import (
	"bytes"
	"fmt"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"glossa/configs"
)

// Catalog returns every known set, bundled or public. It parses its list anew at each call.
func Catalog() ([]Set, error) {
	data, err := configs.Suites.ReadFile("suites/sets.yaml")
	if err != nil {
		return nil, fmt.Errorf("read the list of sets: %w", err)
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	var sets []Set
	if err := decoder.Decode(&sets); err != nil {
		return nil, fmt.Errorf("read the list of sets: %w", err)
	}
	return sets, nil
}

// Lookup returns the set of that name among sets.
func Lookup(sets []Set, name string) (Set, error) {
	if i := slices.IndexFunc(sets, func(s Set) bool { return s.Name == name }); i >= 0 {
		return sets[i], nil
	}
	return Set{}, fmt.Errorf("there is no set %q; `glossa eval list` shows them all", name)
}

// Languages returns the languages of the suite's study, which a run covers unless told otherwise.
func (s Suite) Languages() []string {
	if tags, ok := studyLanguages()[string(s)]; ok {
		return slices.Clone(tags)
	}
	return Suite("other").Languages()
}

// Tuned reports whether the models of the translation study were fine-tuned on a language.
func Tuned(tag string) bool { return slices.Contains(studyLanguages()["tuned"], tag) }

var studyLanguages = sync.OnceValue(func() (lists map[string][]string) {
	data, _ := configs.Suites.ReadFile("suites/languages.yaml")
	err := yaml.Unmarshal(data, &lists)
	if err != nil || lists["other"] == nil {
		panic(fmt.Sprint("dataset: the embedded suites/languages.yaml is damaged: ", err))
	}
	return lists
})
