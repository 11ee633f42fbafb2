package workshop

import (
	"strings"
	"testing"

	"glossa/internal/detect"
)

func TestABaselineTranslatesOnlyTheWordsOfEachLine(t *testing.T) {
	for text, want := range map[string]string{
		"Read it. Give one word.\n\nSentence: {sentence}\nSimpler synonym:": "<Read it. Give one word.>\n\n<Sentence>: {sentence}\n<Simpler synonym>:",

		`Is "{review}" good or bad?`:           `<Is> "{review}" gut <or> schlecht?`,
		"- Call `run()` on {name}, then stop.": "- <Call> `run()` <on> {name}, <then stop.>",
	} {
		source := Subject{Text: text, Language: detect.English, Labels: []string{"good", "bad"}}
		got, err := Baseline(source, []string{"gut", "schlecht"}, func(line string) (string, error) {
			return "<" + line + ">\nA remark.", nil
		})
		if err != nil || got != want {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
}

func TestTheSuitesPromptsAreTranslatedInWholeLines(t *testing.T) {
	for _, task := range []string{"simplify", "extract", "classify"} {
		text, count := packs().Get(detect.English).Task(task).Prompt, 0
		_, err := Baseline(Subject{Text: text, Language: detect.English}, nil, func(line string) (string, error) {
			count++
			if !strings.HasPrefix(text, line+"\n") && !strings.Contains(text, "\n"+line+":") {
				t.Errorf("%s: %q is only part of a line", task, line)
			}
			return line, nil
		})
		if err != nil || count != 4 {
			t.Errorf("%s: %d lines, %v", task, count, err)
		}
	}
}
