package wire_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/wire"
)

func TestTheHeadAndTailOfATextAreItsEnds(t *testing.T) {
	piece := rapid.SampledFrom([]string{"a", "word ", `\n`, `\\`, `\"`, `\u00e9`, `\\u0041`})
	rapid.Check(t, func(t *rapid.T) {
		sent := strings.Join(rapid.SliceOfN(piece, 1, 30).Draw(t, "pieces"), "")
		request, err := wire.ParseChat([]byte(`{"messages":[{"role":"user","content":"` + sent + `"}]}`))
		if err != nil {
			t.Fatal(err)
		}
		text := &request.Messages[0].Parts[0]
		n := rapid.IntRange(0, len(sent)+1).Draw(t, "n")
		head, tail, whole := text.Head(n), text.Tail(n), text.String()
		if !strings.HasPrefix(whole, head) || len(head) > n ||
			!strings.HasSuffix(whole, tail) || len(tail) < min(n, len(sent))/len(`\u00e9`) {
			t.Fatalf("the ends of %q are not %q and %q", whole, head, tail)
		}
	})
}
