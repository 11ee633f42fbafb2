package task

import (
	"iter"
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

// A run is a list that is being read inside a sentence.
type run struct {
	labels []string
	// opening is the text whose end gave the first label.
	opening string
	// sure is set once more than commas part it, and closed after its "or".
	sure, closed bool
}

// listWithin returns the last list inside a sentence, as in "Sort it into billing, delivery or
// other, please". A list of common labels goes before any other.
func (s *session) listWithin(text string, speaker detect.Language) (found []string) {
	grammar := s.grammarOf(speaker)
	var current run
	for _, p := range append(split(text, grammar.Or), part{}) {
		item := tidy(withoutRemark(p.text))
		if s.extend(&current, p, item, grammar.Edges) {
			continue
		}
		if n := len(current.labels); (n > 2 || n == 2 && current.sure) && (found == nil || s.allCommon(current.labels) || !s.allCommon(found)) {
			found = current.labels
		}
		current = run{opening: item}
	}
	return found
}

// extend adds the label that a part starts with, and reports whether the list may go on.
func (s *session) extend(r *run, p part, item string, edges []string) bool {
	if r.opening == "" || item == "" || r.closed && p.afterComma {
		return false
	}
	label := s.firstLabel(item, edges)
	chosenFrom := label != "" && s.closesList(item, label)
	if label == "" || label != item && p.afterComma && !chosenFrom && (len(r.labels) < 2 || !s.isCommon(label) && !isCode(label)) {
		return false
	}
	if r.labels == nil {
		first := s.commonEnding(r.opening)
		if first == "" || first == label { // "very good, good or bad"
			first = afterEdge(r.opening, edges)
		}
		if last := r.opening[strings.LastIndexByte(r.opening, ' ')+1:]; isCode(last) && isCode(label) && !isCode(first) {
			first = last
		}
		if first == "" {
			return false
		}
		r.labels = []string{first}
	}
	r.labels, r.sure, r.closed = append(r.labels, label), r.sure || !p.afterComma || chosenFrom, p.afterOr
	return label == item
}

// closesList reports whether "one of" comes right after a label, as it does where the verb comes last.
func (s *session) closesList(item, label string) bool {
	const reach = 16 // bytes: a particle and the phrase
	rest, ok := strings.CutPrefix(item, label)
	return ok && isUnspaced(strings.TrimSpace(rest)) && s.glance(rest[:min(len(rest), reach)]).Has(pack.CueOne)
}

const (
	// listWords is the most words of a label that only the words around it delimit.
	listWords = 2
	// longestCommon is in bytes, and holds any common label.
	longestCommon = 32
)

// firstLabel returns the label that text starts with, or nothing.
func (s *session) firstLabel(text string, edges []string) string {
	if len(text) <= longestHead && s.isCommon(text) {
		return text
	}
	opening := text[:min(len(text), longestCommon)]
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

// commonEnding returns the longest common label that text ends with, or nothing.
func (s *session) commonEnding(text string) string {
	tail := text[max(0, len(text)-longestCommon):]
	if len(tail) == len(text) && s.isCommon(tail) {
		return tail
	}
	for cut := range cuts(tail) {
		if label := tidy(tail[cut:]); s.isCommon(label) {
			return label
		}
	}
	return ""
}

// afterEdge returns the few words after the last word that may open a list, or nothing.
func afterEdge(text string, edges []string) string {
	for at := len(text) - 1; at >= max(0, len(text)-longestHead/2); at-- {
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
