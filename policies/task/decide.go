package task

import (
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
	for _, task := range [...]reading.Task{reading.Choose, reading.Simplify, reading.Extract, reading.Classify, reading.Translate, reading.Summarize} {
		if task != s.given && (s.given != "" || !s.isCued(task, cues)) {
			continue
		}
		s.saved = append(s.saved[:0], s.sentences...)
		request := Request{Task: task}
		found := s.findParts(&request)
		s.settleForm(&request)
		if s.given != "" || found && (request.Bare || !s.yields(task, cues)) {
			return s.complete(request)
		}
		copy(s.sentences, s.saved)
	}
	return Request{Task: cmp.Or(s.given, reading.Chat)}
}

func (s *session) isCued(task reading.Task, cues pack.TaskCue) bool {
	const optionLines = 3 // a question and two options
	switch task {
	case reading.Choose:
		return cues.Has(pack.CueChoose) || s.count(pack.LabelsField) > 0 || s.count(pack.NoField) >= optionLines && s.isRestricted()
	case reading.Simplify:
		return cues.Has(pack.CueSimpler) && (cues.Has(pack.CueSynonym) || s.count(pack.WordField) > 0)
	case reading.Extract:
		return cues.Has(pack.CueExtract|pack.CueShort) || s.wantsBareFromPassage()
	case reading.Classify:
		return cues.Has(pack.CueClassify|formCues|cueSentiment) || s.count(pack.LabelsField) > 0 ||
			(s.hasBlank() || s.hasText && cues.Has(cueReply)) && s.count(pack.QuestionField) == 0
	case reading.Translate:
		// The policies take the expected language for the target, so it must not be a mere guess.
		return s.presumed != "" || cues.Has(cueTranslate) && s.isForm() && (s.reading.Explicit || s.reading.Expected == detect.Unknown)
	default:
		return cues.Has(pack.CueSummarize)
	}
}

// yields reports whether a task that is not bare gives way: an article to summarise or translate has cues by chance.
func (s *session) yields(task reading.Task, cues pack.TaskCue) bool {
	return task != reading.Translate && task != reading.Summarize && (s.presumed != "" || cues.Has(pack.CueSummarize))
}

// isRestricted reports whether the instruction limits the answer's form. In a long one, a word
// such as "only" must stand beside the task, since it may be about anything else.
func (s *session) isRestricted() bool {
	const short = 480 // bytes: a few sentences
	return s.hasBlank() || s.given != "" && s.isTerse() || s.says(func(x *sentence) bool {
		return x.cues.Has(pack.CueBare) || x.cues.Has(formCues) && (x.cues.Has(taskCues|cueSentiment) || x.turn.owner().read <= short || !x.turn.setup)
	})
}

// isTerse reports whether the request is fields, perhaps with options, and no instruction.
func (s *session) isTerse() bool {
	return s.setup.text == "" && s.count(pack.TextField)+s.count(pack.QuestionField) > 0 &&
		!s.says(func(x *sentence) bool { return x.turn.of == nil && withoutLetter(x.text()) == x.text() })
}

// says reports whether any sentence of the instruction passes a test.
func (s *session) says(test func(*sentence) bool) bool {
	for i := range s.sentences {
		if x := &s.sentences[i]; x.role == instructs && test(x) {
			return true
		}
	}
	return false
}

// isForm reports whether the request looks like an app's: its content is labelled, or has a turn to itself.
func (s *session) isForm() bool {
	return s.count(pack.TextField) > 0 || s.hasBlank() || s.setup.weight > s.last.weight
}

// settleForm notes what the request asks for beside the answer, and takes back Bare if there is any such thing.
func (s *session) settleForm(r *Request) {
	cues := s.instructionCues()
	r.JSON = s.reading.Conversation.JSON || cues.Has(pack.CueJSON) || s.shows(`{"`)
	r.Explained = cues.Has(pack.CueMore)
	r.Bare = r.Bare && !r.JSON && !s.asksForMore(cues)
}

// complete adds what is found in the same way for every task.
func (s *session) complete(r Request) Request {
	r.OwnExamples = s.earlierAnswers || s.hasExamples()
	r.Demanded = r.Bare && (r.Verbatim || r.Task != reading.Extract) && s.says(func(x *sentence) bool { return s.demands(x, &r) })
	r.Escape = s.says(func(x *sentence) bool {
		return x.cues.Has(cueCondition) && !x.cues.Has(taskCues) && !names(x, r.Labels)
	})
	r.Instruction = s.instructionLanguage()
	if r.Language == detect.Unknown {
		r.Language = s.languageOf([]detect.Language{s.reading.Context, r.Instruction}, r.Content, r.Question, r.Word)
	}
	if r.Task == reading.Classify && r.Labels != nil {
		r.LabelLanguage = s.LabelLanguage(r.Labels, r.Instruction, r.Language)
	}
	return r
}

// asksForMore also holds where we cannot tell, because some of the instruction was not read.
func (s *session) asksForMore(cues pack.TaskCue) bool {
	unread := s.setup.skimmed || s.last.skimmed && s.hasText
	return cues.Has(extraCues|pack.CueSummarize) || s.shows("</", `>"`) || s.unusual || unread
}

// shows finds a pattern for the answer by its marks, as in {"label": ...} or <label></label>.
func (s *session) shows(marks ...string) bool {
	return slices.ContainsFunc(s.sentences, func(x sentence) bool {
		return x.role != content && x.turn.of == nil && slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(x.opening(), mark) })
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

// demands reports whether a sentence limits the answer to what the task yields. "Reply with the title only" does not.
func (s *session) demands(x *sentence, r *Request) bool {
	if r.Task != reading.Classify {
		return x.cues.Has(pack.CueBare) || x.cues.Has(pack.CueOnly|pack.CueOne) && x.cues.Has(cueReply|taskCues)
	}
	limits := x.cues.Has(pack.CueBare) || x.cues.Has(formCues) && x.cues.Has(cueReply)
	return limits && (x.cues.Has(pack.CueClassify|pack.CueOne) || names(x, r.Labels) || r.Sentiment[0] != "")
}

func names(x *sentence, labels []string) bool {
	return slices.ContainsFunc(labels, func(label string) bool { return strings.Contains(x.text(), label) })
}
