package bench

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/tidwall/gjson"
)

func testCorpus(t *testing.T) []language {
	t.Helper()
	corpus, err := loadCorpus()
	if err != nil {
		t.Fatal(err)
	}
	return corpus
}

// bodies returns a whole answer, or the data of each event of a stream.
func bodies(w workload, answer []byte) (all [][]byte) {
	if !w.stream {
		return [][]byte{answer}
	}
	for line := range bytes.Lines(answer) {
		if body, ok := bytes.CutPrefix(line, []byte("data: ")); (ok || w.api.lines) && string(body) != "[DONE]\n" {
			all = append(all, body)
		}
	}
	return all
}

func TestRequestsAreValidDistinctAndOfTheirStatedSize(t *testing.T) {
	corpus := testCorpus(t)
	for _, m := range (&session{divisor: 1}).measures() {
		if m.load == nil {
			continue
		}
		w := *m.load
		w.count = 20
		if w.alone {
			w.count = 1 // they are large
		}
		seen, total := map[string]bool{}, 0
		for _, e := range generate(corpus, w, 0) {
			if slices.ContainsFunc(append(bodies(w, e.answer), e.request), func(body []byte) bool {
				return !json.Valid(body)
			}) {
				t.Fatalf("%s: not JSON: %.2000s or %.2000s", w.name, e.request, e.answer)
			}
			if w.encoding == escaped && bytes.ContainsFunc(e.request, func(r rune) bool {
				return r > unicode.MaxASCII
			}) {
				t.Fatalf("%s: not escaped: %.2000s", w.name, e.request)
			}
			size := len(e.request)
			if strings.HasSuffix(w.name, "turns") {
				size = int(gjson.GetBytes(e.request, "messages.#").Int())
			}
			seen[string(e.request)], total = true, total+size
		}
		if mean := total / w.count; len(seen) != w.count || mean < w.size*95/100 || mean > w.size*105/100 {
			t.Errorf("%s: %d distinct requests of %d, with a mean size of %d", w.name, len(seen), w.count, mean)
		}
	}
}

func TestRoundsDifferAndRunsDoNot(t *testing.T) {
	corpus := testCorpus(t)
	request := func(round int) string {
		return string(generate(corpus, workload{count: 1, size: small}, round)[0].request)
	}
	if first := request(0); first != request(0) || first == request(1) {
		t.Error("want the same request in the same round, and another in the next")
	}
}

func TestNoSentenceStandsTwice(t *testing.T) {
	for _, l := range testCorpus(t) {
		all := slices.Sorted(slices.Values(slices.Concat(l.User, l.Questions, l.Answers)))
		if count := len(all); count != len(slices.Compact(all)) {
			t.Errorf("%s repeats a sentence", l.Tag)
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
