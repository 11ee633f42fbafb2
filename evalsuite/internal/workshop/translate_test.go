package workshop

import (
	"os"
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/internal/testfiles"
)

// Short sentences are the hard case both ways, so FLORES-200's are cut to their first words.
func TestTheLanguageCheckOnRealTranslations(t *testing.T) {
	files := map[detect.Language]string{
		detect.English: "eng_Latn", detect.ByTag("de"): "deu_Latn", detect.ByTag("nl"): "nld_Latn",
		detect.ByTag("sv"): "swe_Latn", detect.ByTag("cs"): "ces_Latn",
		detect.ByTag("pl"): "pol_Latn", detect.ByTag("ru"): "rus_Cyrl", detect.ByTag("uk"): "ukr_Cyrl",
		detect.ByTag("ko"): "kor_Hang",
	}
	for words, leastCaught := range map[int]float64{3: 0.5, 8: 0.95} {
		var all, refused, foreign, caught float64
		for language, name := range files {
			content, err := os.ReadFile(testfiles.Shared(t, "flores200/devtest/"+name+".devtest"))
			if err != nil {
				t.Fatal(err)
			}
			for line := range strings.Lines(string(content)) {
				fields := strings.Fields(line)
				text := strings.Join(fields[:min(words, len(fields))], " ")
				all++
				if requireLanguage(text, language) != nil {
					refused++
				}
				if language == detect.English {
					continue
				}
				foreign++
				if requireLanguage(text, detect.English) != nil {
					caught++
				}
			}
		}
		t.Logf("%d words: %.0f of %.0f right ones refused; %.0f of %.0f untranslated ones caught", words, refused, all, caught, foreign)
		if refused/all > 0.005 || caught/foreign < leastCaught {
			t.Error("that is too many refused, or too few caught")
		}
	}
}

func TestOnlyAShortTextLosesTheSentenceAroundItsTranslation(t *testing.T) {
	for _, c := range []struct{ asked, answer, want string }{
		{"Word", `"Word" in German is "Wort".`, "Wort"},
		{"Текст:", `Translation: "Text:"`, "Text:"},
		{"Word:", unwrap(`"Word:" becomes "Wort:"`, ""), "Wort:"},
		{"Frase:", `"Frase:" translates to "Phrase:" in English.`, "Phrase:"},
		{"Word", "Wort", "Wort"},
		{`Say "yes".`, `Sage "ja".`, `Sage "ja".`},
		{"Answer with the word yes.", `Antworte mit dem Wort "ja".`, `Antworte mit dem Wort "ja".`},
	} {
		if got := withoutLead(c.answer, c.asked); got != c.want {
			t.Errorf("%q for %q: got %q, want %q", c.answer, c.asked, got, c.want)
		}
	}
}
