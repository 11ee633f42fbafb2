package detect

import (
	"strings"
	"testing"
)

func fits(s sample) bool { return score(s.text+" ").Fit() >= 0.5 }

// The texts are model-written.
func TestFitTellsSupportedLanguagesFromTheRest(t *testing.T) {
	for text, want := range map[string]bool{
		"tl;dr please, thanks":                       true,
		"how do i fix this kubectl yaml config":      true,
		"wie installiere ich numpy unter windows":    true,
		"как настроить докер на сервере":             true,
		"मुझे बताइए कि यह काम कैसे करना है":          true,
		"ما هي أفضل طريقة لتعلم البرمجة":             true,
		"東京の天気を教えて":                                  true,
		"mujhe batao ki yeh kaam kaise karna hai":    false,
		"ana 3ayez a3raf ezay a3mel el 7aga di":      false,
		"privet kak dela chto ty delaesh segodnya":   false,
		"ni hao wo xiang zhidao zenme zuo":           false,
		"asdf qwer zxcv hjkl":                        false,
		"Jekk jogħġbok għidli x'ħin jiftaħ il-ħanut": false,
		"ನಮಸ್ಕಾರ, ನೀವು ಹೇಗಿದ್ದೀರಿ? OK":               false,
		"12345": false,
	} {
		if fits(sample{text: text}) != want {
			t.Errorf("Fit(%q) = %.2f; want it to reach 0.5: %v", text, score(text+" ").Fit(), want)
		}
	}
}

func TestFitOnPublicData(t *testing.T) {
	romanise := strings.NewReplacer(strings.Split("а,a,б,b,в,v,г,g,д,d,е,e,ё,yo,ж,zh,з,z,и,i,й,y,к,k,л,l,м,m,н,n,о,o,п,p,"+
		"р,r,с,s,т,t,у,u,ф,f,х,kh,ц,ts,ч,ch,ш,sh,щ,sch,ъ,,ы,y,ь,,э,e,ю,yu,я,ya", ",")...)
	supported := share(oddLines(languageID(t, "sentences")), fits)
	pairs := share(oddLines(languageID(t, "word-pairs")), fits)
	romanised := share(rewritten(rewritten(flores(t, "ru"), strings.ToLower), romanise.Replace), fits)
	t.Logf("Fit reaches 0.5 on %.1f%% of sentences, %.1f%% of word pairs, %.1f%% of romanised Russian", supported, pairs, romanised)
	if supported < 98 || romanised > 5 {
		t.Error("want at least 98% of sentences and at most 5% of romanised Russian")
	}
}
