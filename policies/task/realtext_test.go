package task_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/internal/testfiles"
	"glossa/policies/reading"
)

// Real passages have colons, quotations and words that look like cues.
func TestRealPassagesAreFoundWhole(t *testing.T) {
	var whole, languages rate
	skipUnderRace(t)
	for _, file := range testfiles.Files(t, "xquad", "*.json") {
		var set struct {
			Data []struct {
				Paragraphs []struct {
					Context string
					QAs     []struct{ Question string }
				}
			}
		}
		if err := json.Unmarshal(file.Content, &set); err != nil {
			t.Fatal(err)
		}
		for _, article := range set.Data {
			for _, p := range article.Paragraphs {
				got := recognise(prompt(
					"Copy the answer from the passage.\nPassage: "+p.Context+"\nQuestion: "+p.QAs[0].Question), "")
				if whole.add(got.Task == reading.Extract && got.Bare && got.Content == strings.TrimSpace(p.Context)) {
					languages.add(got.Language == detect.Detect(p.Context).Language)
				} else if *showMisses {
					fmt.Printf("%q\n  got %s\n", p.Context, summary(got))
				}
			}
		}
	}
	fmt.Printf("| XQuAD | found whole %v | language as that of the whole passage %v |\n", whole, languages)
	if whole.percent() < 99 || languages.percent() < 98 {
		t.Error("want 99% found whole, and 98% of those in their language; -misses lists them")
	}
}
