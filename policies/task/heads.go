package task

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/phrase"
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
	head := strings.Trim(line, "#*=-[]【】■ ")
	if len(line) > longestHead || len(head) == len(line) || isItem(line) || !strings.HasSuffix(line, head) && strings.HasPrefix(line, head) {
		return "", pack.NoField
	}
	if at, _ := indexAny(head, ":：]】"); at >= 0 || wordsIn(head) > lineHeadWords {
		return "", pack.NoField
	}
	return head, s.kindOf(head)
}

// cutHead cuts a line at its first head. The field's span is the rest of the line.
func (s *session) cutHead(line span, startsLine bool) (before span, next field, ok bool) {
	text := line.text()
	if head, rest, found := cutBracketed(text); found && startsLine && s.kindOf(head) != pack.NoField {
		return span{line.turn, line.start, line.start}, field{s.kindOf(head), head, span{line.turn, line.end - len(rest), line.end}}, true
	}
	for from := 0; ; {
		if from > edgeBytes && from < len(text)-edgeBytes {
			from = len(text) - edgeBytes
		}
		at, width := indexColon(text[from:])
		if at < 0 {
			return line, field{}, false
		}
		colon := from + at
		start, most := from+headStart(text[from:colon]), inlineHeadWords
		if start == 0 && startsLine {
			most = lineHeadWords
		}
		head := text[start:colon]
		if name := withoutRemark(head); len(head) <= longestHead && (start > from || most == lineHeadWords) && wordsIn(strings.Trim(name, "#*- ")) <= most {
			if kind := s.kindOf(name); kind != pack.NoField && !s.isListedLabel(line, head) {
				rest := text[colon+width:]
				if strings.Count(head, "**") == 1 {
					rest = strings.TrimPrefix(rest, "**")
				}
				return span{line.turn, line.start, line.start + start}, field{kind, head, span{line.turn, line.end - len(rest), line.end}}, true
			}
		}
		from = colon + width
	}
}

// isListedLabel tells "- question: the customer asks" in a list of labels from a field.
func (s *session) isListedLabel(line span, head string) bool {
	open := s.openField(line.turn)
	return isItem(head) && open != nil && (open.kind == pack.LabelsField || open.kind == pack.NoField && isItem(open.text()))
}

func cutBracketed(line string) (head, rest string, ok bool) {
	for _, pair := range [...][2]string{{"[", "]"}, {"【", "】"}} {
		if inside, opens := strings.CutPrefix(line, pair[0]); opens {
			head, rest, ok = strings.Cut(inside, pair[1])
			return head, strings.TrimLeft(rest, ":： "), ok && len(head) <= longestHead && wordsIn(head) <= inlineHeadWords
		}
	}
	return "", "", false
}

// indexColon looks for a wide colon only as far as the first plain one, so that repeated calls stay linear.
func indexColon(text string) (at, width int) {
	const stride = 512
	for from := 0; from < len(text); from += stride {
		window := text[from:min(len(text), from+stride+2)]
		plain := strings.IndexByte(window, ':')
		if plain >= 0 {
			window = window[:plain]
		}
		if wide := strings.Index(window, "："); wide >= 0 {
			return from + wide, len("：")
		}
		if plain >= 0 {
			return from + plain, 1
		}
	}
	return -1, 0
}

func indexAny(text, marks string) (at, width int) {
	if at = strings.IndexAny(text, marks); at >= 0 {
		_, width = utf8.DecodeRuneInString(text[at:])
	}
	return at, width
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

func withoutRemark(text string) string {
	if at, _ := indexAny(text, "(（"); at > 0 {
		return text[:at]
	}
	return text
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
