package task

import (
	"slices"
	"strings"
	"unicode"

	"glossa/policies/pack"
	"glossa/policies/reading"
)

func (s *session) classify(r *Request) bool {
	found := s.findLabels()
	if found.labels == nil && s.given == "" {
		return false
	}
	labels, lettered := withoutLetters(found.labels) // Then the answer may as well be a letter.
	found.labels = labels
	r.Labels, r.Sentiment, r.Content = labels, s.Sentiment(labels), s.findContent()
	if f := s.lastField(pack.QuestionField, &s.last); r.Content == "" && f != nil {
		r.Content = unwrapped(f.text())
	}
	oneText := r.Content != "" && !s.severalTexts && !isItem(r.Content)
	certain := r.Labels != nil && (!lettered || s.says(asksForLabelAlone)) && (!found.mentioned || r.Sentiment[0] != "" && !s.says(hasCodes(r.Labels)))
	// With no limit on the answer, "classify it as a or b and ..." goes on to ask for more.
	goesOn := found.cues.Has(cueBreak) && !found.cues.Has(cueCondition) || !s.hasText && s.setup.read > closingBytes
	r.Bare = oneText && certain && (s.isRestricted() || s.isForm() && !goesOn)
	return r.Content != "" && s.isChoice(found, r.Sentiment[0] != "")
}

func asksForLabelAlone(x *sentence) bool {
	return x.cues.Has(pack.CueClassify) && x.cues.Has(pack.CueBare|pack.CueOnly)
}

// isChoice reports whether the answer is to be one of the labels. A system prompt lists and
// quotes much else, so it takes more where no field marks the request as a form.
func (s *session) isChoice(found offer, sentiments bool) bool {
	cues, marked := s.instructionCues(), s.hasText || s.hasBlank()
	offered := found.cues.Has(pack.CueClassify|formCues|cueQuestion) || s.hasBlank() || marked && found.cues.Has(cueReply) ||
		cues.Has(pack.CueBare) && (marked || cues.Has(pack.CueClassify))
	switch {
	case !offered:
		return marked && cues.Has(pack.CueClassify) && !found.mentioned
	case (cues | found.cues).Has(pack.CueClassify):
		return true
	case cues.Has(pack.CueMore|cueRework) && !found.cues.Has(formCues|cueQuestion):
		return false
	case marked && found.cues.Has(cueReply) && allCodes(found.labels) && !s.namesLanguages():
		return true
	case marked && (sentiments || found.cues.Has(cueReply) && s.count(pack.QuestionField) == 0 && s.allCommon(found.labels)):
		return true
	case found.mentioned || !s.isRestricted():
		return sentiments && cues.Has(pack.CueBare)
	case s.allCommon(found.labels):
		return marked || found.cues.Has(cueQuestion|pack.CueBare|pack.CueOnly) || found.cues.Has(cueReply) && !found.cues.Has(pack.CueWithout)
	case s.count(pack.QuestionField) > 0 && s.hasText || s.namesLanguages():
		return false
	default:
		return marked && found.cues.Has(formCues|cueReply|cueQuestion|cueCondition) ||
			found.cues.Has(pack.CueOne) && (found.cues.Has(cueReply|pack.CueOnly) || cues.Has(pack.CueBare))
	}
}

// namesLanguages reports whether a list may be of the languages to answer in.
func (s *session) namesLanguages() bool {
	return s.reading.Explicit && !s.reading.Imposed() ||
		slices.Contains([]reading.Rule{reading.AnySeveral, reading.AnyUnclearMention, reading.AnyConflict}, s.reading.Rule)
}

// hasCodes tests whether a sentence that mentions sentiments has figures or other words in
// capitals, which may be the real labels: "POS if it is positive".
func hasCodes(labels []string) func(*sentence) bool {
	return func(x *sentence) bool {
		words := strings.FieldsFunc(x.text(), func(r rune) bool { return !unicode.Is(unicode.Latin, r) && !unicode.IsDigit(r) })
		return x.cues.Has(cueSentiment) && slices.ContainsFunc(words, func(word string) bool {
			return word == strings.ToUpper(word) && !slices.Contains(labels, word)
		})
	}
}
