package policies

import (
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

func TestTheQuestionQuotesOnlyWordsThatAreSurelyTheUsers(t *testing.T) {
	const notes = "The boiler will be serviced on Monday between eight and noon.\n"
	for text, want := range map[string]string{
		notes + "Wann gibt es wieder  warmes Wasser?":        "Wann gibt es wieder warmes Wasser?",
		notes + "Question: das Wasser ist schon wieder kalt": "das Wasser ist schon wieder kalt",
		"Die Heizung wird am Montag ab acht Uhr gewartet.":   "",
		"Could you tell me about tides, ideally in German?":  "",
		"なぜ" + strings.Repeat("とても", 20) + "寒いのですか？":         "なぜ" + strings.Repeat("とても", 17),
	} {
		question := knowledge("").Read(chat(t, text), "m", reading.Hints{}).Question(detect.English)
		if question.Words != want || strings.Contains(question.Text(true), `"`+want+`"`) != (want != "") {
			t.Errorf("%q: got %q", text, question.Text(true))
		}
	}
}
