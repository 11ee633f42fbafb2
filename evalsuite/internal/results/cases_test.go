package results

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
)

// appsResults has an item for each row, which gives its score and whether it holds the answer: under
// bypass, then default.
func appsResults(rows ...[4]float64) *Results {
	builder := NewBuilder(samples.Run{Parts: []samples.Part{{Suite: dataset.Apps}}})
	for i, row := range rows {
		entry := samples.Entry{Item: dataset.Item{Suite: dataset.Apps, ID: fmt.Sprint(i), Language: "de"}}
		for side, set := range []string{suite.Bypass, suite.Default} {
			sample := sampleWith(set, row[2*side])
			sample.Text = strings.Repeat(sample.Text, 3*longestItem)
			if sample.Error == "" {
				sample.Scores[suite.HasAnswer] = row[2*side+1]
			}
			entry.Samples = append(entry.Samples, sample)
		}
		builder.Add(&entry)
	}
	return builder.Results()
}

func TestCasesAreWholeAnswersThatChanged(t *testing.T) {
	same, better, worse := [4]float64{}, [4]float64{2: 0.5}, [4]float64{0: 1}
	cases := appsResults(same, better, better, better, worse, [4]float64{2: 1}, same).Verdicts[0].Cases
	if len(cases.Better) != casesPerSuite || cases.Better[0].Item != "/5" || len(cases.Worse) != 1 {
		t.Fatalf("%d better and %d worse", len(cases.Better), len(cases.Worse))
	}
	if got := cases.Worse[0]; got.Item != "/4" || len(got.Base.Text) != 3*longestItem {
		t.Errorf("item %s with %d bytes", got.Item, len(got.Base.Text))
	}
}

func TestOutcomesTellCorrectedFromHarmed(t *testing.T) {
	got := appsResults(
		[4]float64{0, 1, 1, 1}, [4]float64{0, 1, 1, 0}, [4]float64{0, 1, 0, 1}, // well, badly and not corrected
		// kept, made wrong, robbed of its answer.
		[4]float64{1, 1, 1, 1}, [4]float64{1, 1, 0, 1}, [4]float64{1, 1, 1, 0},
		[4]float64{1, 0, 1, 0}, [4]float64{1, 1, failed, 0},
	).Outcomes[0]
	want := Outcome{
		Set: suite.Default, Corrected: Count{2, 3}, Harmed: Count{2, 4},
		AnsweredAtOnce: Count{3, 4}, AnsweredWhenCorrected: Count{1, 2},
	}
	if got != want {
		t.Errorf("%+v", got)
	}
}

func TestWorstCasesOfVersion1GoToTheDefaultSetsVerdict(t *testing.T) {
	const old = `{"format":"glossa-eval-results","version":1,"verdicts":[{"policy":"default"}],"worst":[
		{"suite":"extract","item":"a/1","text":"Wo?","bypass":{"text":"Ulm","score":100},"default":{"text":"Bonn"}}]}`
	path := filepath.Join(t.TempDir(), FileName)
	if err := os.WriteFile(path, []byte(old), 0o600); err != nil {
		t.Fatal(err)
	}
	r, err := Read(path)
	if err != nil {
		t.Fatal(err)
	}
	want := Case{
		Suite: dataset.Extract, Item: "a/1", Text: "Wo?",
		Base: Shown{suite.Bypass, "Ulm", 100}, With: Shown{suite.Default, "Bonn", 0},
	}
	if got := r.Verdicts[0].Worse; len(got) != 1 || got[0] != want {
		t.Errorf("%+v", got)
	}
}
