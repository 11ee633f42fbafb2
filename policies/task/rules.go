package task

import (
	"bytes"
	"cmp"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/pack"
	"glossa/policies/reading"
)

// rules lists the tasks, the most specific first. Each find fills in the parts, and reports whether they make its task.
var rules = [...]struct {
	task reading.Task
	find func(*prompt, *Request) bool
}{
	{reading.Choose, (*prompt).choose}, {reading.Simplify, (*prompt).simplify}, {reading.Extract, (*prompt).extract},
	{reading.Classify, (*prompt).classify}, {reading.Translate, (*prompt).translate},
	{reading.Summarize, (*prompt).summarize},
}

func (p *prompt) decide() Request {
	for _, rule := range rules {
		if p.given != "" && p.given != rule.task {
			continue
		}
		r := Request{Task: rule.task}
		found := rule.find(p, &r)
		// An article to translate or summarise has other tasks' cues by chance.
		reworks := p.reading.Task == reading.Translate || p.cues.Has(pack.CueSummarize)
		yields := reworks && !r.Demanded && rule.task != reading.Translate && rule.task != reading.Summarize
		if p.given != "" || found && !yields {
			return p.complete(r)
		}
	}
	return Request{Task: reading.Chat}
}

// wants reports whether to look for a task's parts: it is given, or the instruction has one of some cues.
func (p *prompt) wants(cues pack.TaskCue) bool { return p.given != "" || p.cues.Has(cues) }

// isForm reports whether the last turn looks like an app's: it labels a text, or leaves a field for the answer.
func (p *prompt) isForm() bool { return p.blank || p.labelled(pack.TextField) != "" }

// isChatTurn reports whether nothing shows that an app, and not a person, has set the task.
func (p *prompt) isChatTurn() bool { return !p.isForm() && !p.taskIsSet }

func (p *prompt) choose(r *Request) bool {
	if !p.wants(pack.CueChoose|limitCues) && !p.blank {
		return false
	}
	r.Labels = findOptions(p.last[len(p.last)-1].Source)
	if r.Labels == nil || r.Labels[0] == "1" && !p.wants(pack.CueChoose) {
		r.Labels = nil
		return false
	}
	r.Question, r.Content = p.findQuestion()
	if p.labelled(pack.TextField) == "" {
		r.Content = cmp.Or(r.Question, r.Content)
	}
	r.Bare = !p.asksForMore()
	r.Demanded = r.Bare && p.says(func(s *sentence) bool { return demandsOption(s, r.Labels) })
	return p.cues.Has(pack.CueChoose) || len(r.Labels) > 2 && (p.blank || r.Question != "")
}

func (p *prompt) simplify(r *Request) bool {
	if !p.wants(pack.CueSimpler) {
		return false
	}
	r.Content, _ = p.findContent(span{})
	r.Word = p.findWord(r.Content)
	countsThem := p.says(func(s *sentence) bool {
		return s.cues.Has(pack.CueSynonym|pack.CueSimpler) && bytes.ContainsAny(s.folded, "23456789")
	})
	r.Bare = r.Word != "" && r.Content != "" && !countsThem && !p.asksForMore()
	r.Demanded = r.Bare && p.says(demandsWord)
	asks := p.says(func(s *sentence) bool { return s.cues.Has(pack.CueSimpler) && s.cues.Has(pack.CueSynonym) })
	return p.labelled(pack.WordField) != "" || asks && r.Word != "" || r.Demanded && p.cues.Has(pack.CueSynonym)
}

// extract wants the answer copied, or alone: any other question about a document is chat.
func (p *prompt) extract(r *Request) bool {
	if !p.wants(pack.CueExtract | pack.CueBare) {
		return false
	}
	r.Question, r.Content = p.findQuestion()
	found := r.Question != "" && len(r.Content) > len(r.Question)/2
	oneQuestion := strings.Count(r.Question, "?")+strings.Count(r.Question, "？") <= 1
	r.Bare = found && oneQuestion && !p.asksForSentence() && !p.asksForMore()
	limited := p.says(demandsSpan)
	r.Verbatim = p.given != "" || p.says(asksForCopy)
	r.Demanded = r.Bare && r.Verbatim && limited
	if r.Verbatim {
		return found && (limited || p.isForm() && !p.cues.Has(pack.CueMore) || p.taskIsSet && r.Bare)
	}
	alone := p.says(func(s *sentence) bool { return demandsSpan(s) && s.cues.Has(cueWord) })
	return r.Bare && alone && p.isForm() && p.findLabels().labels == nil
}

