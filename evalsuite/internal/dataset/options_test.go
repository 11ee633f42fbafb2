package dataset

import (
	"slices"
	"testing"
)

func TestParseDirection(t *testing.T) {
	for text, want := range map[string]Direction{
		"en-de": {"en", "de"}, "zh-Hans-ja": {"zh-Hans", "ja"},
		"ja-zh-Hant": {"ja", "zh-Hant"}, "EN:zh": {"en", "zh-Hans"},
		"*-is": {"", "is"}, "en>*": {"en", ""}, "zh-TW-en": {"zh-Hant", "en"},
		"pt-BR:en": {"pt", "en"}, "zh-tw:en": {"zh-Hant", "en"},
	} {
		if got, err := ParseDirection(text); got != want || err != nil {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "en", "en-en", "en-xx", "-de"} {
		if got, err := ParseDirection(text); err == nil {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestOptionsKeepLanguagesAndDirections(t *testing.T) {
	for _, test := range []struct {
		suite     Suite
		options   Options
		count     int
		languages []string
	}{
		{Simplify, Options{Languages: []string{"German", "zh"}}, 40, []string{"de", "zh-Hans"}},
		{Translate, Options{Languages: []string{"de", "en", "is"}}, 120, []string{"de", "en", "is"}},
		{Translate, Options{Directions: []Direction{{"en", "is"}}}, 20, []string{"en", "is"}},
		{Translate, Options{
			Directions: []Direction{{"", "is"}}, Languages: []string{"ja", "ko"},
		}, 40, []string{"is", "ja", "ko"}},
		{Mixed, Options{}, 40, []string{"en", "th"}},
		{Mixed, Options{Languages: []string{"de", "ja"}}, 40, []string{"de", "ja"}},
		{Confusion, Options{Languages: []string{"ko"}}, 40, []string{"en", "ko"}},
	} {
		selection, items := open(t, test.suite, test.options)
		if got := selection.Sets[0].Languages; len(items) != test.count || !slices.Equal(got, test.languages) {
			t.Errorf("%s %+v: got %d items in %v", test.suite, test.options, len(items), got)
		}
	}
}
