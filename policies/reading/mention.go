package reading

import (
	"bytes"
	"slices"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/layout"
	"glossa/policies/pack"
)

// A use is what a sentence says of a language that it names.
type use uint8

const (
	topic       use = iota // "Is Thai hard?"
	source                 // "Translate from Thai"
	refused                // "Do not use Thai"
	part                   // "Keep the names in Thai"
	conditional            // "If in doubt, use Thai"
	unclear                // "They make us write in Thai"
	ordered                // "Answer in Thai"
)

// A mention is a language's name in a sentence.
type mention struct {
	pack.Named
	use  use
	cues pack.Cue // of its sentence
	// plain is set for an order that could hardly mean anything else.
	plain bool
	// weak is set for one that has no verb, or is lost in a long sentence.
	weak bool
	// fromApp is set if it stands in a template, or is a setting.
	fromApp bool
	// otherWords counts the words of its sentence that are about something else.
	otherWords int
	evidence   Evidence
	// sentence is the same for the mentions of one sentence.
	sentence int
	// speaker is the language of its sentence.
	speaker detect.Language
	name    span
	framed  bool
}

const (
	// briefRequest is the most other words in a request that needs no verb, as in "Once more in French?".
	briefRequest = 4
	// longestRequest is the most other words in a plain order's clause.
	longestRequest = 12
	// mostMentions bounds the work on one conversation. With more names than that, no order is firm.
	mostMentions = 256
	// longestSentence is in bytes. Of a longer one, only the ends are read.
	longestSentence = 1024
)

// hedges are the cues that keep an order from being plain.
const hedges = pack.Condition | pack.Overridable | pack.Negation | pack.About | pack.Part | pack.Tutoring |
	pack.Several | pack.Mirror | pack.Keep | pack.Withdraw

// mentionsIn appends the mentions of one sentence, and returns its cues if it speaks of a language at all.
func (s *session) mentionsIn(mentions []mention, x layout.Sentence, message int) ([]mention, pack.Cue) {
	text := x.Prose
	if len(text) > longestSentence {
		text = headOf(text, longestSentence/2) + " " + tailOf(text, longestSentence/2)
	}
	code, hasCode := findCode(text)
	if !hasCode && !s.termSieve.Passes(text) || s.mentionsRead > mostMentions {
		return mentions, 0
	}
	s.terms = s.termFinder.Find(s.terms[:0], s.fold(text))
	if len(s.terms) == 0 && !hasCode {
		return mentions, 0
	}
	c := clause{session: s, isQuestion: x.IsQuestion()}
	language := s.speakerOf(s.identify(text))
	c.lexicon, c.words = s.lexiconOf[language], s.fold(text)
	if c.lexicon == nil {
		return mentions, 0
	}
	c.all = s.findCues(language, c.words)
	first := len(mentions)
	names := s.namesBy(language)
	c.dropMirrorsAround(names)
	for _, name := range names {
		mentions = c.appendMention(mentions, name.Value, span{name.Start, name.End})
	}
	if hasCode && len(mentions) == first {
		mentions = c.appendCode(mentions, text, code)
	}
	for i := first; i < len(mentions); i++ {
		mentions[i].evidence = Evidence{message, x.Text}
		mentions[i].sentence = first
	}
	c.coordinate(mentions[first:])
	if len(mentions) == first && !c.all.Has(pack.LanguageWord|pack.Translate) {
		return mentions, 0
	}
	if c.hasDoer() {
		return mentions, c.all &^ (pack.Translate | pack.Several)
	}
	return mentions, c.all
}

// dropMirrorsAround keeps "the following in the Turkish language" from reading as "follow the user's language".
func (c *clause) dropMirrorsAround(names []phrase.Match[term]) {
	c.cues = slices.DeleteFunc(c.cues, func(cue phrase.Match[pack.Cue]) bool {
		return cue.Value.Has(pack.Mirror|pack.Keep) && slices.ContainsFunc(names, func(name phrase.Match[term]) bool {
			return cue.Start <= name.Start && name.End <= cue.End
		})
	})
	c.all = 0
	for _, cue := range c.cues {
		c.all |= cue.Value
	}
}

// speakerOf returns the language whose pack reads a sentence with the terms in s.terms. That is its own,
// unless the detector is unsure or knows no pack, and a term is another's: "Use Italian" may look like anything.
func (s *session) speakerOf(detected guess) detect.Language {
	speaker := detect.Unknown
	for _, t := range s.terms {
		if sameSpeech(t.Value.speaker, detected.language) && s.lexiconOf[detected.language] != nil {
			return detected.language
		}
		if !t.Value.unlisted && (speaker == detect.Unknown || t.Value.speaker == detect.English) {
			speaker = t.Value.speaker
		}
	}
	if s.lexiconOf[detected.language] != nil && (detected.lead == fullLead || speaker == detect.Unknown) {
		return detected.language
	}
	if speaker == detect.Unknown {
		return detect.English
	}
	return speaker
}

