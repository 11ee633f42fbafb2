package task

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"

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
	return r.Word != "" && (r.Bare || !cues.Has(cueRework) || s.isRestricted()) || r.Content != "" && cues.Has(pack.CueOne) && cues.Has(pack.CueOnly|pack.CueBare)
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

func (s *session) classify(r *Request) bool {
	found := s.findLabels()
	if found.labels == nil && s.given == "" {
		return false
	}
	labels, lettered := withoutLetters(found.labels) // Then the answer may as well be a letter.
	found.labels = labels
	r.Labels, r.Sentiment, r.Content = found.labels, s.sentiment(found.labels), s.findContent()
	if f := s.lastField(pack.QuestionField, &s.last); r.Content == "" && f != nil {
		r.Content = unwrapped(f.text())
	}
	oneText := r.Content != "" && !s.severalTexts && !isItem(r.Content)
	certain := r.Labels != nil && (!lettered || s.says(asksForLabelAlone)) && (!found.mentioned || r.Sentiment[0] != "" && !s.says(hasCodes(r.Labels)))
	// With no limit on the answer, "classify it as a or b and ..." goes on to ask for more.
	goesOn := found.cues.Has(cueBreak) && !found.cues.Has(cueCondition) || !s.hasText && s.setup.read > closingBytes
	r.Bare = oneText && certain && (s.isRestricted() || s.isForm() && !goesOn)
	return r.Content != "" && s.isChoice(found, r.Sentiment[0] != "")
}

func asksForLabelAlone(x *sentence) bool {
	return x.cues.Has(pack.CueClassify) && x.cues.Has(pack.CueBare|pack.CueOnly)
}

// isChoice reports whether the answer is to be one of the labels. A system prompt lists and
// quotes much else, so it takes more where no field marks the request as a form.
func (s *session) isChoice(found offer, sentiments bool) bool {
	cues, marked := s.instructionCues(), s.hasText || s.hasBlank()
	offered := found.cues.Has(pack.CueClassify|formCues|cueQuestion) || s.hasBlank() || marked && found.cues.Has(cueReply) ||
		cues.Has(pack.CueBare) && (marked || cues.Has(pack.CueClassify))
	switch {
	case !offered:
		return marked && cues.Has(pack.CueClassify) && !found.mentioned
	case (cues | found.cues).Has(pack.CueClassify):
		return true
	case cues.Has(pack.CueMore|cueRework) && !found.cues.Has(formCues|cueQuestion):
		return false
	case marked && found.cues.Has(cueReply) && allCodes(found.labels) && !s.namesLanguages():
		return true
	case marked && (sentiments || found.cues.Has(cueReply) && s.count(pack.QuestionField) == 0 && s.allCommon(found.labels)):
		return true
	case found.mentioned || !s.isRestricted():
		return sentiments && cues.Has(pack.CueBare)
	case s.allCommon(found.labels):
		return marked || found.cues.Has(cueQuestion|pack.CueBare|pack.CueOnly) || found.cues.Has(cueReply) && !found.cues.Has(pack.CueWithout)
	case s.count(pack.QuestionField) > 0 && s.hasText || s.namesLanguages():
		return false
	default:
		return marked && found.cues.Has(formCues|cueReply|cueQuestion|cueCondition) ||
			found.cues.Has(pack.CueOne) && (found.cues.Has(cueReply|pack.CueOnly) || cues.Has(pack.CueBare))
	}
}

// namesLanguages reports whether a list may be of the languages to answer in.
func (s *session) namesLanguages() bool {
	return s.reading.Explicit && s.reading.Rule != reading.ByHeader && s.reading.Rule != reading.BySetting ||
		slices.Contains([]reading.Rule{reading.AnySeveral, reading.AnyUnclearMention, reading.AnyConflict}, s.reading.Rule)
}

// hasCodes tests whether a sentence that mentions sentiments has figures or other words in
// capitals, which may be the real labels: "POS if it is positive".
func hasCodes(labels []string) func(*sentence) bool {
	return func(x *sentence) bool {
		words := strings.FieldsFunc(x.text(), func(r rune) bool { return !unicode.Is(unicode.Latin, r) && !unicode.IsDigit(r) })
		return x.cues.Has(cueSentiment) && slices.ContainsFunc(words, func(word string) bool {
			return word == strings.ToUpper(word) && !slices.Contains(labels, word)
		})
	}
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
