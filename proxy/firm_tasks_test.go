package proxy

import (
	"fmt"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
)

// wantUntouched checks that the model gets the request as it is, once, and the app gets the answer as it is.
func wantUntouched(t *testing.T, settings, system, user, answer string) {
	t.Helper()
	r := start(t, settings, up.Say(answer), up.Say("billing"))
	request := chat(user, false)
	if system != "" {
		request = fmt.Sprintf(`{"messages":[{"role":"system","content":%q},{"role":"user","content":%q}]}`, system, user)
	}
	r.ask(request).wantText(answer)
	equal(t, "request", r.wantCalls(1)[0].Raw, request)
}

func TestTheAppsFormatStaysAroundALabel(t *testing.T) {
	for order, answer := range map[string]string{
		"Answer with the label only, in double square brackets like [[label]].": "[[bad]]",
		"Return a Python list.":                            "['bad']",
		"Output only the label, wrapped in double quotes.": `"bad"`,
		"Answer in capital letters.":                       "BAD",
		"Output only the label, shouted.":                  "BAD",
		"Output only the label, between chevrons.":         "<bad>",
	} {
		wantUntouched(t, "", "",
			`Classify the review as "good" or "bad". `+order+"\nReview: The lamp flickers.", answer)
	}
}

func TestAMappedLabelKeepsItsFormat(t *testing.T) {
	for said, want := range map[string]string{"[[bad]]": "[[schlecht]]", "BAD": "SCHLECHT"} {
		r := start(t, "sets: {default: {label_pivot: {when: always}}}", up.Say(said))
		r.ask(chat(reviewPrompt, false)).wantText(want)
	}
}

func TestAnEscapeOrAnAnswerThatIsNoSpanStands(t *testing.T) {
	const (
		review = "\nReview: Where is my parcel?"
		shop   = "\nPassage: The shop opens at nine and closes at five.\nQuestion: How many hours is the shop open?"
	)
	for prompt, answer := range map[string]string{
		"Classify the ticket into one of: billing, shipping. If none applies, answer other." + review:             "other",
		"Classify the ticket as billing or shipping. Only the label. Use misc for the rest." + review:             "misc",
		`Classify the review as "gut" or "schlecht". If it is neither, say NONE. Output only the label.` + review: "NONE",
		"Classify the ticket as Rechnung or Versand. Only the label. Use other for the rest." + review:            "other",
		"Answer the question from the passage. Output only the answer." + shop:                                    "8 hours",
		"Copy the answer from the passage, and nothing else. If it has none, return NO_OUTPUT." + shop:            "NO_OUTPUT",
	} {
		wantUntouched(t, "sets: {default: {examples: false}}", "", prompt, answer)
	}
}

func TestAListOfTopicsOrOfRulesIsNoFirmTask(t *testing.T) {
	const (
		complaint = "I want to return the product that I ordered, what should I do?"
		advice    = "Choose the product in your orders, and then print the slip that you need to send it back."
		patch     = "Changes:\ndiff --git a/report.py b/report.py\n--- a/report.py\n+++ b/report.py\n-    out.write(rows)\n"
	)
	for _, c := range [][3]string{
		{"You are a support bot. You only help with these categories: billing, shipping, returns.", complaint, advice},
		{"First classify the request as billing, shipping or returns. Then help the customer.", complaint, advice},
		{"You output ONLY a name. Nothing else.\nThe answer must be:\n- One line\n- Plain text\n- Brief", complaint, "Returning an order"},
		{"Describe the change in one line. Output only that line and nothing else.", patch, "Stop writing the rows twice"},
		{
			"The subject has the form <kind>: <text>\nChoose <kind> from: fix, feat, docs\nReply with the subject only, with no explanation.",
			patch, "fix: Stop writing the rows twice",
		},
	} {
		wantUntouched(t, "", c[0], c[1], c[2])
	}
}

func TestAGuessedTaskChangesNothingUntilAHeaderNamesIt(t *testing.T) {
	const prompt = "Classify the review as gut or schlecht.\nReview: The lamp flickers."
	wantUntouched(t, "", "", prompt, "Schlecht.")
	r := start(t, "", up.Say("Schlecht."))
	r.ask(chat(prompt, false), TaskHeader, "classify").wantText("schlecht")
}

func TestARetryThatPicksAnotherLabelLeavesTheFirstAnswerStanding(t *testing.T) {
	const wordy = "Die Bewertung ist eindeutig schlecht."
	bothWays(t, func(t *testing.T, stream bool) {
		r := start(t, "", up.Say(wordy), up.Say("gut"))
		r.ask(chat(reviewPrompt, stream)).wantText(wordy)
		r.wantCalls(2)
	})
}

func TestTheModelsOwnAnswersShowThatATemplateIsATask(t *testing.T) {
	things := strings.Fields("Lampe Kanne Tasche Bürste Pfanne Matte Gabel Schere Decke Kerze Vase Leiter Waage Säge")
	for template, answer := range map[string]string{
		"You sort our shop's feedback. Classify the review as gut or schlecht.\nReview: %s kaputt, Nummer %d.": "schlecht",
		"Answer the question with the help of the passage.\nPassage: Ute %s %d\nQuestion: Wer?":                "Ute",
	} {
		for settings, learns := range map[string]bool{"": true, "learn: false": false} {
			r := start(t, settings, up.Say(answer))
			for i, thing := range things {
				request := chat(fmt.Sprintf(template, strings.Repeat(thing+" ", 8), i), false)
				r.ask(request).wantText(answer)
				r.record()
				edited := r.wantCalls(i + 1)[i].Raw != request
				if i < 5 && edited || i == len(things)-1 && edited != learns {
					t.Errorf("%q, with %q: request %d is edited: %t", template, settings, i+1, edited)
				}
			}
		}
	}
}
