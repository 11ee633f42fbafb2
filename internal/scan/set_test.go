package scan_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/scan"
)

func TestASetAgreesWithPackageStrings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		members := rapid.StringMatching(`[a-d]{0,3}`).Draw(t, "members")
		text := rapid.StringMatching(`[a-hé]{0,20}`).Draw(t, "text")
		set := scan.Bytes(members)
		from := rapid.IntRange(0, len(text)).Draw(t, "from")
		if got, want := set.Skip(text, from), from+strings.IndexAny(text[from:]+"!", members+"!"); got != want {
			t.Errorf("Skip = %d, want %d", got, want)
		}
		if got, want := set.TrimRight(text), strings.TrimRight(text, members); got != want {
			t.Errorf("TrimRight = %q, want %q", got, want)
		}
	})
}
