package suite

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/internal/wire"
	"glossa/policies/reading"
	"glossa/proxy/config"
)

func load(t *testing.T) (*config.Config, *Composer) {
	cfg, err := config.Load(config.Sources{})
	if err != nil {
		t.Fatal(err)
	}
	composer, err := NewComposer(cfg.Knowledge.Packs)
	if err != nil {
		t.Fatal(err)
	}
	return cfg, composer
}

func starter(t *testing.T, name dataset.Suite, options dataset.Options) (items []dataset.Item) {
	selection, err := dataset.Open(name, options)
	if err != nil {
		t.Fatal(err)
	}
	for item := range selection.Items() {
		items = append(items, item)
	}
	return items
}

func TestEveryPolicyOfTheDefaultSetGetsAVerdict(t *testing.T) {
	cfg, _ := load(t)
	var judged []string
	for _, name := range dataset.Suites() {
		judged = append(judged, protocolOf(name).policies...)
	}
	want := slices.AppendSeq([]string{"cooler"}, maps.Keys(cfg.Sets[Default])) // which is judged though it is off
	slices.Sort(want)
	for _, got := range [][]string{judged, Policies()} {
		got = slices.Compact(slices.Sorted(slices.Values(got)))
		if !slices.Equal(got, want) {
			t.Errorf("%v, want %v", got, want)
		}
	}
}

// Without this, the comparison of restating with swapping would measure something else.
func TestOwnPromptsAreRegisteredAndAnAppsAreOnlyRecognised(t *testing.T) {
	cfg, composer := load(t)
	for _, name := range []dataset.Suite{dataset.Simplify, dataset.Extract, dataset.Classify} {
		for _, item := range starter(t, name, dataset.Options{Limit: len(name.Languages())}) {
			for _, trial := range composer.Trials("m", item, &samples.Settings{PolicySets: []string{Bypass}}) {
				request, _ := wire.ParseChat(trial.Body)
				got := cfg.Knowledge.Read(request, "m", reading.Hints{}).Assignment
				if string(got.Task) != string(name) ||
					(got.Match.Prompt == nil) != strings.HasPrefix(trial.Prompt, "app") {
					t.Errorf("%s, %s, %s: task %q, registered %v",
						name, item.Language, trial.Prompt, got.Task, got.Match.Prompt != nil)
				}
			}
		}
	}
}

func TestMixedFillsTheGridOfAnyPair(t *testing.T) {
	_, composer := load(t)
	pair := []string{"ja", "th"}
	for _, item := range starter(t, dataset.Mixed, dataset.Options{Limit: 2, Languages: pair}) {
		trials := composer.Trials("m", item, &samples.Settings{Languages: pair, PolicySets: []string{Bypass}})
		want := map[dataset.Kind]int{dataset.LongAnswer: 8, dataset.MultipleChoice: 4}[item.Kind]
		if len(trials) != want || trials[0].Repeats != 10 {
			t.Errorf("%s: %d settings of %d samples", item.Kind, len(trials), trials[0].Repeats)
		}
	}
	for languages, want := range map[[2]string]string{
		{"th", "en"}: "จงตอบเป็นภาษาอังกฤษ", {"de", "ja"}: "Antworte auf Japanisch.", {"sw", "th"}: "Answer in Thai.",
	} {
		if got := composer.answerIn(languages[0], languages[1]); got != want {
			t.Errorf("%v: %q, want %q", languages, got, want)
		}
	}
}

func TestScores(t *testing.T) {
	cfg, _ := load(t)
	run := samples.Run{}
	for _, name := range dataset.Suites() {
		run.Parts = append(run.Parts, samples.Part{Suite: name})
	}
	scorer, err := NewScorer(&run, cfg.Knowledge.Packs, nil)
	if err != nil {
		t.Fatal(err)
	}
	passage := dataset.Item{
		Suite: dataset.Extract, Language: "de", Text: "Anna wohnt in New York.", Answers: []string{"New York"},
	}
	review := dataset.Item{Suite: dataset.Classify, Language: "de", Label: dataset.Negative}
	exam := dataset.Item{
		Suite: dataset.Mixed, Kind: dataset.MultipleChoice, Label: "B",
		Versions: map[string]dataset.Version{"en": {Options: []string{"x", "y"}}},
	}
	commas := dataset.Item{Suite: dataset.Commas, Language: "ru", Text: "Да, я знаю."}
	for _, c := range []struct {
		item    dataset.Item
		prompt  string
		answers []string
		want    scores
	}{
		{passage, English, []string{"New York."}, scores{Score: 1, WrongLanguage: 0, BrokenForm: 0}},
		{passage, English, []string{"The passage does not say."}, scores{
			Score: 0, WrongLanguage: 1, BrokenForm: 1, NotStated: 1,
		}},
		{review, English, []string{"bad"}, scores{Score: 0, NoLabel: 1}},
		{review, English + EnglishLabels, []string{"bad"}, scores{Score: 1, NoLabel: 0}},
		{exam, "th_en", []string{"B", "y", "A", "A. x"}, scores{Score: 1, IFHR: 0, SemanticEntropy: math.Ln2}},
		{commas, "remove-en", []string{"Да я знаю."}, scores{Score: 1}},
		{commas, "count-fi-plain", []string{"2"}, scores{Score: 0}},
	} {
		entry := samples.Entry{Item: c.item}
		for _, text := range c.answers {
			entry.Samples = append(entry.Samples, samples.Sample{Arm: samples.Arm{Prompt: c.prompt}, Text: text})
		}
		scorer.Score(&entry)
		for metric, want := range c.want {
			if got, ok := entry.Samples[0].Scores[metric]; !ok || math.Abs(got-want) > 1e-9 {
				t.Errorf("%q: %s is %v, want %v", c.answers, metric, got, want)
			}
		}
	}
}
