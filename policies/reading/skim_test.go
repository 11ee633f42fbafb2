package reading_test

import (
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

const (
	germanLine = "Wir sind letzten Sommer in ein altes Haus mit einem großen Garten gezogen. " +
		"Mein Nachbar glaubt, dass das Dach keinen weiteren Winter halten wird. " +
		"Nach starkem Regen steht außerdem immer wieder Wasser auf dem Boden des Kellers."
	englishLine = "The builder who came on Monday wrote that the whole roof has to be replaced before the winter."
)

func TestALongTurnIsReadRightFromAFewSentences(t *testing.T) {
	const question = "Welche dieser Arbeiten sollten wir deiner Meinung nach zuerst erledigen lassen?"
	documents := strings.Repeat(englishLine+"\n", 8)
	for name, c := range map[string]struct {
		turn    string
		context detect.Language
	}{
		"plain text": {germanLine + "\n" + germanLine + "\n" + question, detect.Unknown},
		"a question on documents": {"<context>\n" + documents + "</context>\nQuestion: " + question + "\nAnswer:",
			detect.English},
		"a pasted text": {germanLine + "\n" + strings.Repeat(englishLine+" ", 4) + "\n" + question,
			detect.English},
	} {
		r := shippedReader().Read(chat(c.turn), reading.Hints{})
		if r.Expected != detect.ByTag("de") || r.Context != c.context || r.Tolerates(detect.English) {
			t.Errorf("%s: read as %s with context %s, and English is tolerated: %t",
				name, r.Expected, r.Context, r.Tolerates(detect.English))
		}
	}
}

// The English sentence is at neither end of the turn nor at the start of its longest line, so a skim misses it.
func TestAnAnswerIsNotFlaggedForWhatASkimMissed(t *testing.T) {
	turn := germanLine + "\n" + germanLine + "\n" + englishLine +
		"\nKannst du diesen letzten Satz bitte etwas höflicher umformulieren?"
	r := shippedReader().Read(chat(turn), reading.Hints{})
	if r.Expected != detect.ByTag("de") || r.Context != detect.Unknown {
		t.Fatalf("read as %s with context %s, so the turn was not skimmed", r.Expected, r.Context)
	}
	if !r.Tolerates(detect.English) {
		t.Error("the reworded English sentence would be flagged")
	}
}
