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

// Best returns the likeliest language so far: the leader, after a mild prior for common languages,
// in the script that most of the text is in.
func (s *Scorer) Best() Guess {
	script, certainty := s.mainScript()
	if script == None {
		return Guess{}
	}
	best := s.leader(script)
	return Guess{best, certainty * s.posterior(best)}
}

// mainScript returns the group that has most of the text, and the chance that the text's language is in it.
// The odds go by the fourth power of the amounts: twice as much text is sixteen times as likely to be the prose.
func (s *Scorer) mainScript() (main Script, certainty float64) {
	var most, sum float64
	for script := Latin; script < scriptCount; script++ {
		if s.letters[script] == 0 && script != Han {
			continue
		}
		prose := s.prose(script)
		odds := prose * prose * prose * prose
		sum += odds
		if odds > most && script != Other {
			main, most = script, odds
		}
	}
	return main, most / max(sum, most, math.SmallestNonzeroFloat64)
}

// prose is amount, less the names in Latin letters, so that "Купил Apple MacBook Pro" counts as Cyrillic.
// Each capital after the first stands for one name.
func (s *Scorer) prose(script Script) float64 {
	const nameLetters, leastShare = 4, 0.4
	amount := s.amount(script)
	if script != Latin {
		return amount
	}
	return max(leastShare*amount, amount-nameLetters*float64(max(0, s.capitals-1)))
}

// leader returns the best language of a group, after the prior.
// Each cost carries its language in its low byte, so that one minimum finds both.
func (s *Scorer) leader(script Script) Language {
	costs, low := s.costsIn(script), int64(math.MaxInt64)
	for lane, l := range groups[script].languages {
		low = min(low, (costs[lane]-languages[l].prior)<<8|int64(l))
	}
	return Language(low)
}

// The temperature of posterior, fitted to the even lines of Lingua's test data.
const (
	baseTemperature    = 0.85
	temperaturePerRoot = 0.28 // for the square root of the amount of text
)

// posterior returns the chance that the leader of a group is right. The costs overstate the evidence,
// and the more so in a long text, whose words repeat and share a topic; the temperature makes up for that.
func (s *Scorer) posterior(leader Language) float64 {
	const negligible = 9 // a rival this far behind, after tempering, moves the result by 0.0001
	script := leader.group()
	costs := s.costsIn(script)
	steps := (baseTemperature + temperaturePerRoot*math.Sqrt(s.amount(script))) / layout.Step
	lead, reach := costs[lanes[leader]]-languages[leader].prior, int64(negligible*steps)
	sum := 0.0
	for lane, l := range groups[script].languages {
		if behind := costs[lane] - languages[l].prior - lead; behind <= reach {
			sum += math.Exp(-float64(behind) / steps)
		}
	}
	return 1 / sum
}
