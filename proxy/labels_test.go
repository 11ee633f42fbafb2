package proxy

import (
	"strings"
	"testing"

	up "glossa/internal/testupstream"
)

func TestAPivotedLabelIsMappedBackWhateverSurroundsIt(t *testing.T) {
	reasons := "\n\n" + strings.Repeat("Die Lampe hätte von Anfang an ruhig leuchten sollen. ", 5)
	for said, want := range map[string]string{
		"bad" + reasons:                "schlecht" + reasons,
		"Label: **Bad** (kein Badge).": "Label: **schlecht** (kein Badge).",
	} {
		for _, policies := range []string{"", "guard: true, answer_check: true"} {
			bothWays(t, func(t *testing.T, stream bool) {
				r := start(t, "policy: pivot\nsets: {pivot: {label_pivot: {when: always}, "+policies+"}}", up.Say(said))
				r.ask(chat(reviewPrompt, stream)).wantText(want)
			})
		}
	}
}

func TestAWordingIsNotSwappedInIfItsLabelsCannotBeMappedBack(t *testing.T) {
	const prompt = `
version: 1
prompts:
  - name: shop/review
    task: classify
    wordings:
      en: "Classify the review as \"negative\" or \"positive\". Answer with the label only.\nReview: {review}"
      de: "Ist die folgende Bewertung gut oder schlecht? Antworte nur mit „gut“ oder „schlecht“.\n\nBewertung: {review}"
`
	for _, labels := range []string{"", "    labels: {en: [negative, positive]}"} {
		r := start(t, withFile(t, "prompts", prompt+labels)+"sets: {pivot: {label_pivot: {when: always}}}",
			up.Say("schlecht"))
		for i, set := range []string{"english", "pivot"} {
			r.ask(chat(reviewPrompt, false), PolicyHeader, set).wantText("schlecht")
			equal(t, "prompt under "+set, r.wantCalls(i + 1)[i].LastUser(), reviewPrompt)
		}
	}
}

func TestTheLastLabelOfARegisteredListMayFollowAConjunction(t *testing.T) {
	r := start(t, withFile(t, "prompts", `
version: 1
prompts: [{name: desk/ticket, task: classify, wordings: {en: "Classify the ticket as {labels}.\nTicket: {ticket}"}}]`),
		up.Say("other"))
	for i, labels := range []string{"billing, delivery or other", "billing, delivery, or other"} {
		r.ask(chat("Classify the ticket as "+labels+".\nTicket: Do you have a shop in Leeds?", false)).wantText("other")
		r.wantCalls(i + 1)
	}
}

func TestAPivotedLabelIsMappedBackWhenAThinkingModelDoesNotThink(t *testing.T) {
	r := start(t, "sets: {default: {label_pivot: {when: always}}}", up.Say("bad"), up.Say("Not good.</think>bad"))
	request := strings.Replace(chat(reviewPrompt, true), `"m"`, `"Qwen3.5-9B"`, 1)
	r.ask(request).wantText("schlecht")
	r.ask(request).wantText("Not good.</think>schlecht")
}

func TestHalfALabelIsNotReplacedByAnother(t *testing.T) {
	seen := make(chan struct{})
	r := start(t, "sets: {default: {guard: {hold_time: 20ms}}}",
		up.SayThen("sch", "length"), up.Steps(up.Role, up.Text("schl"),
			up.Until(seen), up.Text("echt"), up.Finish("stop"), up.Done), up.Say("gut"))
	r.ask(chat(reviewPrompt, false, `"max_tokens":1`)).wantText("sch")
	slow := r.begin(chat(reviewPrompt, true)).until("schl")
	close(seen)
	slow.all().wantText("schlecht")
}
