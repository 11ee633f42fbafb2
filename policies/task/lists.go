package task

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

const (
	// mostLabels is well above what a prompt lists, and longestList, in bytes, holds that many.
	mostLabels, longestList = 100, 2 << 10
	// looseLabelWords is the most words of a label that only the words around it delimit.
	looseLabelWords = 2
)

// A listPart is a piece of a sentence between the marks and words that part a list.
type listPart struct {
	text string
	// afterComma is set if only a comma came before it, which also parts clauses; afterOr if a word did.
	afterComma, afterOr bool
}

// split cuts text at list marks and at words for "or". Remarks in round brackets stay whole.
func split(text string, ors []string) (parts []listPart) {
	next, start, depth := listPart{}, 0, 0
	text += "|" // ends the last part
	for at, r := range text {
		switch r {
		case '(', '（':
			depth++
		case ')', '）':
			depth = max(0, depth-1)
		}
		or := wordAt(text, at, ors)
		if at < start || depth > 0 && at+1 < len(text) || or == 0 && !strings.ContainsRune(",/|;，、／｜；・،", r) {
			continue
		}
		next.text = strings.TrimSpace(text[start:at])
		if next.text != "" {
			parts = append(parts, next)
			next = listPart{afterComma: strings.ContainsRune(",，;；", r)}
		}
		start = at + utf8.RuneLen(r)
		if or > 0 {
			next, start = listPart{afterOr: true}, at+or
		}
	}
	return parts
}

// wordAt returns the length of the longest of the words that stands at text[at], or 0.
func wordAt(text string, at int, words []string) (length int) {
	for _, word := range words {
		if len(word) <= length || !strings.HasPrefix(text[at:], word) {
			continue
		}
		end := at + len(word)
		starts := at == 0 || text[at-1] == ' '
		ends := end == len(text) || strings.ContainsRune(" ,.:?|", rune(text[end]))
		first, _ := utf8.DecodeRuneInString(word)
		if starts && ends || isUnspaced(word) && (ends || detect.ScriptOf(first) != detect.Hangul) {
			length = len(word)
		}
	}
	return length
}

func isLabelSet(labels []string) bool {
	for i, label := range labels {
		if i == mostLabels || !isPhrase(label) || slices.Contains(labels[:i], label) {
			return false
		}
	}
	return len(labels) > 1
}

// wholeList returns the labels of a text that is nothing but a list of them.
func (p *prompt) wholeList(text string) (labels []string) {
	for _, part := range split(strings.Trim(text, " .。[]{}<>【】"), p.grammarOf(p.language).Or) {
		labels = append(labels, itemOf(part.text))
	}
	if !isLabelSet(labels) {
		return nil
	}
	return labels
}

// itemOf returns a label without its bullet and what describes it.
func itemOf(line string) string {
	label := withoutRemark(withoutBullet(line))
	for _, mark := range [...]string{":", "：", " - ", " – ", "—", "=", "→", "->"} {
		label, _, _ = strings.Cut(label, mark)
	}
	return tidy(label)
}

// bracketed returns what the first brackets of a text hold.
func bracketed(text string) string {
	open := strings.IndexAny(text, "([{<（【")
	length := strings.IndexAny(text[max(open, 0):], ")]}>）】")
	if open < 0 || length < 0 {
		return ""
	}
	_, width := utf8.DecodeRuneInString(text[open:])
	return text[open+width : open+length]
}

// listWithin returns the last list inside a sentence, as in "Sort it into billing, delivery or other, please".
func (p *prompt) listWithin(text string) (found []string) {
	grammar := p.grammarOf(p.language)
	parts := split(text, grammar.Or)
	for i := 0; i+1 < len(parts); i++ {
		labels := p.listFrom(parts[i:], grammar.Edges)
		if labels != nil {
			found = labels
			i += len(labels) - 2
		}
	}
	return found
}

// listFrom returns the list that starts at the end of the first part, or nil. Two labels need more than a comma.
func (p *prompt) listFrom(parts []listPart, edges []string) []string {
	labels, parted := []string{""}, false
	for i, part := range parts[1:] {
		item := tidy(withoutRemark(part.text))
		label := p.leadingLabel(item, edges)
		hasEnded := parts[i].afterOr && i > 0
		goesOn := label != item && i == 0 && !isUnspaced(item)
		if label == "" || part.afterComma && (hasEnded || goesOn) {
			break
		}
		labels = append(labels, label)
		parted = parted || !part.afterComma || label != item
		if label != item {
			break
		}
	}
	if len(labels) < 2 || len(labels) == 2 && !parted {
		return nil
	}
	labels[0] = p.trailingLabel(tidy(withoutRemark(parts[0].text)), labels[1], edges)
	if !isLabelSet(labels) {
		return nil
	}
	return labels
}

// leadingLabel returns the label that text starts with, or nothing.
func (p *prompt) leadingLabel(text string, edges []string) string {
	end := 0
	for end < len(text) && end <= longestPhrase && wordAt(text, end, edges) == 0 {
		end++
	}
	label := tidy(text[:end])
	if wordsIn(label) > looseLabelWords || p.signals(label).Has(taskCues|limitCues|pack.CueMore) {
		return ""
	}
	return label
}

// trailingLabel returns the label that text ends with, or nothing. It is a common one other than the next,
// a code before a code, or else the few words after the last that may open a list.
func (p *prompt) trailingLabel(text, next string, edges []string) string {
	tail := text[runeStart(text, max(0, len(text)-longestPhrase/2)):]
	for at := range tail {
		label := tidy(tail[at:])
		before, _ := utf8.DecodeLastRuneInString(tail[:at])
		startsWord := at == 0 || before == ' ' || phrase.Unspaced(before)
		isLikeNext := isCode(label) && isCode(next) && wordsIn(label) == 1 && !isUnspaced(label)
		if startsWord && label != next && (p.isCommon(label) || isLikeNext) {
			return label
		}
	}
	for at := len(tail) - 1; at >= 0; at-- {
		length := wordAt(tail, at, edges)
		if length > 0 && wordsIn(tail[at+length:]) <= looseLabelWords {
			return tidy(tail[at+length:])
		}
	}
	return ""
}
