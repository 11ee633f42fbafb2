package discover

import (
	"bytes"
	"strings"
	"testing"

	"glossa/policies/prompt"
)

// FuzzRun wants every line of a log counted, and templates that can be registered. The log holds
// the input as it is, and requests that were made with the input as their template.
func FuzzRun(f *testing.F) {
	f.Add("Is the review good or bad?\nOrder: {id}\nReview: {text}")
	f.Add("请判断下面的评论是好还是差，只回答一个字。\n评论：{han}\n答案：\\{a} <b>{word}</b>")
	f.Add(`{"url":"/v1/responses","body":{"instructions":"Be brief and kind to everyone.","input":"Hi"}}` + "\n[]\n" +
		`{"messages":[{"role":"system","content":[{"type":"text","text":"Say it in one word, please."}]}]}`)
	known := compile(packs())
	f.Fuzz(func(t *testing.T, text string) {
		const mostBytes = 2 << 10 // longer inputs find nothing more, and slow the search
		text = text[:min(len(text), mostBytes)]
		log := text + "\n" + newWriter(1).traffic(10, text)
		result, err := known.run(t.Context(), logOf(log), Options{})
		if err != nil {
			t.Fatal(err)
		}
		lines, matched := 0, 0
		for line := range strings.Lines(log) {
			if strings.TrimSpace(line) != "" {
				lines++
			}
		}
		var prompts []*prompt.Prompt
		for _, template := range result.Templates {
			prompts = append(prompts, template.Prompt)
			matched += template.Requests
		}
		if result.Requests+result.Skipped != lines || matched > result.Requests {
			t.Fatalf("%d lines gave %+v, and %d matches", lines, result.Tally, matched)
		}
		var file bytes.Buffer
		err = prompt.Write(&file, prompts)
		if err == nil {
			prompts, err = prompt.Parse("found", file.Bytes())
		}
		if err == nil {
			_, err = prompt.NewRegistry(prompts)
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}
