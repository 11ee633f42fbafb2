package suite

import (
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"glossa/configs"
	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/model"
	"glossa/evalsuite/internal/samples"
	"glossa/internal/detect"
	"glossa/policies/pack"
	"glossa/policies/prompt"
)

// A Composer words the questions about items. It is safe for concurrent use.
type Composer struct {
	packs *pack.Library
	// apps holds the texts of apps.yaml, by section and language tag.
	apps         map[string]map[string]string
	templates    map[string][]model.Message
	commaPrompts []*prompt.Prompt
}

// NewComposer returns a composer that takes Glossa's own prompts from the packs.
func NewComposer(packs *pack.Library) (*Composer, error) {
	c := &Composer{packs: packs}
	var err error
	c.commaPrompts, err = CommaPrompts()
	err = errors.Join(err, loadPrompts("apps.yaml", &c.apps), loadPrompts("templates.yaml", &c.templates))
	if err != nil {
		return nil, fmt.Errorf("loading the suites' prompts: %w", err)
	}
	return c, nil
}

func loadPrompts(name string, into any) error {
	content, err := configs.Suites.ReadFile("suites/prompts/" + name)
	if err != nil {
		return err
	}
	return yaml.Unmarshal(content, into)
}

// CommaPrompts returns the prompts of the commas suite: commas/remove-plain, commas/remove-convoluted,
// and the same for count. Each has the slot {text}, in English, Russian and Finnish.
func CommaPrompts() ([]*prompt.Prompt, error) {
	const file = "suites/prompts/commas.yaml"
	content, err := configs.Suites.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return prompt.Parse(file, content)
}

// wording returns a task's wording in a language, which is empty if no pack has one.
func (c *Composer) wording(tag, task string) pack.TaskWording {
	if wording := c.packs.Get(language(tag)).Task(task); wording != nil {
		return *wording
	}
	return pack.TaskWording{}
}

func language(tag string) detect.Language {
	parsed := detect.ByTag(tag)
	return parsed
}

func fill(template string, slots map[string]string) string {
	return (&prompt.Wording{Text: template}).Fill(slots)
}

// Plain names the only prompt of translate and of confusion.
const Plain = "plain"

func (c *Composer) translate(item dataset.Item, _ *samples.Settings) []question {
	slots := map[string]string{"text": item.Text, "language": language(item.Target).Name()}
	return []question{ask(Plain, fill(c.wording("en", "translate").Prompt, slots)).judging()}
}

func (c *Composer) confusion(item dataset.Item, _ *samples.Settings) []question {
	return []question{ask(Plain, item.Text).judging()}
}

// commas names its questions like remove-en and count-fi-convoluted. Policies are judged on the plain ones.
func (c *Composer) commas(item dataset.Item, _ *samples.Settings) (questions []question) {
	for _, p := range c.commaPrompts {
		task, style, _ := strings.Cut(strings.TrimPrefix(p.Name, "commas/"), "-")
		for _, tag := range []string{"en", "ru", "fi"} {
			q := ask(task+"-"+tag+"-"+style, p.Wordings[language(tag)].Fill(map[string]string{"text": item.Text}))
			q.judged = style == "plain"
			if tag == "en" {
				q.name = task + "-en"
			}
			if q.judged || tag != "en" {
				questions = append(questions, q)
			}
		}
	}
	return questions
}
