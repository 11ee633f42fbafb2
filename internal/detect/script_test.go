package detect

import (
	"slices"
	"testing"
	"unicode"
)

func TestScriptOf(t *testing.T) {
	for want, runes := range map[Script]string{
		None: "1 _-。×µº٣๑🙂𝐀\u0301\uFFFD", Latin: "aZßệＡ", Cyrillic: "яҚ", Arabic: "ب\u064E", Devanagari: "क\u093F",
		Thai: "ก\u0E31", Han: "漢々𠮷", Kana: "あアーｱ", Hangul: "한ㅋ", Greek: "λ", Other: "ಕአ𐐷",
	} {
		for _, r := range runes {
			if got := ScriptOf(r); got != want {
				t.Errorf("ScriptOf(%q) = %v, want %v", r, got, want)
			}
		}
	}
	if ScriptOf(-1) != None || ScriptOf(unicode.MaxRune+1) != None {
		t.Error("an invalid rune has a script")
	}
}

func TestRangesCoverEveryLetterOfTheirScript(t *testing.T) {
	for r := range rune(lastAstralHan + 100) {
		script := ScriptOf(r)
		covers := func(block [2]rune) bool { return block[0] <= r && r <= block[1] }
		if script != None && script != Other && !slices.ContainsFunc(script.Ranges(), covers) {
			t.Fatalf("%U is outside the ranges of %v", r, script)
		}
	}
}

func TestWritesHan(t *testing.T) {
	for _, c := range []struct {
		l       Language
		yes, no string
	}{
		{ByTag("zh-Hans"), "人这国们后", "這國們駅a"},
		{ByTag("zh-Hant"), "人這國們后裡裏台", "这国们个与駅"},
		{ByTag("ja"), "人国駅々働", "这们你あ"},
		{ByTag("ko"), "", "人"},
	} {
		for want, runes := range map[bool]string{true: c.yes, false: c.no} {
			for _, r := range runes {
				if WritesHan(c.l, r) != want {
					t.Errorf("WritesHan(%v, %c) is not %v", c.l, r, want)
				}
			}
		}
	}
}

func TestWritesHanCoversRealText(t *testing.T) {
	for _, samples := range [][]sample{
		ntrex(t, "ja", "jpn"), ntrex(t, "zh-Hans", "zho-CN"), ntrex(t, "zh-Hant", "zho-TW"),
	} {
		l, _ := Parse(samples[0].tag)
		covered := share(samples, func(s sample) bool {
			return !slices.ContainsFunc([]rune(s.text), func(r rune) bool {
				return ScriptOf(r) == Han && !WritesHan(l, r)
			})
		})
		t.Logf("%v: %.1f%% of sentences have only characters in ordinary use", l, covered)
		if covered < 98 {
			t.Errorf("%v: want 98%%", l)
		}
	}
}
