package dataset

import (
	"math"
	"slices"
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/policies/pack"
)

func starter(t *testing.T, suite Suite) (Set, []Item) {
	t.Helper()
	set := catalogSet(t, "starter-"+string(suite))
	selection, items := open(t, suite, Options{Languages: set.Languages})
	got := selection.Sets[0]
	if !got.Origin.ModelWritten || len(items) != set.Size || !slices.Equal(got.Languages, set.Languages) {
		t.Fatalf("got %d items of %+v", len(items), got)
	}
	return set, items
}

// textsByLanguage returns each item's main text, or for Mixed that of each version.
func textsByLanguage(items []Item) map[string][]string {
	texts := map[string][]string{}
	for _, item := range items {
		for tag, v := range item.Versions {
			texts[tag] = append(texts[tag], v.Context+" "+v.Instruction+" "+v.Reference)
		}
		if item.Versions == nil {
			texts[item.Language] = append(texts[item.Language], item.Text+" "+item.Question)
		}
	}
	return texts
}

func TestStarterSetsHaveEnoughDifferentItemsInEachLanguage(t *testing.T) {
	for _, suite := range Suites() {
		set, items := starter(t, suite)
		texts := textsByLanguage(items)
		for _, tag := range set.Languages {
			own := distinct(texts[tag])
			if len(own) < 10 || len(own) < 20 && suite != Apps {
				t.Errorf("%s has %d different texts in %s", suite, len(own), tag)
			}
			language, _ := detect.Parse(tag)
			strays := slices.DeleteFunc(own, func(text string) bool {
				found := detect.Detect(text).Language
				return found == language || detect.Neighbours(found, language)
			})
			// One sentence may pass for a neighbour, as Indonesian does for Malay, but not all of them together.
			if len(strays) > 0 || detect.Detect(strings.Join(texts[tag], " ")).Language != language {
				t.Errorf("%s: not in %s: %q", suite, tag, strays)
			}
		}
	}
}

func TestStarterAnswersFitTheirTexts(t *testing.T) {
	_, items := starter(t, Simplify)
	for _, item := range items {
		if !strings.Contains(item.Text, item.Word) || len(item.Answers) < 3 ||
			slices.Contains(item.Answers, item.Word) {
			t.Errorf("%s needs its word in the text, and three other words", item.Key())
		}
	}
	_, items = starter(t, Apps)
	for _, item := range items {
		if !strings.Contains(item.Document, item.Answers[0]) || strings.Contains(item.Text, item.Answers[0]) {
			t.Errorf("%s needs its answer in the document, and not in the question", item.Key())
		}
	}
	_, items = starter(t, Extract)
	for _, item := range items {
		if slices.ContainsFunc(item.Answers, func(answer string) bool { return !strings.Contains(item.Text, answer) }) {
			t.Errorf("%s has an answer that is no span", item.Key())
		}
	}
}

func TestStarterSetsAreBalanced(t *testing.T) {
	_, items := starter(t, Classify)
	cells := tally(items, func(i Item) string { return i.Language + i.Label })
	if len(cells) != 14 || spreadOf(cells) != 0 {
		t.Errorf("classify: %v", cells)
	}
	_, items = starter(t, Mixed)
	counts := tally(items, func(i Item) string { return i.Label })
	if counts[""] != 20 || counts["A"] != 5 || counts["B"] != 5 || counts["C"] != 5 || counts["D"] != 5 {
		t.Errorf("mixed: %v", counts)
	}
	if slices.ContainsFunc(items, func(i Item) bool { return len(i.Versions) != 4 }) {
		t.Error("mixed: an item lacks a version")
	}
	_, items = starter(t, Commas)
	checkStudyProportions(t, items, 0.001)
}

func checkStudyProportions(t *testing.T, items []Item, tolerance float64) {
	t.Helper()
	var pronouns, commas float64
	for _, item := range items {
		if HasPronoun(item.Text) {
			pronouns++
		}
		if strings.Contains(item.Text, ",") {
			commas++
		}
	}
	if n := float64(len(items)); math.Abs(pronouns/n-0.7) > tolerance || math.Abs(commas/n-0.9) > tolerance {
		t.Errorf("of %v passages, %v have the pronoun and %v a comma", n, pronouns, commas)
	}
}

func TestStarterCrosslingualPromptsNameTheirTarget(t *testing.T) {
	_, items := starter(t, Confusion)
	for _, item := range items {
		target, _ := detect.Parse(item.Target)
		if named := strings.Contains(item.Text, target.Name()); named != (item.Kind == Crosslingual) {
			t.Errorf("%s: %s", item.Key(), item.Text)
		}
	}
}

func TestStarterItemsAreNotTheFewShotExamples(t *testing.T) {
	library, err := pack.Load(pack.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	for _, suite := range []Suite{Simplify, Extract, Classify} {
		var shown []string
		for _, p := range library.All() {
			if task := p.Task(string(suite)); task != nil {
				for _, example := range task.Examples {
					shown = append(shown, example.Slots["sentence"], example.Slots["word"],
						example.Slots["passage"], example.Slots["text"])
				}
			}
		}
		shown = distinct(shown)
		if len(shown) < len(library.All()) {
			t.Fatalf("%s: found only %d examples", suite, len(shown))
		}
		_, items := starter(t, suite)
		for _, item := range items {
			if slices.Contains(shown, item.Text) || slices.Contains(shown, item.Word) {
				t.Errorf("%s repeats an example's text or word", item.Key())
			}
		}
	}
}
