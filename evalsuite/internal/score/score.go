// Package score turns answers into numbers. It does no I/O, and shares no code with the proxy's detector or judge,
// so that the guard does not grade itself.
//
//	Corpus scores, 0 to 100    ChrF, BLEU, MacroF1 (each a Metric)
//	Short answers              Clean, ExactMatch, BrokenSynonym, BrokenSpan
//	Long answers               Rouge1, SemanticEntropy
//	Round trips                Terms, Align
//	Comma benchmarks           CommasRemoved, CommasCounted
//	Languages                  Identifier, with its Confusion and WordEntropy
//
// A lang parameter is a BCP 47 tag, and may be empty. Dictionaries and language models load on first use.
// Everything is safe for concurrent use.
package score

import "strings"

// Counts is what one item contributes to a corpus score.
// Sum them with stats.AddCounts; resample them with stats.Corpus.
type Counts = []float64

// Metric is a corpus score. It is computed from the sum of all items' counts: a mean of item scores is another number.
type Metric struct {
	// Signature names the metric, its settings and its version. Scores compare only when their signatures are equal.
	Signature string
	// Count compares one answer with its reference.
	Count func(answer, reference string) Counts
	// Score turns one item's counts, or the sum of many, into 0 to 100. Nil scores 0.
	Score func(sum Counts) float64
}

// baseOf returns the language of a tag without its script or region.
func baseOf(tag string) string {
	base, _, _ := strings.Cut(tag, "-")
	return strings.ToLower(base)
}

// ratio is part over whole, and 0 where there is no whole.
func ratio(part, whole float64) float64 {
	if whole == 0 {
		return 0
	}
	return part / whole
}
