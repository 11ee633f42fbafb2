package prompt

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"glossa/internal/prose"
)

// A Wording is a prompt's text in one language.
type Wording struct {
	// Text has a slot wherever a name stands in braces, as in {word}. Other braces are plain text,
	// so JSON needs no escapes. \{word} is the plain text {word}; \\{word} is a backslash and a slot.
	Text string
	// Origin says how the wording was made.
	Origin string
	// Scores are the workshop's measurements of it, by name.
	Scores map[string]float64
	// SignedOff names the native speaker who approved it, if one has.
	SignedOff string
}

// Fill returns the text with each slot replaced by its value, or by nothing if it has none.
// Values pass unchanged and are never interpreted.
func (w *Wording) Fill(slots map[string]string) string {
	size := len(w.Text)
	for _, value := range slots {
		size += len(value)
	}
	var filled strings.Builder
	filled.Grow(size)
	for text, slot := range pieces(w.Text) {
		filled.WriteString(text)
		if slot != "" {
			filled.WriteString(slots[slot])
		}
	}
	return filled.String()
}

// Slots returns the names of the wording's slots, sorted, each once.
func (w *Wording) Slots() []string {
	var slots []string
	for _, slot := range pieces(w.Text) {
		if slot != "" {
			slots = append(slots, slot)
		}
	}
	slices.Sort(slots)
	return slices.Compact(slots)
}

// Split returns the slots in order, and the plain text before, between and after them.
func (w *Wording) Split() (texts, slots []string) {
	texts = []string{""}
	for text, slot := range pieces(w.Text) {
		texts[len(texts)-1] += text
		if slot != "" {
			texts = append(texts, "")
			slots = append(slots, slot)
		}
	}
	return texts, slots
}

// Join is the reverse of Split. It escapes whatever in texts would be taken for a slot.
func Join(texts, slots []string) *Wording {
	var joined strings.Builder
	doubleBackslashes := func(text string) { joined.WriteString(text + strings.Repeat(`\`, backslashes(text))) }
	for i, text := range texts {
		for start, end := nextName(text); start >= 0; start, end = nextName(text) {
			doubleBackslashes(text[:start])
			joined.WriteString(`\` + text[start:end])
			text = text[end:]
		}
		if i == len(slots) {
			joined.WriteString(text)
			break
		}
		doubleBackslashes(text)
		joined.WriteString("{" + slots[i] + "}")
	}
	return &Wording{Text: joined.String()}
}

// pieces yields runs of plain text, each with the slot that follows it, or with "".
func pieces(text string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for start, end := nextName(text); start >= 0; start, end = nextName(text) {
			escapes := backslashes(text[:start])
			before, slot := text[:start-(escapes+1)/2], text[start+1:end-1]
			if escapes%2 == 1 {
				before, slot = before+text[start:end], ""
			}
			if !yield(before, slot) {
				return
			}
			text = text[end:]
		}
		yield(text, "")
	}
}

// nextName finds the first name in braces, and returns -1 if there is none.
func nextName(text string) (start, end int) {
	for {
		brace := strings.IndexByte(text[start:], '{')
		if brace < 0 {
			return -1, -1
		}
		start += brace + 1
		name := text[start : len(text)-len(strings.TrimLeftFunc(text[start:], inName))]
		end = start + len(name)
		if strings.HasPrefix(text[end:], "}") && strings.ContainsFunc(name, unicode.IsLetter) {
			return start - 1, end + 1
		}
	}
}

func inName(r rune) bool { return r == '_' || prose.InWord(r) }

func backslashes(text string) int { return len(text) - len(strings.TrimRight(text, `\`)) }
