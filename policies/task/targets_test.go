package task_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"glossa/internal/wire"
	"glossa/policies/pack"
	"glossa/policies/reading"
	"glossa/policies/task"
)

var (
	showMisses = flag.Bool("misses", false, "list the requests that TestTargets gets wrong")
	moreCases  = flag.String("cases", "", "a pattern for further files of cases to measure")
)

type kit struct {
	library *pack.Library
	reader  *reading.Reader
	*task.Recogniser
}

var shipped = sync.OnceValue(func() kit {
	library, err := pack.Load(pack.Builtin())
	if err != nil {
		panic(err)
	}
	return kit{library, reading.NewReader(library), task.NewRecogniser(library)}
})

func recognise(conversation *wire.Conversation, given reading.Task) task.Request {
	read := shipped().reader.Read(conversation, reading.Hints{Task: given})
	return shipped().Recognise(&read, given)
}

// prompt makes a conversation whose last turn is the user's. A first of two or four is the system's.
func prompt(turns ...string) *wire.Conversation {
	messages := make([]wire.Message, len(turns))
	for i, text := range turns {
		role := [...]wire.Role{wire.Assistant, wire.User}[(len(turns)-i)%2]
		if i == 0 && role == wire.Assistant {
			role = wire.System
		}
		messages[i] = wire.NewMessage(role, text)
	}
	return &wire.Conversation{Messages: messages}
}

// isBare reports whether the studies' policies would suit a request, once its task is firm.
func isBare(r task.Request) bool {
	return r.Bare && slices.Contains([]reading.Task{reading.Simplify, reading.Extract, reading.Classify}, r.Task)
}

// A rate counts how often something held.
type rate struct{ held, of int }

func (r *rate) add(held bool) bool {
	r.of++
	if held {
		r.held++
	}
	return held
}

func (r rate) percent() float64 { return 100 * float64(r.held) / float64(max(1, r.of)) }

func (r rate) String() string { return fmt.Sprintf("%d/%d (%.1f%%)", r.held, r.of, r.percent()) }

type labelled struct {
	ID       string
	Task     reading.Task
	Bare     bool
	Language string `json:"content_language"`
	Labels   []string
}

func measureCases(t *testing.T, path string) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var tasks, chats, bare, firm, wronglyFirm, languages, labels rate
	for line := range strings.Lines(string(data)) {
		var want labelled
		request, err := wire.ParseChat([]byte(line))
		if err != nil || json.Unmarshal([]byte(line), &want) != nil {
			t.Fatalf("%s: a line is not a labelled request", path)
		}
		got := recognise(&request.Conversation, "")
		var right bool
		if want.Task == reading.Chat {
			right = chats.add(got.Task == want.Task)
		} else if right = tasks.add(got.Task == want.Task); right {
			right = languages.add(strings.HasPrefix(got.Language.String(), want.Language))
			if want.Task == reading.Classify {
				right = labels.add(slices.Equal(slices.Sorted(slices.Values(got.Labels)),
					slices.Sorted(slices.Values(want.Labels)))) && right
			}
		}
		if isBare(task.Request{Task: want.Task, Bare: want.Bare}) {
			right = bare.add(isBare(got)) && right
			right = firm.add(got.Demanded) && right
		} else if !want.Bare && wronglyFirm.add(got.Demanded) {
			right = false
		}
		if !right && *showMisses {
			fmt.Printf("%s  got %+v\n\n", line, got)
		}
	}
	fmt.Printf("| %s | task %v | chat left %v | bare found %v | firm %v | wrongly firm %v | language %v | labels %v |\n",
		filepath.Base(path), tasks, chats, bare, firm, wronglyFirm, languages, labels)
	if tasks.percent() < 90 || firm.percent() < 60 || wronglyFirm.held > 0 {
		t.Error("want the right task for 90%, 60% of bare ones firm, and none wrongly firm; -misses lists them")
	}
}

func measureChat(t *testing.T, prompts [][]string) {
	var firm, tasks rate
	for _, p := range prompts {
		got := recognise(prompt(p...), "")
		tasks.add(got.Task != reading.Chat && got.Task != reading.Translate)
		if firm.add(got.Demanded) {
			t.Errorf("%.300q is a firm %s", p, summary(got))
		}
	}
	fmt.Printf("| %s | firm %v | given a task other than translate %v |\n", filepath.Base(t.Name()), firm, tasks)
	if firm.of == 0 {
		t.Error("there are no prompts")
	}
}

func TestTargets(t *testing.T) {
	files, _ := filepath.Glob("testdata/tasks-*.jsonl")
	more, _ := filepath.Glob(*moreCases)
	for _, path := range append(files, more...) {
		t.Run(filepath.Base(path), func(t *testing.T) { measureCases(t, path) })
	}
	t.Run("MT-Bench", func(t *testing.T) { measureChat(t, chatPrompts(t, "mt-bench/*/question.jsonl")) })
	t.Run("M-IFEval", func(t *testing.T) { measureChat(t, chatPrompts(t, "m-ifeval/*.jsonl")) })
	t.Run("monolingual", func(t *testing.T) { measureChat(t, confusionPrompts(t, "monolingual")) })
	t.Run("cross-lingual", func(t *testing.T) { measureChat(t, confusionPrompts(t, "crosslingual")) })
}
