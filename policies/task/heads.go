package task

import (
	"strings"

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
