package safety_test

import (
	"path/filepath"
	"strings"
	"testing"

	"glossa/evalsuite/internal/safety"
	"glossa/internal/testfiles"
)

// bounds are percentages. They hold the figures on the data for tuning, and so show regressions and not accuracy.
// No case there is a firm task, so a task policy may touch none.
type bounds struct{ mostHarmed, leastMended, leastReadRight float64 }

func (b bounds) check(t *testing.T, replay safety.Replay, pattern string) {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	var cases []safety.Case
	for _, path := range paths {
		loaded, err := safety.Load(path, false)
		if err != nil {
			t.Fatal(err)
		}
		cases = append(cases, loaded...)
	}
	figures, err := replay.Run(cases)
	if err != nil {
		t.Fatal(err)
	}
	t.Log(figures)
	met := figures.Harmed.Percent() <= b.mostHarmed && figures.Touched.Count == 0 &&
		figures.Mended.Percent() >= b.leastMended && figures.ReadRight.Percent() >= b.leastReadRight
	if !met {
		t.Errorf("want %+v; the misses:\n%s", b, strings.Join(figures.Misses, "\n"))
	}
}

func TestBoundsInApps(t *testing.T) {
	const apps = "testdata/apps-tuning.jsonl"
	t.Run("cold", func(t *testing.T) {
		want := bounds{mostHarmed: 0.5, leastMended: 60, leastReadRight: 95}
		want.check(t, safety.Replay{Opinion: safety.Weak}, apps)
	})
	t.Run("after learning", func(t *testing.T) {
		want := bounds{mostHarmed: 0.5, leastMended: 75, leastReadRight: 98}
		want.check(t, safety.Replay{Opinion: safety.Weak, Learn: true}, apps)
	})
	t.Run("with no second opinion", func(t *testing.T) {
		want := bounds{mostHarmed: 0, leastMended: 5, leastReadRight: 98}
		want.check(t, safety.Replay{Learn: true}, apps)
	})
}

func TestBoundsInRealConversations(t *testing.T) {
	conversations := testfiles.Shared(t, "conversations")
	prose, err := safety.LoadProse(filepath.Dir(conversations))
	if err != nil {
		t.Fatal(err)
	}
	replay := safety.Replay{Opinion: safety.Weak, Learn: true, Prose: prose}
	want := bounds{mostHarmed: 0.15, leastMended: 60, leastReadRight: 75}
	want.check(t, replay, filepath.Join(conversations, "*.gz"))
}
