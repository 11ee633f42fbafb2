package task

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/policies/pack"
)

// A part is a piece of a sentence between the marks and words that part a list.
type part struct {
	text string
	// afterComma is set if only a comma came before it, which also parts clauses; afterOr if a word did.
	afterComma, afterOr bool
}

// split cuts text at list marks and at words for "or". Remarks in brackets stay whole.
func split(text string, ors []string) (parts []part) {
	next, start, depth := part{}, 0, 0
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		switch r {
		case '(', '（':
			depth++
		case ')', '）':
			depth = max(0, depth-1)
		}
		or := wordAt(text, at, ors)
		if depth > 0 || or == 0 && !isListMark(r) {
			at += size
			continue
		}
		if next.text = strings.TrimSpace(text[start:at]); next.text != "" {
			parts = append(parts, next)
			next = part{afterComma: r == ',' || r == '，' || r == ';' || r == '；'}
		}
		if or > 0 {
			next, size = part{afterOr: true}, or
		}
		at += size
		start = at
	}
	if next.text = strings.TrimSpace(text[start:]); next.text != "" {
		parts = append(parts, next)
	}
	return parts
}

func isListMark(r rune) bool {
	return r == ',' || r == '/' || r == '|' || r == ';' || r > unicode.MaxASCII && strings.ContainsRune("，、／｜；・،", r)
}

// wordAt returns the length of the longest of the words that stands at text[at], or 0.
func wordAt(text string, at int, words []string) (length int) {
	for _, word := range words {
		if word[0] != text[at] || len(word) <= length || !strings.HasPrefix(text[at:], word) {
			continue
		}
		end := at + len(word)
		last := end == len(text) || strings.ContainsRune(" ,.:?", rune(text[end]))
		first, _ := utf8.DecodeRuneInString(word)
		if isUnspaced(word) && (last || detect.ScriptOf(first) != detect.Hangul) || last && (at == 0 || text[at-1] == ' ') {
			length = len(word)
		}
	}
	return length
}

// grammarOf returns a language's words for lists, or else those of English.
func (v *vocabulary) grammarOf(speaker detect.Language) *pack.Tasks {
	for _, language := range [...]detect.Language{speaker, detect.English} {
		if p := v.library.Get(language); p != nil && p.Tasks != nil {
			return p.Tasks
		}
	}
	return &pack.Tasks{}
}

// longestList is in bytes, and holds mostLabels labels.
const longestList = 2 << 10

// wholeList returns the labels of a text that is nothing but a list of them.
func (s *session) wholeList(text string) (labels []string) {
	if text = strings.Trim(text, " .。[]{}<>【】"); len(text) > longestList {
		return nil
	}
	if inside, rest, ok := cutEnclosed(text); ok && rest == "" && len(inside)+len("（）") >= len(text) {
		text = inside
	}
	for _, p := range split(text, s.ors) {
		labels = append(labels, itemOf(p.text))
	}
	if !isLabelSet(labels) {
		return nil
	}
	return labels
}

// itemsOf returns the label that starts each line.
func itemsOf(lines string) (labels []string) {
	for line := range strings.Lines(lines) {
		if len(labels) > mostLabels {
			break
		}
		if line = strings.TrimSpace(line); line != "" {
			labels = append(labels, itemOf(line))
		}
	}
	return labels
}

// itemOf returns a label without its bullet and what describes it.
func itemOf(line string) string {
	label := withoutRemark(withoutBullet(line[:min(len(line), 2*longestHead)]))
	for _, mark := range [...]string{":", "：", " - ", " – ", "—", "=", "→", "->"} {
		label, _, _ = strings.Cut(label, mark)
	}
	return tidy(label)
}

// bracketedList returns the first list that stands in brackets.
func (s *session) bracketedList(text string) []string {
	for {
		inside, rest, ok := cutEnclosed(text)
		if !ok {
			return nil
		}
		if labels := s.wholeList(inside); labels != nil && (s.allCommon(labels) || !s.glance(inside).Has(pack.CueExample|pack.CueOnly|extraCues)) {
			return labels
		}
		text = rest
	}
}

func cutEnclosed(text string) (inside, rest string, ok bool) {
	at, width := openingBrackets.index(text)
	if at < 0 {
		return "", "", false
	}
	text = text[at+width:]
	if at, width = closingBrackets.index(text); at < 0 {
		return "", "", false
	}
	return text[:at], text[at+width:], true
}
