package task

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"glossa/internal/phrase"
	"glossa/policies/pack"
	"glossa/policies/reading"
)

// findParts fills in the parts of r's task, and reports whether they make a request for it.
func (s *session) findParts(r *Request) bool {
	switch r.Task {
	case reading.Choose:
		return s.choose(r)
	case reading.Simplify:
		return s.simplify(r)
	case reading.Extract:
		return s.extract(r)
	case reading.Classify:
		return s.classify(r)
	case reading.Translate:
		return s.translate(r)
	default:
		return s.summarize(r)
	}
}

func (s *session) choose(r *Request) bool {
	cues, restricted := s.instructionCues(), s.isRestricted()
	r.Labels = optionsIn(s.last.text, cues.Has(pack.CueChoose) && restricted)
	if r.Labels == nil && s.given == "" {
		return false
	}
	r.Question = s.findQuestion()
	if r.Content = r.Question; s.hasText || r.Question == "" {
		r.Content = s.findContent()
	}
	r.Bare = r.Labels != nil && restricted
	return cues.Has(pack.CueChoose) || len(r.Labels) > 2 && (s.hasBlank() || r.Question != "") && !cues.Has(pack.CueClassify)
}

func (s *session) simplify(r *Request) bool {
	if r.Word, r.Content = s.findWord(); r.Content == "" || s.hasText {
		r.Content = s.findContent()
	}
	if r.Word == "" {
		r.Word = cmp.Or(appendMarked(nil, r.Content)...)
	}
	r.Bare = r.Word != "" && r.Content != "" && (s.isRestricted() || s.count(pack.WordField) > 0) && !s.says(s.countsSynonyms)
	cues := s.instructionCues()
	return r.Word != "" && (r.Bare || s.isRestricted() || !cues.Has(cueRework) && s.wishesSimplerWord()) || r.Content != "" && cues.Has(pack.CueOne) && cues.Has(pack.CueOnly|pack.CueBare)
}

// wishesSimplerWord tells a request from prose that has "replace" in one sentence and "simple" in another.
func (s *session) wishesSimplerWord() bool {
	return s.count(pack.WordField) > 0 || s.says(func(x *sentence) bool { return x.cues.Has(pack.CueSimpler) && x.cues.Has(pack.CueSynonym) })
}

// countsSynonyms finds a number of them that is written in figures.
func (s *session) countsSynonyms(x *sentence) bool {
	return x.cues.Has(pack.CueSynonym|pack.CueSimpler) && !isItem(x.text()) && bytes.ContainsAny(s.foldedOf(x), "23456789")
}

// extract wants the answer copied, or as short as can be: a question about a document is chat.
func (s *session) extract(r *Request) bool {
	if r.Question = s.findQuestion(); r.Question == "" && s.given == "" {
		return false
	}
	r.Content = s.findContent()
	cues, restricted := s.instructionCues(), s.isRestricted()
	copied := s.given != "" || s.says(s.copiesAnswer) || cues.Has(pack.CueExtract) && cues.Has(pack.CueShort)
	r.Verbatim = copied
	oneQuestion := strings.Count(r.Question, "?")+strings.Count(r.Question, "？") <= 1
	r.Bare = r.Content != "" && oneQuestion && (copied || cues.Has(pack.CueFrom)) && (restricted || s.isForm())
	switch {
	case len(r.Content) <= len(r.Question)/2:
		return false
	case copied:
		return restricted || s.isForm() && !cues.Has(pack.CueMore)
	default:
		labels := s.findLabels().labels
		return (cues.Has(pack.CueShort) || s.wantsBareFromPassage()) && s.isForm() && !cues.Has(extraCues) && (labels == nil || !s.allCommon(labels))
	}
}

// wantsBareFromPassage finds "Answer from the passage. No explanation." The rules of an assistant
// for documents have the same words, but are longer, or say what to use "only" or to do "if".
func (s *session) wantsBareFromPassage() bool {
	cues := s.instructionCues()
	return cues.Has(pack.CueBare) && !cues.Has(cueCondition) && s.setup.read+s.last.read <= closingBytes &&
		s.says(func(x *sentence) bool { return x.cues.Has(pack.CueFrom) && !x.cues.Has(pack.CueOnly|pack.CueWithout) })
}

// copiesAnswer tells "Copy the answer" from "Copy prices exactly" and "If you quote it, say so".
func (s *session) copiesAnswer(x *sentence) bool {
	if !x.cues.Has(pack.CueExtract) || x.cues.Has(cueCondition) && !x.cues.Has(formCues) {
		return false
	}
	s.headWords = s.heads.Find(s.headWords[:0], s.foldedOf(x))
	cues := s.instructionCues()
	return x.cues.Has(formCues) || !cues.Has(pack.CueMore) && (cues.Has(pack.CueBare) || s.hasBlank()) ||
		slices.ContainsFunc(s.headWords, func(word phrase.Match[pack.TaskField]) bool {
			const shortest = 3 // bytes: the heads "Q" and "A" are no words
			return (word.Value == pack.AnswerField || word.Value == pack.QuestionField) && word.End-word.Start >= shortest
		})
}

func (s *session) translate(r *Request) bool {
	r.Content, r.Language = s.findContent(), s.reading.Context
	return true
}

func (s *session) summarize(r *Request) bool {
	// In bytes. Anything shorter is the name of a book or a topic, unless the request is a form.
	const shortest, shortestInForm = 100, 40
	r.Content = s.findContent()
	return len(r.Content) >= shortest || len(r.Content) >= shortestInForm && s.isForm() || r.Content != "" && s.hasText
}
