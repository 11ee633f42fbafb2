package main

import (
	"math"
	"math/bits"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/detect/layout"
)

const (
	// unseenLetter is the chance of a letter that a language's training text lacks.
	unseenLetter = 1e-6
	// maxTrust keeps some weight on the shorter context however common the longer is, since the training text is news.
	maxTrust = 0.95
	// novelty is how many sightings of a context each different follower cancels out.
	novelty = 3
)

// corpus holds the n-gram counts of one language's training text, word boundaries included.
type corpus struct {
	language detect.Language
	counts   map[layout.Gram]int32
	// followers is the number of different symbols seen after each context.
	followers map[layout.Gram]int32
	symbols   float64
}

func length(g layout.Gram) int { return (bits.Len64(uint64(g)) + 7) / 8 }

func suffix(g layout.Gram) layout.Gram { return g.Last(length(g) - 1) }

func readCorpus(src source, l detect.Language, letters alphabet) (*corpus, error) {
	shares, err := readShares(src, l)
	if err != nil {
		return nil, err
	}
	// The rarest n-gram was seen once, which turns shares back into counts.
	once := 1.0
	for _, share := range shares {
		once = min(once, share)
	}
	c := &corpus{language: l, counts: map[layout.Gram]int32{}, followers: map[layout.Gram]int32{}}
	for text, share := range shares {
		if g, ok := letters.encode(text); ok {
			c.counts[g] += int32(math.Round(share / once))
		}
	}
	c.addBoundaries()
	for g, count := range c.counts {
		c.followers[g>>8]++
		if length(g) == 1 {
			c.symbols += float64(count)
		}
	}
	return c, nil
}

// readShares returns each n-gram's count divided by the number of letters in the training text.
func readShares(src source, l detect.Language) (map[string]float64, error) {
	shares := map[string]float64{"": 1}
	for n := 1; n <= layout.Order; n++ {
		given, err := src.read(l, n)
		if err != nil {
			return nil, err
		}
		for text, p := range given {
			_, size := utf8.DecodeLastRuneInString(text)
			if before, ok := shares[text[:len(text)-size]]; ok {
				shares[text] = before * p
			}
		}
	}
	delete(shares, "")
	return shares, nil
}

// addBoundaries recovers what Lingua does not store. An n-gram ended a word as often as no letter followed it,
// and began one as often as no letter came before it.
func (c *corpus) addBoundaries() {
	c.addRemainders(
		func(g layout.Gram) layout.Gram { return g >> 8 },
		func(g layout.Gram) layout.Gram { return g<<8 | layout.Boundary },
	)
	c.addRemainders(suffix, func(g layout.Gram) layout.Gram { return layout.Boundary<<(8*length(g)) | g })
	var words int32
	for code := layout.Gram(layout.RareLetter); code < 256; code++ {
		words += c.counts[code<<8|layout.Boundary]
	}
	c.counts[layout.Boundary] = words
}

// addRemainders counts bound(g) as often as g occurs outside the n-grams that shorten to it.
func (c *corpus) addRemainders(shorten, bound func(layout.Gram) layout.Gram) {
	remainders := map[layout.Gram]int32{}
	for g, count := range c.counts {
		if length(g) < layout.Order {
			remainders[g] += count
		}
		remainders[shorten(g)] -= count
	}
	for g, count := range remainders {
		if count > 0 {
			c.counts[bound(g)] = count
		}
	}
}

func (c *corpus) share(g layout.Gram) float64 { return float64(c.counts[g]) / c.symbols }

// probability returns the chance of g's last symbol after the others, by Witten-Bell interpolation.
func (c *corpus) probability(g layout.Gram) float64 {
	if length(g) == 1 {
		return float64(c.counts[g])/c.symbols + unseenLetter
	}
	return c.refine(g, c.probability(suffix(g)))
}

// refine is probability, given that of g's suffix.
func (c *corpus) refine(g layout.Gram, shorter float64) float64 {
	seen := float64(c.counts[g>>8])
	if seen == 0 {
		return shorter
	}
	trust := maxTrust * seen / (seen + novelty*float64(c.followers[g>>8]))
	return trust*float64(c.counts[g])/seen + (1-trust)*shorter
}
