package task

import (
	"slices"
	"strings"

	"glossa/policies/pack"
)

// findLabels tries the ways of listing labels, the plainest first. It reports whether they are
// listed as such, rather than only mentioned.
func (s *session) findLabels() (labels []string, listed bool) {
	for _, find := range [...]func() []string{s.labelsInField, s.labelsOnLines, s.quotedLabels, s.numberLabels, s.labelsAfterColon, s.labelsInSentence} {
		if labels = find(); isLabelSet(labels) {
			return labels, true
		}
	}
	return s.mentionedLabels(), false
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

func (s *session) labelsInField() []string {
	for _, f := range slices.Backward(s.fields) {
		if f.kind != pack.LabelsField && f.kind != pack.AnswerField {
			continue
		}
		text := f.text()
		if labels := itemsOf(text); len(labels) > 1 {
			return labels
		}
		if labels := s.wholeList(text[:sentenceEnd(text)]); labels != nil {
			return labels
		}
	}
	return nil
}

// itemsOf returns the label that starts each line, without what describes it.
func itemsOf(lines string) (labels []string) {
	for line := range strings.Lines(lines) {
		if line = strings.TrimSpace(line); line != "" && len(labels) <= mostLabels {
			labels = append(labels, itemOf(line))
		}
	}
	return labels
}

func itemOf(line string) string {
	label := withoutRemark(withoutBullet(line))
	for _, mark := range [...]string{":", "：", " - ", " – ", "—", "=", "→", "->"} {
		label, _, _ = strings.Cut(label, mark)
	}
	return tidy(label)
}

// labelsOnLines finds a list under a sentence that announces labels.
func (s *session) labelsOnLines() []string {
	for i := range s.sentences {
		x := &s.sentences[i]
		if x.role != instructs || !x.cues.Has(pack.CueClassify|pack.CueOne) || x.turn != x.turn.owner() && s.fields[x.line].kind != pack.LabelsField {
			continue
		}
		if x.turn == x.turn.owner() && x.end != s.fields[x.line].end {
			continue
		}
		var labels []string
		end := x.line + 1
		if s.fields[x.line].kind == pack.LabelsField {
			labels = append(labels, itemOf(s.fields[x.line].text()))
		}
		for ; end < len(s.fields) && len(labels) <= mostLabels && s.isLabelLine(&s.fields[end], x.turn.owner()); end++ {
			labels = append(labels, itemOf(s.fields[end].text()))
		}
		if isLabelSet(labels) {
			s.claim(func(y *sentence) bool { return y.line > x.line && y.line < end })
			return labels
		}
	}
	return nil
}

func (s *session) isLabelLine(f *field, t *turn) bool {
	text := f.text()
	if f.kind != pack.NoField || f.turn != t {
		return false
	}
	label := itemOf(text)
	described := len(label) < len(tidy(withoutBullet(text)))
	return isPhrase(label) && (isItem(text) || wordsIn(label) <= inlineHeadWords) && (described || !endsSentence(text)) && !leadsIn(text)
}

// claim marks sentences as part of the instruction whose words are labels, and so no cues.
func (s *session) claim(holdsLabels func(*sentence) bool) {
	for i := range s.sentences {
		if x := &s.sentences[i]; holdsLabels(x) {
			x.role, x.cues = instructs, 0
		}
	}
}

// quotedLabels gathers the short quotations of the instruction, but for the keys of JSON.
func (s *session) quotedLabels() (labels []string) {
	for i := range s.sentences {
		x := &s.sentences[i]
		if x.role != instructs && !(x.role == undecided && x.cues.Has(cueSentiment|formCues)) && !s.followsLeadIn(i) || x.cues.Has(pack.CueExample) {
			continue
		}
		text := x.text()
		for start, end := range quotations(text[:min(len(text), openingBytes)]) {
			isKey := strings.HasPrefix(text[end:], ":") && end+1 < len(text)
			if label := tidy(text[start:end]); !isKey && isPhrase(label) && !slices.Contains(labels, label) && len(labels) <= mostLabels {
				labels = append(labels, label)
			}
		}
	}
	return labels
}

// followsLeadIn reports whether a sentence comes after an instruction's colon, and is not all the content there is.
func (s *session) followsLeadIn(i int) bool {
	if i == 0 || s.sentences[i].role == quoted || s.sentences[i].role == content {
		return false
	}
	before := &s.sentences[i-1]
	hasMore := i+1 < len(s.sentences) || s.count(pack.TextField) > 0
	return hasMore && before.role == instructs && before.turn.owner() == s.sentences[i].turn && (before.turn.of != nil || leadsIn(before.text()))
}

// numberLabels finds "1 if it is positive and 0 if it is negative".
func (s *session) numberLabels() (labels []string) {
	for i := range s.sentences {
		if x := &s.sentences[i]; x.cues.Has(cueSentiment|formCues) && x.role == instructs && !isItem(x.text()) {
			for word := range strings.FieldsSeq(string(s.foldedOf(x))) {
				if len(word) == 1 && isDigit(word[0]) && !slices.Contains(labels, word) {
					labels = append(labels, word)
				}
			}
		}
	}
	if len(labels) < 2 || int(slices.Max(labels)[0]-slices.Min(labels)[0]) >= len(labels) {
		return nil // A gap means a scale, as in "from 1 to 5".
	}
	return labels
}

func (s *session) labelsAfterColon() []string {
	for i, x := range slices.Backward(s.sentences) {
		if !s.followsLeadIn(i) || x.cues.Has(pack.CueBare) {
			continue
		}
		if labels := s.wholeList(x.text()); labels != nil && (s.sentences[i-1].cues.Has(pack.CueClassify|formCues) || s.allCommon(labels)) {
			s.claim(func(y *sentence) bool { return y.span == x.span })
			return labels
		}
	}
	return nil
}

// labelsInSentence takes the last list, since "Is it praise or blame? Say good or bad." wants the latter.
func (s *session) labelsInSentence() []string {
	for i := len(s.sentences) - 1; i >= 0; i-- {
		x := &s.sentences[i]
		if !s.mayList(x) {
			continue
		}
		labels := s.bracketedList(x.text())
		if labels == nil {
			labels = s.listWithin(x.text(), x.turn.owner().speaker)
		}
		if isLabelSet(labels) && (s.allCommon(labels) || (x.cues.Has(pack.CueClassify) || x.cues.Has(formCues) && s.instructionCues().Has(pack.CueClassify) || isQuestion(x.text())) && !s.anyIsExtra(labels)) {
			x.role = instructs
			return labels
		}
	}
	return nil
}

// mayList reports whether a sentence instructs, or may yet turn out to by the labels in it.
func (s *session) mayList(x *sentence) bool {
	if x.role != undecided || x.size() > openingBytes {
		return x.role == instructs && x.size() <= longestList
	}
	return x.cues.Has(cueSentiment) && x.cues.Has(formCues) || isQuestion(x.text()) && (x.cues.Has(cueSentiment) || s.lastField(pack.TextField, &s.last) != nil)
}

func (s *session) allCommon(labels []string) bool {
	return !slices.ContainsFunc(labels, func(label string) bool { return !s.isCommon(label) })
}

func (s *session) anyIsExtra(labels []string) bool {
	return s.glance(strings.Join(labels, ", ")).Has(extraCues | pack.CueBare)
}

// mentionedLabels returns the sentiments that the instruction speaks of, if they are opposites.
func (s *session) mentionedLabels() (labels []string) {
	for i := range s.sentences {
		x := &s.sentences[i]
		if x.role != instructs || !x.cues.Has(cueSentiment) || !x.cues.Has(pack.CueClassify|formCues) && !isQuestion(x.text()) && !s.isForm() {
			continue
		}
		text, covered := x.text(), 0
		lower := strings.ToLower(text)
		for _, m := range s.matchesOf(x) {
			label := string(s.foldedOf(x)[m.Start:m.End])
			if at := strings.Index(lower, label); at >= 0 && len(lower) == len(text) {
				label = text[at : at+len(label)]
			}
			if m.Value.signals == cueSentiment && m.End > covered && !slices.Contains(labels, label) {
				labels, covered = append(labels, label), m.End
			}
		}
		if isLabelSet(labels) {
			return labels
		}
	}
	return nil
}
