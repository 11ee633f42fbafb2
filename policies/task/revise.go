package task

import (
	"slices"

	"glossa/internal/prose"
	"glossa/policies/pack"
)

// guessHeads takes the last head that no pack lists for that of the text, if no other head is.
func (s *session) guessHeads() {
	if s.count(pack.TextField) > 0 {
		return
	}
	for i := range slices.Backward(s.fields) {
		f := &s.fields[i]
		text := f.text()
		at, width := prose.IndexColon(text[:min(len(text), longestHead)])
		if f.kind != pack.NoField || at <= 0 || isItem(text) || wordsIn(withoutRemark(text[:at])) > inlineHeadWords {
			continue
		}
		value := f.last(len(text) - at - width).trimmed()
		if wordsIn(value.first(min(longestHead, value.size())).text()) > inlineHeadWords && !s.speaksOfTask(f.span) {
			*f = field{pack.TextField, text[:at], value}
			return
		}
	}
}

func (s *session) speaksOfTask(line span) bool {
	text := line.first(min(closingBytes, line.size())).text()
	return s.addresses(text) || s.glance(text[:sentenceEnd(text)]).Has(taskCues|formCues|cueSentiment|cueTranslate)
}

// demoteOrders makes an instruction of "Classify this review: good or bad", if the text comes later.
func (s *session) demoteOrders() {
	last := s.lastField(pack.TextField, nil)
	for i := range s.fields {
		if f := &s.fields[i]; f.kind == pack.TextField && f != last && last != nil && f.head != last.head && s.glance(f.head).Has(taskCues) {
			f.kind = pack.InstructionField
		}
	}
}

// demoteAnswers makes an instruction of "Output: only the label" and "Answer extraction: copy ...".
// An answer between two texts is an example's.
func (s *session) demoteAnswers() {
	afterText := false
	for i := range s.fields {
		f := &s.fields[i]
		afterText = afterText || f.kind == pack.TextField
		if f.kind == pack.AnswerField && (!afterText || i == len(s.fields)-1) && f.size() <= openingBytes && s.givesOrders(f, afterText) {
			f.kind = pack.InstructionField
		}
	}
}

// givesOrders tells an instruction from a hint at the answer's form, such as a list of labels.
func (s *session) givesOrders(f *field, afterText bool) bool {
	text := f.text()
	if afterText {
		return s.glance(text).Has(extraCues) && s.wholeList(text) == nil
	}
	return !f.isList() && s.addresses(text) && (sentenceEnd(text) < len(text) || s.wholeList(text) == nil)
}
