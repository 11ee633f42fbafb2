package reading

import (
	"slices"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/internal/layout"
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
	// describes is set for a clause such as "queries are always in English", which says little else.
	describes bool
	evidence  Evidence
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
	_, hasCode := findCode(text)
	if !hasCode && !s.termSieve.Passes(text) || s.mentionsRead > mostMentions {
		return mentions, 0
	}
	said := s.statements.Get(text, s.readStatement)
	s.mentionsRead += said.names
	first := len(mentions)
	for _, m := range said.mentions {
		m.evidence, m.sentence = Evidence{message, x.Text}, first
		mentions = append(mentions, m)
	}
	return mentions, said.cues
}

// A statement is what one sentence says of languages, wherever it stands. It holds none of its text.
type statement struct {
	mentions []mention
	cues     pack.Cue
	// names counts those that were read, also where they made no mention.
	names int
}

func (s *session) readStatement(text string) (said statement) {
	code, hasCode := findCode(text)
	s.terms = s.termFinder.Find(s.terms[:0], s.fold(text))
	if len(s.terms) == 0 && !hasCode {
		return said
	}
	c := clause{session: s, isQuestion: layout.Sentence{Prose: text}.IsQuestion()}
	language := s.speakerOf(s.identify(text))
	c.lexicon = s.lexiconOf[language]
	c.words = s.fold(text)
	if c.lexicon == nil {
		return said
	}
	c.all = s.findCues(language, c.words)
	names := s.namesBy(language)
	c.dropMirrorsAround(names)
	for _, name := range names {
		said.mentions = c.appendMention(said.mentions, name.Value, span{name.Start, name.End})
	}
	if hasCode && said.mentions == nil {
		said.mentions = c.appendCode(nil, text, code)
	}
	c.coordinate(said.mentions)
	said.names = max(len(names), len(said.mentions))
	switch {
	case len(said.mentions) == 0 && !c.all.Has(pack.LanguageWord|pack.Translate):
	case c.hasDoer():
		said.cues = c.all &^ (pack.Translate | pack.Several)
	default:
		said.cues = c.all
	}
	return said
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
	if c.covers(pack.Exception, at) {
		return mentions
	}
	c.moveTo(at)
	m := mention{Named: name.Named, use: c.use(), cues: c.all, name: at, framed: c.framed, speaker: c.lexicon.Language}
	if name.unlisted && !c.framed {
		return mentions
	}
	m.otherWords = c.otherWords(span{0, len(c.words)})
	m.fromApp = c.isSetting()
	m.describes = c.saysIn && c.has(pack.Standing, c.span) && c.otherWords(c.span) <= 1
	if m.use == ordered {
		m.use = c.qualified()
		m.weak = m.otherWords > 2*longestRequest || !c.all.Has(verbs|pack.Polite) && m.otherWords > 1
		m.plain = m.use == ordered && !m.weak && !name.Dialect && c.isPlain()
	}
	return append(mentions, m)
}
