package learn

import (
	"bytes"
	"encoding/csv"
	"iter"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/testfiles"
	"glossa/policies/table"
)

// A simulated model passes an item under each arm with a fixed chance, in percent.
type simulated map[cell]map[samples.Arm]float64

type cell struct {
	task     dataset.Suite
	language string
}

// entries draws each arm's answer on its own, which is noisier than a real model's.
func (s simulated) entries(seed uint64, size func(cell) int) iter.Seq2[*samples.Entry, error] {
	random := rand.New(rand.NewPCG(seed, 0))
	return func(yield func(*samples.Entry, error) bool) {
		outcomes := [2]map[string]float64{{suite.Score: 0}, {suite.Score: 1}}
		for _, c := range slices.SortedFunc(maps.Keys(s), func(a, b cell) int {
			return strings.Compare(string(a.task)+a.language, string(b.task)+b.language)
		}) {
			arms := slices.SortedFunc(maps.Keys(s[c]), func(a, b samples.Arm) int {
				return strings.Compare(a.Prompt+a.Set, b.Prompt+b.Set)
			})
			for i := range size(c) {
				entry := samples.Entry{
					Item: dataset.Item{Suite: c.task, Language: c.language, Set: c.language, ID: strconv.Itoa(i)},
				}
				for _, arm := range arms {
					sample := samples.Sample{Arm: arm, Scores: outcomes[0]}
					if 100*random.Float64() < s[c][arm] {
						sample.Scores = outcomes[1]
					}
					entry.Samples = append(entry.Samples, sample)
				}
				if !yield(&entry, nil) {
					return
				}
			}
		}
	}
}

// learnt returns the recommendations of a simulated run, and the table that serve would load from their rows.
func learnt(t *testing.T, model string, entries iter.Seq2[*samples.Entry, error]) ([]Recommendation, *table.Table) {
	run := &samples.Run{
		Model: model,
		Parts: []samples.Part{{Suite: dataset.Simplify}, {Suite: dataset.Extract}, {Suite: dataset.Classify}},
	}
	current, err := table.Load()
	if err != nil {
		t.Fatal(err)
	}
	recommendations, err := Recommend(run, entries, current)
	var file bytes.Buffer
	path := filepath.Join(t.TempDir(), "table.yaml")
	if err == nil {
		err = table.Write(&file, Rows(run, recommendations))
	}
	if err == nil {
		err = os.WriteFile(path, file.Bytes(), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := table.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return recommendations, loaded
}

// studyModels reads the scores of the first study. Its English labels are what the pivot asks with.
func studyModels(t *testing.T) map[string]simulated {
	file, err := os.Open(testfiles.Shared(t, "../reference/instruction-language-scores.csv"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil || len(rows) != 1+978 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	models := map[string]simulated{}
	for _, row := range rows[1:] {
		labels, shots, model, instruction := row[2], row[3], row[4], row[6]
		c := cell{dataset.Suite(row[1]), strings.Replace(row[5], "zh", "zh-Hans", 1)}
		if models[model] == nil {
			models[model] = simulated{}
		}
		if models[model][c] == nil {
			models[model][c] = map[samples.Arm]float64{}
		}
		score, _ := strconv.ParseFloat(row[7], 64)
		prompt := map[string]string{
			"en": suite.English, "target": suite.Target, "target-mt": suite.Translated,
		}[instruction]
		if labels == "en" {
			prompt += suite.EnglishLabels
		}
		models[model][c][samples.Arm{
			Prompt: prompt, Set: map[string]string{"zero": suite.Bypass, "few": suite.Examples}[shots],
		}] = score
		if labels == "en" && instruction == "en" {
			models[model][c][samples.Arm{
				Prompt: suite.Target, Set: map[string]string{"zero": suite.Pivot, "few": suite.PivotExamples}[shots],
			}] = score
		}
	}
	return models
}

// trueScores returns the study's own score for the choice in a cell: for classify, one for each kind of label.
func trueScores(truth map[samples.Arm]float64, task dataset.Suite, choice Choice) []float64 {
	scores := []float64{truth[choice.arms(false)[0]]}
	if task == dataset.Classify {
		scores = append(scores, truth[choice.arms(true)[0]])
	}
	return scores
}

func TestLearntTableBeatsTheStudysRuleOnItsOwnScores(t *testing.T) {
	rule := map[dataset.Suite]Choice{
		dataset.Simplify: {Instruction: table.Target}, dataset.Extract: {Instruction: table.English},
		dataset.Classify: {Instruction: table.Labels},
	}
	models := studyModels(t)
	var byRule, byTable []float64
	for seed, name := range []string{"llama3-i", "qwen2-i", "mistraln-i"} {
		// About the size of the study's smaller sets.
		_, rows := learnt(t, name, models[name].entries(uint64(seed), func(cell) int { return 500 }))
		for c, truth := range models[name] {
			byRule = append(byRule, trueScores(truth, c.task, rule[c.task])...)
			byTable = append(byTable, trueScores(truth, c.task, choiceOf(rows, name, c.task, c.language))...)
		}
	}
	t.Logf("%d cells: the rule %.2f, the learnt table %.2f", len(byTable), average(byRule), average(byTable))
	if len(byTable) != 75 || int(10*average(byRule)+0.5) != 609 || average(byTable) < 67 {
		t.Error("want 75 cells, 60.9 by the rule, and 67 or more by the table")
	}
}

func average(values []float64) (mean float64) {
	for _, value := range values {
		mean += value / float64(len(values))
	}
	return mean
}

// grid gives the chances of the English and the target prompt, and then of the same with examples.
func grid(chances ...float64) map[samples.Arm]float64 {
	return map[samples.Arm]float64{
		{Prompt: suite.English, Set: suite.Bypass}: chances[0], {Prompt: suite.Target, Set: suite.Bypass}: chances[1],
		{Prompt: suite.English, Set: suite.Examples}: chances[2],
		{Prompt: suite.Target, Set: suite.Examples}:  chances[3],
	}
}

func TestDefaultStaysWhereTheEvidenceIsThin(t *testing.T) {
	german, french := cell{dataset.Simplify, "de"}, cell{dataset.Simplify, "fr"}
	for name, c := range map[string]struct {
		model simulated
		items int
		want  [2]bool
	}{
		"no difference": {simulated{
			german: grid(50, 50, 50, 50), french: grid(50, 50, 50, 50),
		}, 400, [2]bool{}},
		"too few items": {simulated{german: grid(100, 0, 0, 0), french: grid(100, 0, 0, 0)}, 20, [2]bool{}},
		"enough, when together": {simulated{
			german: grid(100, 0, 0, 0), french: grid(100, 0, 0, 0),
		}, 44, [2]bool{true, true}},
		"one language differs": {simulated{
			german: grid(90, 30, 30, 50), french: grid(30, 30, 30, 70),
		}, 400, [2]bool{true, false}},
	} {
		recommendations, rows := learnt(t, "m", c.model.entries(1, func(cell) int { return c.items }))
		for i, r := range recommendations {
			changed := choiceOf(rows, "m", r.Task, r.Language) == Choice{Instruction: table.English}
			if changed != c.want[i] || changed != (r.Gain.Low > 0) || changed && r.Gain.Low == r.Gain.High ||
				choiceOf(rows, "other", r.Task, r.Language) != r.Current {
				t.Errorf("%s: %+v, gain %+v", name, r, r.Gain)
			}
		}
	}
}
