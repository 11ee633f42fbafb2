package judge

import (
	"glossa/internal/detect"
	"glossa/policies/reading"
)

// A scriptSet has a bit for each script.
type scriptSet uint32

func (s scriptSet) has(script detect.Script) bool { return s&(1<<script) != 0 }
func (s *scriptSet) add(script detect.Script)     { *s |= 1 << script }

// wanted describes the languages that a right answer may be in.
type wanted struct {
	set     languageSet
	list    [6]detect.Language
	count   int
	scripts scriptSet
	han     detect.HanSet
	// mayBeForeign picks out the words of a wanted script that may be strays. It is nil if none can be told.
	mayBeForeign func(word string) bool
}

func wantedBy(r *reading.Reading, x *Lexicon) wanted {
	var w wanted
	w.add(r.Expected)
	w.add(r.Expected.Inseparable()...) // telling them apart would flag right answers
	w.add(r.Also...)                   // those that do not fit are still tolerated
	if w.scripts.has(detect.Latin) && !w.set.has(detect.English) {
		w.mayBeForeign = x.mayBeEnglish
	} else if w.count == 1 {
		w.mayBeForeign = x.alphabets[r.Expected]
	}
	return w
}

func (w *wanted) add(languages ...detect.Language) {
	for _, l := range languages {
		if l == detect.Unknown || w.set.has(l) || w.count == len(w.list) {
			continue
		}
		w.set, w.list[w.count] = w.set.with(l), l
		w.count++
		w.scripts.add(l.Script())
		if l.Writes(detect.Han) {
			w.scripts.add(detect.Han)
			w.han |= detect.HanSetOf(l)
		}
	}
}

// best returns the wanted language that the scored text is most like.
func (w *wanted) best(s *detect.Scorer) detect.Language {
	best := w.list[0]
	for _, l := range w.list[1:w.count] {
		if s.Versus(l, best) > 0 {
			best = l
		}
	}
	return best
}

// lead returns the nats by which the scored text favours a wanted language over any other that has a pack.
// Models seldom fall into the rest.
func (c *checker) lead(s *detect.Scorer) float64 {
	best := c.wanted.best(s)
	lead := s.Margin(best)
	if lead >= rightLead {
		return lead
	}
	lead += rareHandicap
	for _, l := range c.lexicon.packed {
		if lead >= weakLead && !c.wanted.set.has(l) && l.Script() == best.Script() {
			lead = min(lead, s.Versus(best, l))
		}
	}
	return lead
}

// leadIn returns the nats by which one word favours a language over the wanted ones.
func (c *checker) leadIn(w word, l detect.Language) float64 {
	var s detect.Scorer
	s.AddWord(w.text)
	return s.Versus(l, c.wanted.best(&s))
}
