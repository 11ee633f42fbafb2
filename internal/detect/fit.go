package detect

// fullGain is the nats per letter by which a language must beat the background for a Fit of 1.
// Real prose gains about a quarter more. Devanagari's is low because its model has no vowel signs.
var fullGain = [...]float64{Latin: 1.3, Cyrillic: 1.2, Arabic: 1.1, Devanagari: 0.45}

// A word or two cannot show that a text is in none of the languages, so every text
// is scored as if it began with priorLetters letters that fit as well as priorFit.
const (
	priorLetters = 6
	priorFit     = 0.75
)

// Fit returns, from 0 to 1, how much the text looks like real text of the best language: how much better
// that language predicts it than letter frequencies alone do. Below 0.5, a sentence is probably none of
// the supported languages: romanised, unsupported or gibberish.
//
// In Han and the scripts that have one language, Fit is 1. It is 0 if an unsupported script has most of the text.
func (s *Scorer) Fit() float64 {
	script, _ := s.mainScript()
	switch {
	case script == None || s.prose(Other) > s.prose(script):
		return 0
	case !hasModel(script):
		return 1
	}
	costs, c := s.costsIn(script), &groups[script]
	gain := nats(s.costs[c.first+len(costs)] - costs[lanes[s.leader(script)]])
	fitting := gain/fullGain[script] + priorLetters*priorFit
	letters := float64(s.letters[script]) + priorLetters
	return min(1, max(0, fitting/letters))
}
