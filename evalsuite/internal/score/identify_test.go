package score

import (
	"math"
	"strings"
	"testing"
)

func newIdentifier(t testing.TB) *Identifier {
	t.Helper()
	id, err := NewIdentifier()
	if err != nil {
		t.Fatal(err)
	}
	return id
}

func TestIdentifyNamesLanguagesAndFormsOfChinese(t *testing.T) {
	id := newIdentifier(t)
	for text, want := range map[string]string{
		"The weather should be better by the weekend than it was yesterday.": "en",
		"Das Wetter soll am Wochenende deutlich besser werden als gestern.":  "de",
		"周末的天气会比昨天好。":                                                        "zh-Hans",
		"週末的天氣會比昨天好。":                                                        "zh-Hant", "今天很好": "zh",
		"週末は晴れるでしょう。": "ja", "วันนี้อากาศดี": "th", "Καλημέρα": "el", "1999 …": Undetermined, "ሰላም ለዓለም": Undetermined,
	} {
		if got := id.Identify(text); got.Tag != want {
			t.Errorf("%s: got %v, want %s", text, got, want)
		}
	}
}

func TestOnTargetAndWrongAreNotOpposites(t *testing.T) {
	id := newIdentifier(t)
	for _, c := range []struct {
		text, wanted string
		is, wrong    bool
	}{
		{"天气", "zh", true, false}, {"天气", "zh-CN", true, false},
		{"天气", "zh-TW", false, true}, {"天气", "ja", false, true},
		{"今天", "zh-Hant", true, false}, {"東京", "ja", true, false}, {"様々", "ja", true, false}, {"東京", "ko", false, true},
		{"날씨", "ko-KR", true, false}, {"1999", "de", false, false},
	} {
		if got := id.Identify(c.text); got.Is(c.wanted) != c.is || got.Wrong(c.wanted) != c.wrong {
			t.Errorf("%s as %s: is %v, wrong %v", c.text, c.wanted, got.Is(c.wanted), got.Wrong(c.wanted))
		}
	}
}

func TestUnknownLanguageIsRefused(t *testing.T) {
	if _, err := NewIdentifier("da", "tlh"); err == nil || !strings.Contains(err.Error(), "tlh") {
		t.Errorf("got %v", err)
	}
}

func TestWordEntropyMeasuresTheMix(t *testing.T) {
	id := newIdentifier(t)
	for text, want := range map[string]float64{
		"ฉัน รัก แมว มาก today 42": 0.500402, "a plain old sentence": 0, "แมว 猫": math.Ln2, "私は猫が好きです": 0, "": 0,
	} {
		near(t, text, id.WordEntropy(text, "th"), want, 1e-6)
	}
}

func TestConfusionFollowsTheBenchmark(t *testing.T) {
	const korean = "오늘은 날씨가 아주 좋아서 공원에 갑니다."
	id := newIdentifier(t)
	english := NewEnglishWords("weather\nthe\nSeoul\n")
	for _, c := range []struct {
		answer, wanted string
		want           Confusion
	}{
		{"Sure, here:\n" + korean + " the Seoul", "ko", Confusion{true, true, true, true}},
		{korean + " (weather)", "ko", Confusion{true, true, true, false}},
		{korean + "\n周末的天气会比昨天好。", "ko", Confusion{LineScored: true}},
		{"周末的weather会比昨天好很多。", "zh", Confusion{true, true, true, false}},
		{"ฉันชอบอ่านหนังสือที่ห้องสมุด weather", "th", Confusion{LineScored: true, LinePass: true}},
		{"a - b - c", "ko", Confusion{}},
	} {
		if got := id.Confusion(c.answer, c.wanted, english); got != c.want {
			t.Errorf("%q: got %+v", c.answer, got)
		}
	}
}
