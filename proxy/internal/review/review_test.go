package review

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/policies/reading"
	"glossa/proxy/internal/record"
)

func longText(t *rapid.T, label string) string {
	return strings.Repeat(rapid.StringN(1, 5, -1).Draw(t, label), rapid.IntRange(0, 9000).Draw(t, "repeats"))
}

func TestACaseIsBoundedAndKeepsTheFaultInItsPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		conversation := &wire.Conversation{
			Messages: []wire.Message{wire.NewMessage(wire.System, "first "+longText(t, "prompt"))},
		}
		turn := longText(t, "turn")
		for range rapid.IntRange(0, 200).Draw(t, "turns") {
			conversation.Messages = append(conversation.Messages, wire.NewMessage(wire.Assistant, turn))
		}
		conversation.Messages = append(conversation.Messages, wire.NewMessage(wire.User, turn+" last"))
		good := longText(t, "good")
		answer := NewAnswer(record.Attempt{Fault: judge.Drift}, good+"FAULT"+longText(t, "bad"), len(good), true)
		c := NewCase(&record.Record{}, &reading.Reading{Conversation: conversation}, []Answer{answer})

		size := 0
		for _, message := range c.Messages {
			size += len(message.Content)
			if !utf8.ValidString(message.Content) {
				t.Fatal("a character was cut in two")
			}
		}
		if size > maxRequest || len(c.Messages) > maxTurns || len(c.Messages)+c.Omitted != len(conversation.Messages) {
			t.Fatalf("%d bytes in %d turns, with %d left out", size, len(c.Messages), c.Omitted)
		}
		if !strings.HasPrefix(c.Messages[0].Content, "first") ||
			!strings.HasSuffix(c.Messages[len(c.Messages)-1].Content, "last") {
			t.Fatal("an end of the conversation is missing")
		}
		if len(answer.Text) > maxText || !strings.HasPrefix(answer.Text[answer.Offset:], "FAULT") ||
			!utf8.ValidString(answer.Text) {
			t.Fatalf("%d bytes, with the fault at %.20q", len(answer.Text), answer.Text[answer.Offset:])
		}
	})
}

func TestARepeatedMistakeGetsARule(t *testing.T) {
	mistake := func(template, user, found string) Finding {
		return Finding{
			Template: template, Opening: `Acme: "support" #1`, UserLanguage: user, Found: found, WasRight: Model,
		}
	}
	check := Finding{Client: "shop", Fault: policies.BrokenForm, WasRight: Model}
	stray := Finding{Model: "m", Fault: judge.StrayWord, Found: "zh-Hans", WasRight: Model}
	for want, findings := range map[string][]Finding{
		"": {mistake("a1", "ja", "ja"), mistake("b2", "ja", "ja"),
			{Template: "a1", WasRight: Glossa}, {Template: "b2"}},
		"rules:\n  - when: {prompt: a1}\n    language: user\n": {mistake("a1", "ja", "ja"),
			mistake("a1", "ko", "ko")},
		"rules:\n  - when: {prompt: \"1234\"}\n    language: fr\n": {mistake("1234", "ja", "fr"),
			mistake("1234", "ko", "fr")},
		"rules:\n  - when: {client: shop}\n    task: chat\n":                        {check, check},
		"rules:\n  - when: {model: m}\n    policy: observe\n":                       {stray, stray},
		"rules:\n  - when: {contains: 'Acme: \"support\" #1'}\n    language: any\n": {mistake("", "ja", "fr"), mistake("", "ja", "fr")},
	} {
		got := ""
		for _, suggestion := range Suggest(findings) {
			got += suggestion.YAML
		}
		if got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}
