package discover

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/prompt"
	"glossa/policies/reading"
)

// instructionWords is how much text makes a template more than the heads of fields.
const instructionWords = 6

// A counter counts the requests of each template, and reads a few of them for its task.
type counter struct {
	knowledge
	registries map[wire.Role]*prompt.Registry
	candidates []*candidate
	byPrompt   map[*prompt.Prompt]*candidate
}

func newCounter(known knowledge) *counter {
	return &counter{
		knowledge: known, registries: map[wire.Role]*prompt.Registry{}, byPrompt: map[*prompt.Prompt]*candidate{},
	}
}

// register takes the shapes that the proxy could match safely.
func (c *counter) register(turn wire.Role, shapes []shape) (err error) {
	var prompts []*prompt.Prompt
	known := map[string]bool{}
	for _, s := range shapes {
		wording, text := s.wording(), s.sharedText()
		language := detect.Detect(text).Language
		if known[wording.Text] || wording.Validate() != nil || language == detect.Unknown {
			continue
		}
		p := &prompt.Prompt{
			Name: strconv.Itoa(len(prompts)), Task: reading.Chat,
			Wordings: map[detect.Language]*prompt.Wording{language: wording},
		}
		found := &candidate{
			turn: turn, language: language, wording: wording,
			instructs: words(text) >= instructionWords, votes: map[vote]int{},
		}
		known[wording.Text] = true
		c.byPrompt[p] = found
		prompts = append(prompts, p)
		c.candidates = append(c.candidates, found)
	}
	c.registries[turn], err = prompt.NewRegistry(prompts)
	return err
}

// count credits the user turn's template, unless that is mere fields and the system turn has the instruction.
func (c *counter) count(conversation *wire.Conversation) {
	match, matched := c.match(conversation, wire.User)
	if !matched || !c.byPrompt[match.Prompt].instructs {
		if system, found := c.match(conversation, wire.System); found {
			if !matched || words(system.Prompt.Wordings[system.Language].Text) >= instructionWords {
				match, matched = system, true
			}
		}
	}
	if !matched {
		return
	}
	found := c.byPrompt[match.Prompt]
	found.requests++
	if found.requests <= voters {
		read := c.reader.Read(conversation, reading.Hints{})
		found.addVotes(c.recogniser.Recognise(&read, ""), match.Slots)
	}
}

func (c *counter) match(conversation *wire.Conversation, turn wire.Role) (prompt.Match, bool) {
	var turns wire.Conversation
	for _, i := range turnsOf(conversation, turn) {
		turns.Messages = append(turns.Messages, conversation.Messages[i])
	}
	return c.registries[turn].Match(&turns)
}

func (c *counter) templates(fewest, requests int) (templates []Template) {
	slices.SortStableFunc(c.candidates, func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(b.requests, a.requests), strings.Compare(a.wording.Text, b.wording.Text))
	})
	numbers := map[reading.Task]int{}
	for _, found := range c.candidates {
		if found.requests < fewest {
			break
		}
		p := found.prompt(requests)
		numbers[p.Task]++
		p.Name = fmt.Sprintf("app/%s-%d", p.Task, numbers[p.Task])
		templates = append(templates, Template{p, found.turn, found.requests})
	}
	return templates
}
