package reading

import (
	"bytes"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/phrase"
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
	// options are the languages of a rule that depends on the user's: "Spanish, or English if they write in it".
	options []detect.Language
	context detect.Language
	// chat is the language of an embedded chat for which the prompt sets a chore.
	chat         detect.Language
	chatEvidence Evidence
}

// settle drops a doubt that the user's language resolves.
func (b *brief) settle(own detect.Language) {
	if slices.Contains(b.options, own) {
		b.open = ""
	} else if b.open != AnyTutoring {
		b.demand.settle(own)
	}
}

func (b *brief) conflictsWith(user *demand) bool {
	if user.asks() {
		return b.asks() && !b.overridable && !b.accepts(user.Language) && !user.accepts(b.Language)
	}
	return b.asks() && !user.speaks() && b.accepts(user.refused)
}

// readSystem reads every system message. Only lines that speak of a language are examined.
func (s *session) readSystem() brief {
	s.begin()
	for i := range s.messages {
		if s.messages[i].Role == wire.System {
			s.layOutMessage(i)
		}
	}
	var chat *line
	cited := false // the line is under a heading such as "Context from the knowledge base:"
	for i := range s.layout.lines {
		l := &s.layout.lines[i]
		switch {
		case l.zone == chatUser:
			chat = l
		case l.hasTerm || i == 0 && s.hasZone(chatUser):
			first := len(s.sentences)
			s.readLine(l, false)
			if cited {
				s.dismissRemarks(first)
			}
		case i > 0 && introducesMaterial(s.layout.lines[i-1].text, l.text):
			s.layout.addMaterial(l.text)
		}
		if isDanglingLabel(l.text) {
			cited = s.mentionsMaterial(l.text)
		}
	}
	var b brief
	if len(s.sentences) > 0 {
		b = s.systemRule()
	}
	if chat != nil && slices.ContainsFunc(s.sentences, func(x sentence) bool { return x.cues.Has(pack.Chore) }) {
		b.chat, b.chatEvidence = s.languageOf(chat.text), Evidence{chat.message, chat.text}
	}
	s.quotation = ""
	b.context = s.materialLanguage(detect.Unknown)
	return b
}

func (s *session) mentionsMaterial(heading string) bool {
	s.scratch = phrase.Fold(s.scratch[:0], heading)
	return slices.ContainsFunc(s.labelFinder.Find(nil, s.scratch), func(m phrase.Match[label]) bool { return m.Value.kind == pack.MaterialLabel })
}

// dismissRemarks takes the names in a document's sentences, from the given one on, for topics unless they speak of answers.
func (s *session) dismissRemarks(first int) {
	for i := range s.mentions {
		if m := &s.mentions[i]; m.sentence >= first && !m.cues.Has(verbs|pack.LanguageWord) && (m.stance != wanted || m.terse) {
			m.stance = topic
		}
	}
}

// introducesMaterial recognises a paragraph after a line that ends in a colon.
func introducesMaterial(previous, text string) bool {
	return len(text) > window/2 && text[0] != '-' && (strings.HasSuffix(previous, ":") || strings.HasSuffix(previous, "："))
}

func (s *session) systemRule() brief {
	s.reviseSystemMentions()
	b := brief{demand: s.weighMentions(s.isRule)}
	all, mirrors, several := s.surveySystem()
	b.overridable = b.cues.Has(pack.Overridable) || all.Has(pack.Overridable|pack.Condition) && !all.Has(pack.Regardless)
	b.reworks = b.asks() && b.translates() || all.Has(pack.Keep) && all.Has(pack.Rework)
	conditional := b.cues.Has(pack.Condition) && !b.cues.Has(pack.Overridable|pack.Standing|pack.Translate)
	switch {
	case b.asks() && b.cues.Has(pack.Regardless):
	case b.asks() && b.translates() && b.cues.Has(pack.Mirror) && b.cues.Has(pack.Reply):
		b.demand = demand{open: AnySeveral, evidence: b.evidence} // an answer, and its translation
	case b.asks() && (mirrors || conditional):
		b.demand = demand{open: AnyUnclearMention, doubted: b.Language, evidence: b.evidence}
	case b.open == AnyUnclearMention && b.doubted != detect.Unknown && b.cues.Has(pack.Mirror) && !b.cues.Has(verbs|pack.Condition): // "the user's language is Swedish"
	case mirrors && b.open != AnyTutoring && !b.translates():
		b.demand = demand{}
	case b.open == AnySeveral && !all.Has(pack.Translate):
		b.options = s.conditionalLanguages()
	case b.open == "" && several != nil:
		b.demand = demand{open: AnySeveral, evidence: several.evidence()}
	case !b.speaks() && s.sentences[0].makesTranslator():
		b.demand = demand{open: AnyUnclearMention, evidence: s.sentences[0].evidence()}
	case !b.speaks() && s.layout.crowded:
		b.open = AnyUnclearMention
	}
	return b
}

