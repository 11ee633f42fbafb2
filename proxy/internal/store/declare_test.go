package store

import (
	"errors"
	"strings"
	"testing"

	"glossa/proxy/internal/experiment"
)

func wantChanged(t *testing.T, err error) {
	t.Helper()
	if !errors.Is(err, experiment.ErrChanged) || !strings.Contains(err.Error(), "arms[1].weight was 1 and is now 2") {
		t.Errorf("got %v", err)
	}
}

func TestAChangedExperimentIsRefusedAndTakesNoOtherId(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		first, same := running(t, p.Location)
		must(t, first.close())
		s := open(t, p.Location)
		changed := []*experiment.Experiment{newExperiment(t, "exp0", 1), newExperiment(t, "exp1", 2)}
		wantChanged(t, s.Declare(t.Context(), changed))
		wantChanged(t, s.CheckUnchanged(t.Context(), changed))
		must(t, s.Declare(t.Context(), []*experiment.Experiment{newExperiment(t, "exp0", 5), same}))
	})
}

func TestAChangeIsRefusedWhileTheDatabaseIsAbsent(t *testing.T) {
	whileAbsent(t, func(t *testing.T, p place) {
		s, _ := running(t, p.Location)
		wantChanged(t, s.Declare(t.Context(), []*experiment.Experiment{newExperiment(t, "exp1", 2)}))
	})
}

func TestAChangeThatCouldNotBeCheckedIsStoppedAndMixesWithNothing(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		first, original := running(t, p.Location)
		first.add(original, 0, 5)
		first.flush()
		first.exec("ALTER TABLE glossa_experiments RENAME TO away")

		s, changed := open(t, p.Location), newExperiment(t, "exp1", 2)
		must(t, s.Declare(t.Context(), []*experiment.Experiment{changed}))
		s.add(changed, 5, 50)
		first.exec("ALTER TABLE away RENAME TO glossa_experiments")
		s.wantRequests(5)
		if newRecord(changed, 0, 0).Assignment.Arm != "" ||
			!strings.Contains(s.log.String(), "weight was 1 and is now 2") {
			t.Errorf("it was not stopped; the log:\n%s", s.log.String())
		}
	})
}