// asksForSentence reports whether the instruction speaks of a sentence, as in "Copy the sentence that answers it".
// A retry and the examples cut an answer down to a few words, so they must not meet such a prompt.
func (p *prompt) asksForSentence() bool {
	return p.says(func(s *sentence) bool {
		return s.cues.Has(pack.CueSentence) && p.lines[s.line].head == pack.NoField
	})
}

// asksForCopy is true of "Extract the answer", but not of "Quote the passage if you need to".
func asksForCopy(s *sentence) bool {
	return s.cues.Has(pack.CueExtract) && (!s.cues.Has(cueCondition) || s.cues.Has(limitCues))
}

func (p *prompt) classify(r *Request) bool {
	asksOfText := p.isForm() && p.labelled(pack.QuestionField) == ""
	if !p.wants(pack.CueClassify|limitCues|cueSentiment) && !asksOfText {
		return false
	}
	found := p.findLabels()
	content, several := p.findContent(span{})
	r.Labels = found.labels
	r.Sentiment = p.Sentiment(found.labels)
	r.Content = cmp.Or(content, p.labelled(pack.QuestionField))
	if r.Labels == nil || r.Content == "" {
		return false
	}
	limited := p.says(func(s *sentence) bool { return p.demandsLabel(s, found) }) || p.fillsBlank(found)
	formatted := p.cues.Has(pack.CueFormat) || p.shows("[[")
	// The answer may as well be a letter, as in "A) positive", or a code, as in "POS if it is positive".
	coded := indexOption(r.Labels[0], 'A') >= 0 || indexOption(r.Labels[0], 'a') >= 0 || allowsAnother(found.by, r)
	// In a chat, a question is to be answered, and several lines may be several items.
	chats := p.isChatTurn() && strings.ContainsAny(r.Content[:min(len(r.Content), longestList)], "?？؟\n")
	r.Bare = !several && !isItem(r.Content) && !formatted && !coded && !chats && !p.asksForMore()
	r.Demanded = r.Bare && limited
	return limited || p.suggestsChoice(found)
}

// suggestsChoice reports whether the answer may be one of the labels, where the request does not demand that.
func (p *prompt) suggestsChoice(found offer) bool {
	by := found.by.cues
	if p.cues.Has(pack.CueClassify) {
		return p.isForm() || !by.Has(pack.CueOnly) || by.Has(pack.CueOne) // but not "Only help with these categories"
	}
	offered := by.Has(cueReply|pack.CueOne) || isQuestion(found.by.text()) || p.blank
	return offered && p.isForm() && p.labelled(pack.QuestionField) == "" && !p.cues.Has(pack.CueMore)
}

// translate goes by the reader, which knows a request for a translation by its target.
func (p *prompt) translate(r *Request) bool {
	r.Content, _ = p.findContent(span{})
	r.Language = p.reading.Context
	return p.reading.Task == reading.Translate
}

func (p *prompt) summarize(r *Request) bool {
	const shortest = 100 // bytes. Anything shorter is the name of a book or a topic, unless an app has set the task.
	if !p.wants(pack.CueSummarize) {
		return false
	}
	r.Content, _ = p.findContent(span{})
	return len(r.Content) >= shortest || r.Content != "" && !p.isChatTurn()
}

// complete adds what is found in the same way for every task.
func (p *prompt) complete(r Request) Request {
	r.Instruction = p.language
	r.JSON = p.wantsJSON()
	r.Explained = p.cues.Has(pack.CueMore)
	r.OwnExamples = p.solved || p.shows("->", "→", "=>")
	r.Escape = r.Bare && p.says(func(s *sentence) bool { return allowsAnother(s, &r) })
	if r.Language == detect.Unknown {
		sample := r.Content[:min(len(r.Content), mostSamples*sampleBytes)] + " " + r.Question + " " + r.Word
		r.Language = p.languageOf(sample, plausible, p.reading.Context, r.Instruction)
	}
	if r.Task == reading.Classify && r.Labels != nil {
		r.LabelLanguage = p.LabelLanguage(r.Labels, r.Instruction, r.Language)
	}
	return r
}
