package suite

import (
	"cmp"
	"fmt"
	"strings"

	textlanguage "golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
)

// mixed returns as much of the Thai study's grid as the item has versions for. A question is named
// by its languages: instruction, context and, for a long answer, output, as in en_th_en.
func (c *Composer) mixed(item dataset.Item, settings *samples.Settings) (questions []question) {
	for _, instruction := range settings.Languages {
		for _, context := range settings.Languages {
			version, ok := item.Versions[context]
			name := instruction + "_" + context
			switch {
			case !ok:
			case item.Kind == dataset.MultipleChoice:
				questions = append(questions, ask(name, c.choice(instruction, version)).judging())
			case item.Versions[instruction].Instruction != "":
				for _, output := range settings.Languages {
					text := version.Context + "\n\n" + item.Versions[instruction].Instruction +
						"\n" + c.answerIn(instruction, output)
					questions = append(questions, ask(name+"_"+output, strings.TrimSpace(text)).judging())
				}
			}
		}
	}
	return questions
}

func (c *Composer) choice(instruction string, version dataset.Version) string {
	lines := make([]string, len(version.Options))
	for i, option := range version.Options {
		lines[i] = fmt.Sprintf("%c. %s", 'A'+i, option)
	}
	wording := c.wording(instruction, "choose")
	template := cmp.Or(wording.Prompt, wording.Restatement+"\n\n{question}\n{options}")
	return fill(template, map[string]string{"question": version.Context, "options": strings.Join(lines, "\n")})
}

// answerIn asks, in the instruction's language if we can, for an answer in the output language.
func (c *Composer) answerIn(instruction, output string) string {
	sentences := c.apps["answer_in"]
	names := display.Tags(textlanguage.Make(instruction))
	if names != nil && instruction != "en" && sentences[instruction] != "" {
		if name := names.Name(textlanguage.Make(output)); name != "" {
			return fill(sentences[instruction], map[string]string{"language": name})
		}
	}
	return fill(sentences["en"], map[string]string{"language": language(output).Name()})
}

// Wanted returns the language that the answer to a prompt should be in, or for a letter or a count
// that of the material.
func Wanted(item dataset.Item, prompt string) string {
	if item.Suite == dataset.Mixed {
		return prompt[strings.LastIndex(prompt, "_")+1:]
	}
	return cmp.Or(item.Target, item.Language)
}
