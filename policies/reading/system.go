package reading

import (
	"slices"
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
	for i := range s.layout.lines {
		l := &s.layout.lines[i]
		switch {
		case l.zone == chatUser:
			chat = l
		case l.hasTerm || i == 0 && s.hasZone(chatUser):
			s.readLine(l, false)
		case i > 0 && introducesMaterial(s.layout.lines[i-1].text, l.text):
			s.layout.addMaterial(l.text)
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
	case b.asks() && (mirrors || conditional):
		b.demand = demand{open: AnyUnclearMention, doubted: b.Language, evidence: b.evidence}
	case mirrors && b.open != AnyTutoring && !b.translates():
		b.demand = demand{}
	case b.open == AnySeveral && !all.Has(pack.Translate):
		b.options = s.conditionalLanguages()
	case b.open == "" && several != nil:
		b.demand = demand{open: AnySeveral, evidence: several.evidence()}
	case !b.speaks() && s.layout.crowded:
		b.open = AnyUnclearMention
	}
	return b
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
	const otherMatters = pack.Negation | pack.Condition | pack.Regardless | pack.About | pack.Tutoring | pack.Part | pack.MaterialLabel | pack.UserLabel | pack.QuestionLabel
	const ruling = pack.Reply | pack.Standing | pack.LanguageWord | pack.Overridable
	requested := slices.ContainsFunc(s.mentions, func(m mention) bool { return m.stance == wanted && !m.terse })
	for i := range s.mentions {
		m := &s.mentions[i]
		x := &s.sentences[m.sentence]
		rulelike := m.cues.Has(verbs|ruling) || s.lexiconOf[x.guess.language] == nil
		unsettled := m.stance == background || m.stance == unclear || m.stance == wanted && m.terse && !rulelike ||
			(m.stance == narrated && rulelike || m.stance == source && m.clauseCues.Has(pack.Reply) && !m.clauseCues.Has(otherMatters)) && !m.describes
		switch {
		case m.stance == partial, unsettled && !rulelike && s.namesOther(m):
			m.stance = topic // "we offer support in English and French"
		case !unsettled:
		case !requested && m.clauseCues.Has(ruling) && !m.cues.Has(pack.About) && !m.clauseCues.Has(otherMatters) && !m.describes && !s.namesOther(m) && x.zone != labelled:
			m.stance = wanted
		default:
			m.stance = unclear
		}
	}
}

// namesOther reports whether a mention's sentence names another language too.
func (s *session) namesOther(m *mention) bool {
	return slices.ContainsFunc(s.mentions, func(other mention) bool {
		return other.sentence == m.sentence && !sameSpeech(other.Language, m.Language) && other.stance != source
	})
}

// isRule leaves out what a document in the system prompt says, unless it reads as a rule that follows the document.
func (s *session) isRule(m *mention) bool {
	x := &s.sentences[m.sentence]
	if x.zone == labelled {
		return m.stance == wanted && x.alone && x.commands && m.cues.Has(pack.Reply)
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
