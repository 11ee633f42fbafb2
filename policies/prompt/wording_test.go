package prompt

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestFillTakesOnlyNamesInBracesForSlots(t *testing.T) {
	values := map[string]string{"a": `{b} $1 \{a} %s`, "b": "B", "文": "文章"}
	for text, want := range map[string]string{
		`{a}|{b}`:                  `{b} $1 \{a} %s|B`,
		`{"x": {"y": "{b}"}} {} {`: `{"x": {"y": "B"}} {} {`,
		`{"n": {b}}`:               `{"n": B}`,
		`\d{3} { b } {b, c}`:       `\d{3} { b } {b, c}`,
		`\{b} \\{b} \\\{b} \\n`:    `{b} \B \{b} \\n`,
		`「{文}」{unset}`:             `「文章」`,
	} {
		if got := (&Wording{Text: text}).Fill(values); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestSplitUndoesJoin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		texts := rapid.SliceOfN(textOf("{", "}", `\`, "a", " ", "{a}"), 1, 4).Draw(t, "texts")
		slots := []string{"x", "y", "x"}[:len(texts)-1]
		gotTexts, gotSlots := Join(texts, slots).Split()
		if !slices.Equal(gotTexts, texts) || !slices.Equal(gotSlots, slots) {
			t.Fatalf("got %q and %q", gotTexts, gotSlots)
		}
	})
}
