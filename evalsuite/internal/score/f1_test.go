package score

import (
	"strings"
	"testing"
)

func TestMacroF1CountsAnUnknownLabelAsAMiss(t *testing.T) {
	m, gold := MacroF1("good", "bad"), strings.Fields("good good bad bad")
	near(t, "one class", corpusScore(m, strings.Fields("good good good good"), gold), 100.0/3, 1e-9)
	near(t, "no label", corpusScore(m, strings.Fields("good hmm bad bad"), gold), 250.0/3, 1e-9)
}

func TestRouge1WorksInAnyScript(t *testing.T) {
	near(t, "English", Rouge1("The cat's the best.", "the cat sat", "en"), 0.5, 1e-9)
	near(t, "Thai", Rouge1("ฉันรักแมว", "ฉันรักหมา", "th"), 2.0/3, 1e-9)
	near(t, "empty", Rouge1("", "", ""), 0, 0)
}
