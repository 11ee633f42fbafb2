package task

import (
	"slices"
	"strings"
	"unicode"

	"glossa/internal/detect"
	"glossa/policies/pack"
)

// This file says when a request demands one bare answer in so many words. A demand makes the task
// firm, so these rules are narrow. The others only guess, and can afford to be wrong.

// asksForMore reports whether the request wants anything beside one answer, or may.
func (p *prompt) asksForMore() bool {
	return p.unusual || p.wantsJSON() || p.cues.Has(pack.CueMore|pack.CueSummarize) || p.shows("</", `>"`)
}

func (p *prompt) wantsJSON() bool {
	return p.reading.Conversation.JSON || p.cues.Has(pack.CueJSON) || p.shows(`{"`)
}

// demandsWord finds "Output only the synonym", "Nothing else" and "Reply with one word". "Give a simpler
// synonym" is no demand: people ask that in a chat, and get a sentence.
func demandsWord(s *sentence) bool {
	oneWord := s.cues.Has(pack.CueOne) && s.cues.Has(cueWord) && !s.cues.Has(pack.CueSimpler|pack.CueSynonym)
	onlyIt := s.cues.Has(pack.CueOnly) && s.cues.Has(cueWord|pack.CueSynonym|pack.CueOne)
	return s.cues.Has(pack.CueBare) || oneWord || onlyIt
}

// demandsSpan finds "Return only the answer", and "only" beside the order to copy.
func demandsSpan(s *sentence) bool {
	return s.cues.Has(pack.CueBare) || s.cues.Has(pack.CueOnly) && s.cues.Has(pack.CueExtract)
}

// demandsOption finds "Only the letter" and "Answer only with A, B or C".
func demandsOption(s *sentence, letters []string) bool {
	namesThem := s.cues.Has(cueWord|pack.CueChoose) || s.cues.Has(cueReply) && namesAny(s, letters[1:])
	return s.cues.Has(pack.CueBare|pack.CueOnly) && namesThem
}

// demandsLabel reports whether a sentence limits the answer, and limits it to a label. A system prompt
// lists much else, such as the topics that a bot may discuss, and "Reply with the title only" limits
// the answer to something else.
func (p *prompt) demandsLabel(s *sentence, found offer) bool {
	replies := s.cues.Has(cueReply)
	orders := replies || wordsIn(s.text()) <= phraseWords
	namesThem := s == found.by || namesAny(s, found.labels)
	switch {
	case !s.cues.Has(limitCues) || !s.cues.Has(pack.CueBare|pack.CueOnly) && (!orders || namesThem && p.isChatTurn()):
		return false // A person who says "pick one of these" is content with a sentence.
	case s.cues.Has(cueWord) && (s.cues.Has(pack.CueBare) || s.cues.Has(pack.CueOne) && (!namesThem || replies)):
		return true // "Only the label." "One word only."
	case namesThem:
		return p.limitsToNamed(s, found, orders)
	case s.cues.Has(pack.CueClassify) && !s.cues.Has(cueCondition):
		return s.cues.Has(pack.CueBare|pack.CueOne) || p.isForm() // "Return a single label."
	}
	// "No explanation."
	return s.cues.Has(pack.CueBare) && !s.cues.Has(pack.CueOnly) && p.isForm() && p.labelled(pack.QuestionField) == ""
}

// limitsToNamed recognises "Answer only with good or bad." A bot's topics are not quoted, in capitals or common labels.
func (p *prompt) limitsToNamed(s *sentence, found offer, orders bool) bool {
	setOff := found.quoted || allCodes(found.labels) || p.allCommon(found.labels)
	limits := s.cues.Has(pack.CueOnly) || s.cues.Has(pack.CueOne) && !s.cues.Has(cueBreak)
	return setOff && (s.cues.Has(pack.CueBare) || orders && limits && !s.cues.Has(pack.CueWithout))
}

// fillsBlank finds the studies' own wording, which dictates each label and leaves a field for it:
// Choose "good" if ..., and "bad" if ... Rating:
func (p *prompt) fillsBlank(found offer) bool {
	return p.blank && (found.quoted || found.mentioned && found.by.cues.Has(cueCondition)) &&
		p.labelled(pack.QuestionField) == ""
}

// allowsAnother reports whether a sentence may allow an answer beside the task's. It has a condition that is
// not about a label, as in "If none fits, say other", or sets off another word, as in "1 for positive".
func allowsAnother(s *sentence, r *Request) bool {
	parts := strings.ToLower(" " + strings.Join(r.Labels, " ") + " " + r.Word + " ")
	isOther := func(word string) bool { return !strings.Contains(parts, " "+strings.ToLower(word)+" ") }
	isSetOff := func(word string) bool {
		isFigure := s.cues.Has(cueSentiment) && unicode.IsDigit(rune(word[0]))
		isEmphasis := len(word) <= len("QA") || s.cues.Has(limitCues) && !s.cues.Has(cueCondition)
		return (isFigure || isCode(word) && !isEmphasis) && isOther(word)
	}
	partsWords := func(r rune) bool { return detect.ScriptOf(r) != detect.Latin && !unicode.IsDigit(r) && r != '_' }
	words := strings.FieldsFunc(s.text(), partsWords)
	return s.cues.Has(cueCondition|cueOther) && !s.cues.Has(taskCues) && !namesAny(s, r.Labels) ||
		slices.ContainsFunc(s.quotes, isOther) || slices.ContainsFunc(words, isSetOff)
}

func namesAny(s *sentence, labels []string) bool {
	return slices.ContainsFunc(labels, func(label string) bool { return strings.Contains(s.text(), label) })
}
