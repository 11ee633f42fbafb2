package wire

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"pgregory.net/rapid"
)

func TestRevisingAChunkKeepsWhatItDoesNotKnow(t *testing.T) {
	chunk, _ := ParseChunk([]byte(`{"id":"b","n":9007199254740993,"choices":[{"delta":{"role":"assistant","reasoning":"r","content":"x","y":0}}]}`))
	want := chunk
	want.ID, want.Deltas = "a", []Delta{{Content: "<é>"}}
	got := string(chunk.Revise(want))
	if got != `{"id":"a","n":9007199254740993,"choices":[{"delta":{"content":"<é>","y":0}}]}` {
		t.Error(got)
	}
}

func TestAnAnswerThatCannotBeReadWholeIsUntouchable(t *testing.T) {
	many := func(part string) string { return "[" + strings.Repeat(part+",", maxParts) + part + "]" }
	for body, api := range map[string]API{
		`{"choices":` + many(`{}`) + `}`:                                                       Chat,
		`{"choices":[{"delta":{"content":"a \x"}}]}`:                                           Chat,
		`{"type":"message","content":` + many(`{"type":"text","text":"a"}`) + `}`:              Messages,
		`{"output":[{"type":"message","content":` + many(`{"type":"text","text":"a"}`) + `}]}`: Responses,
	} {
		chunk, ok := api.ParseChunk([]byte(body))
		if !ok || len(chunk.Deltas) > maxParts || !chunk.Deltas[len(chunk.Deltas)-1].Untouchable {
			t.Errorf("%.50s: read %d deltas, %v", body, len(chunk.Deltas), ok)
		}
	}
}

// FuzzChunk checks that any valid object is read, and that new text for its first delta leaves it valid
// and says only that.
func FuzzChunk(f *testing.F) {
	f.Add(uint8(Chat), `{"id":"a","choices":[{"index":0,"delta":{"role":"assistant","content":"\u00e9"},"finish_reason":null}],"usage":{"prompt_tokens":1}}`)
	f.Add(uint8(Completions), `{"choices":[{"text":"a","finish_reason":"stop"}]}`)
	f.Add(uint8(Responses), `{"output":[{"type":"reasoning"},{"type":"message","content":[{"type":"output_text","text":"a"}]}]}`)
	f.Add(uint8(Responses), `{"type":"response.output_text.delta","delta":"a"}`)
	f.Add(uint8(Messages), `{"type":"message","content":[{"type":"thinking","thinking":"t"},{"type":"text","text":"a"}],"stop_reason":"end_turn"}`)
	f.Fuzz(func(t *testing.T, number uint8, data string) {
		api, object := API(int(number)%len(paths)), map[string]json.RawMessage{}
		chunk, ok := api.ParseChunk([]byte(data))
		if json.Unmarshal([]byte(data), &object) != nil || object == nil || repeatsKey(gjson.Parse(data)) {
			return
		}
		if !ok {
			t.Fatal("a valid object was not read")
		}
		if len(chunk.Deltas) == 0 || chunk.Deltas[0].Content == "" {
			return
		}
		want := chunk
		want.Deltas = slices.Clone(chunk.Deltas)
		want.Deltas[0].Content = "new"
		revised := chunk.Revise(want)
		again, _ := api.ParseChunk(revised)
		if !json.Valid(revised) ||
			string(revised) != data && !reflect.DeepEqual(again.Deltas, want.Deltas) {
			t.Fatalf("revised to %s", revised)
		}
	})
}

func TestAStreamsChunksReadAsEachDoesAlone(t *testing.T) {
	openings := map[API]string{
		Chat: `{"id":"a","choices":[{"delta":{"content":`, Messages: ` {"type":"content_block_delta","delta":{"text":`,
	}
	text := rapid.SampledFrom([]string{
		`"a"`, `"bc"`, `""`, `"\n"`, `"\u00e9"`, `"\x"`, `"a\"`, `"\"a"`, `"a\\"`, `null`, `"a","refusal":"b"`, `"`,
	})
	closing := rapid.SampledFrom([]string{`}}]}`, `}}]}`, `},"finish_reason":"stop"}]}`, `}},{"delta":{}}]}`, `}}`})
	rapid.Check(t, func(t *rapid.T) {
		var reader ChunkReader
		api := rapid.SampledFrom([]API{Chat, Messages}).Draw(t, "api")
		for range 8 {
			data := []byte(openings[api] + text.Draw(t, "text") + closing.Draw(t, "closing"))
			got, ok := reader.Read(api, data)
			if want, wantOK := api.ParseChunk(data); ok != wantOK || !reflect.DeepEqual(got, want) {
				t.Fatalf("%s: got %+v, want %+v", data, got, want)
			}
		}
	})
}

func repeatsKey(value gjson.Result) (repeats bool) {
	if value.Type != gjson.JSON {
		return false
	}
	seen := map[string]bool{}
	value.ForEach(func(key, member gjson.Result) bool {
		repeats = value.IsObject() && seen[key.Str] || repeatsKey(member)
		seen[key.Str] = true
		return !repeats
	})
	return repeats
}
