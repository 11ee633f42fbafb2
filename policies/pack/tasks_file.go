package pack

import (
	"maps"
	"slices"
	"strings"

	"glossa/internal/phrase"
)

// tasksFile is the tasks section as it is written.
type tasksFile struct {
	Wordings  map[string]wordingFile `yaml:"wordings"`
	Labels    map[string]list        `yaml:"labels"`
	Cues      map[string]list        `yaml:"cues"`
	Fields    map[string]list        `yaml:"fields"`
	Or        list                   `yaml:"or"`
	Edges     list                   `yaml:"edges"`
	NotStated list                   `yaml:"not_stated"`
}

type wordingFile struct {
	Prompt      string              `yaml:"prompt"`
	Restatement string              `yaml:"restatement"`
	Correction  string              `yaml:"correction"`
	Examples    []map[string]string `yaml:"examples"`
}

// taskSlots lists the slots that each task's prompt must have.
func taskSlots() map[string][]string {
	return map[string][]string{
		"simplify": {"sentence", "word"}, "extract": {"passage", "question"}, "classify": {"text", "labels"},
		"translate": {"text", "language"}, "choose": {"question", "options"}, "summarize": {"text"},
	}
}

func taskCueKeys() map[string]TaskCue {
	return map[string]TaskCue{
		"simpler": CueSimpler, "synonym": CueSynonym, "extract": CueExtract, "classify": CueClassify,
		"choose": CueChoose, "summarize": CueSummarize, "only": CueOnly, "one": CueOne, "bare": CueBare,
		"more": CueMore, "sentence": CueSentence, "format": CueFormat, "without": CueWithout, "json": CueJSON,
		"exceptions": CueException,
		// Operators' packs may have these keys too. The last two signal nothing.
		"short": CueBare, "several": CueMore, "from": 0, "example": 0,
	}
}

func taskFieldKeys() map[string]TaskField {
	return map[string]TaskField{
		"answer": AnswerField, "text": TextField, "word": WordField, "question": QuestionField,
		"labels": LabelsField, "instruction": InstructionField, "example": ExampleField,
	}
}

// tasks compiles the section, which a pack may leave out, as it may any part of it.
func (c *compiler) tasks(written *tasksFile) {
	if written == nil {
		return
	}
	tasks := &Tasks{
		Wordings:  map[string]*TaskWording{},
		Labels:    map[string][]string{},
		Cues:      taskEntries(c, "tasks.cues", written.Cues, taskCueKeys()),
		Heads:     taskEntries(c, "tasks.fields", written.Fields, taskFieldKeys()),
		NotStated: c.patterns("tasks.not_stated", written.NotStated),
		Or:        written.Or,
		Edges:     written.Edges,
	}
	for _, name := range slices.Sorted(maps.Keys(written.Wordings)) {
		tasks.Wordings[name] = c.wording(name, written.Wordings[name])
	}
	for english, forms := range written.Labels {
		tasks.Labels[english] = forms
	}
	c.pack.Tasks = tasks
}

func taskEntries[T any](c *compiler, section string, written map[string]list, keys map[string]T) []phrase.Entry[T] {
	var entries []phrase.Entry[T]
	known := slices.Sorted(maps.Keys(keys))
	for _, key := range known {
		for _, pattern := range c.patterns(section+"."+key, written[key]) {
			entries = append(entries, phrase.Entry[T]{Pattern: pattern, Value: keys[key]})
		}
	}
	c.rejectUnknown(section, written, known)
	return entries
}

func (c *compiler) wording(name string, written wordingFile) *TaskWording {
	key := "tasks.wordings." + name
	slots, known := taskSlots()[name]
	if !known {
		c.fail(key, "unknown task: use one of %s", strings.Join(slices.Sorted(maps.Keys(taskSlots())), ", "))
	}
	wording := &TaskWording{
		Prompt: strings.TrimSpace(written.Prompt), Restatement: strings.TrimSpace(written.Restatement),
		Correction: strings.TrimSpace(written.Correction),
	}
	for _, slot := range slots {
		if wording.Prompt != "" && strings.Count(wording.Prompt, "{"+slot+"}") != 1 {
			c.fail(key+".prompt", "it must hold the slot {%s} once", slot)
		}
	}
	if wording.Restatement == "" {
		c.fail(key+".restatement", "missing: add a sentence that restates the task")
	} else if name == "classify" && !strings.Contains(wording.Restatement, LabelsSlot) {
		c.fail(key+".restatement", "put %s where the labels go", LabelsSlot)
	}
	for _, example := range written.Examples {
		wording.Examples = append(wording.Examples, c.example(key+".examples", slots, example))
	}
	return wording
}

// example wants a value for each slot but the labels, which come from the request.
func (c *compiler) example(key string, slots []string, written map[string]string) TaskExample {
	example := TaskExample{Slots: map[string]string{}, Answer: written["answer"]}
	for _, slot := range slots {
		if slot != "labels" {
			example.Slots[slot] = written[slot]
		}
	}
	values := slices.Collect(maps.Values(example.Slots))
	if example.Answer == "" || slices.Contains(values, "") || len(written) != len(values)+1 {
		c.fail(key, "give each example %s and answer, and nothing else",
			strings.Join(slices.Sorted(maps.Keys(example.Slots)), ", "))
	}
	return example
}
