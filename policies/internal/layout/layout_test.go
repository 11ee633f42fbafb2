package layout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glossa/policies/internal/layout"
)

// sketch writes each piece as its kind's letter, and its name or else its text.
func sketch(text string) string {
	var pieces []string
	for _, piece := range layout.Cut(text).Pieces {
		shown := piece.Text
		if piece.Kind == layout.Label || piece.Kind == layout.Enclosure {
			shown = piece.Name
		}
		pieces = append(pieces, fmt.Sprintf("%c(%s)", "TLECS"[piece.Kind], shown))
	}
	return strings.Join(pieces, " ")
}

func TestMarksCutATextIntoPieces(t *testing.T) {
	for text, want := range map[string]string{
		"Why is the sky blue?":                       "T(Why is the sky blue?)",
		"Context: It rains.\r\nQuestion: Does it?":   "L(Context) T(It rains.) L(Question) T(Does it?)",
		"Be brief. The user asked: Why?":             "T(Be brief.) L(The user asked) T(Why?)",
		"## Task\nGo.\n---\n**Query:** Wer?":         "L(Task) T(Go.) L(Query) T(Wer?)",
		"[Text] Hallo\n【質問】なぜ":                       "L(Text) T(Hallo) L(質問) T(なぜ)",
		"It starts at 12:30, see https://a.example.": "T(It starts at 12:30, see https://a.example.)",
		`Translate "Note: shut" for me`:              `T(Translate "Note: shut" for me)`,
		"It is in <doc> tags. <doc>Hi</doc> Why?":    "T(It is in <doc> tags.) E(doc) T(Hi) T(Why?)",
		"<a>\n<b id=\"1\">Hi</b>\n</a>":              "E(a) E(b) T(Hi)",
		"Fix it\n```go\nx := 1\n```\n```\nHi\n```":   "T(Fix it) C(x := 1) E() T(Hi)",
		`Text: """Hi there"""`:                       "L(Text) E() T(Hi there)",
		` {"query": "Caf\u00e9?", "docs": ["Hi"]}`:   "L(query) T(Café?) L(docs) T(Hi)",
	} {
		if got := sketch(text); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestOnlyTheEndsOfALongTurnAreCutUp(t *testing.T) {
	pieces := layout.Cut("First\n" + strings.Repeat("A line: of a document.\n", 50_000) + "Last").Pieces
	if len(pieces) > 1000 || pieces[0].Text != "First" || pieces[len(pieces)-1].Text != "Last" {
		t.Errorf("got %d pieces, from %q to %q", len(pieces), pieces[0].Text, pieces[len(pieces)-1].Text)
	}
}

func TestAQuotationIsASentenceOfItsOwn(t *testing.T) {
	var got []string
	for sentence := range layout.Sentences(`Put "Es regnet. Bleib hier." into "Dutch", e.g. for J. Smit. Ready?`) {
		got = append(got, fmt.Sprint(strings.Fields(sentence.Prose), sentence.Quoted, sentence.IsQuestion()))
	}
	want := []string{
		`[Put 0 into "Dutch", e.g. for J. Smit.] false false`, "[Ready?] false true",
		"[Es regnet.] true false", "[Bleib hier.] true false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestPiecesLieInOrderWithinTheirSource(t *testing.T) {
	marks := strings.Split("\n|\n\n| |: |：|. |\"|\"\"\"|```|```go|<a>|</a>|<b x>|</b>|[|]|# |**|word|語|ไทย|\xe0|{", "|")
	rapid.Check(t, func(t *rapid.T) {
		source := "a" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(marks), 0, 40).Draw(t, "marks"), "")
		source = strings.Repeat(source, rapid.SampledFrom([]int{1, 300}).Draw(t, "copies"))
		last := 0
		for i, piece := range layout.Cut(source).Pieces {
			if piece.Start < last || source[piece.Start:piece.End] != piece.Text ||
				max(piece.Label, piece.Enclosure) >= i {
				t.Fatalf("piece %d is %+v", i, piece)
			}
			last = piece.Start
			for range layout.Sentences(piece.Text) {
			}
		}
	})
}
