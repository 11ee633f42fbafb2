package task

import (
	"iter"
	"slices"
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
		if r == '(' || r == '（' {
			depth++
		} else if r == ')' || r == '）' {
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

// bracketedList returns the first list that stands in brackets.
func (s *session) bracketedList(text string) []string {
	for {
		inside, rest, ok := cutEnclosed(text)
		if !ok {
			return nil
		}
		if labels := s.wholeList(inside); labels != nil && !s.glance(inside).Has(pack.CueExample|pack.CueWithout|pack.CueOnly) || labels != nil && s.allCommon(labels) {
			return labels
		}
		text = rest
	}
}

func cutEnclosed(text string) (inside, rest string, ok bool) {
	at, width := indexAny(text, "([{<（【")
	if at < 0 {
		return "", "", false
	}
	text = text[at+width:]
	if at, width = indexAny(text, ")]}>）】"); at < 0 {
		return "", "", false
	}
	return text[:at], text[at+width:], true
}

// listWithin returns the last list inside a sentence, as in "Sort it into billing, delivery or other, please".
func (s *session) listWithin(text string, speaker detect.Language) (last []string) {
	grammar := s.grammarOf(speaker)
	var run []string
	sure, closed := false, false // the run has more than commas; it has had its "or"
	finish := func() {
		if (len(run) > 2 || len(run) == 2 && sure) && (last == nil || s.allCommon(run) || !s.allCommon(last)) {
			last = run
		}
		run, sure, closed = nil, false, false
	}
	for _, p := range split(text, grammar.Or) {
		item := tidy(withoutRemark(p.text))
		if closed && p.afterComma {
			finish()
		}
		if run != nil {
			label := s.firstLabel(item, grammar.Edges)
			if label != "" && (label == item || !p.afterComma || len(run) > 1 && s.isCommon(label)) {
				run, sure, closed = append(run, label), sure || !p.afterComma, p.afterOr
			}
			if label == item {
				continue
			}
			finish()
		}
		if label := s.lastLabel(item, grammar.Edges); label != "" {
			run = []string{label}
		}
	}
	finish()
	return last
}

// listWords is the most words of a label that only the words around it delimit.
const listWords = 2

// firstLabel returns the label that text starts with, or nothing.
func (s *session) firstLabel(text string, edges []string) string {
	if len(text) <= longestHead && s.isCommon(text) {
		return text
	}
	opening := text[:min(len(text), longestHead/3)]
	for cut := range cuts(opening) {
		if label := tidy(text[:cut]); utf8.RuneCountInString(label) > 1 && s.isCommon(label) && s.glance(label).Has(cueSentiment) {
			return label
		}
	}
	end := 0
	for end < len(text) && end <= longestHead && wordAt(text, end, edges) == 0 {
		end++
	}
	if label := tidy(text[:end]); wordsIn(label) <= listWords && !s.glance(label).Has(taskCues|formCues) {
		return label
	}
	return ""
}

// lastLabel returns the label that text ends with, or nothing.
func (s *session) lastLabel(text string, edges []string) string {
	tail := text[max(0, len(text)-longestHead/2):]
	if s.isCommon(tail) {
		return tail
	}
	for cut := range cuts(tail) {
		if label := tidy(tail[cut:]); s.isCommon(label) {
			return label
		}
	}
	for at := len(text) - 1; at >= len(text)-len(tail); at-- {
		if length := wordAt(text, at, edges); length > 0 {
			if label := tidy(text[at+length:]); wordsIn(label) <= listWords {
				return label
			}
			break
		}
	}
	return ""
}

// cuts yields the places inside text where a word may start or end.
func cuts(text string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at, r := range text {
			if at > 0 && (r == ' ' || isUnspaced(text[at:]) || text[at-1] >= utf8.RuneSelf && r < utf8.RuneSelf && at > 2 && isUnspaced(text[at-3:])) && !yield(at) {
				return
			}
		}
	}
}

// optionsIn returns the letters of options such as "A) ... B) ...", on lines or in one.
func optionsIn(text string, numbered bool) []string {
	text = text[max(0, len(text)-edgeBytes):]
	alphabets := []string{"ABCDEFGHIJ", "abcdefghij", "กขคงจ", "АБВГД", "アイウエオ", "①②③④⑤", "ＡＢＣＤＥ", "123456789"}
	if !numbered {
		alphabets = alphabets[:len(alphabets)-1]
	}
	for _, alphabet := range alphabets {
		var letters []string
		rest := text
		for _, letter := range alphabet {
			at := indexOption(rest, letter)
			if at < 0 {
				break
			}
			letters, rest = append(letters, string(letter)), rest[at:]
		}
		if len(letters) > 1 {
			return slices.Clip(letters)
		}
	}
	return nil
}

func indexOption(text string, letter rune) int {
	for from := 0; ; {
		at := strings.IndexRune(text[from:], letter)
		if at < 0 {
			return -1
		}
		before, _ := utf8.DecodeLastRuneInString(text[:from+at])
		from += at + utf8.RuneLen(letter)
		after, _ := utf8.DecodeRuneInString(text[from:])
		stands := !unicode.IsLetter(before) && !unicode.IsDigit(before)
		if unicode.Is(unicode.No, letter) || stands && (strings.ContainsRune(").:]）．：", after) || before == '\n' && strings.ContainsRune("、 　", after)) {
			return from
		}
	}
}
