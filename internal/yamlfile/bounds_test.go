package yamlfile

import (
	"fmt"
	"strings"
	"testing"
)

func TestFilesThatGrowFarBeyondTheirSizeAreRefused(t *testing.T) {
	many := func(n int, format string) string {
		var list strings.Builder
		for i := range n {
			list.WriteString(strings.ReplaceAll(format, "#", fmt.Sprint(i)) + ", ")
		}
		return list.String()
	}
	for rows, want := range map[string]string{
		"&a [" + many(200, "x") + "], &b [" + many(200, "*a") + "], " + many(200, "*b"): "aliases written out",
		"&a " + strings.Repeat("x", 1<<20) + ", " + many(40, "*a"):                      "aliases written out",
		"&a [*a]":                              "what holds it",
		"{" + many(1001, "k#: v") + "}":        "over 1000 keys",
		"&a {" + many(1000, "k#: v") + "}, *a": "<nil>",
	} {
		_, err := (Format{1, "rows"}).Items([]byte("version: 1\nrows: [" + rows + "]"))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.30s: got %v, want %q", rows, err, want)
		}
	}
}
