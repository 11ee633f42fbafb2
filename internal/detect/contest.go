package detect

// contest is the languages that compete for the letters of one script. Kana counts in the contest for Han.
type contest struct {
	languages []Language // in the order of their lanes
	// first is where the lanes start among a Scorer's costs. In a script with a model, one more lane follows
	// the languages: the background, which knows only how common each letter is.
	first int
}

// laneCount covers 49 Latin, 8 Cyrillic, 3 Arabic, 2 Devanagari and 3 Han languages with a lane after each group,
// and lets the last model add a whole narrow row.
const laneCount = 72

// contests is indexed by script. lanes gives each language's place in its contest.
var contests, lanes = assignLanes()

func assignLanes() (contests [scriptCount]contest, lanes [languageCount]uint8) {
	next := 0
	for s := range scriptCount {
		c := contest{first: next}
		for _, l := range Languages() {
			if l.contest() == s {
				lanes[l] = uint8(len(c.languages))
				c.languages = append(c.languages, l)
			}
		}
		if len(c.languages) > 1 {
			next += len(c.languages) + 1
		}
		contests[s] = c
	}
	return contests, lanes
}

func (l Language) contest() Script { return l.Script().contest() }

func (s Script) contest() Script {
	if s == Kana {
		return Han
	}
	return s
}

// costsIn returns the cost of each language in a script's contest, in steps.
// A language that has its script to itself gets a lane that stays at zero.
func (s *Scorer) costsIn(script Script) []int64 {
	s.settle()
	c := &contests[script]
	return s.costs[c.first:][:len(c.languages)]
}
