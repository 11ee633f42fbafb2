package input

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

func TestRecordsWithinTheLimitPassAndFarLongerOnesDoNot(t *testing.T) {
	const limit = 1000
	rapid.Check(t, func(t *rapid.T) {
		lengths := rapid.SliceOf(rapid.IntRange(0, limit-len("\"\"\n"))).Draw(t, "lengths")
		var text strings.Builder
		for _, length := range append(lengths, 2*limit) {
			text.WriteString(`"` + strings.Repeat("a", length) + "\"\n")
		}
		records := NewRecords(strings.NewReader(text.String()), limit)
		decoder, read := json.NewDecoder(records), 0
		err := decoder.Decode(new(string))
		for ; err == nil; err = decoder.Decode(new(string)) {
			records.Next()
			read++
		}
		if read != len(lengths) || !errors.Is(err, TooLongError(limit)) {
			t.Fatalf("read %d of %d, then %v", read, len(lengths), err)
		}
	})
}

func TestAFileIsReadUpToItsLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte("four"), 0o600); err != nil {
		t.Fatal(err)
	}
	if content, err := ReadFile(path, 4); string(content) != "four" || err != nil {
		t.Errorf("at the limit: got %q and %v", content, err)
	}
	if _, err := ReadFile(path, 3); !errors.Is(err, TooLongError(3)) {
		t.Errorf("over the limit: got %v", err)
	}
}

func TestAByteOrderMarkNamesTheEncoding(t *testing.T) {
	for _, content := range []string{"é", "\ufeffé", "\xff\xfe\xe9\x00"} {
		if text, err := io.ReadAll(Text(strings.NewReader(content))); string(text) != "é" || err != nil {
			t.Errorf("%q: got %q and %v", content, text, err)
		}
	}
}

func TestLinesEndAtOneThatIsTooLong(t *testing.T) {
	const limit = 100_000
	longest := strings.Repeat("a", limit)
	lines := Lines(iotest.OneByteReader(strings.NewReader("one\n\n"+longest+"\r\nlast\n"+longest+"aa")), limit)
	got := []string{}
	for lines.Scan() {
		got = append(got, lines.Text())
	}
	if !slices.Equal(got, []string{"one", "", longest, "last"}) || !errors.Is(lines.Err(), TooLongError(limit)) {
		t.Errorf("got %d lines and %v", len(got), lines.Err())
	}
}
