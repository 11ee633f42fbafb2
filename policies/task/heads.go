package task

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/phrase"
	"glossa/internal/prose"
	"glossa/policies/pack"
)

const (
	// longestHead is in bytes, and holds a few words with a remark in brackets.
	longestHead = 96
	// A head that starts a line has at most lineHeadWords. One inside a line has fewer, since
	// prose has colons too.
	lineHeadWords, inlineHeadWords = 4, 2
)

// heading reads a line such as "## Passage" or "[Question]".
func (s *session) heading(line string) (string, pack.TaskField) {
	if len(line) > longestHead {
		return "", pack.NoField
	}
	head := strings.Trim(line, "#*=-[]【】■ ")
	if len(head) == len(line) || isItem(line) || !strings.HasSuffix(line, head) && strings.HasPrefix(line, head) {
		return "", pack.NoField
	}
	if at, _ := endsHead.index(head); at >= 0 || wordsIn(head) > lineHeadWords {
		return "", pack.NoField
	}
	return head, s.kindOf(head)
}

// cutHead cuts a line at its first head. The field's span is the rest of the line.
func (s *session) cutHead(line span, startsLine bool) (before span, next field, ok bool) {
	text := line.text()
	if head, rest, found := cutMarked(text); found && startsLine && s.kindOf(head) != pack.NoField {
		return line.first(0), field{s.kindOf(head), head, line.last(len(rest))}, true
	}
	for from := 0; ; {
		if from > edgeBytes {
			from = max(from, len(text)-edgeBytes)
		}
		at, width := prose.IndexColon(text[from:])
		if at < 0 {
			return line, field{}, false
		}
		start := from + headStart(text[from:from+at])
		head, rest := text[start:from+at], text[from+at+width:]
		kind := s.kindAt(line, head, startsLine && start == 0, start > from)
		if kind == pack.NoField && start == 0 && endsTurn(line, rest) && wordsIn(withoutRemark(head)) <= inlineHeadWords {
			kind = pack.AnswerField // whatever it is called
		}
		if kind != pack.NoField {
			if strings.Count(head, "**") == 1 {
				rest = strings.TrimPrefix(rest, "**")
			}
			return line.first(start), field{kind, head, line.last(len(rest))}, true
		}
		from += at + width
	}
}

// endsTurn reports whether a line is the last of several in the last turn, with nothing after its colon.
func endsTurn(line span, afterColon string) bool {
	return line.start > 0 && !line.turn.setup && strings.Trim(afterColon, "* ") == "" && strings.TrimSpace(line.turn.text[line.end:]) == ""
}

// kindAt is kindOf for words before a colon, which must start a line or a sentence and be few.
func (s *session) kindAt(line span, head string, startsLine, startsSentence bool) pack.TaskField {
	if len(head) > longestHead || s.isListedLabel(line, head) {
		return pack.NoField
	}
	name := strings.Trim(withoutRemark(head), "#*- ")
	words := wordsIn(name)
	if startsLine && words <= lineHeadWords {
		return s.kindOf(name)
	}
	if !startsSentence || words > inlineHeadWords {
		return pack.NoField
	}
	kind := s.kindOf(name)
	if (kind == pack.ExampleField || kind == pack.InstructionField) && s.isInText(line) {
		return pack.NoField // "For example: ..." in a passage
	}
	return kind
}

func (s *session) isInText(line span) bool {
	open := s.openField(line.turn)
	return open != nil && open.kind == pack.TextField
}

// isListedLabel tells "- question: the customer asks" in a list of labels from a field.
func (s *session) isListedLabel(line span, head string) bool {
	open := s.openField(line.turn)
	return isItem(head) && open != nil && (open.isList() || open.kind == pack.NoField && isItem(open.text()))
}

// cutMarked reads a head that has no colon: "[Text] ..." or "text = ...".
func cutMarked(line string) (head, rest string, ok bool) {
	opening, closer := line[:min(len(line), longestHead)], "="
	if strings.HasPrefix(line, "[") {
		closer = "]"
	} else if strings.HasPrefix(line, "【") {
		closer = "】"
	}
	head, _, ok = strings.Cut(opening, closer)
	if !ok || strings.ContainsAny(head, ":：") || wordsIn(head) > inlineHeadWords {
		return "", "", false
	}
	return head, strings.TrimLeft(line[len(head)+len(closer):], ":： "), true
}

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

// headStart returns where the last sentence of text starts, or 0 if that is too far back for a head.
func headStart(text string) int {
	depth := 0
	for at := len(text); at > 0 && len(text)-at <= longestHead; {
		r, size := utf8.DecodeLastRuneInString(text[:at])
		switch r {
		case ')', '）':
			depth++
		case '(', '（':
			depth--
		case '。', '？', '！', '；', '｜', '，', '」':
			if depth == 0 && at < len(text) {
				return at
			}
		case '.', '?', '!', '|', ';', '"', '”', '»', '/', ',', '—':
			if depth == 0 && at+1 < len(text) && text[at] == ' ' {
				return at
			}
		}
		at -= size
	}
	return 0
}

// kindOf returns the kind of field that a head names. A word inside a longer one does not count.
func (s *session) kindOf(head string) pack.TaskField {
	s.scratch = phrase.Fold(s.scratch[:0], head)
	s.headWords = s.heads.Find(s.headWords[:0], s.scratch)
	kind, covered := pack.NoField, phrase.Match[pack.TaskField]{}
	for _, word := range s.headWords {
		if word.End > covered.End {
			covered = word
		}
		if word.Start == covered.Start && word.End == covered.End {
			kind = max(kind, word.Value)
		}
	}
	return kind
}
