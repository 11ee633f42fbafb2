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
		{`Answer the question "Wo ist mein Paket geblieben?" from the context below.`, detect.ByTag("de"), true},
		{"Given the context and not prior knowledge, answer the query: ¿dónde está mi pedido?", detect.ByTag("es"),
			true},
		{"A reader wanted to know pourquoi mon levain ne monte pas and we have since found a source",
			detect.ByTag("fr"), true},
		{"A reader wanted to know why the bread does not rise and we have since found a source", detect.ByTag("fr"),
			false},
		{"The customer wrote где мой заказ and is waiting for an answer", detect.ByTag("ru"), true},
		{"The customer wrote 我的訂單在哪裡 and is waiting", detect.ByTag("zh-Hans"), true},
		{"The customer wrote 返品方法 and is waiting", detect.ByTag("ja"), true},
		{"The customer wrote 注文はどこですか and is waiting", detect.ByTag("zh-Hans"), false},
		{"The customer wrote สินค้าอยู่ที่ไหน and is waiting", detect.ByTag("th"), true},
		{"Explain this word: Schadenfreude. Keep it short.", detect.ByTag("de"), false},
		{"What is borscht (борщ)?", detect.ByTag("ru"), false},
		{"Name: Ana. Status: active. General information. Total price: 5. Animal hospital", detect.ByTag("es"), false},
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
		r := Reading{Conversation: conversation, Expected: detect.ByTag("de"), Firm: firm}
		if r.Tolerates(detect.English) == firm {
			t.Errorf("firm %v: tolerates %v", firm, firm)
		}
	}
}
