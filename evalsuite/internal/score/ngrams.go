package score

import "unicode"

// Overlap counts hold three numbers for each n-gram order, starting with unigrams.
const (
	inAnswer = iota
	inReference
	inBoth
	perOrder
)

// unmatched marks a place in the answer whose n-gram the reference lacks, so that no longer one from there can match.
const unmatched = -1

// overlap counts the n-grams of two sequences up to the given order, and those that they share, each occurrence once.
// An n-gram is numbered by its prefix's number and its last symbol, so no order costs more than the first.
func overlap(answer, reference []rune, orders int) Counts {
	counts := make(Counts, orders*perOrder)
	numbers := make(map[uint64]int32, len(reference))
	answerGrams := make([]int32, len(answer))
	referenceGrams := make([]int32, len(reference))
	unused := make([]int32, len(reference))
	for n := range orders {
		answerTails := answer[min(n, len(answer)):]
		referenceTails := reference[min(n, len(reference)):]
		clear(numbers)
		clear(unused)
		for i, last := range referenceTails {
			key := gramKey(referenceGrams[i], last)
			number, known := numbers[key]
			if !known {
				number = int32(i)
				numbers[key] = number
			}
			referenceGrams[i] = number
			unused[number]++
		}
		order := counts[n*perOrder:]
		order[inAnswer], order[inReference] = float64(len(answerTails)), float64(len(referenceTails))
		order[inBoth] = float64(extendMatches(answerGrams, answerTails, numbers, unused))
	}
	return counts
}

// extendMatches lengthens the answer's n-grams by one symbol, and counts those that an unused one in
// the reference equals.
func extendMatches(grams []int32, tails []rune, numbers map[uint64]int32, unused []int32) (matches int) {
	for i, last := range tails {
		if grams[i] == unmatched {
			continue
		}
		number, known := numbers[gramKey(grams[i], last)]
		if !known {
			number = unmatched
		} else if unused[number] > 0 {
			unused[number]--
			matches++
		}
		grams[i] = number
	}
	return matches
}

func gramKey(prefix int32, last rune) uint64 { return uint64(prefix)<<32 | uint64(last) }

// wordOverlap is overlap for sequences of words.
func wordOverlap(answer, reference []string, orders int) Counts {
	vocabulary := make(map[string]rune, len(reference))
	symbols := func(words []string) []rune {
		out := make([]rune, len(words))
		for i, word := range words {
			if vocabulary[word] == 0 {
				vocabulary[word] = rune(len(vocabulary) + 1)
			}
			out[i] = vocabulary[word]
		}
		return out
	}
	return overlap(symbols(answer), symbols(reference), orders)
}

// isSpace is Python's idea of white space, which the reference scorers split on: it adds four separator controls.
func isSpace(r rune) bool { return unicode.IsSpace(r) || 0x1C <= r && r <= 0x1F }
