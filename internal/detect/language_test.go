package detect

import (
	"slices"
	"strings"
	"testing"
)

func TestParseReadsAnySpellingOfASupportedTag(t *testing.T) {
	for tag, want := range map[string]Language{
		"pt-BR": ByTag("pt"), "de_DE": ByTag("de"), "deu": ByTag("de"), "zh": ByTag("zh-Hans"),
		"zh-SG": ByTag("zh-Hans"),
		"zh-TW": ByTag("zh-Hant"), "zh_hk": ByTag("zh-Hant"),
		"zh-Hans-TW": ByTag("zh-Hans"), "cmn-Hant": ByTag("zh-Hant"),
		"no": ByTag("nb"), "nb-NO": ByTag("nb"), "nn-NO": ByTag("nn"), "fil": ByTag("tl"),
		"tl-PH": ByTag("tl"), "iw": ByTag("he"), "in": ByTag("id"),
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
		{ByTag("ms"), ByTag("id")}: true, {ByTag("sv"), ByTag("nn")}: true, {ByTag("cs"), ByTag("cs")}: false,
		{English, ByTag("de")}:               false,
		{ByTag("zh-Hans"), ByTag("zh-Hant")}: false,
	} {
		if Neighbours(pair[0], pair[1]) != want || Neighbours(pair[1], pair[0]) != want {
			t.Errorf("Neighbours%v is not %v", pair, want)
		}
	}
}

func TestTheListOfLanguagesIsConsistent(t *testing.T) {
	if English.String() != "en" || Hans.String() != "zh-Hans" || Hant.String() != "zh-Hant" || Jpan.String() != "ja" {
		t.Errorf("the named languages are %v, %v, %v and %v", English, Hans, Hant, Jpan)
	}
	for _, l := range Languages() {
		for _, other := range languages[l].neighbours {
			if !Neighbours(other, l) {
				t.Errorf("%v lists %v as a neighbour, but not the reverse", l, other)
			}
		}
		for _, other := range l.Inseparable() {
			if !Neighbours(l, other) || !slices.Contains(other.Inseparable(), l) {
				t.Errorf("%v lists %v as inseparable, which is no neighbour or does not list it", l, other)
			}
		}
	}
}

func TestOnlyATagWithNoScriptOrRegionCoversBothScripts(t *testing.T) {
	for tag, want := range map[string][]Language{
		"zh": {Hans, Hant}, "ZH": {Hans, Hant}, "zh-CN": {Hans}, "zh-Hant": {Hant}, "en": {English}, "xx": nil, "": nil,
	} {
		if got := Covered(tag); !slices.Equal(got, want) {
			t.Errorf("Covered(%q) = %v, want %v", tag, got, want)
		}
	}
}
