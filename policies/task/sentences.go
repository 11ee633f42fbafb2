package task

import (
	"strings"

	"glossa/policies/pack"
)

// A sentence is a piece of a turn that may be part of the instruction. A colon ends one too.
type sentence struct {
	span
	// line is the index of its field.
	line int
	role role
	// folded and matches are ranges of the session's buffers.
	folded, matches [2]int
	cues            pack.TaskCue
}

// opening bounds the work on a sentence that is really a document.
func (x *sentence) opening() string { return x.first(min(x.size(), openingBytes)).text() }

// A role says what a sentence is there for.
type role uint8

const (
	undecided role = iota
	instructs
	quoted // a long quotation
	content
)

const (
	// longestPhrase is the most words that a label, or a word to simplify, may have.
	longestPhrase = 4
	// openingBytes and closingBytes are how much of a long line is read for cues: an instruction
	// stands at its start or its end.
	openingBytes, closingBytes = 640, 240
	// mostBytes bounds what is read of one turn, but for its last lines.
	mostBytes = 2 << 10
	lastLines = 4
)

// readSentences splits all that may be instruction into sentences, and finds their cues.
func (s *session) readSentences() {
	s.hasText = s.lastField(pack.TextField, &s.last) != nil
	for i := range s.fields {
		f := &s.fields[i]
		if f.head != "" && (f.kind != pack.AnswerField || s.isBlank(f)) {
			s.addHead(f, i)
		}
		switch f.kind {
		case pack.NoField, pack.InstructionField:
			s.addSentences(f.span, i, undecided)
		case pack.TextField:
			s.peel(f, i)
		case pack.WordField, pack.QuestionField, pack.LabelsField:
			s.peelSentences(f, i)
		default:
		}
	}
}

// peelSentences takes an instruction off a short field's line: "Question: Who? Copy the answer."
func (s *session) peelSentences(f *field, line int) {
	text := f.text()
	if len(text) > openingBytes || strings.Contains(text, "\n") {
		return
	}
	value, _, _ := strings.Cut(text[:sentenceEnd(text)], " | ")
	if f.kind == pack.QuestionField && !isQuestion(value) {
		return
	}
	if rest := f.last(len(text) - len(value)).trimmed(); rest.size() > 0 && s.addresses(rest.text()) {
		f.span = f.first(len(value))
		s.addSentences(rest, line, instructs)
	}
}

func (s *session) addHead(f *field, line int) {
	s.headTurns = append(s.headTurns, turn{text: f.head, setup: f.turn.setup, of: f.turn})
	s.addSentence(span{&s.headTurns[len(s.headTurns)-1], 0, len(f.head)}, line, instructs)
}

// peel takes an instruction off the end of a text field, which has no mark where it stops.
func (s *session) peel(f *field, line int) {
	for range lastLines {
		text := f.text()
		window := text[max(0, len(text)-openingBytes):]
		cut := strings.LastIndexByte(window, '\n')
		if cut < 0 || f.head == "" {
			return
		}
		last := span{f.turn, f.end - len(window) + cut, f.end}
		if !s.addresses(last.text()) {
			return
		}
		f.span = span{f.turn, f.start, last.start}.trimmed()
		s.addSentences(last.trimmed(), line, instructs)
	}
}

func (s *session) addSentences(line span, index int, r role) {
	text := line.text()
	if line.turn.read > mostBytes && index < len(s.fields)-lastLines {
		s.sentences = append(s.sentences, sentence{span: line, line: index, role: r})
		line.turn.skimmed = true
		return
	}
	if opening, closing := s.reach(line.turn); len(text) > opening+closing+2*sentenceSlack {
		middle := span{line.turn, line.start + sentenceStart(text, opening), line.start + sentenceStart(text, len(text)-closing-sentenceSlack)}
		s.addAroundQuotations(span{line.turn, line.start, middle.start}, index, r)
		s.sentences = append(s.sentences, sentence{span: middle, line: index, role: r})
		line.start, line.turn.skimmed = middle.end, true
	}
	s.addAroundQuotations(line, index, r)
}

// reach returns how much of each end of a long line is read: little once the setup has said what
// to do and how to answer, and much where the line can only be instruction.
func (s *session) reach(t *turn) (opening, closing int) {
	if t.setup || s.hasText {
		return mostBytes, closingBytes
	}
	if s.setup.read > 0 && t.read == 0 {
		if cues := unionOf(s.matches); cues.Has(taskCues) && cues.Has(pack.CueBare) {
			return sentenceSlack, sentenceSlack
		}
	}
	return openingBytes, closingBytes
}

func (s *session) addAroundQuotations(line span, index int, r role) {
	line.turn.read += line.size()
	text, from := line.text(), 0
	for start, end := range quotations(text) {
		if quotation := text[start:end]; wordsIn(unquoted(quotation)) > longestPhrase || endsSentence(unquoted(quotation)) && wordsIn(quotation) > 1 {
			s.addPlain(span{line.turn, line.start + from, line.start + start}, index, r)
			s.sentences = append(s.sentences, sentence{span: span{line.turn, line.start + start, line.start + end}, line: index, role: quoted})
			from = end
		}
	}
	s.addPlain(span{line.turn, line.start + from, line.end}, index, r)
}

func (s *session) addPlain(rest span, index int, r role) {
	for rest.start < rest.end {
		end := rest.start + sentenceEnd(rest.text())
		if one := (span{rest.turn, rest.start, end}).trimmed(); one.start < one.end {
			s.addSentence(one, index, r)
		}
		rest.start = end
	}
}
