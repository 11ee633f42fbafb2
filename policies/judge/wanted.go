package judge

import (
	"slices"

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
	// watchesEnglish is set when English shares the script and is not wanted.
	watchesEnglish bool
}

// twins are languages that the detector confuses even on whole sentences, so that telling them
// apart would flag right answers.
var twins = [...][]detect.Language{
	{detect.Indonesian, detect.Malay},
	{detect.Bokmal, detect.Nynorsk},
	{detect.Bosnian, detect.Croatian, detect.Serbian},
}

func wantedBy(r *reading.Reading) wanted {
	var w wanted
	w.add(r.Expected)
	for _, l := range r.Also {
		w.add(l)
	}
	for _, group := range twins {
		if slices.Contains(group, r.Expected) {
			for _, l := range group {
				w.add(l)
			}
		}
	}
	w.watchesEnglish = w.scripts.has(detect.Latin) && !w.set.has(detect.English)
	return w
}

func (w *wanted) add(l detect.Language) {
	if l == detect.Unknown || w.set.has(l) {
		return
	}
	w.set = w.set.with(l)
	w.scripts.add(l.Script())
	if l.Writes(detect.Han) {
		w.scripts.add(detect.Han)
		w.han |= detect.HanSetOf(l)
	}
	if w.count < len(w.list) {
		w.list[w.count] = l
		w.count++
	}
}

func (w *wanted) languages() []detect.Language { return w.list[:w.count] }

// best returns the wanted language that the scored text is most like.
func (w *wanted) best(s *detect.Scorer) detect.Language {
	best := w.list[0]
	for _, l := range w.languages()[1:] {
		if s.Versus(l, best) > 0 {
			best = l
		}
	}
	return best
}

// Priors, in nats. A rival that has no pack is seldom what a model fell into, unless it is
// a neighbour; and neighbours share so much that a narrow lead is all that right text has.
const (
	rareHandicap      = 6
	neighbourHandicap = 2
)

// lead returns the nats by which the scored text favours a wanted language over any other.
func (h *hearing) lead(s *detect.Scorer) float64 {
	best := h.wanted.best(s)
	margin := s.Margin(best)
	if margin >= releaseLead {
		return margin
	}
	lead := margin + rareHandicap
	switch rival := s.Rival(best); {
	case h.wanted.set.has(rival):
		lead = safeLead
	case slices.Contains(h.panel.common, rival):
		return margin
	case detect.Neighbours(best, rival):
		lead = margin + neighbourHandicap
	}
	for _, l := range h.panel.common {
		if lead >= 0 && !h.wanted.set.has(l) && l.Script() == best.Script() {
			lead = min(lead, s.Versus(best, l))
		}
	}
	return lead
}

// likeliest returns the language of the scored text, preferring one that has a pack.
func (h *hearing) likeliest(s *detect.Scorer) detect.Language {
	best := s.Best().Language
	if best == detect.Unknown || detect.Neighbours(best, h.reading.Expected) {
		return best
	}
	found, gap := best, float64(rareHandicap)
	for _, l := range h.panel.common {
		if behind := s.Versus(best, l); behind < gap && l.Script() == best.Script() {
			found, gap = l, behind
		}
	}
	return found
}
