package wire

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

// readEvents returns the data of the events that have any, and all their bytes.
func readEvents(source io.Reader) (data []string, raw string, err error) {
	for reader := NewEventReader(source); err == nil; {
		var events []Event
		events, err = reader.Next()
		for _, event := range events {
			raw += string(event.Raw)
			if len(event.Data) > 0 {
				data = append(data, string(event.Data))
			}
		}
	}
	return data, raw, err
}

func TestEventsAreTheSameHoweverLinesEndAndBytesAreCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOf(rapid.StringMatching(`[^ \r\n][^\r\n]{0,700}(\n[^ \r\n]+)?`)).Draw(t, "data")
		end := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end")
		field := rapid.SampledFrom([]string{"data:", "data: "}).Draw(t, "field")
		var stream string
		for _, data := range want {
			stream += ": data: comment" + end + "event: e" + end + field + strings.ReplaceAll(data, "\n", end+field) +
				end + end
		}
		var pieces []io.Reader
		for piece := range slices.Chunk([]byte(stream), rapid.IntRange(1, 900).Draw(t, "cut")) {
			pieces = append(pieces, strings.NewReader(string(piece)))
		}
		got, raw, err := readEvents(io.MultiReader(pieces...))
		if !slices.Equal(got, want) || raw != stream || !errors.Is(err, io.EOF) {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestAnUnfinishedLastEventIsKeptOnlyIfItIsWhole(t *testing.T) {
	for stream, want := range map[string][]string{
		"data: [DONE]\n": {"[DONE]"}, `data: {"a":1}`: {`{"a":1}`}, `data: {"a":`: nil,
	} {
		if got, _, _ := readEvents(strings.NewReader(stream)); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", stream, got)
		}
	}
}

// FuzzEvents checks that cuts do not matter, and that any chunk can be read and revised.
func FuzzEvents(f *testing.F) {
	f.Add("data: {\"choices\":[{\"delta\":{\"content\":\"a\"}}]}\r\n\r\n: c\n\ndata: [DONE]")
	f.Add("event: e\ndata: {\"type\":\"response.output_text.delta\",\"delta\":\"a\"}\n\n")
	f.Add("data: {\"type\":\"message\",\"content\":[{\"type\":\"text\",\"text\":\"a\"}]}\r\r")
	f.Fuzz(func(t *testing.T, stream string) {
		whole, raw, _ := readEvents(strings.NewReader(stream))
		cut, _, _ := readEvents(iotest.OneByteReader(strings.NewReader(stream)))
		if !slices.Equal(whole, cut) || !strings.HasPrefix(stream, raw) {
			t.Fatalf("%q whole, %q cut", whole, cut)
		}
		for _, data := range whole {
			for api := range API(4) {
				chunk, ok := api.ParseChunk([]byte(data))
				want := chunk
				want.Deltas = slices.Clone(chunk.Deltas)
				if !ok || len(want.Deltas) == 0 || want.Deltas[0].Content == "" {
					continue
				}
				want.Deltas[0].Content = "\"new\""
				if _, ok := api.ParseChunk(chunk.Revise(want)); !ok {
					t.Fatalf("revising broke %s", data)
				}
			}
		}
	})
}
