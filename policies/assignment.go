package policies

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/prompt"
	"glossa/policies/reading"
	"glossa/policies/table"
	"glossa/policies/task"
)

// An Assignment is the task that a request sets, and what the policy table says of it.
type Assignment struct {
	task.Request
	// By says how the task was recognised: "given", "prompt" or "words". It is empty for plain chat.
	By string
	// Match has a Prompt if the request was made from a registered one.
	Match  prompt.Match
	Choice table.Choice
}

// ByContent is the rule for a task whose answer is a word, span or label of the request itself.
const ByContent reading.Rule = "task-content"

func (f *Facts) assign(given reading.Task) {
	a := &f.Assignment
	match, matched := f.Prompts.Match(f.Conversation)
	if matched && (given == "" || given == match.Prompt.Task) {
		a.By, a.Match, a.Request = "prompt", match, f.fromPrompt(match)
	} else if a.Request = f.recogniser.Recognise(&f.Reading, given); given != "" {
		a.By = "given"
	} else if a.Task != reading.Chat {
		a.By = "words"
	}
	if f.Task = a.Task; a.By == "" {
		return
	}
	// Tools and grammars shape the answer in ways that the prompt does not show.
	a.Bare = a.Bare && !f.Request.Tools && !f.Request.JSON
	f.expectContent()
	key := table.Key{Model: f.Model, Task: a.Task, Language: a.Language}
	if a.Task == reading.Translate {
		key.Language, key.Source = f.Expected, cmp.Or(a.Language, f.Context)
	}
	a.Choice = f.Table.Lookup(key)
}

// expectContent lets a short answer follow what it is taken from: a synonym for a German word is
// German, whatever the instruction's language. Someone who asks for another language wants
// more than the bare task.
func (f *Facts) expectContent() {
	a := &f.Assignment
	if !a.short() {
		return
	}
	language := a.Language
	if a.Task == reading.Classify || a.Task == reading.Choose {
		language = a.LabelLanguage
	}
	switch {
	case !f.Explicit && f.Rule != reading.ByHeader && f.Rule != reading.BySetting:
		f.Expected, f.Also, f.Rule, f.Evidence = language, nil, ByContent, reading.Evidence{}
	case len(a.Labels) == 0 && f.Expected != detect.Unknown && language != f.Expected && !slices.Contains(f.Also, language):
		a.Bare = false
	}
}

// short reports whether the answer is one word, span, label or letter.
func (a *Assignment) short() bool {
	switch a.Task {
	case reading.Simplify, reading.Extract:
		return a.Bare
	case reading.Classify, reading.Choose:
		return a.Bare && len(a.Labels) > 1
	}
	return false
}

// fromPrompt takes the task's parts from the slots of a registered prompt.
func (f *Facts) fromPrompt(match prompt.Match) task.Request {
	p := match.Prompt
	wording := p.Wordings[match.Language].Text
	r := task.Request{
		Task: p.Task, Instruction: match.Language,
		Content: match.Role(prompt.Content), Word: match.Role(prompt.Word), Question: match.Role(prompt.Question),
		JSON:        f.Request.JSON || strings.Contains(wording, "JSON") || strings.Contains(wording, `{"`),
		OwnExamples: slices.ContainsFunc(f.Request.Messages, func(m wire.Message) bool { return m.Role == wire.Assistant }),
	}
	if turn := f.Request.Addressee(); p.Slot(prompt.Content) == "" && turn != nil && turn.Role == wire.User {
		r.Content = turn.Text()
	}
	r.Bare, r.Language = !r.JSON, contentLanguage(r.Content, match.Language)
	switch p.Task {
	case reading.Classify:
		r.Labels, r.LabelLanguage = f.promptLabels(match)
		r.Sentiment = f.recogniser.Sentiment(r.Labels)
	case reading.Choose:
		r.Labels = f.recogniser.Recognise(&f.Reading, p.Task).Labels
	}
	return r
}

// contentLanguage returns the language of a slot's text, or detect.Unknown in doubt. The wording's
// language settles a doubt that it can: an app seldom pairs a language with its near neighbour.
func contentLanguage(content string, wording detect.Language) detect.Language {
	const sure = 0.7
	guess := detect.Detect(content)
	switch {
	case detect.Neighbours(guess.Language, wording) && guess.Confidence < 0.99:
		return wording
	case guess.Confidence >= sure, guess.Language == wording:
		return guess.Language
	}
	return detect.Unknown
}

// promptLabels returns the labels that the request holds, and their language.
func (f *Facts) promptLabels(match prompt.Match) ([]string, detect.Language) {
	if list := match.Role(prompt.Labels); list != "" {
		labels := splitLabels(list)
		return labels, f.recogniser.LabelLanguage(labels)
	}
	if labels, language := labelsOfWording(match.Prompt, match.Language); labels != nil {
		return labels, language
	}
	found := f.recogniser.Recognise(&f.Reading, reading.Classify)
	return found.Labels, found.LabelLanguage
}

// labelsOfWording returns the prompt's list of labels that a wording names, which need not be in its own language.
func labelsOfWording(p *prompt.Prompt, wording detect.Language) ([]string, detect.Language) {
	text := strings.ToLower(p.Wordings[wording].Text)
	for _, language := range append([]detect.Language{wording}, slices.Sorted(maps.Keys(p.Labels))...) {
		labels := p.Labels[language]
		if len(labels) > 0 && !slices.ContainsFunc(labels, func(label string) bool { return !strings.Contains(text, strings.ToLower(label)) }) {
			return labels, language
		}
	}
	return p.Labels[wording], wording
}

func splitLabels(list string) (labels []string) {
	separators := ",;|\n、，；،"
	if !strings.ContainsAny(list, separators) {
		separators = "/／"
	}
	for label := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if label = strings.Trim(strings.TrimPrefix(strings.TrimSpace(label), "- "), ` "'[]“”„«»「」`); label != "" {
			labels = append(labels, label)
		}
	}
	return labels
}
