// Package suite holds the protocols of the benchmarks: what to ask about an item, under which
// policy sets, and how to score an answer. It plays the app, and leaves every policy to the proxy.
package suite

import (
	"cmp"
	"slices"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/model"
	"glossa/evalsuite/internal/samples"
)

// A protocol is one suite's way of asking and scoring.
type protocol struct {
	// policies are those that can act on the suite's requests.
	policies []string
	// The sampling of the suite's study.
	temperature, topP  float64
	maxTokens, repeats int

	prompts func(*Composer, dataset.Item, *samples.Settings) []question
	score   func(*Scorer, dataset.Item, answer) scores
}

// A question is one wording of an item.
type question struct {
	name     string
	messages []model.Message
	// judged questions go out under every set that a policy's verdict needs. All go out under bypass and under sets.
	judged bool
	sets   []string
}

func protocolOf(suite dataset.Suite) protocol {
	chat := []string{"reminder", "guard", "cooler"}
	short := slices.Concat([]string{"instruction", "examples", "answer_check"}, chat)
	switch suite {
	case dataset.Simplify:
		return protocol{short, 0.6, 0.9, 30, 1, (*Composer).task, (*Scorer).simplify}
	case dataset.Extract:
		return protocol{short, 0.6, 0.9, 30, 1, (*Composer).task, (*Scorer).extract}
	case dataset.Classify:
		return protocol{append(short, "labels", "label_pivot"), 0.6, 0.9, 30, 1, (*Composer).task, (*Scorer).classify}
	case dataset.Translate: // greedy, since the chat API has no beam search
		return protocol{
			append(chat, "translation", "answer_check"), 0, 1, 128, 1, (*Composer).translate, (*Scorer).translate,
		}
	case dataset.Mixed: // the study gives no sampling; semantic entropy is defined at temperature 1
		return protocol{append(chat, "answer_check"), 1, 1, 256, 10, (*Composer).mixed, (*Scorer).mixed}
	case dataset.Commas:
		return protocol{chat, 0.14, 0.95, 400, 1, (*Composer).commas, (*Scorer).commas}
	case dataset.Apps:
		return protocol{chat, 0.3, 1, 100, 1, (*Composer).inTemplates, (*Scorer).inTemplate}
	default:
		return protocol{chat, 0.3, 0.75, 100, 1, (*Composer).confusion, (*Scorer).confusion}
	}
}

// A Trial is one request, to be sent Repeats times with its arm's set pinned.
type Trial struct {
	samples.Arm
	Body    []byte
	Repeats int
}

// Trials returns the requests for an item. Equal prompts follow each other, which suits a server's prefix cache.
func (c *Composer) Trials(modelName string, item dataset.Item, settings *samples.Settings) (trials []Trial) {
	p := protocolOf(item.Suite)
	for _, q := range p.prompts(c, item, settings) {
		if !wanted(settings.Prompts, q.name) {
			continue
		}
		chat := p.chat(settings, item.Suite)
		chat.Model = modelName
		chat.Messages = q.within(item.Conversation)
		chat.Tools = item.Tools
		body := chat.Body()
		for _, set := range p.setsFor(q, settings) {
			trials = append(trials,
				Trial{samples.Arm{Prompt: q.name, Set: set}, body, cmp.Or(settings.Repeats, p.repeats)})
		}
	}
	return trials
}

func (p protocol) chat(settings *samples.Settings, suite dataset.Suite) model.Chat {
	const mostLogprobs = 20 // what OpenAI, vLLM and Ollama allow
	chat := model.Chat{
		Temperature: cmp.Or(settings.Temperature, &p.temperature), MaxTokens: cmp.Or(settings.MaxTokens, p.maxTokens),
	}
	if p.topP < 1 {
		chat.TopP = &p.topP
	}
	if settings.Logprobs && suite == dataset.Classify {
		chat.Logprobs, chat.TopLogprobs = true, mostLogprobs
	}
	return chat
}

func (p protocol) setsFor(q question, settings *samples.Settings) []string {
	sets := append([]string{Bypass}, q.sets...)
	if q.judged {
		sets = append(append(sets, Default), settings.OwnSets...)
		for _, policy := range p.policies {
			sets = append(sets, Only(policy), Without(policy))
		}
	}
	return slices.DeleteFunc(sets, func(set string) bool { return !wanted(settings.PolicySets, set) })
}

func wanted(names []string, name string) bool { return len(names) == 0 || slices.Contains(names, name) }

func ask(name, text string) question {
	return question{name: name, messages: []model.Message{model.User(text)}}
}

// within returns the question's turns after those that the item brings.
func (q question) within(c dataset.Conversation) (messages []model.Message) {
	for _, turn := range c.Messages {
		messages = append(messages, model.Message{Given: turn})
	}
	if c.Complete {
		return messages
	}
	return append(messages, q.messages...)
}

func (q question) under(sets ...string) question {
	q.sets = sets
	return q
}

func (q question) judging() question {
	q.judged = true
	return q
}
