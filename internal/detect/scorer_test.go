package detect

import (
	"math"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"glossa/internal/detect/layout"
)

// mixedText draws text with many scripts, marks, astral runes and broken UTF-8.
func mixedText() *rapid.Generator[string] {
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		" ", "the ", "Wörter", "vie\u0323\u0302t", "\u0301", "слово",
		"и\u0306", "كلمة", "शब्द", "漢字", "かな", "한글", "ไทย",
		"🙂", "𠮷", "𐐷", "\xe6", "\xe6\xbc", "\x80", "\xf0\x9f", "\xc1\xa1",
		"\xe0\x81\xa1", "\xed\xa0\x80", strings.Repeat("long", 20),
	}))
	return rapid.Map(rapid.SliceOfN(piece, 0, 30), func(pieces []string) string { return strings.Join(pieces, "") })
}

// evidence is all that a Scorer's answers depend on.
func evidence(s *Scorer) Scorer {
	s.flush()
	return Scorer{costs: s.costs, letters: s.letters, capitals: s.capitals}
}

func TestCutsAndQuestionsDoNotChangeTheResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := mixedText().Draw(t, "text")
		var s Scorer
		for rest := text; rest != ""; {
			n := rapid.IntRange(0, len(rest)).Draw(t, "cut")
			s.Add(rest[:n])
			rest = rest[n:]
			if rapid.Bool().Draw(t, "ask") {
				s.Margin(English)
			}
		}
		if evidence(&s) != evidence(score(text)) {
			t.Fatal("the pieces score differently from the whole")
		}
	})
}

func TestLettersAreCountedByScript(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := mixedText().Draw(t, "text")
		var want [scriptCount]int64
		for _, r := range text {
			if ScriptOf(r) != None && classOf(r)&layout.Mark == 0 {
				want[ScriptOf(r)]++
			}
		}
		if got := score(text).letters; got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestDecomposedTextScoresAsComposedText(t *testing.T) {
	for _, text := range []string{
		"Tôi muốn học tiếng Việt ở trường", "Příliš žluťoučký kůň",
		"Știință", "Її новий край", "أين الآن", "한국어", "がんばって",
	} {
		var bytewise Scorer
		for _, b := range norm.NFD.Bytes([]byte(text)) {
			bytewise.Add(string([]byte{b}))
			bytewise.Best()
		}
		want := evidence(score(text))
		if evidence(score(norm.NFD.String(text))) != want || evidence(&bytewise) != want {
			t.Errorf("%q scores differently in NFD", text)
		}
	}
}

func TestCostsGrowInProportionOnLongText(t *testing.T) {
	const times = 20_000
	for _, c := range []struct {
		text string
		a, b Language
	}{{"ệệệệ ", ByTag("vi"), English}, {"ққққ ", ByTag("kk"), ByTag("ru")}, {"这这这这", ByTag("zh-Hans"), ByTag("ja")}} {
		once := score(c.text).Versus(c.a, c.b)
		long := score(strings.Repeat(c.text, times)).Versus(c.a, c.b)
		if once < 10 || math.Abs(long-times*once) > 1e-6 {
			t.Errorf("%q leads by %v once and by %v when repeated %d times", c.text, once, long, times)
		}
	}
}

func TestACopyIsASnapshotAndResetForgets(t *testing.T) {
	s := score("the weather is ")
	snapshot := *s
	s.Add("очень хорошая сегодня утром")
	if snapshot.Best().Language != English || s.Best().Language != ByTag("ru") {
		t.Errorf("the copy says %v and the original %v", snapshot.Best(), s.Best())
	}
	s.Reset()
	if s.Letters() != 0 || s.Best() != (Guess{}) {
		t.Errorf("after Reset: %d letters, %v", s.Letters(), s.Best())
	}
}

func TestNothingAllocates(t *testing.T) {
	text := strings.Repeat("Vie\u0323\u0302t слово 漢字かな 🙂 \xff words ", 10)
	allocations := testing.AllocsPerRun(10, func() {
		var s Scorer
		for i := range len(text) {
			s.Add(text[i : i+1])
			s.Margin(English)
		}
		s.Versus(s.Best().Language, s.Rival(ByTag("fr")))
		s.Fit()
		Detect(text)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
