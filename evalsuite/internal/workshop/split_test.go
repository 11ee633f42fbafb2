package workshop

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/detect"
)

func TestOnlyProseGoesToTheTranslator(t *testing.T) {
	for _, c := range []struct {
		language detect.Language
		text     string
		want     []string
	}{
		{detect.ByTag("de"), "Ist „{product}“ gut oder schlecht? Sei kurz.\n\nBewertung: {review}",
			[]string{"Ist „{0}“ {1} oder {2}?", "Sei kurz.", "Bewertung:"}},
		{detect.ByTag("de"), "Nenne z. B. eine Farbe, die\ndir gefällt. Danke.", []string{
			"Nenne z. B. eine Farbe, die dir gefällt.", "Danke.",
		}},
		{detect.ByTag("de"), "# Regeln\n1. Rufe `go vet` auf.\n- Lies https://example.com/a zuerst.",
			[]string{"Regeln", "Rufe {0} auf.", "Lies {0} zuerst."}},
		{detect.ByTag("de"), "Prüfe das:\n```go\nx := 1. Y\n```\n<text>{text}</text>", []string{"Prüfe das:"}},
		{detect.ByTag("de"), "Antworte so:\n{\"label\": \"very good\", \"n\": 3}\nSonst nichts.",
			[]string{"Antworte so:", "Sonst nichts."}},
		{detect.ByTag("de"), `Gib {"label": "a b"} aus, für {{ name }} und %s.`,
			[]string{"Gib {0} aus, für {1} und {2}."}},
		{detect.ByTag("ru"), "Ответь «spam» или «НЕТ», если есть слово «я».", []string{
			"Ответь «{0}» или «{1}», если есть слово «я».",
		}},
		{detect.ByTag("ja"), "「{word}」の同義語を答えてください。説明は不要です。\n文：{sentence}", []string{
			"「{0}」の同義語を答えてください。", "説明は不要です。", "文：",
		}},
	} {
		var got []string
		for _, s := range split(c.text, c.language, []string{"gut", "schlecht"}) {
			got = append(got, s.masked)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q:\ngot  %q\nwant %q", c.text, got, c.want)
		}
	}
}

func TestSentencesRebuildTheirPrompt(t *testing.T) {
	pieces := []string{
		"Gib", "gut", " ", ". ", "\n", "\n\n", ": ", "{a}", `\{a}`, "{0}",
		"`x`", "```\n", "- ", "„", "“", "<b>", `{"k": "v"}`, "文。", "：",
	}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "")
		got := rebuild(text, split(text, detect.ByTag("de"), []string{"gut"}))
		if unwrapped := strings.NewReplacer("\n", " "); unwrapped.Replace(got) != unwrapped.Replace(text) {
			t.Fatalf("got %q", got)
		}
	})
}

func TestBentPlaceholdersAreStraightened(t *testing.T) {
	s := sentence{masked: "{0} {1}", kept: []string{"{a}", "{b}"}}
	for answer, want := range map[string]string{
		"{ 0 } ｛１｝": "{a} {b}", "[0] {{1}}": "{a} {b}",
		"({0}) {1} (1) [7]": "({a}) {b} (1) [7]", "{0} {5}": "{a} {5}", "0 1 10": "{a} {b} 10",
	} {
		if got := s.withText(answer).String(); got != want {
			t.Errorf("%q: got %q, want %q", answer, got, want)
		}
	}
}

func TestAShortPromptIsNotTakenForANeighbouringLanguage(t *testing.T) {
	for want, texts := range map[detect.Language][]string{
		detect.ByTag("ru"): {"Назови один простой синоним слова.", "Назови один синоним.",
			"Напиши один синоним слова.", "Переведи текст.", "Дай один простой синоним.", "Кошка сидит на окне."},
		detect.ByTag("uk"): {"Назви один простий синонім слова.", "Переклади текст."},
		detect.ByTag("es"): {"Da un sinónimo simple.", "Resume el texto."},
		detect.ByTag("id"): {"Berikan satu sinonim sederhana."},
		detect.English:     {"Name a synonym.", "Translate {text}.", "Classify: {text}", "Remove commas."},
	} {
		for _, text := range texts {
			if got := languageOf(text); got != want {
				t.Errorf("%q is taken for %s", text, got.Name())
			}
		}
	}
}
