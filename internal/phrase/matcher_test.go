package phrase

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func matcherFor(t rapid.TB, sources ...string) *Matcher[string] {
	var entries []Entry[string]
	for _, source := range sources {
		patterns, err := Compile(source)
		if err != nil {
			t.Fatalf("%q: %v", source, err)
		}
		for _, pattern := range patterns {
			entries = append(entries, Entry[string]{pattern, source})
		}
	}
	return NewMatcher(entries)
}

func TestAPhraseMatchesAsItsSyntaxSays(t *testing.T) {
	for _, tt := range []struct{ phrase, text, want string }{
		{"tell me", "Please TELL me.", "tell me"},
		{"tell me", "retell me, tell men", ""},
		{"немецк* язык*", "на немецком языке", "немецком языке"},
		{"deutsch(|e)", "Deutschland deutsche", "deutsche"},
		{"français", "en francais", "francais"},
		{"đừng", "hãy dùng", ""},
		{"keep ... language", "keep language", "keep language"},
		{"keep ... language", "keep the text's language", "keep the text s language"},
		{"keep ... language", "keep it, language", ""},
		{"keep ... language", "keep metalanguage", ""},
		{"keep ... language", "keep " + strings.Repeat("very ", 9) + "language", ""},
		{"^what", "so what", ""},
		{"^what", "so, what", "what"},
		{"して$", "説明してから", ""},
		{"して$", "説明して。", "して"},
		{"쓰지 마", "영어쓰지마세요", "쓰지마"},
		{"用...回答", "请用英文回答", "用英文回答"},
		{"ภาษาไทย", "ตอบเป็นภาษาไทยครับ", "ภาษาไทย"},
		{"1つ", "1つ選んで", "1 つ"},
		{"english", "用English回答", "english"},
	} {
		folded, got := Fold(nil, tt.text), ""
		matcher := matcherFor(t, tt.phrase)
		if matches := matcher.Find(nil, folded); len(matches) > 0 {
			got = string(folded[matches[0].Start:matches[0].End])
		}
		if got != tt.want {
			t.Errorf("%q in %q matched %q, want %q", tt.phrase, tt.text, got, tt.want)
		}
	}
}

func TestAMatcherFindsWhatASearchForEachPhraseFinds(t *testing.T) {
	words := rapid.StringMatching(`[ab]{1,9}( [ab]{1,3}){0,2}`)
	rapid.Check(t, func(t *rapid.T) {
		sources := rapid.SliceOfN(words, 0, 30).Draw(t, "phrases")
		folded := Fold(nil, strings.Join(rapid.SliceOfN(words, 0, 20).Draw(t, "text"), " "))
		matches := matcherFor(t, sources...).Find(nil, folded)
		for _, source := range sources {
			found := slices.ContainsFunc(matches, func(m Match[string]) bool { return m.Value == source })
			if want := strings.Contains(string(folded), " "+source+" "); found != want {
				t.Fatalf("%q in %q: found = %v", source, folded, found)
			}
		}
	})
}

func TestAFrameFitsOnlyAroundItsSlot(t *testing.T) {
	for _, tt := range []struct {
		frame, text, name string
		want              bool
	}{
		{"in {}", "Reply in German", "german", true},
		{"in {}", "Begin German", "german", false},
		{"keeps *ing in {}", "It keeps replying in German", "german", true},
		{"^use {}$", "Fine. Use German.", "german", true},
		{"^use {}$", "They use German.", "german", false},
		{"a ... {} ... query", "a short German web query", "german", true},
		{"{*ksi}", "Vastaa saksaksi", "saksaksi", true},
		{"{*ksi}", "Vastaa perinteinen kiinaksi", "perinteinen kiinaksi", true},
		{"{*ksi}", "Opin saksaa", "saksaa", false},
		{"{}で", "Englishで答えて", "english", true},
		{"用{}回答", "请用英文回答", "英文", true},
	} {
		frames, err := CompileFrame(tt.frame)
		if err != nil {
			t.Fatal(err)
		}
		var slot Slot
		folded := Fold(nil, tt.text)
		start := strings.Index(string(folded), tt.name)
		slot.Set(folded, start, start+len(tt.name))
		arranged := NewFrames(frames)
		if got := len(slices.Collect(arranged.Fits(&slot))) > 0; got != tt.want {
			t.Errorf("%q fits %q = %v, want %v", tt.frame, tt.text, got, tt.want)
		}
	}
}
