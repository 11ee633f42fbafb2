package task_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"pgregory.net/rapid"

	"glossa/policies/reading"
	"glossa/policies/task"
)

func BenchmarkRecognise(b *testing.B) {
	const text = "Die Mühle am Bach stand lange leer, bis eine Familie aus dem Nachbarort sie kaufte und ein Café darin eröffnete. "
	const classify, extract = "Classify the review as \"good\" or \"bad\". Output only the label.", "Copy the answer from the passage. Write nothing else."
	sized := func(text string, bytes int) string { return strings.Repeat(text, bytes/len(text)) }
	for _, c := range [][2]string{
		{"chat/short", "You are a helpful assistant. // What should we look at before we buy a heat pump?"},
		{"chat/1KB", sized(text, 1<<10) + "Was hältst du davon?"},
		{"chat/document", "Use the context to help the user. // Context: " + sized(text,
			1<<10) + "\nQuestion: Wer kaufte die Mühle?"},
		{"simplify", "Give one simpler synonym for the word. Write nothing else.\nSentence: " + text + "\nWord: eröffnete\nSynonym:"},
		{"classify/1KB", classify + "\nReview: " + sized(text, 1<<10) + "\nLabel:"},
		{"classify/1KB-unlabelled", classify + " // " + sized(text, 1<<10)},
		{"extract/1KB", extract + "\nPassage: " + sized(text, 1<<10) + "\nQuestion: Wer kaufte die Mühle?\nAnswer:"},
		{"extract/1MB",
			extract + "\nPassage: " + sized(text+"\n", 1<<20) + "\nQuestion: Wer kaufte die Mühle?\nAnswer:"},
		{"hostile/heads", sized("Text: label: ", 1<<20)},
		{"hostile/lines", sized("classify good or bad, one of:\n- a\n", 1<<20)},
		{"hostile/marks", classify + sized("\"a\" (b, <text> ", 1<<20)},
		{"hostile/short-lines", sized("a\n", 1<<20) + "b: c"},
	} {
		read := shipped().reader.Read(turns(c[1]), reading.Hints{})
		b.Run(c[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				shipped().Recognise(&read, "")
			}
		})
	}
}

// BenchmarkPlainChat takes the load test's languages in turn, with no two messages alike.
func BenchmarkPlainChat(b *testing.B) {
	files, _ := filepath.Glob("../../internal/bench/sentences/*.yaml")
	if len(files) == 0 {
		b.Fatal("the load test's sentences were not found")
	}
	languages := make([]struct {
		Space           string
		User, Questions []string
	}, len(files))
	for i, file := range files {
		if data, err := os.ReadFile(file); err != nil || yaml.Unmarshal(data, &languages[i]) != nil {
			b.Fatalf("%s cannot be read", file)
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	readings := make([]reading.Reading, 256)
	for i := range readings {
		l, text := languages[i%len(languages)], ""
		for n := 1; len(text) < 850; n++ {
			text += strings.Replace(l.User[random.IntN(len(l.User))], "#", strconv.Itoa(random.IntN(999)), 1) + l.Space
			if n%5 == 0 {
				text += "\n\n"
			}
		}
		readings[i] = shipped().reader.Read(prompt(text+l.Questions[random.IntN(len(l.Questions))]), reading.Hints{})
	}
	for i := 0; b.Loop(); i++ {
		shipped().Recognise(&readings[i%len(readings)], "")
	}
}

func BenchmarkNewRecogniser(b *testing.B) {
	library := shipped().library
	for b.Loop() {
		task.NewRecogniser(library)
	}
}

func TestIsSafeForConcurrentUse(t *testing.T) {
	var group sync.WaitGroup
	for _, review := range []string{"It broke at once.", "Es ging sofort kaputt.", "すぐに壊れました。"} {
		group.Go(func() {
			for range 50 {
				if got := recognise(prompt("Classify as good or bad.\nReview: "+review), ""); got.Content != review {
					t.Errorf("got %s, want the content %q", summary(got), review)
				}
			}
		})
	}
	group.Wait()
}

func TestAnyTextGivesTheSameRequestEveryTimeAndOnlyPartsOfItself(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"Classify as good or bad", "one simpler synonym", "copy the answer", "only",
		"explain", "no ", "Text", "Word", "Question", "Labels", "Answer", "Example",
		":", "：", ": ", "\n", "\n\n", " ", ". ", "?", ", ", "/", "=", "\"", "「", "」",
		"(", ")", "[", "]", "**", "- ", "## ", "```", "<text>", "</text>", "A) ", "B) ",
		"良いか悪いか", "分類", "文", "ไม่", "İ", "\xff", "\xe3", " // ",
		strings.Repeat("lorem ipsum ", 90), strings.Repeat("長い文です", 250),
	})
	tasks := rapid.SampledFrom([]reading.Task{
		"", "", reading.Simplify, reading.Extract, reading.Classify,
		reading.Choose, reading.Translate, reading.Summarize,
	})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 0, 40).Draw(t, "pieces"), "")
		given := tasks.Draw(t, "task")
		got := recognise(turns(text), given)
		if again := recognise(turns(text), given); !reflect.DeepEqual(got, again) {
			t.Fatalf("got %+v, then %+v", got, again)
		}
		if got.Task == "" || given != "" && got.Task != given || isBare(got) && got.Content == "" {
			t.Fatalf("inconsistent request: %+v", got)
		}
		for _, part := range []string{got.Content, got.Word, got.Question} {
			if utf8.ValidString(text) && !strings.Contains(text, part) {
				t.Fatalf("%q is not in the request", part)
			}
		}
	})
}
