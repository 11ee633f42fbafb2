package prose

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/detect"
)

// describe writes each span that is not markup as its kind's initial and its text.
func describe(text string) string {
	var parts []string
	for span := range Spans(text) {
		if span.Kind != Markup {
			parts = append(parts, string("PQVCAIM"[span.Kind])+"‹"+strings.TrimSpace(span.In(text))+"›")
		}
	}
	return strings.Join(parts, " ")
}

func TestSpansTellProseFromTheRest(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"Hello, **big** world: 3rd try, e.g. GPT-4 and/or l'été.",
			"P‹Hello, **big** world: 3rd try, e.g. GPT-4 and/or l'été.›"},
		{"# Title\n1. One\n- Two\n\n42", "P‹Title› P‹One› P‹Two›"},
		{"Use `a b` here", "P‹Use› C‹`a b`› P‹here›"},
		{"See:\n```go\n// a comment\n\nx := 1\n```\nDone.", "P‹See:› C‹```go\n// a comment\n\nx := 1\n```› P‹Done.›"},
		{"Run:\n\n    make all\n    # then wait\n\nDone.", "P‹Run:› C‹make all\n    # then wait› P‹Done.›"},
		{"Intro\n\n    This is only indented.", "P‹Intro› P‹This is only indented.›"},
		{"1. Step\n\n    more about it", "P‹Step› P‹more about it›"},
		{"Go to https://a.example/x?y=1, or mail a@b.example.", "P‹Go to› A‹https://a.example/x?y=1› P‹, or mail› A‹a@b.example›"},
		{"Edit /etc/hosts and src/main.go now", "P‹Edit› A‹/etc/hosts› P‹and› A‹src/main.go› P‹now›"},
		{"Call os.Exit with user_id or --force", "P‹Call› I‹os.Exit› P‹with› I‹user_id› P‹or› I‹--force›"},
		{`So $a + b$ costs $5 or $6, \(x y\)`, `P‹So› M‹$a + b$› P‹costs $5 or $6,› M‹\(x y\)›`},
		{`<doc id="1">Text</doc> a < b`, "P‹Text› P‹a < b›"},
		{"Er sagte „guten Tag“ und «salut».", "P‹Er sagte› Q‹„guten Tag“› P‹und› Q‹«salut»›"},
		{"他说「你好」了", "P‹他说› Q‹「你好」› P‹了›"},
		{"It's the dogs' 5\" bowl, 'isn't it'", "P‹It's the dogs' 5\" bowl,› Q‹'isn't it'›"},
		{"Fix \"one\ntwo\" please", "P‹Fix› Q‹\"one\ntwo\"› P‹please›"},
		{"An \"open quote", "P‹An \"open quote›"},
		{"\"\"\"\nsay \"hi\"\n\"\"\"\nWhy?", "Q‹\"\"\"\nsay \"hi\"\n\"\"\"› P‹Why?›"},
		{"> quoted line\nmine", "Q‹quoted line› P‹mine›"},
		{`{"title": "Guten Tag", "tags": ["a b", 1], "n": null}`, "V‹Guten Tag› V‹a b›"},
		{"```json\n{\"a\": \"Hej\"}\n```\nOk", "C‹```json› V‹Hej› C‹```› P‹Ok›"},
		{"panic: index out of range\n\ngoroutine 1 [running]:\nmain.main()\n怎么改", "C‹panic: index out of range\n\ngoroutine 1 [running]:\nmain.main()› P‹怎么改›"},
		{"for (i = 0; i < n; i++) {\n  total += i;\n}\nWhy is it slow?", "C‹for (i = 0; i < n; i++) {\n  total += i;\n}› P‹Why is it slow?›"},
		{"git rebase 怎么用", "P‹git rebase 怎么用›"},
	} {
		if got := describe(c.text); got != c.want {
			t.Errorf("%q\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func texts() *rapid.Generator[string] {
	piece := rapid.SampledFrom([]string{
		" ", " ", "\n", "\n\n", "    ", "word", "Éa", "слово", "漢字",
		"ไทย", "1", ". ", ".", "-", "_", "/", "'", `"`, "«", "»",
		"`", "```", "~~~", "json", "{", "}", "[", "]", ":", ",", "$",
		`\`, "(", ")", "<", ">", "http://", "#", "|", "\xe4", "\x00",
		strings.Repeat("é", 120),
	})
	return rapid.Map(rapid.SliceOfN(piece, 0, 40), func(pieces []string) string { return strings.Join(pieces, "") })
}

func TestSpansAreOrderedAndNeverEmpty(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, end := texts().Draw(t, "text"), 0
		for span := range Spans(text) {
			if span.Start < end || span.End <= span.Start || span.End > len(text) || span.Kind > Markup {
				t.Fatalf("span %+v after offset %d", span, end)
			}
			end = span.End
		}
	})
}

// kindsByByte scans text in steps, and returns the kind of each byte that is not a space.
func kindsByByte(text string, step int) []Kind {
	var scanner Scanner
	kinds := make([]Kind, len(text))
	for end := 0; end < len(text); {
		end = min(end+step, len(text))
		scanner.Feed(text[:end], end == len(text))
		for token, ok := scanner.Next(); ok; token, ok = scanner.Next() {
			for i := token.Start; i < token.End; i++ {
				if text[i] != ' ' {
					kinds[i] = token.Kind
				}
			}
		}
	}
	return kinds
}

func TestScannerDoesNotDependOnCuts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := texts().Draw(t, "text")
		got := kindsByByte(text, rapid.IntRange(1, 5).Draw(t, "step"))
		want := kindsByByte(text, len(text))
		if !slices.Equal(got, want) {
			t.Fatalf("in pieces %v, whole %v", got, want)
		}
	})
}

var sample = strings.Repeat("Plane etwa zwölf Wochen ein, und laufe „dreimal“ pro Woche. Siehe `plan.md`.\n", 13)

func TestSpansDoNotAllocate(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { walk(sample) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func walk(text string) {
	Spans(text)(func(Span) bool { return true })
}

func BenchmarkSpans(b *testing.B) {
	for name, text := range map[string]string{
		"prose":           sample,
		"unclosed quotes": strings.Repeat("«a ", 1<<18),
		"unclosed tags":   strings.Repeat("<a $b ", 1<<17),
		"one long path":   strings.Repeat("a/", 1<<19),
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				walk(text)
			}
		})
	}
}

func TestSkippingWordsLeavesTheOtherTokensAsTheyWere(t *testing.T) {
	const text = "Wir prüfen die Größe von user_id und dann stop hier, aber `nicht im Code` oder так далее ja."
	var skipping, plain Scanner
	skipping.Feed(text, true)
	plain.Feed(text, true)
	skipped := 0
	for want, ok := plain.Next(); ok; want, ok = plain.Next() {
		got, skips := skipping.SkipWords(detect.Latin, func(word string) bool { return word == "stop" })
		if !skips {
			got, _ = skipping.Next()
		}
		for ; skips && want.End <= got.End; want, _ = plain.Next() {
			skipped++
			isPlain := want.Kind == Word && want.Script == detect.Latin && want.In(text) != "stop"
			if !isPlain && want.In(text) != "," {
				t.Fatalf("skipped %q", want.In(text))
			}
			if want == got {
				break
			}
		}
		if got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
	if skipped == 0 {
		t.Error("nothing was skipped")
	}
}

func TestEscapesInJSONAreTheLettersThatTheyStandFor(t *testing.T) {
	const text = `{"a": "sch\u00f6n \u0434\u0430\u3002\u597d\nok"}`
	var s Scanner
	s.Feed(text, true)
	var words []string
	for token, ok := s.Next(); ok; token, ok = s.Next() {
		if token.Kind == Word {
			words = append(words, Unescape(token.In(text)))
		}
	}
	got, want := strings.Join(words, " "), "schön да 好 ok"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
