package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/detect"
	"glossa/policies/pack"
	"glossa/policies/reading"
)

func TestBuiltinRowsFollowTheStudy(t *testing.T) {
	table := builtin(t)
	for _, c := range []struct {
		task     reading.Task
		language detect.Language
		want     string // instruction, examples and label pivot
		evidence string
	}{
		{reading.Simplify, detect.ByTag("zh-Hant"), "target true false", "13 of 15"},
		{reading.Simplify, detect.ByTag("ko"), "target true false", "Not measured"},
		{reading.Extract, detect.ByTag("ko"), "english true false", "18 of 20"},
		{reading.Classify, detect.ByTag("de"), "labels false false", "16 of 20"},
		{reading.Classify, detect.ByTag("pl"), "labels false false", "Not measured"},
		{reading.Extract, detect.ByTag("sw"), "keep false false", ""},
		{reading.Extract, detect.Unknown, "keep false false", ""},
		{reading.Summarize, detect.ByTag("de"), "keep false false", ""},
	} {
		choice := table.Lookup(Key{Model: "any", Task: c.task, Language: c.language})
		got := fmt.Sprint(choice.Instruction.Value, " ", choice.Examples.Value, choice.LabelPivot.Value)
		if evidence := choice.Instruction.Evidence(); got != c.want ||
			!strings.Contains(evidence, c.evidence) || (evidence == "") != (c.evidence == "") {
			t.Errorf("%s in %s: got %s, because %q", c.task, c.language, got, evidence)
		}
	}
}

func TestBuiltinRowsReachEveryLanguageWithAPack(t *testing.T) {
	library, err := pack.Load(pack.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	table := builtin(t)
	for _, p := range library.All() {
		for _, task := range []reading.Task{reading.Simplify, reading.Extract, reading.Classify} {
			if table.Lookup(Key{Task: task, Language: p.Language}).Instruction.Row == nil {
				t.Errorf("no row for %s in %s", task, p.Language)
			}
		}
	}
}

func TestBuiltinRowsKnowModelsByName(t *testing.T) {
	table := builtin(t)
	for want, names := range map[string]string{
		"target true": `gpt-4o llama3:8b qwen2.5 qwen2.5:7b Qwen/Qwen2.5-7B-Instruct qwen2-5-7b qwen2_5-7b-instruct Qwen/Qwen3-8B
			meta-llama/Llama-3.1-8B-Instruct meta-llama/Llama-2-7b-chat-hf llama-3.3-70b
			google/gemma-2-9b-it google/gemma-3-12b gemma2:9b
			mistral:7b mistralai/Mistral-7B-Instruct-v0.3 HuggingFaceTB/SmolLM2-135M-Instruct
			rule-based-bot llama-3-base-8b-sft
			my-instruct-pt CohereForAI/aya-expanse-8b ft:gpt-4o-mini:text-team:x:1 ft:gpt-4o:basecamp::1`,
		"target false": "Qwen/Qwen2-7B-Instruct qwen2 qwen2:7b qwen/qwen-2-72b-instruct qwen2-1.5b-instruct-q4_k_m.gguf",
		"keep false": `Qwen/Qwen3-8B-Base google/gemma-3-4b-pt mistralai/Mistral-Nemo-Base-2407 meta-llama/Llama-3.1-8B /models/Meta-Llama-3-8B
			Qwen/Qwen2-7B Qwen/Qwen2.5-0.5B google/gemma-2-9b mistralai/Mistral-7B-v0.3 HuggingFaceTB/SmolLM2-135M
			llama3:8b-text-q4_0 llama3:text qwen2.5-coder:7b-base`,
	} {
		for name := range strings.FieldsSeq(names) {
			choice := table.Lookup(Key{Model: name, Task: reading.Simplify, Language: detect.ByTag("de")})
			if got := fmt.Sprint(choice.Instruction.Value, " ", choice.Examples.Value); got != want {
				t.Errorf("%s: got %s, want %s", name, got, want)
			}
		}
	}
}

func TestTheMostSpecificRowWinsInAnyOrder(t *testing.T) {
	german, polish := []detect.Language{detect.ByTag("de")}, []detect.Language{detect.ByTag("pl")}
	ranked := []When{
		{Models: []string{"other", "Llama-3*"}},
		{Models: []string{"*llama*"}, Languages: german},
		{Models: []string{"l?a*m*a*3"}, Task: reading.Translate},
		{Languages: german, Sources: polish},
		{Languages: german},
		{Sources: polish},
		{Task: reading.Translate},
		{Models: []string{"*"}},
	}
	rapid.Check(t, func(t *rapid.T) {
		ranks := rapid.SliceOfNDistinct(rapid.IntRange(0, len(ranked)-1), 1, -1, rapid.ID).Draw(t, "ranks")
		var rows []Row
		for _, rank := range ranks {
			rows = append(rows, Row{When: ranked[rank], Instruction: English, Evidence: fmt.Sprint(rank)})
		}
		table, err := New(rows)
		if err != nil {
			t.Fatal(err)
		}
		got := table.Lookup(Key{"LLAMA-3", reading.Translate, detect.ByTag("de"),
			detect.ByTag("pl")}).Instruction.Evidence()
		if got != fmt.Sprint(slices.Min(ranks)) {
			t.Fatalf("row %q wins", got)
		}
	})
}

func TestAnOverlongModelNameGetsNoSettings(t *testing.T) {
	key := Key{Model: strings.Repeat("m", longestName+1), Task: reading.Extract, Language: detect.ByTag("de")}
	if got := builtin(t).Lookup(key).Instruction; got.Value != Keep || got.Row != nil {
		t.Errorf("got %v", got)
	}
}

// BenchmarkLookup adds 300 rows to the built-in ones, as "eval learn" would for 20 models.
func BenchmarkLookup(b *testing.B) {
	rows := builtin(b).Rows()
	for i := range 300 {
		when := When{
			Models:    []string{fmt.Sprintf("acme/Model-%d-8B-Instruct", i/15)},
			Task:      []reading.Task{reading.Simplify, reading.Extract, reading.Classify}[i%3],
			Languages: []detect.Language{detect.English + detect.Language(i%5)},
		}
		rows = append(rows, Row{When: when, Instruction: Target, Evidence: "a run"})
	}
	table, err := New(rows)
	if err != nil {
		b.Fatal(err)
	}
	for _, model := range []string{"acme/Model-7-8B-Instruct", "meta-llama/Llama-3.1-8B-Instruct", "gpt-4o"} {
		b.Run(model, func(b *testing.B) {
			for b.Loop() {
				table.Lookup(Key{Model: model, Task: reading.Extract, Language: detect.ByTag("ja")})
			}
		})
	}
}

func builtin(t testing.TB) *Table {
	t.Helper()
	table, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return table
}
