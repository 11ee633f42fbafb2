// Package detect tells which of 76 languages a text is in, from one embedded table of letter n-grams.
package detect

import (
	"math"

	"glossa/internal/detect/layout"
)

// Guess is the likeliest language of a text, and the probability that it is right.
type Guess struct {
	Language   Language
	Confidence float64
}

// Detect guesses the language of a whole text. It is Unknown only if no letter is in a supported script.
func Detect(text string) Guess {
	var s Scorer
	s.Add(text)
	s.Add(" ")
	return s.Best()
}

func arena(l Language) Script {
	if l == Japanese {
		return Han
	}
	return l.Script()
}

func (s *Scorer) cost(l Language) float64 {
	if a := arena(l); a <= Han {
		return float64(s.costs[a][lanes[l]]) * layout.Step
	}
	return 0
}

func (s *Scorer) weight(a Script) float64 {
	switch a {
	case Latin:
		return float64(s.letters[a])
	case Han:
		return float64(6*s.letters[Han] + 4*s.letters[Kana])
	case Hangul:
		return float64(5 * s.letters[a])
	case None, Kana:
		return 0
	}
	return 2 * float64(s.letters[a])
}

func (s *Scorer) bestIn(a Script, except Language) (best Language) {
	for _, l := range writers[a] {
		if l != except && (best == Unknown || s.cost(l) < s.cost(best)) {
			best = l
		}
	}
	return best
}

// Best returns the likeliest language so far.
func (s *Scorer) Best() Guess {
	a := None
	for script := Latin; script < Other; script++ {
		if s.weight(script) > s.weight(a) {
			a = script
		}
	}
	best := s.bestIn(a, Unknown)
	if best == Unknown {
		return Guess{}
	}
	sum := 0.0
	for _, l := range writers[a] {
		sum += math.Exp((s.cost(best) - s.cost(l)) / 1.5)
	}
	return Guess{best, 1 / sum}
}

// Rival returns the best language other than l in l's script, or Unknown if l has its script to itself.
func (s *Scorer) Rival(l Language) Language { return s.bestIn(arena(l), l) }

// Margin returns the nats by which l beats its rival, or trails it if negative, on the letters of l's own script.
// A language without a rival gains a fixed amount for each such letter.
func (s *Scorer) Margin(l Language) float64 {
	if rival := s.Rival(l); rival != Unknown {
		return s.cost(rival) - s.cost(l)
	}
	return s.weight(arena(l))
}

// Versus returns the nats by which a beats b, on all the letters.
func (s *Scorer) Versus(a, b Language) float64 {
	if arena(a) == arena(b) {
		return s.cost(b) - s.cost(a)
	}
	return s.weight(arena(a)) + min(0, s.Margin(a)) - s.weight(arena(b)) - min(0, s.Margin(b))
}

// Fit returns, from 0 to 1, how much the text looks like real text of the best language.
func (s *Scorer) Fit() float64 {
	best := s.Best().Language
	a := arena(best)
	switch {
	case best == Unknown || s.weight(Other) > s.weight(a):
		return 0
	case !hasModel(a):
		return 1
	}
	gain := (float64(s.costs[a][len(writers[a])])*layout.Step - s.cost(best)) / float64(s.letters[a])
	return min(1, max(0, gain/0.8))
}
