package detect

// A group is the languages that share a script, and so must be told apart by their n-grams.
// Each has a lane, which is its place in a row of costs. Kana belongs to the group of Han.
type group struct {
	languages []Language // in the order of their lanes
	// first is where the lanes start among a Scorer's costs. In a script with a model, one more lane follows
	// the languages: the background, which knows only how common each letter is.
	first int
}

// laneCount covers 49 Latin, 8 Cyrillic, 3 Arabic, 2 Devanagari and 3 Han languages with a lane after each group,
// and lets the last model add a whole narrow row.
const laneCount = 72

// groups is indexed by script. lanes gives each language's place in its group.
var groups, lanes = assignLanes()

func assignLanes() (groups [scriptCount]group, lanes [languageCount]uint8) {
	next := 0
	for s := range scriptCount {
		g := group{first: next}
		for _, l := range Languages() {
			if l.group() == s {
				lanes[l] = uint8(len(g.languages))
				g.languages = append(g.languages, l)
			}
		}
		if len(g.languages) > 1 {
			next += len(g.languages) + 1
		}
		groups[s] = g
	}
	return groups, lanes
}

func (l Language) group() Script { return l.Script().group() }

func (s Script) group() Script {
	if s == Kana {
		return Han
	}
	return s
}

// costsIn returns the cost of each language in a script's group, in steps.
// A language that has its script to itself gets a lane that stays at zero.
func (s *Scorer) costsIn(script Script) []int64 {
	s.flush()
	g := &groups[script]
	return s.costs[g.first:][:len(g.languages)]
}
