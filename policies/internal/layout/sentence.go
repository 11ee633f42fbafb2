package layout

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/internal/scan"
)

// A Sentence is one sentence of a line.
type Sentence struct {
	// Text is the sentence as it is written.
	Text string
	// Prose is Text with its code, addresses and longer quotations blanked out. A quoted word or two stay.
	Prose string
	// Quoted is set for a sentence inside a quotation. It comes after the sentences around that.
	Quoted bool
}

// IsQuestion reports whether the sentence ends in a question mark.
func (s Sentence) IsQuestion() bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(s.Prose, " !*)"))
	return prose.IsQuestionMark(last)
}

// Sentences yields the sentences of a line that have any letters.
func Sentences(line string) iter.Seq[Sentence] {
	return func(yield func(Sentence) bool) {
		blanked, quotations := blankOut(line)
		if !split(line, blanked, false, yield) {
			return
		}
		for _, quotation := range quotations {
			if !split(quotation, quotation, true, yield) {
				return
			}
		}
	}
}

func split(written, blanked string, quoted bool, yield func(Sentence) bool) bool {
	for start := 0; start < len(blanked); {
		end := start + SentenceEnd(blanked[start:])
		sentence := Sentence{strings.TrimSpace(written[start:end]), strings.TrimSpace(blanked[start:end]), quoted}
		if strings.ContainsFunc(sentence.Prose, unicode.IsLetter) && !yield(sentence) {
			return false
		}
		start = end
	}
	return true
}

// blankOut replaces all but the prose of a line with spaces, and returns the insides of its longer quotations.
func blankOut(line string) (string, []string) {
	if prose.IsPlain(line) {
		return line, nil
	}
	var quotations []string
	blanked := []byte(line)
	for span := range prose.Spans(line) {
		text := span.In(line)
		if span.Kind == prose.Prose || span.Kind != prose.Markup && isTerm(text) {
			continue
		}
		for i := span.Start; i < span.End; i++ {
			if blanked[i] != '\n' {
				blanked[i] = ' '
			}
		}
		if span.Kind != prose.Markup {
			blanked[span.Start] = '0' // so that the words around it do not seem to touch
		}
		if span.Kind == prose.Quotation || span.Kind == prose.Value {
			quotations = append(quotations, strings.TrimFunc(text, prose.IsQuoteMark))
		}
	}
	return string(blanked), quotations
}

// isTerm reports a quoted word or two, or a name from a program, such as "Brazilian Portuguese" or output_language.
func isTerm(text string) bool {
	const longestTerm = 24 // bytes
	inner := strings.TrimFunc(text, prose.IsQuoteMark)
	return len(inner) <= longestTerm && strings.Count(inner, " ") <= 1 && !strings.ContainsAny(inner, "/.?(。？")
}

// mayEndSentence holds the first bytes of the marks that end a sentence, and of Thai letters.
var mayEndSentence = scan.FirstBytes(func(r rune) bool { return r == '\n' || r == 'ก' || prose.IsSentenceMark(r) })

// SentenceEnd returns where the first sentence of text ends, which is the end of the text if no mark says so.
func SentenceEnd(text string) int {
	for i := mayEndSentence.Skip(text, 0); i < len(text); i = mayEndSentence.Skip(text, i+1) {
		mark, size := utf8.DecodeRuneInString(text[i:])
		rest := text[i+size:]
		switch {
		case mark == '\n':
			return i + size
		case !prose.IsSentenceMark(mark):
			if startsLatinSentence(rest) && detect.ScriptOf(mark) == detect.Thai {
				return i + size // Thai has no full stop
			}
		case mark >= utf8.RuneSelf, !runsOn(rest) && (mark != '.' || !endsInInitial(text[:i])):
			return i + size
		}
	}
	return len(text)
}

// runsOn reports whether what follows a mark shows that it ends nothing, as in "3.5" and "12:30".
func runsOn(rest string) bool {
	return rest != "" && rest[0] < utf8.RuneSelf && !strings.ContainsAny(rest[:1], " \t\r\n\"')[*")
}

// endsInInitial recognises what comes before the dot of "J. Smith" and "e.g.".
func endsInInitial(text string) bool {
	word := text[strings.LastIndexAny(text, " .")+1:]
	return len(word) == 1 && unicode.IsLetter(rune(word[0]))
}

// startsLatinSentence reports a space and then several words in Latin letters, the first with a capital.
func startsLatinSentence(rest string) bool {
	const severalWords = 20 // bytes
	if len(rest) < severalWords || rest[0] != ' ' || rest[1] < 'A' || rest[1] > 'Z' {
		return false
	}
	return !strings.Contains(rest[:severalWords], "\xE0")
}
