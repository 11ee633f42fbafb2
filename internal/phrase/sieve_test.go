package phrase_test

import (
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
	sieve, matcher := sieveAndMatcher(t, "thai", "b inggris", "dän*", "tiếng anh", "englisch*", "русск*", "英語")
	words := []string{"THAI", "B. Inggris", "Dänisch", "danisch", "tieng  anh", "Englische", "Русский", "英語", "ｔｈａｉ"}
	filler := rapid.SampledFrom([]string{"the ", "a_", "of, ", "é ", "(", strings.Repeat("long words ", 200)})
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.SampledFrom(words).Draw(t, "word")
		text := strings.Join(rapid.SliceOf(filler).Draw(t, "before"), "") + word + " " + strings.Join(rapid.SliceOf(filler).Draw(t, "after"), "")
		found := func(piece string) bool { return len(matcher.Find(nil, phrase.Fold(nil, piece))) > 0 }
		if found(text) && !slices.ContainsFunc(slices.Collect(sieve.Suspects(text)), found) {
			t.Fatalf("%q was held back", word)
		}
	})
}

func TestASieveHoldsBackOtherWords(t *testing.T) {
	sieve, _ := sieveAndMatcher(t, "thai", "englisch*")
	got := slices.Collect(sieve.Suspects(strings.Repeat("That engine is from Thailand. ", 50) + "Thai!"))
	if len(got) != 1 || !strings.HasSuffix(got[0], "Thai!") {
		t.Errorf("got %q", got)
	}
}
