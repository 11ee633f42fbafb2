package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"glossa/internal/detect"
)

// A sample is a public sentence and its language.
type sample struct {
	language detect.Language
	text     string
}

// parseLanguage gives Unknown for one that Glossa lacks. Lingua's labels do not tell the forms of Chinese apart.
func parseLanguage(tag string) detect.Language { return detect.ByTag(tag).InFirstScript() }

// publicFiles looks in the folder that was named, or else where the tests look and where glossa eval fetch saves.
func publicFiles(named, pattern string) ([]string, error) {
	folders := []string{named}
	if named == "" {
		cache, _ := os.UserCacheDir() // without one, nothing is found there
		folders = []string{filepath.Join("..", "shared", "data"), filepath.Join(cache, "glossa", "data")}
	}
	for _, folder := range folders {
		if files, _ := filepath.Glob(filepath.Join(folder, pattern)); len(files) > 0 {
			return files, nil
		}
	}
	return nil, fmt.Errorf("no %s in %s", pattern, strings.Join(folders, " or "))
}

// A sampleSet is sentences that the detector was neither trained nor tuned on.
type sampleSet struct {
	name, pattern string
	// fix says how to get the set. Where there is no simple way, its absence is no failure.
	fix  string
	read func(file string, index int, line string) (s sample, use bool)
}

func sampleSets() []sampleSet {
	return []sampleSet{
		{"FLORES-200", "flores200/devtest/*.devtest", "run glossa eval fetch flores200, or pass --data",
			func(file string, _ int, line string) (sample, bool) {
				return sample{parseLanguage(strings.TrimSuffix(filepath.Base(file), ".devtest")), line}, true
			}},
		{"Lingua's test data", "language-id/sentences.tsv", "", func(_ string, index int, line string) (sample, bool) {
			tag, text, _ := strings.Cut(line, "\t")
			return sample{parseLanguage(tag), text}, index%2 == 1 // the settings were chosen on the even lines
		}},
	}
}

func (set sampleSet) load(files []string) (samples []sample, err error) {
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		lines := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' })
		for index, line := range lines {
			if s, use := set.read(file, index, line); use && s.language != detect.Unknown {
				samples = append(samples, s)
			}
		}
	}
	return samples, nil
}
