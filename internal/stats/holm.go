package stats

import (
	"cmp"
	"slices"
)

// Holm corrects a family of p-values for their number, and returns them in the order given.
// Acting on those under alpha keeps the chance of any false alarm at or under alpha.
func Holm(p []float64) []float64 {
	order := make([]int, len(p))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(p[a], p[b]) })
	corrected, highest := make([]float64, len(p)), 0.0
	for rank, i := range order {
		highest = max(highest, p[i]*float64(len(p)-rank))
		corrected[i] = min(1, highest)
	}
	return corrected
}
