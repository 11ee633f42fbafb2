package task

import (
	"slices"
	"strings"

	"glossa/policies/pack"
)

// labelsInSentence takes the last list, since "Is it praise or blame? Say good or bad." wants the latter.
func (s *session) labelsInSentence() offer {
	for i := len(s.sentences) - 1; i >= 0; i-- {
		x := &s.sentences[i]
		if !s.mayList(x) {
			continue
		}
		labels := s.bracketedList(x.text())
		if labels == nil {
			labels = s.listWithin(x.text(), x.turn.owner().speaker)
		}
		if isLabelSet(labels) && !s.areKeys(labels) && (s.allCommon(labels) || s.offersChoice(x, labels) && !s.anyIsExtra(labels)) {
			x.role = instructs
			return offer{labels: labels, cues: x.cues}
		}
	}
	return offer{}
}

// mayList reports whether a sentence instructs, or may yet turn out to by the labels in it.
func (s *session) mayList(x *sentence) bool {
	if x.role != undecided || x.size() > openingBytes {
		return x.role == instructs && x.cues != 0 && x.size() <= longestList
	}
	return x.cues.Has(cueSentiment) && x.cues.Has(formCues|cueQuestion)
}

// offersChoice reports whether a list in a sentence is one to choose from.
func (s *session) offersChoice(x *sentence, labels []string) bool {
	return x.cues.Has(cueReply) && allCodes(labels) || x.cues.Has(pack.CueClassify|cueQuestion) || x.cues.Has(pack.CueOne) && s.isForm() ||
		x.cues.Has(formCues) && s.instructionCues().Has(pack.CueClassify)
}

func (s *session) allCommon(labels []string) bool {
	return !slices.ContainsFunc(labels, func(label string) bool { return !s.isCommon(label) })
}

func (s *session) anyIsExtra(labels []string) bool {
	return s.glance(strings.Join(labels, ", ")).Has(extraCues | pack.CueBare)
}

// mentionedLabels returns the sentiments that a sentence speaks of. If two are foreign to it, the
// others only explain them.
func (s *session) mentionedLabels() offer {
	for i := range s.sentences {
		x := &s.sentences[i]
		if x.role != instructs || !x.cues.Has(cueSentiment) {
			continue
		}
		labels := s.sentimentsIn(x)
		foreign := slices.DeleteFunc(slices.Clone(labels), func(label string) bool {
			return slices.Contains(s.lookUp(label).speakers, x.turn.owner().speaker)
		})
		if len(foreign) > 1 {
			labels = foreign
		}
		if len(labels) > 1 {
			return offer{labels, x.cues, true}
		}
	}
	return offer{}
}

// sentimentsIn returns a sentence's words for sentiments, in their own letter case.
func (s *session) sentimentsIn(x *sentence) []string {
	var found offer
	text, covered := x.text(), 0
	lower := strings.ToLower(text)
	for _, m := range s.matchesOf(x) {
		if m.Value.signals != cueSentiment || m.End <= covered {
			continue
		}
		label := string(s.foldedOf(x)[m.Start:m.End])
		if at := strings.Index(lower, label); at >= 0 && len(lower) == len(text) {
			label = text[at : at+len(label)]
		}
		found.add(label, 0)
		covered = m.End
	}
	return found.labels
}
