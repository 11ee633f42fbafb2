package proxycmd

import (
	"fmt"
	"strings"
	"testing"
)

func TestRequestsAreReadOneByOneFromAnyLayout(t *testing.T) {
	const limit = 1 << 20
	many := "[" + strings.Repeat(`"`+strings.Repeat("a", limit/2)+`",`, 6) + "1]"
	for text, want := range map[string]string{
		"{}\n{\n}  {}":        "3 <nil>",
		" [ {}, [] ]\n[][{}]": "3 <nil>",
		many:                  "7 <nil>",
		"[]":                  "0 the input is empty",
		"[{},":                "1 request 2 is not valid JSON",
		"[{}":                 "1 request 2 is not valid JSON",
		"[{}}":                "1 request 2 is not valid JSON",
		"[{} {}]":             "1 request 2 is not valid JSON",
		"{}]":                 "1 request 2 is not valid JSON",
		`{} "` + strings.Repeat("a", 3*limit) + `"`: "1 request 2: it is longer than 1 MiB",
	} {
		count := 0
		err := eachRequest(strings.NewReader(text), limit, func([]byte) error { count++; return nil })
		if got := fmt.Sprint(count, " ", err); !strings.HasPrefix(got, want) {
			t.Errorf("%.20q: got %q, want %q", text, got, want)
		}
	}
}
