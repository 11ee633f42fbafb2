package task

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/pack"
	"glossa/policies/reading"
)

// decide tries each task whose cues the instruction has, the most specific first.
func (s *session) decide() Request {
	cues := s.instructionCues()
	for _, rule := range [...]struct {
		task  reading.Task
		cued  bool
		parts func(*Request) bool
	}{
		{reading.Choose, cues.Has(pack.CueChoose|formCues) || s.hasBlank() || s.count(pack.LabelsField) > 0, s.choose},
		{reading.Simplify, cues.Has(pack.CueSimpler) && (cues.Has(pack.CueSynonym) || s.count(pack.WordField) > 0), s.simplify},
		{reading.Extract, cues.Has(pack.CueExtract) || cues.Has(pack.CueBare), s.extract},
		{reading.Classify, cues.Has(pack.CueClassify|formCues|cueSentiment) || s.count(pack.LabelsField) > 0, s.classify},
		{reading.Translate, s.presumed != "" || cues.Has(cueTranslate) && s.isForm() && (s.reading.Explicit || s.reading.Expected == detect.Unknown), s.translate},
		{reading.Summarize, cues.Has(pack.CueSummarize), s.summarize},
	} {
		if s.given != rule.task && (s.given != "" || !rule.cued) {
			continue
		}
		s.saved = append(s.saved[:0], s.sentences...)
		request := Request{Task: rule.task}
		found := rule.parts(&request)
		if s.given != "" || found && (request.Bare || s.presumed == "" || s.presumed == rule.task) {
			return s.complete(request)
		}
		copy(s.sentences, s.saved)
	}
	return Request{Task: cmp.Or(s.given, reading.Chat)}
}

func (s *session) content() string {
	s.measureLines()
	return s.findContent()
}

// isForm reports whether the request looks like an app's: its content is labelled, or has a turn to itself.
func (s *session) isForm() bool {
	return s.count(pack.TextField) > 0 || s.hasBlank() || s.setup.weight > s.last.weight
}

func (s *session) choose(r *Request) bool {
	cues := s.instructionCues()
	r.Labels = optionsIn(s.last.text, cues.Has(pack.CueChoose) && (cues.Has(formCues) || s.hasBlank()))
	if r.Labels == nil && s.given == "" {
		return false
	}
	r.Question = s.findQuestion()
	r.Content = r.Question
	if s.lastField(pack.TextField, &s.last) != nil || r.Question == "" {
		r.Content = s.content()
	}
	r.Bare = r.Labels != nil && (cues.Has(formCues) || s.hasBlank())
	return cues.Has(pack.CueChoose) || len(r.Labels) > 2 && (s.hasBlank() || r.Question != "") && !cues.Has(pack.CueClassify)
}

func (s *session) simplify(r *Request) bool {
	r.Word, r.Content = s.findWord()
	if r.Content == "" || s.count(pack.TextField) > 0 {
		r.Content = s.content()
	}
	if r.Word == "" {
		r.Word = cmp.Or(appendMarked(nil, r.Content)...)
	}
	cues := s.instructionCues()
	r.Bare = r.Word != "" && r.Content != "" && (cues.Has(formCues) || s.hasBlank() || s.count(pack.WordField) > 0) && !s.countsMany()
	return r.Word != "" || r.Content != "" && cues.Has(pack.CueOne) && cues.Has(pack.CueOnly|pack.CueBare)
}

// countsMany finds a number of synonyms that is written in figures.
func (s *session) countsMany() bool {
	return slices.ContainsFunc(s.sentences, func(x sentence) bool {
		return x.role == instructs && x.cues.Has(pack.CueSynonym|pack.CueSimpler) && !isItem(x.text()) && bytes.ContainsAny(s.foldedOf(&x), "23456789")
	})
}