// makesTranslator recognises "You are a translator", but not a list of all that the model can do.
func (x *sentence) makesTranslator() bool {
	return x.cues.Has(pack.Translate) && !x.cues.Has(pack.Negation|pack.Condition) && x.length <= 2*briefRequest && bytes.Count(x.words, []byte(",")) <= 1
}

// surveySystem returns the cues of the prompt's own sentences, whether one says to answer in the
// user's language, and one that orders several languages.
func (s *session) surveySystem() (all pack.Cue, mirrors bool, several *sentence) {
	for i := range s.sentences {
		x := &s.sentences[i]
		if x.zone == labelled {
			continue
		}
		all, mirrors = all|x.cues, mirrors || s.isMirror(i)
		if x.ordersSeveral() && x.cues.Has(verbs) && !x.cues.Has(pack.Condition|pack.Overridable) {
			several = x
		}
	}
	return all, mirrors, several
}

func (s *session) conditionalLanguages() (languages []detect.Language) {
	for i := range s.mentions {
		if m := &s.mentions[i]; m.stance == wanted && m.cues.Has(pack.Condition) {
			languages = with(languages, m.Language)
		}
	}
	return languages
}

// reviseSystemMentions allows for a system prompt's being about the model throughout. A language
// that it names is a rule if its clause speaks of answers or of language, and may be one otherwise.
func (s *session) reviseSystemMentions() {
	requested := slices.ContainsFunc(s.mentions, func(m mention) bool { return m.stance == wanted && !m.terse })
	for i := range s.mentions {
		m := &s.mentions[i]
		x := &s.sentences[m.sentence]
		rulelike := m.cues.Has(verbs|ruling|pack.Regardless) || s.lexiconOf[x.guess.language] == nil
		switch unsettled := m.isUnsettled(rulelike); {
		case m.stance == partial, unsettled && !rulelike && s.namesOther(m):
			m.stance = topic // "we offer support in English and French"
		case unsettled && !requested && m.readsAsRule() && !s.namesOther(m) && x.zone != labelled:
			m.stance = wanted
		case unsettled, m.mayBeRule(x):
			m.stance = unclear
		}
	}
}

// isUnsettled reports a name in a system prompt that its sentence alone does not account for.
func (m *mention) isUnsettled(rulelike bool) bool {
	switch m.stance {
	case narrated:
		return rulelike && !m.describes
	case source:
		return m.clauseCues.Has(pack.Reply) && m.readsAsRule()
	case wanted:
		return m.terse && !rulelike
	default:
		return m.stance == background || m.stance == unclear
	}
}

// mayBeRule recognises "a concierge who answers in French", "customers write in French", and an order in a document.
func (m *mention) mayBeRule(x *sentence) bool {
	if m.stance == topic {
		always := m.clauseCues.Has(pack.Standing) && !m.cues.Has(pack.About) // "every reply has a French part"
		return m.clauseCues.Has(pack.Reply) && (m.medium && !m.describes || always)
	}
	return m.stance == wanted && (x.zone == labelled && (!x.alone || !x.commands) || m.hasDoer && !m.cues.Has(ruling|pack.Regardless|pack.Translate))
}

// ruling are the cues that a system prompt's rule for the language comes with.
const ruling = pack.Reply | pack.Standing | pack.LanguageWord | pack.Overridable

// readsAsRule recognises "the only language allowed is French", but not "our staff speak French".
func (m *mention) readsAsRule() bool {
	const otherMatters = pack.Negation | pack.Condition | pack.Regardless | pack.Tutoring | pack.Part | labelCues&^pack.AssistantLabel
	rules := m.clauseCues.Has(ruling&^pack.Reply) || m.clauseCues.Has(pack.Reply) && (m.medium || m.subjectWords == 0)
	return rules && !m.describes && !m.clauseCues.Has(otherMatters) && !m.cues.Has(pack.About)
}

// namesOther reports whether a mention's sentence names another language too.
func (s *session) namesOther(m *mention) bool {
	return slices.ContainsFunc(s.mentions, func(other mention) bool {
		return other.sentence == m.sentence && !sameSpeech(other.Language, m.Language) && other.stance != source
	})
}

// isRule leaves out what a document in the system prompt says, unless it speaks of answers.
func (s *session) isRule(m *mention) bool {
	x := &s.sentences[m.sentence]
	if x.zone == labelled {
		return m.stance >= unclear && m.cues.Has(pack.Reply)
	}
	return true
}

// isMirror tells "answer in the user's language" from "answer in German, whatever the user's language".
func (s *session) isMirror(index int) bool {
	x := &s.sentences[index]
	if !x.cues.Has(pack.Mirror | pack.Keep) {
		return false
	}
	for i := range s.mentions {
		m := &s.mentions[i]
		fixes, describesInput := m.stance == wanted && !m.cues.Has(pack.Condition|pack.Overridable), m.stance == source && !x.cues.Has(verbs)
		if m.sentence == index && (fixes || describesInput) {
			return false
		}
	}
	return !x.cues.Has(pack.Negation) || x.cues.Has(pack.Standing)
}
