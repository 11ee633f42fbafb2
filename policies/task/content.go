package task

import (
	"slices"
	"strings"

	"glossa/policies/pack"
)

// findQuestion returns the labelled question, or else the last sentence that asks one.
func (s *session) findQuestion() string {
	if f := s.lastField(pack.QuestionField, &s.last); f != nil {
		return unwrapped(f.text())
	}
	for i, x := range slices.Backward(s.sentences) {
		if text := unquoted(x.text()); x.turn == &s.last && !x.cues.Has(taskCues|pack.CueBare) && isQuestion(text) && (x.role != quoted || s.isForm() || i > 0 && leadsIn(s.sentences[i-1].text())) {
			s.sentences[i].role = content
			return text
		}
	}
	if text := s.lastField(pack.TextField, nil); text != nil && text.turn.setup {
		return s.unlabelled()
	} else if text != nil {
		if cut := strings.LastIndexByte(text.text(), '\n'); cut > 0 && isQuestion(text.text()) {
			question := text.text()[cut+1:]
			text.end = text.start + cut
			return question
		}
	}
	return ""
}

// findContent returns the text that the task is about. Texts that follow one another with no
// answer between them count as one, as the documents of a search do.
func (s *session) findContent() string {
	last := s.lastField(pack.TextField, &s.last)
	if last == nil {
		if text := s.unlabelled(); text != "" {
			return text
		}
		if last = s.lastField(pack.TextField, nil); last == nil {
			return ""
		}
	}
	whole := last.span
	for _, f := range slices.Backward(s.fields) {
		if f.turn != last.turn || f.start >= last.start {
			continue
		}
		if f.kind != pack.TextField || f.start == f.end {
			break
		}
		whole.start, s.severalTexts = f.start, true
	}
	return unwrapped(whole.text())
}

// unlabelled finds content that has no head: a quotation, else the lines that hold no instruction,
// else the sentences that hold none.
func (s *session) unlabelled() string {
	s.measureLines()
	quotation := s.longestRun(func(x *sentence) bool { return x.role == quoted })
	lines := s.longestRun(func(x *sentence) bool { return x.role != content && !s.instructsIn(x.line) })
	found := lines
	if quotation.size() > lines.size() {
		found = quotation
	} else if lines.start == lines.end || s.limitsAnswerAtAnEnd(lines) {
		found = s.longestRun(func(x *sentence) bool { return x.role == undecided })
	}
	for i := range s.sentences {
		if x := &s.sentences[i]; x.turn == found.turn && x.start >= found.start && x.end <= found.end {
			x.role = content
		}
	}
	return unwrapped(found.text())
}

// limitsAnswerAtAnEnd reports whether a document's own line opens or closes with an instruction
// that limits the answer, as "One word only." does, and no other line instructs.
func (s *session) limitsAnswerAtAnEnd(document span) bool {
	const reach = 120 // bytes: two short sentences
	outside := func(x *sentence) bool {
		return x.turn != document.turn || x.end <= document.start || x.start >= document.end
	}
	return !s.says(outside) && s.says(func(x *sentence) bool {
		atAnEnd := x.end <= document.start+reach || x.start >= document.end-reach
		return atAnEnd && x.cues.Has(pack.CueBare|pack.CueOne)
	})
}

// instructsIn reports whether a line is part of the instruction. A long one that has cues only
// here and there is a document.
func (s *session) instructsIn(line int) bool {
	return s.instructing[line]*4 > s.fields[line].size()
}

func (s *session) measureLines() {
	s.instructing = append(s.instructing[:0], make([]int, len(s.fields))...)
	for i := range s.sentences {
		if x := &s.sentences[i]; x.role == instructs {
			s.instructing[x.line] += x.size()
		}
	}
}

// longestRun returns the longest stretch of the last turn whose sentences all qualify.
func (s *session) longestRun(qualifies func(*sentence) bool) span {
	longest, run := span{turn: &s.last}, span{}
	for i := range s.sentences {
		x := &s.sentences[i]
		if x.turn != &s.last || !qualifies(x) {
			run = span{}
			continue
		}
		if run.turn == nil {
			run = x.span
		}
		if run.end = x.end; run.size() > longest.size() {
			longest = run
		}
	}
	return longest
}

// unwrapped strips quotation marks that enclose the whole of a text.
func unwrapped(text string) string {
	text = strings.TrimRight(strings.TrimSpace(text), " |")
	if strings.HasPrefix(text, `"`) {
		text = strings.TrimRight(text, ",}") // a value in JSON
	}
	if inner := unquoted(text); !strings.HasPrefix(text, inner) && !strings.HasSuffix(text, inner) && text[0] != '*' {
		return inner
	}
	return text
}
