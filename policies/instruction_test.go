package policies

import (
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

const (
	german  = "Die Mühle am Bach stand lange leer, bis eine Familie aus dem Nachbarort sie kaufte und ein Café darin eröffnete."
	digests = `
version: 1
prompts:
  - name: digest
    task: summarize
    wordings: {de: "Schreibe eine Notiz für das Archiv: {text}", en: "Write a note for the archive: {text}"}
`
)

func TestForcingTheInstructionsLanguageKeepsThatOfTheAnswer(t *testing.T) {
	const (
		inEnglish = "Summarise the given text as requested."
		inGerman  = "Fasse den gegebenen Text wie verlangt zusammen."
		softly    = ", unless the conversation asks for another language."
		summarise = "Fasse den Text in zwei Sätzen zusammen.\nText: " + german
	)
	k := knowledge(digests)
	for name, c := range map[string]struct {
		force, text string
		hints       reading.Hints
		// added is all that goes beside the app's words, and rewritten the start of what replaces them.
		added, rewritten string
	}{
		"a summary restated in English": {
			force: "english", text: summarise, added: inEnglish + "\n\nAnswer in German" + softly,
		},
		"a summary restated in its text's language": {
			force: "target", text: "Summarise the text in two sentences.\nText: " + german,
			added: inGerman + "\n\nAnswer in English" + softly,
		},
		"a swapped prompt": {
			force: "english", text: "Schreibe eine Notiz für das Archiv: " + german,
			added: "Answer in German" + softly, rewritten: "Write a note",
		},
		"a language that only a header names": {
			force: "english", text: summarise,
			hints: reading.Hints{Language: detect.ByTag("de"), Rule: reading.ByHeader},
			added: inEnglish + "\n\nAnswer in German.",
		},
		"a header that allows any language": {
			force: "english", text: summarise, hints: reading.Hints{Rule: reading.ByHeader}, added: inEnglish,
		},
		"a language that the request names": {
			force: "english", text: "Fasse den Text auf Französisch zusammen.\nText: " + german, added: inEnglish,
		},
		"a language in doubt": {force: "english", text: "Fasse den Text auf Deutsch und auf Französisch zusammen.\nText: " + german},
		"an instruction that is English": {
			force: "english", text: "Summarise the text in two sentences.\nText: " + german,
		},
		"a bare answer, which follows its content": {
			force: "english",
			text:  "Nenne genau ein einfacheres Synonym, sonst nichts.\nSatz: " + german + "\nWort: eröffnete",
			added: k.Packs.Get(detect.English).Task("simplify").Restatement,
		},
	} {
		if strings.HasSuffix(c.text, "\nText: "+german) {
			c.hints.Task = reading.Summarize // Words alone do not make a summary firm.
		}
		facts := k.Read(chat(t, c.text), "m", c.hints)
		plan := Set{&Instruction{Language: c.force}}.Plan(facts)
		edits, rewritten := plan.Edits(facts, plan.First), ""
		if edits.Rewrite != nil {
			rewritten = edits.Rewrite.Text[:len(c.rewritten)]
		}
		if added := edits.Before + edits.After; facts.Task == reading.Chat ||
			added != c.added || rewritten != c.rewritten {
			t.Errorf("%s: a %s got %q and %q, want %q and %q", name, facts.Task, added, rewritten, c.added, c.rewritten)
		}
	}
}

func TestARestatedSummaryGetsOneReminderBesideThatPolicy(t *testing.T) {
	facts := knowledge("").Read(chat(t, "Fasse den Text in zwei Sätzen zusammen.\nText: "+german),
		"m", reading.Hints{Task: reading.Summarize})
	facts.Failing = true
	plan := Set{&Instruction{Language: "english"}, &Reminder{}}.Plan(facts)
	want := "Summarise the given text as requested.\n\n" +
		facts.Packs.Get(detect.ByTag("de")).Steering.Inferred.Reminder
	if got := plan.Edits(facts, plan.First).Before; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
