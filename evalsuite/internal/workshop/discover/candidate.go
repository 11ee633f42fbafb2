package discover

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/internal/wire"
	"glossa/policies/prompt"
	"glossa/policies/reading"
	"glossa/policies/task"
)

// voters is how many of a template's requests are read for its task, its labels and the roles of its slots.
const voters = 25

// A candidate is a template that is being counted.
type candidate struct {
	turn     wire.Role
	language detect.Language
	wording  *prompt.Wording
	// instructs is unset for one that is little more than the heads of fields.
	instructs bool
	requests  int
	votes     map[vote]int
}

// A vote is one request's answer on a topic: the task, the labels, or the slot of a role.
type vote struct{ topic, answer string }

const taskTopic, labelsTopic, labelLanguageTopic = "task", "list of labels", "language of labels"

func (c *candidate) addVotes(request task.Request, slots map[string]string) {
	c.votes[vote{taskTopic, string(request.Task)}]++
	if request.Task == reading.Classify {
		c.votes[vote{labelsTopic, strings.Join(request.Labels, "\n")}]++
		c.votes[vote{labelLanguageTopic, request.LabelLanguage.String()}]++
	}
	bare := func(text string) string { return strings.TrimFunc(text, func(r rune) bool { return !prose.InWord(r) }) }
	for slot, value := range slots {
		for role, found := range map[string]string{
			prompt.Content: request.Content, prompt.Word: request.Word, prompt.Question: request.Question,
		} {
			if found != "" && bare(found) == bare(value) {
				c.votes[vote{role, slot}]++
			}
		}
	}
}

// majority returns the answer that most voters gave, or "".
func (c *candidate) majority(topic string) string {
	var answers []string
	for v, count := range c.votes {
		if v.topic == topic && 2*count > min(c.requests, voters) {
			answers = append(answers, v.answer)
		}
	}
	if len(answers) == 0 {
		return ""
	}
	return slices.Min(answers)
}

func (c *candidate) prompt(allRequests int) *prompt.Prompt {
	texts, slots := c.wording.Split()
	names, roles := c.nameSlots(texts, slots)
	wording := prompt.Join(texts, names)
	wording.Origin = "discovered in the " + c.turn.String() + " turn"
	wording.Scores = map[string]float64{
		"requests": float64(c.requests), "share": math.Round(1e4*float64(c.requests)/float64(allRequests)) / 1e4,
	}
	p := &prompt.Prompt{
		Name: "unnamed", Task: reading.Task(cmp.Or(c.majority(taskTopic), string(reading.Chat))),
		Wordings: map[detect.Language]*prompt.Wording{c.language: wording},
	}
	maps.DeleteFunc(roles, func(role, slot string) bool { return p.Slot(role) == slot })
	p.Roles = roles
	p.Labels = c.labels(strings.Join(texts, "\n"))
	if p.Validate() != nil {
		p.Labels = nil
	}
	return p
}

// nameSlots names each slot after its field's head, or else after its role.
func (c *candidate) nameSlots(texts, slots []string) (names []string, roles map[string]string) {
	names = slices.Clone(slots)
	roles = map[string]string{}
	for i, slot := range slots {
		var role string
		for _, each := range []string{prompt.Content, prompt.Question, prompt.Word} {
			if c.majority(each) == slot {
				role = each
			}
		}
		if name := cmp.Or(headOf(texts[i]), role); name != "" && !slices.Contains(names, name) {
			names[i] = name
		}
		if role != "" {
			roles[role] = names[i]
		}
	}
	return names, roles
}

// labels returns only labels that stand in the template's own text.
func (c *candidate) labels(text string) map[detect.Language][]string {
	labels := strings.Split(c.majority(labelsTopic), "\n")
	absent := func(label string) bool { return !strings.Contains(text, label) }
	if len(labels) < 2 || slices.ContainsFunc(labels, absent) {
		return nil
	}
	language := detect.ByTag(c.majority(labelLanguageTopic))
	return map[detect.Language][]string{cmp.Or(language, c.language): labels}
}
