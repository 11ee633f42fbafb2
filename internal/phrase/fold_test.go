package phrase

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

func TestFoldGivesOneFormForEverySpelling(t *testing.T) {
	for text, want := range map[string]string{
		"Reply in  GERMAN, please!":        " reply in german , please , ",
		"l'anglais по-русски v1.2?":        " l anglais по русски v1 2 ? ",
		"İNGİLİZCE Almanca'yı":             " ingilizce almanca yi ",
		"Straße Ёж":                        " strasse еж ",
		"Ｅｎｇｌｉｓｈで：ﾄﾞｲﾂ語":                   " english で : ドイツ語 ",
		"بِالإنْجليزيـــة":                 " بالانجليزيه ",
		"अंग्रे\u095Bी":                    " अंग्रेजी ",
		norm.NFD.String("Tiếng Việt 영어 が"): " tiếng việt 영어 が ",
		"bad\xffbyte":                      " bad byte ",
		"":                                 " ",
	} {
		if got := string(Fold(nil, text)); got != want {
			t.Errorf("Fold(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestFoldedTextIsValidAndSinglySpaced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(),
			rapid.StringOf(rapid.RuneFrom([]rune("aZ .,:?\n日ไ한é\u0301ß*")))).Draw(t, "text")
		folded := string(Fold(nil, text))
		if !utf8.ValidString(folded) || strings.Contains(folded, "  ") ||
			strings.ContainsAny(folded, "*\x01\x02\x03\x04") ||
			!strings.HasPrefix(folded, " ") || !strings.HasSuffix(folded, " ") {
			t.Fatalf("Fold(%q) = %q", text, folded)
		}
	})
}
