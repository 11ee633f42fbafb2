package budget

import "testing"

func TestLeasesShareTheBudget(t *testing.T) {
	budget := New(100)
	first, second := budget.Lease(), budget.Lease()
	if !first.Take(60) || second.Take(41) {
		t.Fatal("the budget was overdrawn")
	}
	first.Give(1)
	if !second.Take(41) {
		t.Error("what was given back could not be taken")
	}
}
