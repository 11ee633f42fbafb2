package detect

import (
	"math"
	"slices"

	"glossa/internal/detect/layout"
)

// scriptNats is what a language gains, over one that cannot write the script, for each Latin letter's worth of it.
const scriptNats = 1.5

// Margin returns the nats by which l beats its Rival, or trails it if negative, on the letters of l's own scripts.
// A language that has its script to itself gains a fixed amount for each letter. No prior is included.
func (s *Scorer) Margin(l Language) float64 {
	costs, lane := s.costsIn(l.group()), int(lanes[l])
	if len(costs) < 2 {
		return scriptNats * s.amount(l.group())
	}
	return nats(min(lowest(costs[:lane]), lowest(costs[lane+1:])) - costs[lane])
}

// lowest is slices.Min with four comparisons in flight, and with a result for no costs.
func lowest(costs []int64) int64 {
	low := int64(math.MaxInt64)
	for ; len(costs) >= 4; costs = costs[4:] {
		low = min(low, min(min(costs[0], costs[1]), min(costs[2], costs[3])))
	}
	for _, cost := range costs {
		low = min(low, cost)
	}
	return low
}

func nats(steps int64) float64 { return float64(steps) * layout.Step }

// Rival returns the best language other than l in l's script, or Unknown if l has its script to itself.
func (s *Scorer) Rival(l Language) Language {
	rival, low := Unknown, int64(math.MaxInt64)
	c := &groups[l.group()]
	for lane, cost := range s.costsIn(l.group()) {
		other := c.languages[lane]
		if other != l && (cost < low || cost == low && languages[other].prior > languages[rival].prior) {
			rival, low = other, cost
		}
	}
	return rival
}

// Versus returns the nats by which a beats b. Where their scripts differ, each gains for the letters in its own,
// less what it trails the best language of that script by.
func (s *Scorer) Versus(a, b Language) float64 {
	if script := a.group(); script == b.group() && a != b {
		costs := s.costsIn(script)
		return nats(costs[lanes[b]] - costs[lanes[a]])
	}
	return s.support(a) - s.support(b)
}

func (s *Scorer) support(l Language) float64 {
	if l == Unknown {
		return 0
	}
	costs := s.costsIn(l.group())
	return scriptNats*s.amount(l.group()) - nats(costs[lanes[l]]-slices.Min(costs))
}

// amount returns how much of the text a group has, in Latin letters' worth.
func (s *Scorer) amount(script Script) float64 {
	// Characters of these scripts each say about three letters' worth. All scripts are then favoured over Latin,
	// whose names and terms turn up in every language far more than the reverse.
	const han, kana, hangul, alphabet = 4.5, 3, 4, 1.75
	letters := float64(s.letters[script])
	switch script {
	case None, Kana:
		return 0
	case Latin:
		return letters
	case Han:
		return han*letters + kana*float64(s.letters[Kana])
	case Hangul:
		return hangul * letters
	}
	return alphabet * letters
}
