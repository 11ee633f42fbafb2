package score

import (
	"math"
	"slices"
	"strings"
)

const bleuOrders = 4

// BLEU returns the score of Papineni et al. (2002) for translations into lang, with sacreBLEU's defaults:
// its zh tokenizer for Chinese, and 13a for languages with spaces. Japanese and Thai use this package's
// segmentation. The signature says which.
func BLEU(lang string) Metric {
	name, tokenize := bleuTokenizer(lang)
	tokens := func(text string) []string { return tokenize(strings.TrimRightFunc(text, isSpace)) }
	return Metric{
		Signature: "BLEU|nrefs:1|case:mixed|eff:no|tok:" + name + "|smooth:exp|glossa:1",
		Count: func(answer, reference string) Counts {
			return wordOverlap(tokens(answer), tokens(reference), bleuOrders)
		},
		Score: scoreBLEU,
	}
}

func scoreBLEU(sum Counts) float64 {
	if len(sum) == 0 || sum[inBoth] == 0 {
		return 0
	}
	logPrecision, smoothed := 0.0, 1.0
	for order := range slices.Chunk(sum, perOrder) {
		if order[inAnswer] == 0 {
			return 0
		}
		matches := order[inBoth]
		if matches == 0 { // each order without a match counts half of what the one before it did
			smoothed /= 2
			matches = smoothed
		}
		logPrecision += math.Log(matches / order[inAnswer])
	}
	logBrevity := min(0, 1-sum[inReference]/sum[inAnswer])
	return 100 * math.Exp(logBrevity+logPrecision/bleuOrders)
}
