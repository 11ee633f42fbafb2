package prose_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/prose"
)

func TestAPlainLineHasOnlyProse(t *testing.T) {
	pieces := strings.Split("import|os|ERROR|Wort|é|слово|は|的| | |,|.|;|?|。|，|¿|7|12|-|'|\"|_|/|:|`|«|「|#|*|<|$", "|")
	rapid.Check(t, func(t *rapid.T) {
		line := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 6).Draw(t, "line"), "")
		for span := range prose.Spans(line) {
			if span.Kind != prose.Prose && prose.IsPlain(line) {
				t.Fatalf("%q holds %q", line, span.In(line))
			}
		}
	})
}

func TestEverydaySentencesArePlain(t *testing.T) {
	for _, line := range []string{
		"It's a well-kept house, built in 1920. Is it NATO's?", "¿Qué tal?", "今日は、3人で行きます。", "Сколько стоит дом?",
	} {
		if !prose.IsPlain(line) {
			t.Errorf("%q is not plain", line)
		}
	}
}
