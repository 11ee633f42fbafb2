package policies

import (
	"maps"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/prompt"
	"glossa/policies/reading"
	"glossa/policies/task"
)

// fromPrompt takes the task's parts from the slots of a registered prompt.
func (f *Facts) fromPrompt(match prompt.Match) task.Request {
	p := match.Prompt
	wording := p.Wordings[match.Language].Text
	r := task.Request{
		Task: p.Task, Instruction: match.Language,
		Content: match.Role(prompt.Content), Word: match.Role(prompt.Word), Question: match.Role(prompt.Question),
		JSON: f.Request.JSON || strings.Contains(wording, "JSON") || strings.Contains(wording, `{"`),
		OwnExamples: slices.ContainsFunc(f.Request.Messages, func(m wire.Message) bool {
			return m.Role == wire.Assistant
		}),
	}
	if turn := f.Request.Addressee(); p.Slot(prompt.Content) == "" && turn != nil && turn.Role == wire.User {
		r.Content = turn.Text()
	}
	// Naming the task is the operator's word that the answer is bare, unless the wording says otherwise.
	var worded task.Request
	if p.File != "" {
		worded = f.recogniser.Recognise(&f.Reading, p.Task)
	}
	r.Bare = !r.JSON && !worded.Explained
	r.Language = contentLanguage(r.Content, match.Language)
	r.Escape, r.Verbatim = worded.Escape, p.Task == reading.Extract
	switch p.Task {
	case reading.Classify:
		r.Labels, r.LabelLanguage = f.promptLabels(match)
		r.Sentiment = f.recogniser.Sentiment(r.Labels)
	case reading.Choose:
		r.Labels = worded.Labels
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
		return labels, f.recogniser.LabelLanguage(labels, match.Language, detect.Unknown)
	}
	if labels, language := labelsOfWording(match.Prompt, match.Language); labels != nil {
		return labels, language
	}
	found := f.recogniser.Recognise(&f.Reading, reading.Classify)
	return found.Labels, found.LabelLanguage
}

// labelsOfWording returns the prompt's list of labels that a wording names, which need not be in its own language.
func labelsOfWording(p *prompt.Prompt, wording detect.Language) ([]string, detect.Language) {
	for _, language := range append([]detect.Language{wording}, slices.Sorted(maps.Keys(p.Labels))...) {
		labels := p.Labels[language]
		isMissing := func(label string) bool { return !mentions(p.Wordings[wording], label) }
		if len(labels) > 0 && !slices.ContainsFunc(labels, isMissing) {
			return labels, language
		}
	}
	return p.Labels[wording], wording
}

func mentions(wording *prompt.Wording, label string) bool {
	return strings.Contains(strings.ToLower(wording.Text), strings.ToLower(label))
}

func splitLabels(list string) (labels []string) {
	separators := ",;|\n、，；،"
	if !strings.ContainsAny(list, separators) {
		separators = "/／"
	}
	for label := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		label = strings.Trim(strings.TrimPrefix(strings.TrimSpace(label), "- "), ` "'[]“”„«»「」`)
		if label != "" {
			labels = append(labels, label)
		}
	}
	return labels
}
