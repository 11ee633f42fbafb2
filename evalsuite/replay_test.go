package evalsuite

import (
	"testing"

	"glossa/evalsuite/internal/results"
)

// Rewording a prompt or a pack makes some of the example's answers stale, which its report says.
// This fails once that is most of them; docs/contributing.md has the command that records it again.
func TestExampleReplaysWithNoServer(t *testing.T) {
	found, err := Example(t.Context(), ReportOptions{Out: t.TempDir()})
	check(t, err)
	t.Logf("%d of %d answers are stale", found.Stale, found.Samples)
	if found.Errors > 0 || 2*found.Stale > found.Samples {
		t.Errorf("%d errors and %d stale answers among %d; record the example again", found.Errors, found.Stale, found.Samples)
	}
	if verdictOn(t, found, "default").Overall(results.Alone).Changed == 0 {
		t.Error("the example shows no policy at work")
	}
	for _, part := range found.Parts {
		for _, set := range part.Sets {
			if !set.Origin.ModelWritten {
				t.Errorf("the example holds other people's data: %s", set.Name)
			}
		}
	}
}
