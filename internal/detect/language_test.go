package detect

import (
	"strings"
	"testing"
)

func TestParseReadsAnySpellingOfASupportedTag(t *testing.T) {
	for tag, want := range map[string]Language{
		"pt-BR": Portuguese, "de_DE": German, "deu": German, "zh": ChineseSimplified, "zh-SG": ChineseSimplified,
		"zh-TW": ChineseTraditional, "zh_hk": ChineseTraditional,
		"zh-Hans-TW": ChineseSimplified, "cmn-Hant": ChineseTraditional,
		"no": Bokmal, "nb-NO": Bokmal, "nn-NO": Nynorsk, "fil": Tagalog,
		"tl-PH": Tagalog, "iw": HebrewLanguage, "in": Indonesian,
		"": Unknown, "und": Unknown, "und-US": Unknown, "am": Unknown,
		"english": Unknown, "en US": Unknown, "x-private": Unknown,
	} {
		if got, ok := Parse(tag); got != want || ok != (want != Unknown) {
			t.Errorf("Parse(%q) = %v, %v; want %v", tag, got, ok, want)
		}
	}
}

func TestEveryLanguageParsesFromItsOwnTag(t *testing.T) {
	if n := len(Languages()); n != 76 {
		t.Errorf("%d languages, want 76", n)
	}
	for _, l := range Languages() {
		if got, _ := Parse(strings.ToUpper(l.String())); got != l || l.Name() == "" || !l.Writes(l.Script()) {
			t.Errorf("%v (%q) parses as %v", l, l.Name(), got)
		}
	}
}

func TestNeighbours(t *testing.T) {
	for pair, want := range map[[2]Language]bool{
		{Malay, Indonesian}: true, {Swedish, Nynorsk}: true, {Czech, Czech}: false, {English, German}: false,
		{ChineseSimplified, ChineseTraditional}: false,
	} {
		if Neighbours(pair[0], pair[1]) != want || Neighbours(pair[1], pair[0]) != want {
			t.Errorf("Neighbours%v is not %v", pair, want)
		}
	}
}
