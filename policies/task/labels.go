package task

import (
	"slices"
	"strings"

	"glossa/policies/internal/layout"
	"glossa/policies/pack"
)

// An offer is a set of labels that an instruction names.
type offer struct {
	labels []string
	// by is the sentence that names them or leads up to them.
	by *sentence
	// quoted is set if each is in quotation marks, and mentioned if they are only spoken of.
	quoted, mentioned bool
}

// findLabels tries the ways of naming labels, the plainest first.
func (p *prompt) findLabels() offer {
	for _, find := range [...]func() offer{p.listedLabels, p.quotedLabels, p.labelsInSentence, p.mentionedLabels} {
		found := find()
		if isLabelSet(found.labels) {
			return found
		}
	}
	return offer{}
}

// listedLabels finds a list after a colon or a heading, on the same line or on the lines below.
func (p *prompt) listedLabels() offer {
	for i := len(p.sentences) - 1; i >= 0; i-- {
		s := &p.sentences[i]
		l := &p.lines[s.line]
		if !s.instructs || s.end != l.end || isField(l.head) || isItem(l.text()) && l.head == pack.NoField {
			continue
		}
		labels, end := p.listAfter(s.line)
		if !isLabelSet(labels) || !p.announcesLabels(s, labels) {
			continue
		}
		for k := range p.sentences[i+1:] {
			listed := &p.sentences[i+1+k]
			listed.instructs = listed.instructs || listed.start < end && listed.source == s.source
		}
		return offer{labels: labels, by: s}
	}
	return offer{}
}

// announcesLabels tells a list of labels from one of rules, or of the fields of a form.
func (p *prompt) announcesLabels(s *sentence, labels []string) bool {
	inside := p.signals(strings.Join(labels, ", "))
	if s.cues.Has(pack.CueJSON) || inside.Has(pack.CueBare|pack.CueOne|cueCondition) {
		return false
	}
	l := &p.lines[s.line]
	isHead := l.leadsIn && l.head != pack.InstructionField && wordsIn(s.text()) <= lineHeadWords
	return s.cues.Has(pack.CueClassify|pack.CueOne) || p.allCommon(labels) ||
		s.cues.Has(pack.CueOnly) && s.cues.Has(cueReply) ||
		isHead && p.cues.Has(pack.CueClassify) && p.cues.Has(pack.CueOne|pack.CueBare)
}

// listAfter returns the list that follows a line, and the offset at which it ends.
func (p *prompt) listAfter(index int) (labels []string, end int) {
	rest := p.lines[index+1:]
	if len(rest) == 0 || rest[0].inLast != p.lines[index].inLast {
		return nil, 0
	}
	if first := rest[0].text(); p.lines[index].leadsIn && !isItem(first) {
		length := layout.SentenceEnd(first[:min(len(first), longestList)])
		labels = p.wholeList(first[:length])
		if labels != nil {
			return labels, rest[0].start + length
		}
	}
	for i, l := range rest {
		describes := i > 0 && !l.startsLine
		text := l.text()
		isLabel := isItem(text) || l.leadsIn || wordsIn(text) <= looseLabelWords && !strings.ContainsAny(text, ".!?。！？")
		if l.source != rest[0].source || l.head != pack.NoField || len(labels) > mostLabels || !describes && !isLabel {
			break
		}
		if !describes {
			labels = append(labels, itemOf(text))
		}
		end = l.end
	}
	return labels, end
}

// quotedLabels gathers the alternatives that the instruction quotes: those of the last sentence that
// has several, or else one from each sentence that says when to give it.
func (p *prompt) quotedLabels() offer {
	gathered := offer{quoted: true}
	var several offer
	for i := range p.sentences {
		s := &p.sentences[i]
		if !s.instructs || s.cues.Has(pack.CueJSON) {
			continue
		}
		labels := s.quotes
		if len(labels) > 1 && s.cues.Has(pack.CueClassify|limitCues|cueReply|cueCondition|cueSentiment) {
			several = offer{labels: labels, by: s, quoted: true}
		} else if len(labels) == 1 && s.cues.Has(cueCondition) && !slices.Contains(gathered.labels, labels[0]) {
			gathered.labels = append(gathered.labels, labels[0])
			gathered.by = s
		}
	}
	if several.by == nil {
		return gathered
	}
	return several
}

// labelsInSentence takes the last list, since "Is it praise or blame? Say good or bad." wants the latter.
func (p *prompt) labelsInSentence() offer {
	for i := len(p.sentences) - 1; i >= 0; i-- {
		s := &p.sentences[i]
		if !s.instructs || s.cues.Has(pack.CueJSON) && !s.cues.Has(pack.CueClassify) {
			continue
		}
		labels := p.wholeList(bracketed(s.text()))
		if labels == nil {
			labels = p.listWithin(s.text())
		}
		offers := s.cues.Has(pack.CueClassify|pack.CueOne) || isQuestion(s.text()) ||
			s.cues.Has(cueReply) && (allCodes(labels) || s.cues.Has(pack.CueOnly))
		if labels != nil && (offers || p.allCommon(labels)) {
			return offer{labels: labels, by: s}
		}
	}
	return offer{}
}

// mentionedLabels returns two opposite sentiments that a sentence speaks of, as it spells them.
func (p *prompt) mentionedLabels() offer {
	for i := range p.sentences {
		s := &p.sentences[i]
		found, lower := offer{by: s, mentioned: true}, strings.ToLower(s.text())
		for _, m := range s.matches {
			at := strings.Index(lower, string(s.folded[m.Start:m.End]))
			if m.Value.signals == cueSentiment && at >= 0 && len(lower) == s.size() {
				found.labels = append(found.labels, s.text()[at:at+m.End-m.Start])
			}
		}
		found.labels = slices.Compact(found.labels)
		if s.instructs && p.Sentiment(found.labels)[0] != "" {
			return found
		}
	}
	return offer{}
}

func (v *vocabulary) allCommon(labels []string) bool {
	return !slices.ContainsFunc(labels, func(label string) bool { return !v.isCommon(label) })
}

func allCodes(labels []string) bool {
	return !slices.ContainsFunc(labels, func(label string) bool { return !isCode(label) })
}
