package policies

import (
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/judge"
	"glossa/policies/pack"
	"glossa/policies/reading"
)

// BrokenForm is the fault of a short answer that fails its task's check. It says nothing of the language.
const BrokenForm judge.Kind = "form"

// A Judge follows one answer as it arrives. judge.Judge documents the methods.
type Judge interface {
	Write(text string)
	Close()
	Text() string
	Cleared() int
	Fault() (judge.Fault, bool)
	Started() bool
	Answer() (offset int, begun bool)
	BareClosingTag() bool
	Verdict() judge.Verdict
}

// NewJudge returns the judge for one answer to the step's request.
func (f *Facts) NewJudge(plan *Plan, step Step, opensThinking bool) Judge {
	options := judge.Options{OpensThinking: opensThinking, Added: plan.added(step)}
	if step.Move == Ask {
		return f.lexicon.Judge(&reading.Reading{Conversation: f.Conversation}, options)
	}
	if step.Move == Pivot {
		pivot := reading.Reading{
			Conversation: f.Conversation, Expected: detect.English, Firm: true, Task: reading.Translate,
		}
		return f.lexicon.Judge(&pivot, options)
	}
	language := f.lexicon.Judge(&f.Reading, options)
	if !f.checkable() && !plan.Respells() {
		return language
	}
	return &shortJudge{Judge: language, facts: f, plan: plan, retry: step.Move == Retry || step.Move == Fallback}
}

// OpensAsReasoning reports whether a text begins with words that are typical of reasoning, in any language.
// Its first checked bytes are known not to. It is a hint: many a model's reasoning has no such words.
func (f *Facts) OpensAsReasoning(text string, checked int) bool {
	const opening = 40 // bytes
	if checked >= opening {
		return false
	}
	start := strings.ToLower(text[:min(len(text), opening)])
	opensWith := func(words string) bool { return strings.Contains(start, words) }
	return slices.ContainsFunc(f.Packs.All(), func(p *pack.Pack) bool {
		return slices.ContainsFunc(p.ReasoningSigns, opensWith)
	})
}

// Passed reports whether the answer passed the check of its form, and whether there was one.
func Passed(j Judge) (passed, checked bool) {
	short, ok := j.(*shortJudge)
	if !ok || !short.ruled || !short.facts.checkable() {
		return false, false
	}
	return short.form != broken, true
}

// Improves reports whether a retry's answer may replace a first one that failed the check of its form.
// It is true of any other pair, which this check has nothing to say about.
func Improves(first, retry Judge) bool {
	short, ok := first.(*shortJudge)
	if !ok || !short.ruled || short.form != broken || !short.facts.checkable() {
		return true
	}
	fault, faulty := short.Fault()
	if faulty && fault.Kind != BrokenForm {
		return true
	}
	return short.facts.keepsAnswer(short.plan, answerOf(first), answerOf(retry))
}

// answerOf returns the text that follows any reasoning.
func answerOf(j Judge) string {
	start, begun := j.Answer()
	if !begun {
		return ""
	}
	return j.Text()[start:]
}

// A shortJudge holds an answer whole, since only all of it can be checked or respelt.
type shortJudge struct {
	*judge.Judge
	facts *Facts
	plan  *Plan
	retry bool

	// ruled is set once the answer has ended, or has grown too long to pass.
	ruled bool
	form  form
}

func (s *shortJudge) Write(text string) {
	s.Judge.Write(text)
	start, begun := s.Answer()
	s.ruled = begun && s.facts.checkable() && len(s.Text())-start > s.facts.longestAnswer()
}

func (s *shortJudge) Close() {
	s.Judge.Close()
	if start, begun := s.Answer(); begun {
		s.ruled, s.form = true, plausible
		if s.facts.checkable() {
			s.form = s.facts.formOf(s.plan, s.Text()[start:])
		}
	}
}

func (s *shortJudge) Fault() (judge.Fault, bool) {
	if !s.ruled || s.form.fromRequest() {
		return judge.Fault{}, false
	}
	start, _ := s.Answer()
	// A retry that finds nothing is no better than a wordy answer that found something.
	failed := s.form == broken || (s.form == notStated && (s.plan.asksAgainIfNotStated || s.retry))
	fault, faulty := s.Judge.Fault()
	if s.addressesApp() && (s.form == notStated || (failed && s.plan.guardsForm)) {
		faulty = false // asking for the content's language would only get the same sentence translated
	}
	switch {
	case faulty && (s.plan.ActsOn(fault.Kind) || !failed || !s.plan.guardsForm):
		fault.Offset = start
		if fault.Kind != judge.Echo {
			fault.Kind = judge.WrongStart
		}
		return fault, true
	case failed && s.plan.guardsForm:
		return judge.Fault{Kind: BrokenForm, Offset: start}, true
	}
	return judge.Fault{}, false
}

// addressesApp reports whether the answer's only fault of language is to be in that of the app's
// instruction. The content's is owed for the word, span or label alone.
func (s *shortJudge) addressesApp() bool {
	fault, faulty := s.Judge.Fault()
	return faulty && fault.Kind != judge.Echo && s.facts.Rule == ByContent &&
		fault.Found != detect.Unknown && fault.Found == s.facts.Assignment.Instruction
}

func (s *shortJudge) Cleared() int {
	start, begun := s.Answer()
	_, faulty := s.Fault()
	switch {
	case !begun:
		return s.Judge.Cleared()
	case faulty || !s.ruled:
		return start
	}
	return len(s.Text())
}

func (s *shortJudge) Started() bool {
	start, _ := s.Answer()
	return s.ruled && s.Cleared() > start && strings.TrimSpace(s.Text()[start:]) != ""
}

func (s *shortJudge) Verdict() judge.Verdict {
	if s.ruled && (s.form.fromRequest() || (s.form == notStated && s.addressesApp())) {
		return judge.OK
	}
	return s.Judge.Verdict()
}
