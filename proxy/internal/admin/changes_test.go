package admin

import (
	"slices"
	"testing"
)

func TestEditsAreTheTurnsThatGlossaAddedOrChanged(t *testing.T) {
	system, user := turn{"system", "Be brief."}, turn{"user", "Hallo"}
	for name, test := range map[string]struct {
		sent []turn
		want []edit
	}{
		"nothing": {[]turn{system, user}, nil},
		"a reminder": {[]turn{system, {"user", "Hallo\n\nAuf Deutsch."}}, []edit{
			{Role: "user", Kept: "Hallo", After: "Auf Deutsch."},
		}},
		"a rewrite and examples": {
			[]turn{{"system", "Sei knapp."}, {"user", "Q"}, {"assistant", "A"}, user},
			[]edit{
				{Role: "system", Removed: "Be brief.", After: "Sei knapp."},
				{Role: "user", After: "Q"}, {Role: "assistant", After: "A"},
			},
		},
	} {
		if got := edits([]turn{system, user}, chat{Messages: test.sent}.body()); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}
