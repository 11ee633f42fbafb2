package report

import (
	"regexp"
	"strings"
	"testing"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
)

// translations returns the results of a model that gives these answers under bypass and under default.
func translations(model, bare, helped string) *results.Results {
	starter := dataset.Set{Name: "starter-translate", Origin: dataset.Origin{ModelWritten: true}}
	builder := results.NewBuilder(samples.Run{
		Model: model, Parts: []samples.Part{{Suite: dataset.Translate, Sets: []dataset.Set{starter}}},
	})
	for _, source := range []string{"en", "cs"} {
		entry := samples.Entry{
			Item: dataset.Item{
				Suite: dataset.Translate, ID: source, Language: source, Target: "de", Answers: []string{"Guten Morgen"},
			},
		}
		for set, text := range map[string]string{suite.Bypass: bare, suite.Default: helped} {
			scores := map[string]float64{suite.Score: 1 / float64(len(text))}
			entry.Samples = append(entry.Samples, samples.Sample{Arm: under(set), Text: text, Scores: scores})
		}
		builder.Add(&entry)
	}
	return builder.Results()
}

func TestReportIsOfflineEscapedAndRanksOtherModels(t *testing.T) {
	var page strings.Builder
	ours := translations("ours", "<script>x</script>", "Guten Tag")
	other := translations("other", "Guten Morgen", "Guten")
	if err := WriteHTML(&page, ours, []*results.Results{other}); err != nil {
		t.Fatal(err)
	}
	if found := regexp.MustCompile(`<script|(src|href)="[^#d]|NaN`).FindString(page.String()); found != "" {
		t.Errorf("the page holds %q", found)
	}
	for _, want := range []string{
		"&lt;script&gt;", "other, bypass 100.0", "fully supervised",
		"model-written and small", "share their training data",
	} {
		if !strings.Contains(page.String(), want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

func TestSupervisionGroupsHaveTheStudysSizes(t *testing.T) {
	sizes := map[string]int{}
	for _, from := range dataset.Translate.Languages() {
		for _, to := range dataset.Translate.Languages() {
			if from != to {
				sizes[supervision(from, to)]++
			}
		}
	}
	if sizes["fully supervised"] != 10 || sizes["unsupervised"] != 30 || sizes["partly supervised"] != 92 {
		t.Errorf("%v", sizes)
	}
}
