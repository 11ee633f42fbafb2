package wire

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestOllamasFormatAndImagesAreRead(t *testing.T) {
	const format = `"format":{"properties":{"mood":{"enum":["gut"]}}}`
	for api, body := range map[API]string{
		OllamaChat:     `{` + format + `,"messages":[{"role":"system","content":"S"},{"role":"user","content":"U","images":["QQ=="]}]}`,
		OllamaGenerate: `{` + format + `,"images":["QQ=="],"prompt":"U","system":"S"}`,
	} {
		r, err := api.Parse([]byte(body))
		if err != nil {
			t.Fatal(err)
		}
		if !r.JSON || !r.FixesValues || len(r.Schemas) != 1 || !strings.Contains(r.Schemas[0], "mood") {
			t.Errorf("%s: the format was not read: %+v", body, r)
		}
		if len(r.Messages) != 2 || r.Messages[0].Role != System || r.Messages[0].Media || !r.Messages[1].Media {
			t.Errorf("%s: got the messages %+v", body, r.Messages)
		}
	}
}

func TestEditsGoWhereOllamaReadsThem(t *testing.T) {
	for body, want := range map[string]string{
		`{"messages":[{"role":"user","images":["QQ=="]}],"options":null}`:                         `{"messages":[{"content":"A","role":"user","images":["QQ=="]}],"options":{"temperature":0.5}}`,
		`{"messages":[{"role":"user","content":"U"}],"max_tokens":9,"options":{"num_predict":9}}`: `{"messages":[{"role":"user","content":"U\n\nA"}],"max_tokens":9,"options":{"num_predict":3,"temperature":0.5}}`,
	} {
		r, err := OllamaChat.Parse([]byte(body))
		if err != nil {
			t.Fatal(err)
		}
		if got := string(r.Edit(Edits{After: "A", Temperature: 0.5, MaxTokens: 3})); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestLinesAreTheSameHoweverTheyArrive(t *testing.T) {
	const stream = "{\"response\":\"猫\"}\r\n\n{\"done\":true}"
	for _, source := range []io.Reader{strings.NewReader(stream), iotest.OneByteReader(strings.NewReader(stream))} {
		reader, raw, data := OllamaGenerate.NewEventReader(source), "", ""
		for err := error(nil); !errors.Is(err, io.EOF); {
			var events []Event
			events, err = reader.Next()
			for _, event := range events {
				raw, data = raw+string(event.Raw), data+string(event.Data)+"|"
			}
		}
		if raw != stream || data != `{"response":"猫"}||{"done":true}|` {
			t.Errorf("got %q, with the data %q", raw, data)
		}
	}
}
