package loop

import (
	"testing"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies"
)

func TestAReminderIsEarnedByFailuresThatOutweighTheModelsObjections(t *testing.T) {
	results := map[rune]firstResult{'.': firstPassed, 'F': firstFailed, 'D': firstDisputed}
	for _, c := range []struct {
		template, attempts string
		want               bool
	}{
		{"app", "F", false},
		{"app", "F..F", true},
		{"app", "F.......F", false},
		{"app", "FFD", false},
		{"app", "DFF", true},
		{"app", "DD......FFF", false},
		{"app", "DDDDDDDDDDFFFFFFFF", true},
		{"", "FFF", false},
		{"", "FF.FF", true},
	} {
		history := NewHistory(nil, true).Of("", nil)
		facts := &policies.Facts{Template: c.template, Request: &wire.Request{}}
		facts.Expected = detect.ByTag("de")
		for _, attempt := range c.attempts {
			history.noteFirst(facts, results[attempt])
		}
		if got := history.Failing(facts); got != c.want {
			t.Errorf("template %q after %s: failing is %v", c.template, c.attempts, got)
		}
	}
}
