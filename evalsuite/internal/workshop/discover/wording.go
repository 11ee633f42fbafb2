package discover

import (
	"strconv"
	"strings"
	"unicode"

	"glossa/internal/prose"
	"glossa/policies/prompt"
)

// spellingsSeen is how many texts are compared to find the usual white space and quotation marks.
const spellingsSeen = 64

// wording returns the shape in its commonest spelling, with the slots slot1, slot2 and so on.
func (s shape) wording() *prompt.Wording {
	votes, best := map[string]int{}, ""
	for i := range min(len(s.whole), spellingsSeen) {
		texts := s.texts(i * len(s.whole) / min(len(s.whole), spellingsSeen))
		slots := make([]string, len(s.gaps))
		for n, g := range s.gaps {
			slots[n] = "slot" + strconv.Itoa(n+1)
			if g.endsSentences(texts[n], texts[n+1]) {
				texts[n+1] = strings.TrimLeftFunc(texts[n+1], prose.IsSentenceMark)
			}
		}
		text := join(texts, slots).Text
		votes[text]++
		if votes[text] > votes[best] {
			best = text
		}
	}
	return &prompt.Wording{Text: best}
}

// endsSentences reports whether the full stop after the gap belongs to its values, which are whole sentences.
func (g gap) endsSentences(before, after string) bool {
	const sentenceTokens = 3
	rest := strings.TrimLeftFunc(after, prose.IsSentenceMark)
	if rest != "" && !strings.ContainsAny(rest[:1], "\r\n<") && !isQuote([]rune(rest)[0]) {
		return false
	}
	return g.size() >= sentenceTokens*len(g) && (before == "" || opensField(before) || strings.HasSuffix(before, "\n"))
}

// join makes a wording of texts and slots. A wording cannot have literal braces on both sides of a slot, as JSON
// may, so those become part of the value.
func join(texts, slots []string) *prompt.Wording {
	for i := range slots {
		for strings.HasSuffix(texts[i], "{") && strings.HasPrefix(texts[i+1], "}") {
			texts[i], texts[i+1] = texts[i][:len(texts[i])-1], texts[i+1][1:]
		}
	}
	return prompt.Join(texts, slots)
}

// headOf returns the last word of a field's head, if it is fit to name a slot that translators will see.
func headOf(before string) string {
	head := strings.TrimRightFunc(before, func(r rune) bool { return !prose.InWord(r) })
	line := head[strings.LastIndexFunc(head, func(r rune) bool { return r == '\n' || prose.IsSentenceMark(r) })+1:]
	fields := strings.FieldsFunc(line, func(r rune) bool { return !prose.InWord(r) && r != '_' })
	const longestHead = 2
	if !opensField(before) || len(fields) == 0 || len(fields) > longestHead {
		return ""
	}
	name := strings.ToLower(strings.Join(fields, "_"))
	notASCII := func(r rune) bool { return r > unicode.MaxASCII }
	if strings.ContainsFunc(name, notASCII) || !unicode.IsLetter(rune(name[0])) {
		return ""
	}
	return name
}
