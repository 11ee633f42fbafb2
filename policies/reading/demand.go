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
	// subjectWords is how many words of the sentence are about something else than the request.
	subjectWords int
	// alone is set if the turn has little beside that sentence.
	alone bool
	// doubted is the one language that is named in an unclear way, if nothing else leaves the language open.
	doubted detect.Language
	refused detect.Language
}

func (d *demand) asks() bool       { return d.Language != detect.Unknown }
func (d *demand) speaks() bool     { return d.asks() || d.open != "" }
func (d *demand) translates() bool { return d.cues.Has(pack.Translate) }

// accepts reports whether a language meets the demand.
func (d *demand) accepts(language detect.Language) bool {
	return d.Language == language || d.EitherScript && isChinese(language)
}

// settle drops a doubt that concerns only the language in which the answer would be anyway.
func (d *demand) settle(own detect.Language) {
	if d.doubted != detect.Unknown && sameSpeech(d.doubted, own) {
		d.open = ""
	}
}

// demandOf weighs the mentions of a user's turn.
func (s *session) demandOf(own, other *voice) demand {
	d := s.weighMentions(func(m *mention) bool { return s.isUsersMention(m, own) })
	if own == nil {
		return d
	}
	if d.speaks() {
		d.alone = other == nil && s.layout.material == "" && s.quotation == "" && !own.best.leadsIn && (own.sentences == 1 || !s.asksMore(&d))
		d.cues |= own.cues & (pack.Announces | pack.Once)
	}
	switch {
	case own.cues.Has(pack.Several) && s.wantsSeveral(own):
		d.open, d.Named, d.evidence = AnySeveral, pack.Named{}, own.best.evidence()
	case d.speaks():
	case s.wantsLesson(own):
		d.open, d.evidence = AnyTutoring, own.best.evidence()
	case s.ordersTranslation(own, other):
		d.open, d.evidence, d.cues = AnyUnclearMention, own.best.evidence(), pack.Translate
	case s.layout.crowded:
		d.open = AnyUnclearMention
	}
	return d
}

// asksMore reports whether another sentence than the demand's has a question or an order.
func (s *session) asksMore(d *demand) bool {
	for i := range s.sentences {
		if x := &s.sentences[i]; (x.question || x.commands) && x.evidence() != d.evidence {
			return true
		}
	}
	return false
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
	brief := (m.stance == wanted || m.stance == unclear && m.medium) && x.length <= 2*briefRequest
	switch {
	case x.zone == chatUser || x.zone == labelled && x.voice < 0:
		return brief && (x.alone || x.last) && (x.zone == labelled || own == nil)
	case x.voice < 0 || &s.voices[x.voice] == own:
		return true
	}
	// In another language than the user's, a request counts if it stands apart, or is the template's.
	introduced := own.best.leadsIn && s.follows(x, own.best) && !m.fillsSentence
	standsApart := s.voices[x.voice].sentences == 1 && (brief || x.commands) && !introduced
	return standsApart || s.hasBoilerplate(x.voice) || s.hasZone(asked)
}

// weighMentions sums up the mentions that count.
func (s *session) weighMentions(counts func(*mention) bool) demand {
	first, several := s.firstMentions(counts)
	var d demand
	if m := first[refused]; m != nil {
		d.refused, d.evidence = m.Language, s.sentences[m.sentence].evidence()
	}
	for _, stance := range [...]stance{lesson, wanted, implied, unclear, partial} {
		if m := first[stance]; m != nil && (stance != lesson || s.isLesson(m, first[wanted])) {
			d.take(m, s.sentences[m.sentence].evidence())
			if d.asks() && d.Language == d.refused && !d.EitherScript && first[refused].follows(m) {
				d.Named, d.open = pack.Named{}, AnyConflict
			}
			if several[stance] {
				d.doubted = detect.Unknown
			}
			if d.asks() && (several[stance] || addsLanguage(m, first[implied]) || addsLanguage(m, first[unclear])) {
				d.Named, d.open = pack.Named{}, AnySeveral
			}
			break
		}
	}
	return d
}

// addsLanguage reports a second name later in a request's sentence that nothing accounts for.
func addsLanguage(request, other *mention) bool {
	return other != nil && other.sentence == request.sentence && other.follows(request) && !sameSpeech(other.Language, request.Language)
}

// firstMentions returns the first mention with each stance, and whether another language has that stance too.
func (s *session) firstMentions(counts func(*mention) bool) (first [wanted + 1]*mention, several [wanted + 1]bool) {
	for i := range s.mentions {
		m := &s.mentions[i]
		if m.stance < partial || !counts(m) || m.stance == wanted && s.isFallback(m) {
			continue
		}
		switch earlier := first[m.stance]; {
		case earlier == nil || earlier.EitherScript && isChinese(m.Language):
			first[m.stance] = m
		case earlier.Language != m.Language && (!m.EitherScript || !isChinese(earlier.Language)):
			several[m.stance] = true
		}
	}
	return first, several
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
	d.evidence, d.cues, d.commissions, d.subjectWords = evidence, m.cues, m.commissions, m.subjectWords
	switch {
	case m.stance == lesson:
		d.open, d.doubted = AnyTutoring, m.Language
	case m.stance == partial && !m.cues.Has(pack.Write):
	case m.stance == unclear || m.stance == partial:
		d.open, d.doubted = AnyUnclearMention, m.Language
	case m.Language == detect.Unknown:
		d.open = AnyUnsupported
	default:
		d.Named = m.Named
	}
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

// wantsLesson recognises a short turn that asks for teaching, and names, quotes or implies a foreign language.
func (s *session) wantsLesson(own *voice) bool {
	if !own.cues.Has(pack.Tutoring|pack.Lesson) || own.size >= 2*window {
		return false
	}
	isForeign := func(l detect.Language) bool { return l != detect.Unknown && !sameSpeech(l, own.language) }
	return own.cues.Has(pack.Lesson) && own.language != detect.English || !own.cues.Has(pack.About) &&
		(s.citesForeignWords(own) || slices.ContainsFunc(s.mentions, func(m mention) bool { return m.stance == topic && isForeign(m.Language) }))
}

// citesForeignWords recognises a quotation in another language than the user's, and English function words amid theirs.
func (s *session) citesForeignWords(own *voice) bool {
	if own.length() > longestRemark || own.language == detect.English && own.best.commands {
		return false
	}
	if s.quotation != "" {
		return differs(detect.Detect(headOf(s.quotation, window)).Language, own.language)
	}
	_, _, english, _ := s.countWords(own.best.words, s.lexiconOf[own.language])
	return english >= 2
}

// ordersTranslation recognises a request for a translation that names no target.
func (s *session) ordersTranslation(own, other *voice) bool {
	x := own.best
	return x.cues.Has(pack.Translate) && !x.cues.Has(pack.Negation|pack.About|pack.Withdraw) &&
		(other != nil || x.leadsIn || s.quotation != "" || s.layout.material != "" || x.commands && x.length <= briefRequest && !x.question)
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

func (s *session) named() (languages []detect.Language) {
	for i := range s.mentions {
		if m := &s.mentions[i]; !m.describes || m.framed {
			if x := &s.sentences[m.sentence]; x.zone != labelled && (!x.question || x.isBrief()) {
				languages = with(languages, m.Language)
			}
		}
	}
	return languages
}
