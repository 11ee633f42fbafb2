package reading

import (
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

// A brief is what the system prompt says.
type brief struct {
	demand
	// overridable is set if the user may ask for another language.
	overridable bool
	// reworks is set if the user's turns are text to work on, not messages to answer.
	reworks bool
	context detect.Language
}

// readSystem reads every system message. Only lines that speak of a language are examined.
func (s *session) readSystem() brief {
	s.begin()
	for i := range s.messages {
		if s.messages[i].Role == wire.System {
			s.layOutMessage(i)
		}
	}
	for i := range s.layout.lines {
		if l := &s.layout.lines[i]; l.hasTerm {
			s.readLine(l, false)
		} else if i > 0 && introducesMaterial(s.layout.lines[i-1].text, l.text) {
			s.layout.addMaterial(l.text)
		}
	}
	var b brief
	if len(s.sentences) > 0 {
		b = s.systemRule()
	}
	s.quotation = ""
	b.context = s.materialLanguage(detect.Unknown)
	return b
}

// introducesMaterial recognises a paragraph after a line that ends in a colon.
func introducesMaterial(previous, text string) bool {
	return len(text) > window/2 && text[0] != '-' && (strings.HasSuffix(previous, ":") || strings.HasSuffix(previous, "："))
}

func (s *session) systemRule() brief {
	s.reviseSystemMentions()
	b := brief{demand: s.weighMentions(s.isRule)}
	var all pack.Cue
	mirrors := false
	for i := range s.sentences {
		if x := &s.sentences[i]; x.zone != labelled {
			all |= x.cues
			mirrors = mirrors || s.isMirror(i)
		}
	}
	b.overridable = b.cues.Has(pack.Overridable) || all.Has(pack.Overridable|pack.Condition) && !all.Has(pack.Regardless)
	b.reworks = b.asks() && b.translates() || all.Has(pack.Keep) && all.Has(pack.Rework)
	switch {
	case mirrors && b.asks() && b.cues.Has(pack.Regardless):
	case mirrors && b.asks(), b.asks() && b.cues.Has(pack.Condition) && !b.cues.Has(pack.Regardless|pack.Overridable|pack.Standing|pack.Translate):
		b.demand = demand{open: AnyUnclearMention, doubted: b.Language, evidence: b.evidence}
	case mirrors && b.open != AnyTutoring && !b.translates():
		b.demand = demand{}
	case b.open == "" && all.Has(pack.Several) && all.Has(pack.Reply|pack.Translate) && !b.cues.Has(pack.Regardless|pack.Standing):
		b.demand = demand{open: AnySeveral, evidence: s.sentences[0].evidence()}
	case !b.asks() && b.open == "" && s.layout.crowded:
		b.open = AnyUnclearMention
	}
	return b
}

// reviseSystemMentions allows for a system prompt's being about the model throughout: "we offer
// support in English" describes the business, and only "all text is in English" may be a rule.
func (s *session) reviseSystemMentions() {
	for i := range s.mentions {
		m := &s.mentions[i]
		known := s.lexiconOf[s.sentences[m.sentence].guess.language] != nil
		if m.stance == unclear && known && !m.cues.Has(verbs|pack.Standing|pack.LanguageWord|pack.Overridable) {
			m.stance = topic
		}
	}
}

// isRule leaves out what a document in the system prompt says, unless it reads as a rule that follows the document.
func (s *session) isRule(m *mention) bool {
	x := &s.sentences[m.sentence]
	if x.zone == labelled {
		return m.stance == wanted && x.alone && x.commands
	}
	return x.zone != chatUser
}

// isMirror tells "answer in the user's language" from "answer in German, whatever the user's language".
func (s *session) isMirror(index int) bool {
	x := &s.sentences[index]
	if !x.cues.Has(pack.Mirror | pack.Keep) {
		return false
	}
	for i := range s.mentions {
		if m := &s.mentions[i]; m.sentence == index && m.stance == wanted && !m.cues.Has(pack.Condition|pack.Overridable) {
			return false
		}
	}
	return !x.cues.Has(pack.Negation) || x.cues.Has(pack.Standing)
}
