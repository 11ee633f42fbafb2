package policies

import (
	"fmt"
	"testing"

	"glossa/policies/reading"
)

// An app sends one template with a new review each time.
type app struct {
	t                *testing.T
	knowledge        *Knowledge
	memory           *TaskMemory
	client, template string
	item             int
}

func newApp(t *testing.T) *app {
	return &app{t: t, knowledge: knowledge(""), memory: NewTaskMemory(), client: "shop", template: "t1"}
}

// ask has each answer given to a request of its own, and returns how many of those were edited.
func (a *app) ask(answers ...string) (edited int) {
	for _, answer := range answers {
		a.item++
		text := fmt.Sprintf("Classify the review as gut or schlecht.\nReview: Die Lampe %d flackert.", a.item)
		facts := a.knowledge.Read(chat(a.t, text), "m", reading.Hints{})
		facts.Client, facts.Template = a.client, a.template
		facts.Recall(a.memory)
		plan := Set{&Labels{}, &AnswerCheck{Retries: 1}}.Plan(facts)
		if plan.restatement != "" {
			edited++
		}
		facts.NoteAnswer(&plan, judged(facts, &plan, First, answer))
	}
	return edited
}

func judged(facts *Facts, plan *Plan, move Move, answer string) Judge {
	j := facts.NewJudge(plan, Step{Move: move}, false)
	j.Write(answer)
	j.Close()
	return j
}

func (a *app) teach() *app {
	a.t.Helper()
	if edited := a.ask("gut", "Schlecht.", "gut", "gut", "schlecht"); edited != 0 {
		a.t.Fatalf("%d requests were edited on a guess", edited)
	}
	return a
}

func TestFiveBareAnswersInARowConfirmATask(t *testing.T) {
	if newApp(t).teach().ask("gut") != 1 {
		t.Error("the sixth request was not restated")
	}
	for _, other := range []string{"Die Lampe ist wohl eher schlecht.", "[[gut]]", "GUT"} {
		if newApp(t).ask("gut", "gut", "gut", "gut", other, "gut", "gut", "gut", "gut", "gut") != 0 {
			t.Errorf("%q did not end the row", other)
		}
	}
}

func TestOnlyATemplateOfTheSameClientIsConfirmed(t *testing.T) {
	for name, change := range map[string]func(*app){
		"another client":   func(a *app) { a.client = "desk" },
		"another template": func(a *app) { a.template = "t2" },
		"no template":      func(a *app) { a.template = ""; a.teach() },
		"no learning":      func(a *app) { a.memory = nil; a.teach() },
	} {
		a := newApp(t).teach()
		change(a)
		if a.ask("gut") != 0 {
			t.Errorf("%s: the request was edited", name)
		}
	}
}

func TestOneRequestSentAgainTeachesNothing(t *testing.T) {
	a := newApp(t)
	for range 2 * answersToConfirm {
		a.item = 0
		if a.ask("gut") != 0 {
			t.Fatal("the request was edited")
		}
	}
}

func TestATaskIsRecheckedUneditedAndCanBeUnlearnt(t *testing.T) {
	a := newApp(t).teach()
	edited := 0
	for range 2 * recheckEvery {
		edited += a.ask("gut")
	}
	if want := 2 * (recheckEvery - 1); edited != want {
		t.Errorf("%d requests were edited, want %d", edited, want)
	}
	a.ask("Das tut mir leid, wir schicken Ihnen eine neue Lampe.")
	a.teach()
}

func TestSpansShowAQuestionOnAPassageToBeExtractionUnlessChatIsGiven(t *testing.T) {
	for given, want := range map[reading.Task]reading.Task{"": reading.Extract, reading.Chat: reading.Chat} {
		k, memory := knowledge(""), NewTaskMemory()
		var facts *Facts
		for i := range answersToConfirm + 1 {
			text := fmt.Sprintf("Use the passage.\nPassage: %s %d\nQuestion: Was stand leer?", german, i)
			facts = k.Read(chat(t, text), "m", reading.Hints{Task: given})
			facts.Template = "t1"
			facts.Recall(memory)
			facts.NoteAnswer(&Plan{}, judged(facts, &Plan{}, First, "Die Mühle"))
		}
		if facts.Task != want {
			t.Errorf("given %q: got %s", given, facts.Task)
		}
		plan := Set{&AnswerCheck{Retries: 1}}.Plan(facts)
		if fault, _ := judged(facts, &plan, First, "8 Stunden").Fault(); fault.Kind == BrokenForm {
			t.Error("an answer that is no span failed, though no copy was demanded")
		}
	}
}

func TestTheMemoryOfTasksIsBounded(t *testing.T) {
	memory := NewTaskMemory()
	for i := range 2 * maxRememberedTasks {
		memory.extend(taskKey{template: fmt.Sprint(i)}, [3]string{})
	}
	if len(memory.streaks) != maxRememberedTasks {
		t.Errorf("it holds %d templates", len(memory.streaks))
	}
}
