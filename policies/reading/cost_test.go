package reading_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
	"glossa/policies/reading"
)

const (
	paragraph = "Our building has twelve flats and one old boiler, which broke down twice last winter. The owners cannot agree on whether to mend it again or to replace it with a heat pump, and the quotes that we have had differ by a wide margin. "
	question  = "What should we look at before we decide?"
	russian   = "В нашем доме двенадцать квартир и один старый котёл, который прошлой зимой ломался дважды. Жильцы не могут договориться, чинить его или менять. "
)

func filled(text string, size int) string { return strings.Repeat(text, max(1, size/len(text))) }

func history(size int) *wire.Conversation {
	exchange := []string{paragraph + question, filled(paragraph, 768)}
	return chat(append(slices.Repeat(exchange, size/1024), question)...)
}

func BenchmarkRead(b *testing.B) {
	run := func(name string, conversation *wire.Conversation) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				shippedReader().Read(conversation, reading.Hints{})
			}
		})
	}
	shippedReader()
	run("question", chat("system: You are a helpful assistant.", question))
	run("request", chat(question+" Please answer in German."))
	run("russian/1KB", chat(filled(russian, 1<<10)+"Что нам выбрать?"))
	for _, size := range []struct {
		name  string
		bytes int
	}{{"1KB", 1 << 10}, {"32KB", 32 << 10}, {"1MB", 1 << 20}} {
		run("message/"+size.name, chat(filled(paragraph, size.bytes)+question))
		run("history/"+size.name, history(size.bytes))
		run("names/"+size.name, chat(filled("Answer in German or French. ", size.bytes)))
		run("run-on/"+size.name, chat(filled("answer in german or french and ", size.bytes)))
		run("dividers/"+size.name, chat(filled("Assistant: a\n---\n", size.bytes)))
		run("turns/"+size.name, chat(slices.Repeat([]string{"Is Thai hard?", "No."}, size.bytes/64)...))
		run("tags/"+size.name, chat(filled("<context>Query: a\n", size.bytes)))
	}
}

func BenchmarkStart(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		library, err := pack.Load(pack.Builtin())
		if err != nil {
			b.Fatal(err)
		}
		reading.NewReader(library)
	}
}

// checkReading holds a reading to what its fields promise, and to being the same every time.
func checkReading(t rapid.TB, conversation *wire.Conversation) {
	r := shippedReader().Read(conversation, reading.Hints{})
	if r.Rule == "" || r.Task == "" || r.Expected == detect.Unknown && (r.Explicit || len(r.Also) > 0) ||
		slices.Contains(r.Also, r.Expected) || r.Firm && !r.Explicit {
		t.Fatalf("inconsistent reading: %+v", r)
	}
	if r.Evidence.Text != "" && !strings.Contains(conversation.Messages[r.Evidence.Message].Parts[0].String(),
		r.Evidence.Text) {
		t.Fatalf("the evidence %+v is not in its message", r.Evidence)
	}
	shippedReader().Read(chat("<context>Hallo Welt</context>\nRéponds en anglais : « oui »"), reading.Hints{})
	again := shippedReader().Read(conversation, reading.Hints{})
	again.Layout = r.Layout // a known system prompt is not laid out
	if !reflect.DeepEqual(r, again) {
		t.Fatalf("read %+v, then %+v", r, again)
	}
}

func TestAnyConversationGetsOneConsistentReading(t *testing.T) {
	pieces := strings.Split("\n|\n\n| |. |: |?|\"|```|<context>|</context>|<query>|</query>|USER: |Assistant: |Context:|Answer in |German|not |Translate |"+
		"from now on |language|pl-PL|ru|英語で|答えて|请用中文|ภาษาไทย|по-русски|بالعربية|İ|\u0301|ｅｎ|[x] Result:|"+question+"|"+russian+"|"+paragraph, "|")
	text := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30), func(parts []string) string {
		return strings.Join(parts, "")
	})
	rapid.Check(t, func(t *rapid.T) {
		var conversation wire.Conversation
		for range rapid.IntRange(0, 6).Draw(t, "messages") {
			role := wire.Role(rapid.Uint8Range(0, 3).Draw(t, "role"))
			conversation.Messages = append(conversation.Messages, wire.NewMessage(role, text.Draw(t, "text")))
		}
		checkReading(t, &conversation)
	})
}

func TestCutAndInvalidTextIsRead(t *testing.T) {
	for _, text := range []string{"ตอบ เป็น ภาษาอังกฤษ ", "अंग्रेज़ी में लिखो ", "英語で 答えて ", "Ответь по-английски "} {
		for size := range 450 {
			content := strings.Repeat("x", size%7) + " " + filled(text, 600)[:size] + "\xe0"
			request, err := wire.ParseChat([]byte(`{"messages":[{"role":"user","content":"` + content + `"}]}`))
			if err != nil {
				t.Fatal(err)
			}
			checkReading(t, &request.Conversation)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Speak in ru.", "<context>a</context>\nQuery: 英語で答えて", "Übersetze ins Englische: «да»")
	f.Add("Output language: pl-PL", "USER: ภาษาไทย\nASSISTANT: ok", "in German and French, not \"English\"")
	f.Fuzz(func(t *testing.T, system, earlier, last string) {
		checkReading(t, chat("system: "+system, earlier, "ok", last))
	})
}
