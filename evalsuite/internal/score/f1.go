package score

import (
	"slices"
	"strconv"
)

// MacroF1 returns the unweighted mean of the labels' F1 scores. Count takes the predicted and the gold label.
// A prediction that is none of the labels is a miss, and not a class of its own. A label that never occurs scores 0.
// That is scikit-learn's f1_score with labels given and average="macro".
func MacroF1(labels ...string) Metric {
	labels = slices.Clone(labels)
	count := func(predicted, gold string) Counts {
		counts := make(Counts, len(labels)*perOrder)
		if i := slices.Index(labels, predicted); i >= 0 {
			counts[i*perOrder+inAnswer] = 1
		}
		if i := slices.Index(labels, gold); i >= 0 {
			counts[i*perOrder+inReference] = 1
			counts[i*perOrder+inBoth] = counts[i*perOrder+inAnswer]
		}
		return counts
	}
	score := func(sum Counts) (total float64) {
		for label := range slices.Chunk(sum, perOrder) {
			total += f1(label)
		}
		return 100 * ratio(total, float64(len(labels)))
	}
	return Metric{"macroF1|labels:" + strconv.Itoa(len(labels)) + "|glossa:1", count, score}
}

// Rouge1 returns the F1 score, from 0 to 1, of the words that two texts share (Lin, 2004), without stemming.
// On ASCII text it equals the rouge-score package, which drops every other letter; this works in any script.
func Rouge1(answer, reference, lang string) float64 {
	return sharedWords(plainWords(answer, lang), plainWords(reference, lang))
}

func sharedWords(a, b []string) float64 { return f1(wordOverlap(a, b, 1)) }

func f1(counts Counts) float64 { return ratio(2*counts[inBoth], counts[inAnswer]+counts[inReference]) }
