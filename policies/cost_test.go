package policies

import (
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

// BenchmarkTask times all that a recognised task costs beyond its reading: recognition, the plan
// of every policy and the edit of the body. The reading is timed beside it, for comparison.
func BenchmarkTask(b *testing.B) {
	const text = "Die Mühle am Bach stand lange leer, bis eine Familie aus dem Nachbarort sie kaufte und ein Café darin eröffnete. "
	const classify = "Classify the review as \"gut\" or \"schlecht\". Output only the label.\nReview: "
	sized := func(bytes int) string { return strings.Repeat(text+text+text+"\n\n", bytes/(3*len(text))) }
	k := knowledge("")
	_, set := catalogue()
	for _, c := range [][2]string{
		{"simplify", "Give one simpler synonym for the word. Write nothing else.\nSentence: " + text + "\nWord: eröffnete\nSynonym:"},
		{"simplify-registered", k.Prompts.Get("glossa/simplify").Wordings[detect.English].Fill(map[string]string{
			"sentence": text, "word": "eröffnete",
		})},
		{"extract-1KB", "Copy the answer from the passage. Write nothing else.\nPassage: " + sized(1<<10) + "Question: Wer kaufte die Mühle?\nAnswer:"},
		{"classify-2KB", classify + sized(2<<10)},
		{"classify-32KB", classify + sized(32<<10)},
	} {
		request := chat(b, c[1])
		read := k.reader.Read(&request.Conversation, reading.Hints{})
		b.Run(c[0]+"/task", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				facts := &Facts{Knowledge: k, Request: request, Model: "m", Reading: read}
				facts.assign(facts.findTask(""))
				plan := Set(set).Plan(facts)
				request.Edit(plan.Edits(facts, plan.First))
				if plan.instructedIn == detect.Unknown {
					b.Fatal("the policies did not act on the task")
				}
			}
		})
		b.Run(c[0]+"/reading", func(b *testing.B) {
			for b.Loop() {
				k.reader.Read(&request.Conversation, reading.Hints{})
			}
		})
	}
}
