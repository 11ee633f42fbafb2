package reading

import (
	"testing"

	"glossa/internal/detect"
	"glossa/internal/wire"
)

func TestAGuessOfEnglishToleratesTheLanguagesOfTheConversation(t *testing.T) {
	for _, c := range []struct {
		text      string
		language  detect.Language
		tolerated bool
	}{
		{`Answer the question "Wo ist mein Paket geblieben?" from the context below.`, detect.German, true},
		{"Given the context and not prior knowledge, answer the query: ¿dónde está mi pedido?", detect.Spanish, true},
		{"A reader wanted to know pourquoi mon levain ne monte pas and we have since found a source", detect.French, true},
		{"A reader wanted to know why the bread does not rise and we have since found a source", detect.French, false},
		{"The customer wrote где мой заказ and is waiting for an answer", detect.Russian, true},
		{"The customer wrote 我的訂單在哪裡 and is waiting", detect.ChineseSimplified, true},
		{"The customer wrote 返品方法 and is waiting", detect.Japanese, true},
		{"The customer wrote 注文はどこですか and is waiting", detect.ChineseSimplified, false},
		{"The customer wrote สินค้าอยู่ที่ไหน and is waiting", detect.ThaiLanguage, true},
		{"Explain this word: Schadenfreude. Keep it short.", detect.German, false},
		{"What is borscht (борщ)?", detect.Russian, false},
		{"Name: Ana. Status: active. General information. Total price: 5. Animal hospital", detect.Spanish, false},
	} {
		conversation := &wire.Conversation{Messages: []wire.Message{wire.NewMessage(wire.User, c.text)}}
		r := Reading{Conversation: conversation, Expected: detect.English}
		if got := r.Tolerates(c.language); got != c.tolerated {
			t.Errorf("%q tolerates %v: %v", c.text, c.language, got)
		}
	}
}

func TestOnlyAGuessGivesWayToAnImage(t *testing.T) {
	conversation := &wire.Conversation{Messages: []wire.Message{{Role: wire.User, Media: true}}}
	for _, firm := range []bool{false, true} {
		r := Reading{Conversation: conversation, Expected: detect.German, Firm: firm}
		if r.Tolerates(detect.English) == firm {
			t.Errorf("firm %v: tolerates %v", firm, firm)
		}
	}
}
