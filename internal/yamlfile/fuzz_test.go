package yamlfile_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"glossa/policies/prompt"
	"glossa/policies/table"
)

// FuzzFiles wants a file of prompts or of policy rows to be refused by name, or else to be usable and to
// survive being written again.
func FuzzFiles(f *testing.F) {
	f.Add([]byte(`version: 1
prompts:
  - name: p
    task: classify
    roles: {content: a}
    wordings:
      en: &en "Classify this review: {a}"
      de: {text: "Ordne diese Rezension ein: {a}\n\\{b}", origin: x, scores: {wer: 0.1}, signed_off: y}
    labels: {en: [good, bad], de: [gut, schlecht]}
    examples: {de: [{slots: {a: Toll}, answer: gut}]}
`))
	f.Add([]byte(`version: 1
rows:
  - &row {when: {model: ["*qwen*", b], except: c, task: classify, language: [zh, de]}, reach: fr,
    instruction: english, examples: true, evidence: e}
  - {<<: *row, label_pivot: false}
---
version: 1
rows: [{when: {task: translate, source: en}, model: m, via_english: true, translator: false, evidence: "a\n b"}]
`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if prompts := roundTrip(t, data, prompt.Parse, prompt.Write); prompts != nil {
			_, _ = prompt.NewRegistry(prompts) // it may refuse two of one name
		}
		if _, err := table.New(roundTrip(t, data, table.Parse, table.Write)); err != nil {
			t.Fatalf("rows that were read make no table: %v", err)
		}
	})
}

func roundTrip[T any](
	t *testing.T, data []byte, parse func(string, []byte) ([]T, error), write func(io.Writer, []T) error,
) []T {
	items, err := parse("some.yaml", data)
	if err != nil {
		if !strings.Contains(err.Error(), "some.yaml") {
			t.Fatalf("the error names no file: %v", err)
		}
		return nil
	}
	var first, second bytes.Buffer
	// Two of one name are for Write and the registry to refuse.
	if err := write(&first, items); err != nil && !strings.Contains(err.Error(), "name") {
		t.Fatalf("what was read cannot be written: %v", err)
	} else if err != nil {
		return nil
	}
	again, err := parse("again.yaml", first.Bytes())
	if err != nil || len(again) != len(items) || write(&second, again) != nil || first.String() != second.String() {
		t.Fatalf("%v after writing\n%s\nand then\n%s", err, &first, &second)
	}
	return items
}
