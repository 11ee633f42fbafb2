package policies

import (
	"testing"

	"glossa/policies/reading"
)

func TestProseDoesNotGiveWayToAToolCallWrittenAsText(t *testing.T) {
	const english = "Your parcel will arrive on Monday."
	for replacement, want := range map[string]Loss{
		`<tool_call>{"name": "search", "arguments": {"query": "Wann kommt mein Paket an?"}}</tool_call>`: LosesFormat,
		`{"name": "search", "arguments": {"query": "Wann kommt mein Paket bei mir zu Hause an?"}}`:       LosesFormat,
		"Dein Paket kommt am Montag an, und zwar voraussichtlich schon am Vormittag.":                    "",
	} {
		request := chat(t, "Wann kommt mein Paket an?")
		request.Tools = true
		facts := knowledge("").Read(request, "m", reading.Hints{})
		r := Replacement{Old: Answer{Text: english, Ended: true}, New: Answer{Text: replacement, Ended: true}}
		if loss, known := facts.Loses(r); loss != want || !known {
			t.Errorf("%s: got %q, known %v; want %q", replacement, loss, known, want)
		}
	}
}
