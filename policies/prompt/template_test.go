package prompt

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const (
	fields = "Answer from the text.\nText: {a}\nQuestion: {b}\nAnswer:"
	inline = `Simplify "{a}" in "{b}".`
)

func textOf(parts ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(parts), 0, 6), func(drawn []string) string {
		return strings.Join(drawn, "")
	})
}

func TestATextIsSplitIntoItsValuesOrNotAtAll(t *testing.T) {
	for _, c := range []struct {
		name, wording, text string
		want                []string // the values of a and b; nil for no match
	}{
		{"exact", fields, "Answer from the text.\nText: x\nQuestion: y\nAnswer:", []string{"x", "y"}},
		{"an exact request keeps padding in values", fields,
			"Answer from the text.\nText:   \"x\" \nQuestion: y\n\nAnswer: ", []string{`  "x" `, "y\n"}},
		{"empty values", fields, "Answer from the text.\nText: \nQuestion: \nAnswer:", []string{"", ""}},
		{"empty values, respaced", fields, "Answer from the text. Text: Question: Answer:", []string{"", ""}},
		{"other white space", fields, "  Answer  from\tthe text.\r\n\r\nText :\u00a0x  x\r\nQuestion:y\u3000Answer:\n", []string{"x  x", "y"}},
		{"indented lines", fields, "Answer from the text.\nText:\n  if x:\n    y\nQuestion: z\nAnswer:", []string{"  if x:\n    y", "z"}},
		{"the user's own quotation marks", fields,
			"Answer from the text. Text: \"x\" Question: 'y' Answer:", []string{`"x"`, "'y'"}},
		{"a literal inside a line", fields, "Answer from the text.\nText: a Question: b\nQuestion: y\nAnswer:", []string{"a Question: b", "y"}},
		{"a literal inside a line, respaced", fields, "Answer from the text.\r\nText: a Question: b\r\nQuestion:  y\r\nAnswer:", []string{"a Question: b", "y"}},
		{"the closing in a value", fields,
			"Answer from the text.\nText: x\nAnswer: z\nQuestion: y\nAnswer:", []string{"x\nAnswer: z", "y"}},
		{"a whole literal in a value", fields, "Answer from the text.\nText: x\nQuestion: z\nQuestion: y\nAnswer:", nil},
		{"ambiguous once respaced", fields, "Answer from the text. Text: x Question: z Question: y Answer:", nil},
		{"text before", fields, "Hi. Answer from the text.\nText: x\nQuestion: y\nAnswer:", nil},
		{"text after", fields, "Answer from the text.\nText: x\nQuestion: y\nAnswer: in French", nil},
		{"another letter case", fields, "ANSWER from the text.\nText: x\nQuestion: y\nAnswer:", nil},
		{"German marks", inline, `Simplify „x“ in „a cat in a hat“.`, []string{"x", "a cat in a hat"}},
		{"French marks", inline, "Simplify «\u202fx\u202f» in « y ».", []string{"x", "y"}},
		{"nested marks", inline, `Simplify 「x」 in “he said "no"”.`, []string{"x", `he said "no"`}},
		{"no marks", inline, `Simplify x in a finding he called "odd".`, []string{"x", `a finding he called "odd"`}},
		{"no marks, ambiguous", inline, `Simplify x in a cat in a hat.`, nil},
		{"a longer word", inline, `Simplifying x in y.`, nil},
		{"fewer marks", `Simplify """{a}""" to {b}`, `Simplify 'x' to y`, []string{"x", "y"}},
		{"dropped marks", "Is {b} \"good\" or \"bad\"\n{a}",
			"Is y good or bad\n\"Wow\", he said", []string{`"Wow", he said`, "y"}},
		{"without spaces", "「{a}」の「{b}」を言い換えて。", "\"x\" の \"私の本\" を言い\n換えて。", []string{"x", "私の本"}},
		{"slots at both ends", "{a}\nNow answer this: {b}\n", " x \nNow answer this: y\n", []string{" x ", "y"}},
		{"a repeated slot", "Replace {a} in {b}; never say {a}.", "Replace x in y;  never say x.", []string{"x", "y"}},
		{"a repeated slot with two values", "Replace {a} in {b}; never say {a}.", "Replace x in y; never say z.", nil},
		{"parted by a blank line", "Answer this.\n{a}\n\n{b}", "Answer this.\nx\nx\n\ny", []string{"x\nx", "y"}},
		{"parted by one of two blank lines", "Answer this.\n{a}\n\n{b}", "Answer this.\nx\n\nx\n\ny", nil},
		{"overlapping ends", "Say this {a} this now", "Say this now", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			m, ok := mustRegister(t, promptOf("p", c.wording)).Match(userSays(c.text))
			got := []string{m.Slots["a"], m.Slots["b"]}
			if ok != (c.want != nil) || (ok && !slices.Equal(got, c.want)) {
				t.Errorf("matched %v with %q, want %q", ok, got, c.want)
			}
		})
	}
}

