package bench

import (
	"bytes"
	"encoding/json"
	"testing"
	"unicode"
)

func TestRequestsAreValidDistinctAndOfTheirStatedSize(t *testing.T) {
	c, err := loadCorpus()
	if err != nil {
		t.Fatal(err)
	}
	for _, w := range workloads() {
		w.count = 24
		seen, total := map[string]bool{}, 0
		for _, e := range c.generate(w) {
			if !json.Valid(e.request) || (!w.stream && !json.Valid(e.answer)) {
				t.Fatalf("%s: not JSON: %s or %s", w.name, e.request, e.answer)
			}
			if w.encoding == escaped && bytes.ContainsFunc(e.request, func(r rune) bool { return r > unicode.MaxASCII }) {
				t.Fatalf("%s: not escaped: %s", w.name, e.request)
			}
			seen[string(e.request)], total = true, total+len(e.request)
		}
		if mean := total / w.count; len(seen) != w.count || mean < w.size*95/100 || mean > w.size*105/100 {
			t.Errorf("%s: %d distinct requests of %d, with a mean size of %d", w.name, len(seen), w.count, mean)
		}
	}
}

func TestEscapeKeepsTheText(t *testing.T) {
	const text = "größer, ещё, ไทย, 猫, 🐈"
	var decoded string
	if err := json.Unmarshal([]byte(`"`+escape(text)+`"`), &decoded); err != nil || decoded != text {
		t.Errorf("got %q, %v", decoded, err)
	}
}
