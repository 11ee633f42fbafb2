package score

import (
	"math"
	"testing"
)

func TestSemanticEntropyGroupsRewordings(t *testing.T) {
	answers := []string{"The bridge opened in 1932.", "It opened in 1932", "Nobody knows.", "nobody really knows"}
	near(t, "two groups", SemanticEntropy(answers, "en"), math.Ln2, 1e-9)
	near(t, "other year", SemanticEntropy([]string{answers[0], "The bridge opened in 1950."}, "en"), math.Ln2, 1e-9)
	near(t, "options", SemanticEntropy([]string{"a", "A.", "a", "a", "b"}, "en"), 0.500402, 1e-6)
	near(t, "all empty", SemanticEntropy([]string{"", " "}, "en"), 0, 0)
}
