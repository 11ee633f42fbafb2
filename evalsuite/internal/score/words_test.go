package score

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestWordsSegmentsEveryScript(t *testing.T) {
	for _, c := range [][3]string{
		{"en", "Don't pay $3.50, please!", "Don't pay 3.50 please"},
		{"hi", "यह किताब है।", "यह किताब है"},
		{"ko", "오늘 날씨가 좋다.", "오늘 날씨가 좋다"},
		{"zh", "我用Go写。", "我 用 Go 写"},
		{"ja", "東京駅", "東京 駅"},
		{"", "私はGoでコーヒーを注文した。", "私 は Go で コーヒー を 注文 し た"},
		{"", "ฉันชอบอ่านหนังสือที่ห้องสมุด okay", "ฉัน ชอบ อ่านหนังสือ ที่ ห้องสมุด okay"},
		{"", " … ", ""},
	} {
		if got := strings.Join(Words(c[1], c[0]), " "); got != c[2] {
			t.Errorf("Words(%q) = %q, want %q", c[1], got, c[2])
		}
	}
}

func TestTermsFoldCaseAndPunctuationButNotNumbers(t *testing.T) {
	if got := strings.Join(Terms("Don’t pay 3.5, CAFE\u0301!", "en"), " "); got != "dont pay 3.5 café" {
		t.Errorf("got %q", got)
	}
}

func TestSegmentsAddUpToTheText(t *testing.T) {
	piece := rapid.SampledFrom([]string{
		"เ", "ก", "า", "้", "รัก", "ๆ", "猫", "は", "ー", "ｶ", "a", " ", "\n", "1", ".", "\xff", "\xe0\xb8",
	})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), "")
		if got := slices.Collect(segments(text, "")); strings.Join(got, "") != text {
			t.Fatalf("got %q", got)
		}
	})
}

func TestThaiWordListIsSorted(t *testing.T) {
	if words := thaiWords(); len(words) < 60000 || !slices.IsSorted(words) {
		t.Errorf("%d words, which binary search needs in byte order", len(words))
	}
}