func sampleWordings() []string {
	return []string{
		fields, inline, "{a}\nNow answer this: {b}\n", "Answer this.\n{a}\n\n{b}", "「{a}」の「{b}」を言い換えて。",
		"Replace {a} in {b}; never say {a}.", " {a}, {b}, classified ",
	}
}

// checkRoundTrip demands a match unless a literal occurs more often than the wording has it.
func checkRoundTrip(t rapid.TB, text string, values map[string]string) {
	wording := &Wording{Text: text}
	template, filled := newTemplate(wording), wording.Fill(values)
	got, fit := template.match(filled)
	repeats := slices.ContainsFunc(template.literals[1:len(template.slots)], func(l literal) bool {
		return strings.Index(filled, l.exact) != strings.LastIndex(filled, l.exact)
	})
	if (fit == oneFit && !maps.Equal(got, values)) || (fit != oneFit && !repeats) {
		t.Fatalf("%q filled with %q gives %q, fit %d", text, values, got, fit)
	}
}

func TestMatchReturnsWhatFillWasGiven(t *testing.T) {
	value := textOf("x", " ", "\n", `"`, "」", " in ", `" in "`, "\nQuestion: ", "Answer:", "{a}", ", ", "の", "\xe2")
	rapid.Check(t, func(t *rapid.T) {
		values := map[string]string{"a": value.Draw(t, "a"), "b": value.Draw(t, "b")}
		checkRoundTrip(t, rapid.SampledFrom(sampleWordings()).Draw(t, "wording"), values)
	})
}

func TestOtherPaddingGivesTheSameValues(t *testing.T) {
	value := rapid.StringMatching(`[xé語]([xé語 \n"«]{0,6}[xé語])?`)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom([]string{fields, inline, "「{a}」の「{b}」を言い換えて。"}).Draw(t, "wording")
		values := map[string]string{"a": value.Draw(t, "a"), "b": value.Draw(t, "b")}
		var restyled strings.Builder
		for _, r := range text {
			switch {
			case isQuote(r):
				restyled.WriteString(rapid.SampledFrom([]string{"'", "„", "»", "『", "`"}).Draw(t, "mark"))
			case isPadding(r):
				restyled.WriteString(rapid.SampledFrom([]string{"\t", "\r\n", "\u00a0 ", "\u3000"}).Draw(t, "space"))
			default:
				restyled.WriteRune(r)
			}
		}
		template := newTemplate(&Wording{Text: text})
		if got, _ := template.match((&Wording{Text: restyled.String()}).Fill(values)); !maps.Equal(got, values) {
			t.Fatalf("got %q", got)
		}
	})
}

// FuzzMatch checks that a match, refilled, differs from the request in padding alone.
func FuzzMatch(f *testing.F) {
	for _, text := range sampleWordings() {
		f.Add(text, strings.ReplaceAll(text, " ", "\n'"), "x\"")
	}
	bare := func(text string) string { return strings.Join(strings.FieldsFunc(text, isPadding), "") }
	f.Fuzz(func(t *testing.T, text, request, value string) {
		wording := &Wording{Text: text}
		if wording.Validate() != nil {
			return
		}
		template := newTemplate(wording)
		if values, fit := template.match(request); fit == oneFit && bare(wording.Fill(values)) != bare(request) {
			t.Fatalf("the values %q lose or add text", values)
		}
		values := map[string]string{}
		for i, slot := range wording.Slots() {
			values[slot] = []string{value, request}[i%2]
		}
		if len(values) > 0 {
			checkRoundTrip(t, text, values)
		}
	})
}
