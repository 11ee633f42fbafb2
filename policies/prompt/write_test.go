package prompt

import (
	"bytes"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

func TestWrittenPromptsAreReadBackTheSame(t *testing.T) {
	text := textOf("x", " ", "\n", "\r", "\t", `"`, "'", ": ", "#", "null", "- ", "\u2028", "\u0085", "語", "😀", "\x00")
	rapid.Check(t, func(t *rapid.T) {
		want := &Prompt{
			Name: "p", Task: reading.Classify, Roles: map[string]string{Content: "a"},
			Wordings: map[detect.Language]*Wording{
				detect.English: {Text: text.Draw(t, "lead") + "Classify {a}" + text.Draw(t, "trail")},
				detect.ByTag("zh-Hans"): {"{a}\n请分类", text.Draw(t, "origin"),
					map[string]float64{"wer": 0.25}, text.Draw(t, "name")},
			},
			Labels: map[detect.Language][]string{detect.ByTag("nb"): {"null", "1", text.Draw(t, "label") + "y"}},
			Examples: map[detect.Language][]Example{
				detect.ByTag("de"): {{map[string]string{"a": text.Draw(t, "value")}, "1"}},
			},
		}
		var file bytes.Buffer
		if err := Write(&file, []*Prompt{want}); err != nil {
			t.Fatal(err)
		}
		want.File = "f:3"
		if got, err := Parse("f", file.Bytes()); err != nil || !reflect.DeepEqual(got, []*Prompt{want}) {
			t.Fatalf("other prompts, or %v, from:\n%s", err, &file)
		}
	})
}

func TestAFaultyPromptWritesNothing(t *testing.T) {
	var file bytes.Buffer
	if err := Write(&file, []*Prompt{promptOf("p", fields), promptOf("q", "{a}")}); err == nil || file.Len() > 0 {
		t.Errorf("wrote %d bytes, with error %v", file.Len(), err)
	}
}
