package dataset

import (
	"bytes"
	"fmt"
	"slices"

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
	switch s {
	case Simplify:
		return []string{"de", "es", "fr", "ja", "zh-Hans"}
	case Extract, Classify:
		return []string{"de", "es", "fr", "id", "ja", "ko", "zh-Hans", "zh-Hant"}
	case Translate:
		return []string{"de", "en", "ko", "nl", "ru", "zh-Hans", "cs", "is", "ja", "pl", "sv", "uk"}
	case Mixed:
		return []string{"en", "th"}
	case Commas:
		return []string{"ru"}
	case Apps:
		return []string{"de", "es", "fr", "it", "ja", "pt", "ru", "zh-Hans"}
	default:
		return []string{
			"ar", "de", "en", "es", "fr", "hi", "id", "it", "ja",
			"ko", "pt", "ru", "th", "tr", "vi", "zh-Hans", "zh-Hant",
		}
	}
}