func (s *session) extract(r *Request) bool {
	if r.Question = s.findQuestion(); r.Question == "" && s.given == "" {
		return false
	}
	r.Content = s.content()
	cues := s.instructionCues()
	copied := cues.Has(pack.CueExtract) || s.given != ""
	asked := strings.Count(r.Question, "?") + strings.Count(r.Question, "？")
	r.Bare = r.Content != "" && asked <= 1 && (copied || cues.Has(pack.CueFrom)) && (cues.Has(formCues) || s.isForm())
	if !copied {
		if labels, listed := s.findLabels(); listed && s.allCommon(labels) {
			return false
		}
	}
	return len(r.Content) > len(r.Question)/2 && (copied && (!cues.Has(pack.CueMore) || cues.Has(formCues) || s.hasBlank()) || s.isForm() && !cues.Has(extraCues))
}

func (s *session) classify(r *Request) bool {
	labels, listed := s.findLabels()
	if labels == nil && s.given == "" {
		return false
	}
	r.Labels, r.Content = labels, s.content()
	if f := s.lastField(pack.QuestionField, &s.last); r.Content == "" && f != nil {
		r.Content = unwrapped(f.text())
	}
	r.Sentiment = s.sentiment(labels)
	cues := s.instructionCues()
	restricted := cues.Has(formCues) || s.hasBlank()
	oneText := r.Content != "" && !s.severalTexts && !isItem(r.Content)
	r.Bare = labels != nil && oneText && (restricted || s.isForm()) && (listed || r.Sentiment[0] != "" && !s.hasCodes(labels))
	cued := cues.Has(pack.CueClassify) || s.count(pack.LabelsField) > 0
	return r.Content != "" && (cued || r.Sentiment[0] != "" && (restricted || s.isForm()) || listed && restricted && (s.isForm() || s.allCommon(labels)))
}

// hasCodes reports whether a sentence that mentions sentiments has other words in capitals, which
// may be the real labels: "POS if it is positive".
func (s *session) hasCodes(labels []string) bool {
	return slices.ContainsFunc(s.sentences, func(x sentence) bool {
		if x.role != instructs || !x.cues.Has(cueSentiment) {
			return false
		}
		for word := range strings.FieldsFuncSeq(x.text(), func(r rune) bool { return r > 'z' || r < '0' }) {
			if word == strings.ToUpper(word) && !slices.Contains(labels, word) {
				return true
			}
		}
		return false
	})
}

func (s *session) translate(r *Request) bool {
	r.Content, r.Language = s.content(), s.reading.Context
	return true
}

func (s *session) summarize(r *Request) bool {
	const shortest = 100 // bytes: anything less is the name of a book or a topic
	r.Content = s.content()
	return len(r.Content) >= shortest || r.Content != "" && s.count(pack.TextField) > 0
}

// complete adds what is found in the same way for every task.
func (s *session) complete(r Request) Request {
	cues := s.instructionCues()
	r.JSON = s.reading.Conversation.JSON || cues.Has(pack.CueJSON) || s.showsJSON()
	unread := s.setup.skimmed && s.lastField(pack.TextField, &s.setup) == nil
	r.Bare = r.Bare && !r.JSON && (!cues.Has(extraCues | cueTranslate)) && !s.unusual && !unread
	r.OwnExamples = s.earlierAnswers || s.hasExamples()
	r.Instruction = s.instructionLanguage()
	if r.Language == detect.Unknown {
		r.Language = s.languageOf([]detect.Language{s.reading.Context, r.Instruction}, r.Content, r.Question, r.Word)
	}
	if r.Task == reading.Classify && r.Labels != nil {
		r.LabelLanguage = s.labelLanguage(r.Labels, r.Instruction, r.Language)
	}
	return r
}

// showsJSON finds a pattern for the answer, such as {"label": ...}.
func (s *session) showsJSON() bool {
	return slices.ContainsFunc(s.sentences, func(x sentence) bool {
		return x.role != content && x.matches[1] > 0 && strings.Contains(x.text(), `{"`)
	})
}

func (s *session) instructionLanguage() detect.Language {
	if s.setup.weight > s.last.weight {
		return s.setup.speaker
	}
	if s.last.weight > 0 && s.presumed == "" {
		return s.last.speaker
	}
	return cmp.Or(s.reading.Instruction, s.last.speaker)
}