// namesBy leaves in s.terms the names that speakers of a language use: theirs, the English ones, and a language's own.
func (s *session) namesBy(language detect.Language) []phrase.Match[term] {
	names, end := s.terms[:0], 0
	for _, t := range s.terms {
		speaker := t.Value.speaker
		isBorrowed := !t.Value.unlisted && (speaker == detect.English || sameSpeech(speaker, t.Value.Language))
		if t.Value.cue == 0 && t.Start >= end && (sameSpeech(speaker, language) || isBorrowed) {
			names, end = append(names, t), t.End
		}
	}
	return names
}

// appendMention reads one name, unless it is part of a phrase such as "French fries".
func (c *clause) appendMention(mentions []mention, name term, at span) []mention {
	c.mentionsRead++
	if c.mentionsRead > mostMentions || c.covers(pack.Exception, at) {
		return mentions
	}
	c.moveTo(at)
	m := mention{Named: name.Named, use: c.use(), cues: c.all, name: at, framed: c.framed, speaker: c.lexicon.Language}
	if name.unlisted && !c.framed {
		return mentions
	}
	m.otherWords = c.otherWords(span{0, len(c.words)})
	m.fromApp = c.isSetting()
	if m.use == ordered {
		m.use = c.qualified()
		m.weak = m.otherWords > 2*longestRequest || !c.all.Has(verbs|pack.Polite) && m.otherWords > 1
		m.plain = m.use == ordered && !m.weak && !name.Dialect && c.isPlain()
	}
	return append(mentions, m)
}

// use reads a name by the frame around it, or else by the little that stands beside it.
func (c *clause) use() use {
	isBrief := c.otherWords(span{0, len(c.words)}) <= briefRequest
	switch {
	case c.isSetting() && c.has(pack.Keep|pack.MaterialLabel, span{0, c.name.start}):
		return source
	case c.isSetting() && c.role != pack.Source:
		return ordered
	case !c.framed:
		return c.bareUse()
	case c.role == pack.Refused && c.isSoleException():
		return ordered
	case c.role == pack.Refused:
		return refused
	case c.role == pack.Source:
		return source
	case c.role == pack.Topic && c.lacksSubject():
		return ordered
	case c.role == pack.Topic, c.describesNoun():
		return topic
	case c.all.Has(pack.Translate), c.role == pack.Request && (isBrief || c.all.Has(verbs) || c.endsSentenceAlone() || c.span.start == 0):
		return ordered
	case c.role == pack.Into && (c.has(pack.Write|pack.Rework, c.span) || isBrief) && c.endsClause():
		return ordered
	case c.role == pack.Into:
		return topic
	case c.all.Has(verbs | pack.Polite), isBrief && !(c.isQuestion && c.all.Has(pack.Asks)), c.endsSentenceAlone():
		return ordered
	}
	return unclear
}

// bareUse reads a name that no frame fits, as in "German, please" and "The only permitted language is German".
func (c *clause) bareUse() use {
	switch {
	case c.describesNoun() || c.isQuestion && !c.all.Has(pack.Translate|pack.Polite):
		return topic
	case c.isSoleException():
		return ordered
	case c.has(pack.Withdraw, c.span):
		return refused
	case c.otherWords(span{0, len(c.words)}) == 0, c.has(pack.Translate, c.span):
		return ordered
	case c.has(pack.LanguageWord|pack.Reply|pack.Standing, c.span) && c.otherWords(c.span) <= 1:
		return ordered
	}
	return topic
}

// qualified returns what is left of an order once the rest of its sentence is heeded.
func (c *clause) qualified() use {
	before := span{c.span.start, c.frame.start}
	verbSide := before
	if c.lexicon.VerbFinal {
		verbSide = span{c.name.end, c.span.end}
	}
	isNegated := c.has(pack.Negation, verbSide) && c.role != pack.Request || c.has(pack.Negation, before)
	switch {
	case c.isSoleException():
		return ordered
	case isNegated && c.otherWords(verbSide) <= 1:
		return refused
	case c.has(pack.Regardless, verbSide) && !c.has(pack.Reply, verbSide):
		return source // "even if the user writes in English"
	case c.has(pack.Part, before) && !c.has(pack.Reply|pack.Write|pack.Translate, c.span):
		return part
	case c.has(pack.About, before) && !c.lexicon.VerbFinal, c.hasDoer():
		return unclear
	case c.has(pack.Part, before) && !c.has(pack.Reply|pack.Translate, c.span), isNegated:
		return unclear
	case c.all.Has(pack.Regardless), c.isSetting() && !c.all.Has(pack.Overridable|pack.Condition):
		return ordered
	case c.all.Has(pack.Overridable|pack.Mirror) || c.has(pack.Condition, span{0, c.span.end}) && c.speaksOfLanguages():
		return conditional
	case c.has(pack.LanguageWord, span{bytes.LastIndexByte(c.words[:c.name.start], ':') + 1, c.span.start}):
		return conditional // "For other languages, reply in English"
	}
	return ordered
}

