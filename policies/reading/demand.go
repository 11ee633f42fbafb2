package reading

import (
	"slices"

	"glossa/internal/detect"
	"glossa/policies/pack"
)

// A demand is what one turn, or the system prompt, says of the answer's language.
type demand struct {
	// Named is the language that is asked for. It is unknown if none is.
	pack.Named
	// open, if set, is the rule by which no single language can be asked for.
	open     Rule
	evidence Evidence
	cues     pack.Cue // of the sentence that asks

	commissions bool
	// pure is set if the turn is the request and little else.
	pure bool
	// doubted is the one language that is named in an unclear way, if nothing else leaves the language open.
	doubted detect.Language
	refused detect.Language
}

func (d *demand) asks() bool       { return d.Language != detect.Unknown }
func (d *demand) translates() bool { return d.cues.Has(pack.Translate) }

// accepts reports whether a language meets the demand.
func (d *demand) accepts(language detect.Language) bool {
	return d.Language == language || d.EitherScript && isChinese(language)
}

// demandOf weighs the mentions of a user's turn.
func (s *session) demandOf(own, other *voice) demand {
	d := s.weighMentions(func(m *mention) bool { return s.isUsersMention(m, own) })
	if own == nil {
		return d
	}
	if d.asks() {
		d.pure = other == nil && s.layout.material == "" && len(d.evidence.Text) > own.size/2 && s.isPure(&d)
		d.cues |= own.cues & (pack.Announces | pack.Once)
	}
	switch {
	case own.cues.Has(pack.Several) && s.wantsSeveral(own):
		d.open, d.Named, d.evidence = AnySeveral, pack.Named{}, own.best.evidence()
	case d.asks() || d.open != "":
	case s.wantsLesson(own):
		d.open, d.evidence = AnyTutoring, own.best.evidence()
	case s.ordersTranslation(own, other):
		d.open, d.evidence, d.cues = AnyUnclearMention, own.best.evidence(), pack.Translate
	case s.layout.crowded:
		d.open = AnyUnclearMention
	}
	return d
}

// isUsersMention leaves out what a document says, and what follows "Translate into German:".
func (s *session) isUsersMention(m *mention, own *voice) bool {
	x := &s.sentences[m.sentence]
	for i := range s.mentions {
		earlier := &s.mentions[i]
		if earlier.sentence >= m.sentence {
			break
		}
		if earlier.stance == wanted && earlier.cues.Has(pack.Translate) && s.sentences[earlier.sentence].leadsIn {
			return false
		}
	}
	brief := m.stance == wanted && lengthOf(x.words) <= 2*briefRequest
	switch {
	case x.zone == chatUser || x.zone == labelled && x.voice < 0:
		return brief && (x.alone || x.last) && (x.zone == labelled || own == nil)
	case x.voice < 0 || &s.voices[x.voice] == own:
		return true
	}
	// In another language than the user's, a request counts if it stands apart, or is the template's.
	return s.voices[x.voice].sentences == 1 && (brief || x.commands) && !(own.best.leadsIn && s.follows(x, own.best) && !m.fillsSentence) || s.hasBoilerplate(x.voice) || s.hasZone(asked)
}

func (s *session) hasBoilerplate(voice int) bool {
	for i := range s.sentences {
		if x := &s.sentences[i]; x.voice == voice && x.isBoilerplate() {
			return true
		}
	}
	return false
}

// weighMentions sums up the mentions that count.
func (s *session) weighMentions(counts func(*mention) bool) demand {
	var d demand
	var strongest [wanted + 1]*mention
	several, doubts := false, 0
	for i := range s.mentions {
		m := &s.mentions[i]
		if m.stance < partial || !counts(m) || m.stance == wanted && s.isFallback(m) {
			continue
		}
		switch first := strongest[m.stance]; {
		case first == nil || first.EitherScript && isChinese(m.Language):
			strongest[m.stance] = m
		case first.Language == m.Language || m.EitherScript && isChinese(first.Language):
		case m.stance == wanted || m.stance == implied:
			several = several || m.stance == wanted || strongest[wanted] == nil
		case m.stance == unclear:
			doubts++
		}
	}
	if m := strongest[refused]; m != nil {
		d.refused, d.evidence = m.Language, s.sentences[m.sentence].evidence()
	}
	for _, stance := range [...]stance{lesson, wanted, implied, unclear, partial} {
		if m := strongest[stance]; m != nil && (stance != lesson || s.isLesson(m, strongest[wanted])) {
			d.take(m, s.sentences[m.sentence].evidence())
			break
		}
	}
	if doubts > 0 {
		d.doubted = detect.Unknown
	}
	if several && d.asks() {
		d.Named, d.open = pack.Named{}, AnySeveral
	}
	return d
}

