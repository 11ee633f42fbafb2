package policies

import (
	"strings"
	"testing"

	"glossa/policies/reading"
)

func TestAnEarnedReminderSparesAGuessThatIsInDoubt(t *testing.T) {
	for text, reminded := range map[string]bool{
		"Wie entkalke ich meinen Wasserkocher?":                                                  true,
		"Mein Vermieter spricht nur Englisch. Schreib ihm eine Nachricht wegen der Miete.":       false,
		"Summarise this notice.\n\nDie Heizung wird am Montag zwischen acht und zwölf gewartet.": false,
	} {
		facts := knowledge("").Read(chat(t, text), "m", reading.Hints{})
		facts.Failing = true
		plan := (&Reminder{}).Apply(facts, Plan{})
		if facts.Certainty() != reading.Guess || (plan.First.Reminder != "") != reminded {
			t.Errorf("%q: a %s %s has the reminder %q", text, facts.Certainty(), facts.Expected, plan.First.Reminder)
		}
	}
}

func TestTheLastRetryAsksInBothLanguages(t *testing.T) {
	for text, want := range map[string]string{
		"Explain tides in German.":  "format as they are. Antworte auf Deutsch.",
		"Explain tides in Latvian.": "entirely in Latvian, with no words from other languages, but keep code, names and the requested format as they are.",
	} {
		facts := knowledge("").Read(chat(t, text), "m", reading.Hints{})
		last := (&Guard{Retries: 2}).Apply(facts, Plan{}).Ladder[1].Reminder
		if !strings.HasPrefix(last, "Answer entirely in ") || !strings.HasSuffix(last, want) {
			t.Errorf("%q: got %q", text, last)
		}
	}
}

func TestATranslationIsRemindedOnlyOnceItsPromptKeepsFailing(t *testing.T) {
	for _, failing := range []bool{false, true} {
		facts := knowledge("").Read(chat(t, "Translate into Russian: "+german), "m", reading.Hints{})
		facts.Failing = failing
		if got := (Set{&Reminder{}}).Plan(facts).First.Reminder; (got != "") != failing {
			t.Errorf("failing %t: got the reminder %q", failing, got)
		}
	}
}