func (c *clause) speaksOfLanguages() bool { return !c.all.Has(pack.Write | pack.Translate) }

// isPlain reports an order whose verb is in its own short clause, in a sentence with nothing that could limit it.
func (c *clause) isPlain() bool {
	hasVerb := c.role == pack.Request || c.isSetting() || c.has(pack.Reply|pack.Write|pack.Translate, c.span)
	limits := c.all & hedges
	if c.isSetting() && !c.has(pack.Negation|pack.About|pack.Part, c.clauseAround(span{c.name.start - len(": "), c.name.end})) {
		limits &^= pack.Negation | pack.About | pack.Part // "No punctuation, output language: German"
	}
	if c.all.Has(pack.Regardless) {
		limits &^= pack.Condition | pack.Mirror
	}
	isAsked := !c.isQuestion || c.all.Has(pack.Polite)
	// In "translate it into German and then criticise it" the order is for a part.
	goesOn := c.all.Has(pack.Write|pack.Translate) && c.has(verbs|pack.Break, span{c.span.end, len(c.words)})
	return (c.framed || c.isSetting()) && hasVerb && isAsked && !goesOn && limits == 0 && c.otherWords(c.span) <= longestRequest
}

// hasDoer recognises "the committee has members answer in Spanish" and "Can Siri answer in Turkish?". The verb of
// an order opens its clause, or in some languages closes it, unless the order is put politely.
func (c *clause) hasDoer() bool {
	if c.all.Has(pack.Polite) || c.role == pack.Request && c.framed || !c.all.Has(verbs) {
		return false
	}
	if c.isQuestion && !c.lexicon.VerbFinal {
		return !c.has(verbs, span{0, len(" ¿ ")})
	}
	return !slices.ContainsFunc(c.cues, func(cue phrase.Match[pack.Cue]) bool {
		outside := c.clauseAround(span{cue.Start, cue.End})
		if c.lexicon.VerbFinal {
			outside.start = cue.End
		} else {
			outside.end = cue.Start
		}
		return cue.Value.Has(verbs) && c.otherWords(outside) <= 1
	})
}

// isSoleException recognises a double negative, as in "never use a language other than French".
func (c *clause) isSoleException() bool {
	return c.has(pack.Except, c.span) && c.has(pack.Negation, c.span) && c.has(pack.LanguageWord|pack.Reply, c.span)
}

// lacksSubject recognises "Is written in German", in a list of what the reply must be.
func (c *clause) lacksSubject() bool {
	first, _, _ := bytes.Cut(bytes.TrimLeft(c.words, " 0123456789,"), []byte(" "))
	contentWords := countWords(c.words) - c.lexicon.functionWords(c.words) - countWords(c.words[c.name.start:c.name.end])
	return c.saysIn && !c.isQuestion && contentWords <= 1 && c.lexicon.words[string(first)] && !c.all.Has(pack.About)
}

// endsSentenceAlone recognises the last words of "What is a tide, in German?".
func (c *clause) endsSentenceAlone() bool {
	return c.otherWords(span{c.span.start, len(c.words)}) == 0 && !bytes.HasSuffix(c.words, []byte(": "))
}

// coordinate gives a bare name the use of the name that it is joined to, as in "in German and French".
func (c *clause) coordinate(mentions []mention) {
	for i := 1; i < len(mentions); i++ {
		a, b := &mentions[i-1], &mentions[i]
		between := c.words[min(a.name.end, b.name.start):b.name.start]
		if countWords(between) > 1 || bytes.ContainsAny(between, ":?") {
			continue
		}
		switch {
		case a.use == source && !b.framed && c.all.Has(pack.Translate):
			b.use = ordered
		case a.use == source, a.use == refused && b.use == ordered:
		case !b.framed && b.use != refused:
			b.use = a.use
		case !a.framed && b.use != source && !c.all.Has(pack.Translate):
			a.use = b.use
		case !a.framed:
			a.use = source // "English to German"
		}
	}
}
