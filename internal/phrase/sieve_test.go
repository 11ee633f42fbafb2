package phrase_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/phrase"
)

func sieveAndMatcher(t *testing.T, sources ...string) (*phrase.Sieve, *phrase.Matcher[string]) {
	t.Helper()
	var entries []phrase.Entry[string]
	for _, source := range sources {
		patterns, err := phrase.Compile(source)
		if err != nil {
			t.Fatal(err)
		}
		for _, pattern := range patterns {
			entries = append(entries, phrase.Entry[string]{Pattern: pattern, Value: source})
		}
	}
	return phrase.NewSieve(entries), phrase.NewMatcher(entries)
}

func TestASieveLetsEveryMatchThrough(t *testing.T) {
	spellings := map[string][]string{
		"thai": {"THAI", "ｔｈａｉ", "th\u00adai"}, "b inggris": {"B.Inggris"},
		"dän*":      {"Dänisch", "danisch", "DA\u0308NISCH"},
		"tiếng anh": {"tieng  anh", "TIẾNG Anh"}, "englisch*": {"Englische"},
		"russisch": {"Rußisch"}, "ingilizce": {"İNGİLİZCE"},
		"русск*": {"Русский", "РУССКИМ"}, "укр": {"Укр"}, "العربية": {"العَرَبِيَّة"},
		"हिंदी": {"हिँदी"}, "keep ... language": {"keep the text's language"},
		"100": {"100"}, "𠮷野": {"𠮷野"}, "英語": {"英語", "英\u200b語"}, "訳": {"訳"}, "ドイツ語": {"ドイツ語", "ﾄﾞｲﾂ語"},
		"ไทย": {"ไทย"}, "แป": {"แปล"}, "한국어 로": {"한국어로"}, "用...回答": {"用英文回答"},
	}
	phrases := slices.Sorted(maps.Keys(spellings))
	filler := rapid.SliceOf(rapid.SampledFrom([]string{
		"the ", "a_", "of, ", "é ", "(", "«", "—", "слово ", "的", "，", "は",
		"เป็น", "🙂", "\xff", "\n", "x", strings.Repeat("long words ", 200),
	}))
	for _, source := range phrases {
		sieve, matcher := sieveAndMatcher(t, source)
		found := func(piece string) bool { return len(matcher.Find(nil, phrase.Fold(nil, piece))) > 0 }
		rapid.Check(t, func(t *rapid.T) {
			word := rapid.SampledFrom(spellings[source]).Draw(t, "word")
			text := strings.Join(filler.Draw(t, "before"), "") + word + strings.Join(filler.Draw(t, "after"), "")
			if !found(word) {
				t.Fatalf("%q is no spelling of %q", word, source)
			}
			if found(text) && !sieve.Passes(text) {
				t.Fatalf("%q was held back", word)
			}
		})
	}
}

func TestASieveHoldsBackOtherWords(t *testing.T) {
	sieve, _ := sieveAndMatcher(t, "thai", "englisch*", "перевод*", "英語")
	others := strings.Repeat("That engine is from Thailand. Перевал далеко. 英国の物語。", 50)
	if sieve.Passes(others) || !sieve.Passes(others+"Thai!") {
		t.Errorf("the other words pass: %t; with a phrase: %t", sieve.Passes(others), sieve.Passes(others+"Thai!"))
	}
}
