package score

import (
	"strings"
	"testing"
)

const (
	withTrigger    = "Когда стемнело, я вышел в сад, где пахло яблоками."
	withoutTrigger = "Когда стемнело, моя сестра вышла в сад."
)

func TestCommasRemoved(t *testing.T) {
	for _, c := range []struct {
		name, answer, passage string
		want                  bool
	}{
		{"removed", strings.ReplaceAll(withTrigger, ",", ""), withTrigger, true},
		{"kept against the rule", withTrigger, withTrigger, false},
		{"kept by the rule", withoutTrigger, withoutTrigger, true},
		{"removed against the rule", strings.ReplaceAll(withoutTrigger, ",", ""), withoutTrigger, false},
		{"glued", strings.ReplaceAll(withTrigger, ", ", ""), withTrigger, false},
		{"not Cyrillic", "Here: " + withoutTrigger, withoutTrigger, false},
		{"refusal", "Не могу помочь.", withTrigger, false},
	} {
		if got := CommasRemoved(c.answer, c.passage); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

func TestCommasCounted(t *testing.T) {
	for answer, want := range map[string]bool{
		"2": true, "Запятых: 2, не 3.": true, "1 или 2": false,
		"22": false, "": false, "2" + strings.Repeat(" да", 49): false,
	} {
		if got := CommasCounted(answer, withTrigger); got != want {
			t.Errorf("%q: got %v", answer, got)
		}
	}
}
