package pack_test

import (
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/policies/pack"
)

func TestEveryShippedPackWordsEveryTask(t *testing.T) {
	library, err := pack.Load(pack.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range library.All() {
		for name, examples := range map[string]int{
			"simplify": 4, "extract": 5, "classify": 4, "translate": 0, "choose": 0, "summarize": 0,
		} {
			wording := p.Task(name)
			if wording == nil || len(wording.Examples) != examples || examples > 0 && wording.Prompt == "" {
				t.Fatalf("%s: %s needs a restatement, %d examples, and a prompt if it has any", p.Language, name, examples)
			}
			got := detect.Detect(strings.Replace(wording.Restatement, pack.LabelsSlot, "", 1)).Language
			if got != p.Language && !detect.Neighbours(got, p.Language) {
				t.Errorf("%s: the restatement of %s reads as %s", p.Language, name, got)
			}
			for i, example := range wording.Examples {
				if !isSolved(name, i, example) {
					t.Errorf("%s: example %d of %s breaks its task's rule", p.Language, i+1, name)
				}
			}
		}
		if positive, negative := p.Sentiments(); len(positive) != 3 || len(negative) != len(positive) {
			t.Errorf("%s: the sentiments are %q and %q", p.Language, positive, negative)
		}
	}
}

func isSolved(task string, index int, example pack.TaskExample) bool {
	switch task {
	case "simplify":
		return strings.Contains(example.Slots["sentence"],
			example.Slots["word"]) && example.Answer != example.Slots["word"]
	case "extract":
		return strings.Contains(example.Slots["passage"], example.Answer)
	default:
		return example.Answer == [...]string{"positive", "negative"}[index%2]
	}
}

func TestAPackNeedsNoTasks(t *testing.T) {
	rest, _, _ := strings.Cut(shipped(t, "de.yaml"), "\ntasks:\n")
	library, err := pack.Load(folder("de.yaml", rest))
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range []*pack.Pack{library.Get(detect.ByTag("de")), nil} {
		if positive, _ := p.Sentiments(); p.Task("simplify") != nil || positive != nil {
			t.Error("a pack without the section has a wording or sentiments")
		}
	}
}

func TestAPackMayHaveTheCuesThatOthersReplaced(t *testing.T) {
	const older = "    short: knapp gesagt\n    several: etliche\n    from: aus dem text\n    example: etwa\n    simpler:"
	_, err := pack.Load(folder("de.yaml", strings.Replace(shipped(t, "de.yaml"), "    simpler:", older, 1)))
	if err != nil {
		t.Error(err)
	}
}

func TestAFaultInTheTasksIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"{word}", "", "tasks.wordings.simplify.prompt: it must hold the slot {word} once"},
		{"Zusatz: {labels}", "Zusatz", "tasks.wordings.classify.restatement: put {labels} where the labels go"},
		{"    summarize:\n      restatement", "    shorten:\n      restatement",
			"tasks.wordings.shorten: unknown task"},
		{", answer: brauchen", "", "tasks.wordings.simplify.examples: give each example sentence, word and answer"},
		{"    simpler:", "    easier:", "tasks.cues.easier: unknown key"},
	} {
		_, err := pack.Load(folder("de.yaml", strings.Replace(shipped(t, "de.yaml"), c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
}
