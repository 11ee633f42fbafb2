package prompt

import (
	"glossa/internal/detect"
	"glossa/policies/pack"
	"glossa/policies/reading"
)

// Builtin returns Glossa's own prompts, named like "glossa/simplify", with a wording from each pack
// that has one. That for classify takes its labels from a slot, so it has no Labels, and its
// examples are reviews whose Answer is "positive" or "negative", to be mapped to the request's.
func Builtin(library *pack.Library) []*Prompt {
	var prompts []*Prompt
	for _, task := range []reading.Task{reading.Simplify, reading.Extract, reading.Classify} {
		p := &Prompt{
			Name: "glossa/" + string(task), Task: task,
			Wordings: map[detect.Language]*Wording{}, Examples: map[detect.Language][]Example{},
		}
		for _, from := range library.All() {
			p.adopt(from.Language, from.Task(string(task)))
		}
		if len(p.Wordings) > 0 {
			prompts = append(prompts, p)
		}
	}
	return prompts
}

func (p *Prompt) adopt(language detect.Language, task *pack.TaskWording) {
	if task == nil || task.Prompt == "" {
		return
	}
	p.Wordings[language] = &Wording{Text: task.Prompt, Origin: "language pack"}
	for _, example := range task.Examples {
		p.Examples[language] = append(p.Examples[language], Example(example))
	}
}
