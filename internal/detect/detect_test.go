package detect

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// The texts are model-written.
func TestDetectNamesTheLanguageOfTheProse(t *testing.T) {
	for _, c := range []struct {
		text string
		want Language
	}{
		{"", Unknown},
		{"12:30 + 4 = ? 🙂 \xff", Unknown},
		{"ನಮಸ್ಕಾರ", Unknown},
		{"hello", English},
		{"Where is the nearest station?", English},
		{"WO IST DER NÄCHSTE BAHNHOF?", ByTag("de")},
		{"Ｗｈｅｒｅ　ｉｓ　ｔｈｅ　ｓｔａｔｉｏｎ", English},
		{"Știți unde este stația?", ByTag("ro")},
		{"Де найближча станція?", ByTag("uk")},
		{"أَيْنَ أَقْرَبُ مَحَطَّةٍ؟", ByTag("ar")},
		{"نزدیک\u200cترین ایستگاه کجاست؟", ByTag("fa")},
		{"सबसे नज़दीकी स्टेशन कहाँ है?", ByTag("hi")},
		{"最近的车站在哪里？", ByTag("zh-Hans")},
		{"最近的車站在哪裡？", ByTag("zh-Hant")},
		{"你好", ByTag("zh-Hans")},
		{"東京駅周辺観光案内", ByTag("ja")},
		{"ｺﾝﾆﾁﾊ", ByTag("ja")},
		{"大韓民國의 수도는 어디입니까?", ByTag("ko")},
		{"iPhone 15 Pro Maxの価格は？", ByTag("ja")},
		{"Как установить Visual Studio Code Insiders?", ByTag("ru")},
		{"วิธีติดตั้ง Docker Desktop บน Windows", ByTag("th")},
		{"用 Python 写 quicksort 算法", ByTag("zh-Hans")},
		{"How do you pronounce 你好?", English},
		{"What does the word спасибо mean?", English},
	} {
		if got := Detect(c.text); got.Language != c.want {
			t.Errorf("Detect(%q) = %v, want %v", c.text, got, c.want)
		}
	}
}

func TestAnOpeningLineDoesNotSpeakForALongText(t *testing.T) {
	const opening = "Here is the text that you asked me to write for you: "
	for rest, want := range map[string]Language{
		strings.Repeat("これは日本語の文章です。", 4):                            ByTag("ja"),
		strings.Repeat("Nous sommes allés au marché ce matin. ", 40): ByTag("fr"),
	} {
		if got := Detect(opening + rest); got.Language != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestDetectStopsOnceTheLeadIsSafe(t *testing.T) {
	text := strings.Repeat("This is the beginning of the story. ",
		200) + strings.Repeat("Nous sommes allés au marché. ", 2000)
	early, whole := Detect(text).Language, score(text).Best().Language
	if early != English || whole != ByTag("fr") {
		t.Errorf("Detect = %v and Best = %v, want English from the start and French from the whole", early, whole)
	}
}

func TestDetectIsUnknownOnlyWithoutSupportedLetters(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := mixedText().Draw(t, "text")
		s, guess := score(text), Detect(text)
		if (guess.Language == Unknown) != (s.Letters() == s.LettersIn(Other)) {
			t.Fatalf("got %v with %d letters", guess, s.Letters())
		}
		if c := guess.Confidence; !(c >= 0 && c <= 1) || (c == 0) != (guess.Language == Unknown) {
			t.Fatalf("got %v", guess)
		}
	})
}
