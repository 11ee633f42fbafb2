package wire

import (
	"encoding/json"
	"strings"
	"testing"
)

func BenchmarkParse(b *testing.B) {
	chat := func(turns int, text string) []byte {
		turn := `{"role":"user","content":` + text + `}`
		return []byte(`{"model":"m","temperature":0.7,"messages":[` + strings.Repeat(turn+",", turns-1) + turn + `]}`)
	}
	prose := `"` + strings.Repeat(`Wie spät ist es in Tokio, wenn es hier Mittag ist?\n`, 8) + `"`
	result, _ := json.Marshal(strings.Repeat(`{"id":12,"name":"a row of a tool's result"},`, 200))
	for name, body := range map[string][]byte{
		"typed":   chat(1, `"Wie spät ist es?"`),
		"1KB":     chat(2, prose),
		"32KB":    chat(70, prose),
		"escaped": chat(2, `"`+strings.Repeat(`\u3053\u3093\u306b\u3061\u306f `, 100)+`"`),
		"agent":   chat(10, string(result)),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				r, err := Chat.Parse(body)
				if err != nil || r.Addressee().Text() == "" {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkParseChunk(b *testing.B) {
	data := []byte(`{"id":"chatcmpl-1","object":"chat.completion.chunk","created":1700000000,"model":"m",` +
		`"choices":[{"index":0,"delta":{"content":" spät"},"logprobs":null,"finish_reason":null}]}`)
	for b.Loop() {
		Chat.ParseChunk(data)
	}
}

func BenchmarkQuote(b *testing.B) {
	text := strings.Repeat("Antworte auf Deutsch, auch wenn die Quellen übersetzt sind.\n", 4)
	for b.Loop() {
		Quote(text)
	}
}
