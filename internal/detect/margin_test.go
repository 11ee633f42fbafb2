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
	if plain.Margin(Russian) <= 0 || plain.Margin(Ukrainian) >= 0 || mixed.Margin(Russian) != plain.Margin(Russian) {
		t.Errorf("Russian %v, Ukrainian %v; Russian when mixed %v",
			plain.Margin(Russian), plain.Margin(Ukrainian), mixed.Margin(Russian))
	}
	if got := plain.Margin(ThaiLanguage); got != 0 {
		t.Errorf("Thai has a margin of %v without Thai letters", got)
	}
}

func TestVersusComparesAcrossScripts(t *testing.T) {
	s := score("สวัสดีครับ ยินดีต้อนรับสู่ Docker ")
	if s.Versus(ThaiLanguage, English) <= 0 || s.Versus(English, Korean) <= 0 || s.Rival(ThaiLanguage) != Unknown {
		t.Errorf("Thai over English %v, English over Korean %v",
			s.Versus(ThaiLanguage, English), s.Versus(English, Korean))
	}
}
