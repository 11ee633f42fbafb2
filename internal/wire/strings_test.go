package wire

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestStringsAreDecodedAsEncodingJSONDecodesThem(t *testing.T) {
	piece := rapid.SampledFrom([]string{
		"a", "é", "u", "00", `\`, `\\`, `\"`, `\/`, `\b`, `\f`, `\n`, `\r`, `\t`, `\x`, `"`,
		`\u00E9`, `\u0000`, `\ud83d`, `\ude00`, `\ufffd`, `\u12`, `\u+123`,
	})
	rapid.Check(t, func(t *rapid.T) {
		quoted := []byte(`"` + strings.Join(rapid.SliceOfN(piece, 0, 6).Draw(t, "pieces"), "") + `"`)
		var want, got string
		err := json.Unmarshal(quoted, &want)
		sound := walk(quoted, func(c *cursor) { got = c.string() })
		if err == nil && !sound || sound && got != want {
			t.Fatalf("%s: got %q, %v; want %q, %v", quoted, got, sound, want, err)
		}
	})
}

func TestQuoteEscapesOnlyWhatItMust(t *testing.T) {
	got := string(Quote("<é/>\u2028\"\\\n\r\t\b\f\x00\x1f\xff\xfe"))
	if want := "\"<é/>\u2028" + `\"\\\n\r\t\b\f\u0000\u001f` + "\uFFFD\uFFFD\""; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
