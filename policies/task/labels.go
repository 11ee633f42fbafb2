package task

import (
	"bytes"
	"slices"
	"strings"

	"glossa/policies/pack"
)

// An offer is a set of labels, and what the words that bring it in signal.
type offer struct {
	labels []string
	cues   pack.TaskCue
	// mentioned is set if the labels are only spoken of, and not listed.
	mentioned bool
}

// findLabels tries the ways of listing labels, the plainest first.
func (s *session) findLabels() offer {
	for _, find := range [...]func() offer{
		s.labelsInField, s.labelsOnLines, s.quotedLabels, s.numberLabels,
		s.labelsAfterColon, s.labelsInSentence, s.labelsUnderAnyHead, s.mentionedLabels,
	} {
		if found := find(); isLabelSet(found.labels) && !s.areKeys(found.labels) {
			return found
		}
	}
	return offer{}
}

// mostLabels is well above what a prompt lists, and bounds the work on one that lists more.
const mostLabels = 100

func isLabelSet(labels []string) bool {
	if len(labels) < 2 || len(labels) > mostLabels {
		return false
	}
	for i, label := range labels {
		if !isPhrase(label) || slices.Contains(labels[:i], label) {
			return false
		}
	}
	return true
}

func (o *offer) add(label string, cues pack.TaskCue) {
	if len(o.labels) <= mostLabels && !slices.Contains(o.labels, label) {
		o.labels = append(o.labels, label)
	}
	o.cues |= cues
}

func (s *session) labelsInField() offer {
	for _, f := range slices.Backward(s.fields) {
		if f.kind != pack.LabelsField && f.kind != pack.AnswerField {
			continue
		}
		text := f.text()
		labels := itemsOf(text)
		if len(labels) < 2 {
			labels = s.wholeList(text[:sentenceEnd(text[:min(len(text), longestList)])])
		}
		if labels != nil {
			return offer{labels: labels, cues: pack.CueClassify}
		}
	}
	return offer{}
}

// labelsOnLines finds a list under a line that announces labels.
func (s *session) labelsOnLines() offer {
	for i := range s.sentences {
		x := &s.sentences[i]
		f := &s.fields[x.line]
		found := offer{cues: x.cues}
		if f.kind == pack.LabelsField {
			found = offer{labels: []string{itemOf(f.text())}, cues: pack.CueClassify}
		} else if x.role != instructs || x.turn != f.turn || x.end != f.end || !x.cues.Has(pack.CueClassify|pack.CueOne) {
			continue
		}
		end := x.line + 1
		for ; end < len(s.fields) && len(found.labels) <= mostLabels && isLabelLine(&s.fields[end], f.turn); end++ {
			found.labels = append(found.labels, itemOf(s.fields[end].text()))
		}
		if isLabelSet(found.labels) {
			s.claim(func(y *sentence) bool { return y.line > x.line && y.line < end })
			return found
		}
	}
	return offer{}
}

func isLabelLine(f *field, t *turn) bool {
	text := f.text()
	if f.kind != pack.NoField || f.turn != t || len(text) > openingBytes || leadsIn(text) {
		return false
	}
	label := itemOf(text)
	described := len(label) < len(tidy(withoutBullet(text)))
	return isPhrase(label) && (isItem(text) || wordsIn(label) <= listWords) && (described || !endsSentence(text))
}

// claim marks sentences as part of the instruction whose words are labels, and so no cues.
func (s *session) claim(holdsLabels func(*sentence) bool) {
	for i := range s.sentences {
		if x := &s.sentences[i]; holdsLabels(x) {
			x.role, x.cues = instructs, 0
		}
	}
}

// quotedLabels gathers the alternatives that the instruction quotes.
func (s *session) quotedLabels() (found offer) {
	for i := range s.sentences {
		x := &s.sentences[i]
		cues := x.cues | s.leadInCues(i)
		says := x.role == instructs && (s.hasText || cues.Has(cueCondition)) || cues.Has(pack.CueClassify|formCues|cueSentiment)
		if says && x.role <= instructs && !cues.Has(pack.CueExample) {
			s.addQuoted(&found, x, cues)
		}
	}
	return found
}

