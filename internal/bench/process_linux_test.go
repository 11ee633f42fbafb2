package bench

import (
	"os"
	"os/exec"
	"slices"
	"testing"
)

func TestAFamilyHasItsChildren(t *testing.T) {
	sleeper := exec.CommandContext(t.Context(), "sleep", "60")
	if err := sleeper.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = sleeper.Wait() }) // the context has killed it by then
	if members := processTree(os.Getpid()); !slices.Contains(members, sleeper.Process.Pid) {
		t.Errorf("%v lacks %d", members, sleeper.Process.Pid)
	}
}