// isFallback recognises "use the chat's language, or English if it is mixed".
func (s *session) isFallback(m *mention) bool {
	if !m.cues.Has(pack.Condition|pack.Overridable) || m.cues.Has(pack.Regardless) {
		return false
	}
	for i := range s.sentences {
		if x := &s.sentences[i]; x.cues.Has(pack.Mirror) && !x.cues.Has(pack.Regardless) {
			return true
		}
	}
	return false
}

// isLesson is false for a question about one's own language, which changes nothing.
func (s *session) isLesson(m, request *mention) bool {
	if request != nil && request.cues.Has(pack.Translate) {
		return false
	}
	return !sameSpeech(m.Language, s.sentences[m.sentence].guess.language) || request == nil
}

func (d *demand) take(m *mention, evidence Evidence) {
	d.evidence, d.cues = evidence, m.cues
	switch {
	case m.stance == lesson:
		d.open, d.doubted = AnyTutoring, m.Language
	case m.stance == partial && !m.cues.Has(pack.Write):
	case m.stance == unclear || m.stance == partial:
		d.open, d.doubted = AnyUnclearMention, m.Language
	case m.Language == detect.Unknown:
		d.open = AnyUnsupported
	case m.Language == d.refused && !m.EitherScript:
		d.open = AnyConflict
	default:
		d.Named, d.commissions = m.Named, m.commissions
	}
}

// isPure tells "Please answer in French" from "Explain gravity in French": nothing in it is a subject.
func (s *session) isPure(d *demand) bool {
	for i := range s.sentences {
		if x := &s.sentences[i]; x.evidence() == d.evidence {
			return !x.leadsIn && s.quotation == "" && lengthOf(x.words)-s.lexiconOf[x.guess.language].functionWords(x.words) <= orderReach+points(d.cues.Has(pack.Standing), briefRequest)
		}
	}
	return false
}

// ordersSeveral is false for "is it good to raise a child bilingual?" and "never use another language".
func (x *sentence) ordersSeveral() bool {
	return x.cues.Has(pack.Several) && (!x.cues.Has(pack.About) || x.cues.Has(pack.Tutoring)) &&
		!x.cues.Has(pack.Mirror|pack.Regardless|pack.Negation)
}

func (s *session) wantsSeveral(own *voice) bool {
	for i := range s.sentences {
		if x := &s.sentences[i]; x.voice >= 0 && &s.voices[x.voice] == own && x.ordersSeveral() {
			return true
		}
	}
	return false
}

// wantsLesson recognises a short turn that names a language in one sentence and asks for teaching in another.
func (s *session) wantsLesson(own *voice) bool {
	return own.cues.Has(pack.Tutoring) && !own.cues.Has(pack.About) && own.size < 2*window &&
		slices.ContainsFunc(s.mentions, func(m mention) bool { return m.stance == topic && !sameSpeech(m.Language, own.language) })
}

// ordersTranslation recognises a request for a translation that names no target.
func (s *session) ordersTranslation(own, other *voice) bool {
	x := own.best
	return x.cues.Has(pack.Translate) && !x.cues.Has(pack.Negation|pack.About|pack.Withdraw) &&
		(other != nil || x.leadsIn || s.quotation != "" || s.layout.material != "" || x.commands && lengthOf(x.words) <= briefRequest && !x.question)
}

// discussed lists the languages that the turn names without asking for them or refusing them.
func (s *session) discussed() []detect.Language {
	var languages []detect.Language
	for i := range s.mentions {
		m := &s.mentions[i]
		if x := &s.sentences[m.sentence]; m.stance == wanted || m.stance == refused || m.stance == source || m.stance == implied || x.zone == labelled {
			continue
		}
		if languages = with(languages, m.Language); m.EitherScript {
			languages = with(languages, detect.ChineseTraditional)
		}
	}
	return languages
}
