package detect

import (
	"testing"

	"pgregory.net/rapid"
)

func TestMarginIsTheLeadOverTheRival(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := score(mixedText().Draw(t, "text"))
		l := rapid.SampledFrom(Languages()).Draw(t, "language")
		margin, lead := s.Margin(l), s.Versus(l, s.Rival(l))
		if margin != lead {
			t.Fatalf("Margin = %v, but the lead over %v is %v", margin, s.Rival(l), lead)
		}
	})
}

func TestMarginCountsOnlyTheLanguagesOwnScripts(t *testing.T) {
	plain := score("Это очень хороший вопрос ")
	mixed := score("Это очень хороший question 漢字 вопрос ")
	if plain.Margin(ByTag("ru")) <= 0 || plain.Margin(ByTag("uk")) >= 0 ||
		mixed.Margin(ByTag("ru")) != plain.Margin(ByTag("ru")) {
		t.Errorf("Russian %v, Ukrainian %v; Russian when mixed %v",
			plain.Margin(ByTag("ru")), plain.Margin(ByTag("uk")), mixed.Margin(ByTag("ru")))
	}
	if got := plain.Margin(ByTag("th")); got != 0 {
		t.Errorf("Thai has a margin of %v without Thai letters", got)
	}
}

func TestVersusComparesAcrossScripts(t *testing.T) {
	s := score("สวัสดีครับ ยินดีต้อนรับสู่ Docker ")
	if s.Versus(ByTag("th"), English) <= 0 || s.Versus(English, ByTag("ko")) <= 0 || s.Rival(ByTag("th")) != Unknown {
		t.Errorf("Thai over English %v, English over Korean %v",
			s.Versus(ByTag("th"), English), s.Versus(English, ByTag("ko")))
	}
}
