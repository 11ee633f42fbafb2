package prose

import (
	"strings"
	"testing"
	"unicode/utf8"
)

// FuzzSpans holds Spans and the Scanner to their contracts.
func FuzzSpans(f *testing.F) {
	for _, text := range []string{
		"Plane „zwölf“ Wochen ein. Siehe `plan.md`, user_id und https://example.com/a?b=1.\n> Zitat\n\n    x := 1\n",
		"```json\n{\"a\": [\"漢字\\n\", 1.5], \"b\": {\"c\": \"ไทย\"}}\n```\n- $x^2$ \\(y\\) <b>слово</b> | a@b.cz |\n",
		"# Title\r\n1. «un 'mot'» e.g. os.Exit(1) --force ~/a/b\n~~~\nif (x) {\n~~~\n$$\na\n$$ <!-- c --> [d](e)",
	} {
		f.Add(text, uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, step uint8) {
		checkSpans(t, text)
		pieces := kindsByByte(text, int(step%7)+1)
		whole := kindsByByte(text, len(text))
		for at := range len(text) {
			// Pieces of code may leave out white space.
			if pieces[at] != whole[at] && text[at] != '\t' && text[at] != '\r' {
				t.Fatalf("in pieces %v, whole %v", pieces, whole)
			}
		}
	})
}

// checkSpans wants spans that are in order, cut no character in two, and leave out no word.
func checkSpans(t *testing.T, text string) {
	covered, end := make([]bool, len(text)), 0
	for span := range Spans(text) {
		if span.Start < end || span.End <= span.Start || span.End > len(text) || span.Kind > Markup {
			t.Fatalf("span %+v after offset %d", span, end)
		}
		if utf8.ValidString(text) && !utf8.ValidString(span.In(text)) {
			t.Fatalf("span %+v cuts a character", span)
		}
		if span.Kind == Prose && strings.Contains(span.In(text), "\n") {
			t.Fatalf("span %+v of prose has two lines", span)
		}
		for end = span.Start; end < span.End; end++ {
			covered[end] = true
		}
	}
	// A quotation or a line of bare code changes how the rest is scanned, so only plainer texts compare.
	for span := range Spans(text) {
		if span.Kind == Quotation || span.Kind == Code {
			return
		}
	}
	for at, kind := range kindsByByte(text, len(text)) {
		if kind == Word && !covered[at] {
			t.Fatalf("no span holds the word at offset %d", at)
		}
	}
}