// addQuoted takes a quotation for a label if it is a common one, hangs on a condition, or is one
// of a list. The keys of JSON are none.
func (s *session) addQuoted(found *offer, x *sentence, cues pack.TaskCue) {
	text, previous, from, inKeys := x.opening(), "", 0, false
	for start, end := range quotations(text) {
		label := tidy(text[start:end])
		if isKey := strings.HasPrefix(text[end:], ":") && end+1 < len(text); isKey || !isPhrase(label) {
			continue
		}
		listed := previous != "" && s.partsLabels(text[from:start], x)
		switch inKeys = s.isKey(label) || listed && inKeys; {
		case inKeys:
		case listed:
			found.add(previous, cues)
			found.add(label, cues)
		case cues.Has(cueCondition) || s.isCommon(label) || isItem(text) && start <= len("10. **"):
			found.add(label, cues)
		}
		previous, from = label, end
	}
}

func (s *session) partsLabels(between string, x *sentence) bool {
	const conjunction = 6 // bytes
	if gap := strings.TrimSpace(between); gap == "" || len(gap) <= conjunction && x.cues.Has(pack.CueClassify|pack.CueOne) {
		return true
	}
	return len(split("_"+between+"_", s.grammarOf(x.turn.owner().speaker).Or)) > 1
}

// followsColon reports whether a sentence comes after a colon, and is not all the content there is.
func (s *session) followsColon(i int) bool {
	if i == 0 || s.sentences[i].role > instructs || i+1 == len(s.sentences) && !s.hasText {
		return false
	}
	before := &s.sentences[i-1]
	return before.turn.owner() == s.sentences[i].turn && (leadsIn(before.text()) || before.turn.of != nil && before.line == s.sentences[i].line)
}

// leadInCues returns the cues of the instruction whose colon a sentence follows.
func (s *session) leadInCues(i int) pack.TaskCue {
	if !s.followsColon(i) || s.sentences[i-1].role != instructs {
		return 0
	}
	return s.sentences[i-1].cues
}

// numberLabels finds "1 if it is positive and 0 if it is negative".
func (s *session) numberLabels() (found offer) {
	for i := range s.sentences {
		if x := &s.sentences[i]; x.cues.Has(cueSentiment|formCues) && x.role == instructs && !isItem(x.text()) {
			for word := range bytes.FieldsSeq(s.foldedOf(x)) {
				if len(word) == 1 && isDigit(word[0]) {
					found.add(string(word), x.cues)
				}
			}
		}
	}
	if labels := found.labels; len(labels) < 2 || int(slices.Max(labels)[0]-slices.Min(labels)[0]) >= len(labels) {
		return offer{} // A gap means a scale, as in "from 1 to 5".
	}
	return found
}

func (s *session) labelsAfterColon() offer {
	return s.listAfterColon(func(leadIn *sentence, labels []string) (pack.TaskCue, bool) {
		return leadIn.cues, leadIn.role == instructs && (leadIn.cues.Has(pack.CueClassify|formCues) || s.allCommon(labels))
	})
}

// labelsUnderAnyHead finds "Teams: billing, sales" beside an instruction to choose.
func (s *session) labelsUnderAnyHead() offer {
	cues := s.instructionCues()
	if !cues.Has(pack.CueClassify) || !cues.Has(pack.CueOne|pack.CueBare) {
		return offer{}
	}
	return s.listAfterColon(func(leadIn *sentence, _ []string) (pack.TaskCue, bool) {
		return cues, wordsIn(strings.TrimRight(leadIn.opening(), " :")) <= lineHeadWords
	})
}

// listAfterColon returns the last sentence that is a list, if the words before its colon offer it.
func (s *session) listAfterColon(offers func(leadIn *sentence, labels []string) (pack.TaskCue, bool)) offer {
	for i, x := range slices.Backward(s.sentences) {
		if !s.followsColon(i) || x.cues.Has(pack.CueBare) {
			continue
		}
		if labels := s.wholeList(x.text()); labels != nil && !s.areKeys(labels) {
			if cues, ok := offers(&s.sentences[i-1], labels); ok {
				s.claim(func(y *sentence) bool { return y.span == x.span })
				return offer{labels: labels, cues: cues}
			}
		}
	}
	return offer{}
}
