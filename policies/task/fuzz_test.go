package task_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"glossa/policies/reading"
)

// FuzzRecognise wants the same request each time, and nothing in it that the conversation does not hold.
func FuzzRecognise(f *testing.F) {
	for i, text := range []string{
		"Classify the review as \"good\" or \"bad\". Output only the label.\n\nReview: Es kam zu spät.\nLabel:",
		"Give one simpler synonym for the word. Write nothing else.\nSentence: Er eröffnete ein Café.\nWord: eröffnete\nSynonym:",
		"Copy the answer from the passage. Nothing else. // <passage>El molino es de Pedro.</passage>\n**Question:** ¿De quién es?",
		"次のレビューを「良い」か「悪い」に分類してください。ラベルのみ。\nレビュー：すぐに壊れました。",
		"Choose one. Answer with the letter only.\nQuestion: ไทย?\nA) one\nB) two // A // Labels:\n- spam\n- ham\nText: ```hi```",
	} {
		f.Add(text, uint8(0))
		f.Add(text, uint8(i+2))
	}
	tasks := []reading.Task{
		"", "", reading.Classify, reading.Simplify, reading.Extract,
		reading.Translate, reading.Choose, reading.Summarize,
	}
	f.Fuzz(func(t *testing.T, text string, task uint8) {
		given := tasks[int(task)%len(tasks)]
		got := recognise(turns(text), given)
		if again := recognise(turns(text), given); !reflect.DeepEqual(got, again) {
			t.Fatalf("got %+v, then %+v", got, again)
		}
		if got.Task == "" || given != "" && got.Task != given ||
			isBare(got) && got.Content == "" || slices.Contains(got.Labels, "") {
			t.Fatalf("inconsistent request: %+v", got)
		}
		for _, part := range append([]string{got.Content, got.Word, got.Question}, got.Labels...) {
			if utf8.ValidString(text) && (!utf8.ValidString(part) || !strings.Contains(text, part)) {
				t.Fatalf("%q is not in the request", part)
			}
		}
	})
}
