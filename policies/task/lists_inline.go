package task

import (
	"iter"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/policies/pack"
)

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
