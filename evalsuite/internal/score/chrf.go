package score

import "slices"

const (
	chrfOrders = 6
	// chrfRecallWeight is β², for β = 2.
	chrfRecallWeight = 4
)

// ChrF returns the character n-gram F-score of Popović (2015), with sacreBLEU's defaults. It suits every language.
func ChrF() Metric {
	return Metric{"chrF2|nrefs:1|case:mixed|eff:yes|nc:6|nw:0|space:no|glossa:1", countChrF, scoreChrF}
}

func countChrF(answer, reference string) Counts {
	counts := overlap(slices.DeleteFunc([]rune(answer), isSpace),
		slices.DeleteFunc([]rune(reference), isSpace), chrfOrders)
	for order := range slices.Chunk(counts, perOrder) {
		if order[inReference] == 0 {
			order[inAnswer] = 0 // an order that the reference is too short for costs no precision
		}
	}
	return counts
}

func scoreChrF(sum Counts) float64 {
	var precision, recall, orders float64
	for order := range slices.Chunk(sum, perOrder) {
		if order[inAnswer] > 0 && order[inReference] > 0 {
			precision += order[inBoth] / order[inAnswer]
			recall += order[inBoth] / order[inReference]
			orders++
		}
	}
	precision = ratio(precision, orders)
	recall = ratio(recall, orders)
	return 100 * ratio((1+chrfRecallWeight)*precision*recall, chrfRecallWeight*precision+recall)
}
