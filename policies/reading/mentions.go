package reading

import (
	"slices"

	"glossa/internal/phrase"
	"glossa/policies/pack"
)

// A mention is a language's name in a sentence.
type mention struct {
	pack.Named
	stance     stance
	sentence   int
	start, end int      // in the sentence's words
	cues       pack.Cue // of the sentence, by the pack that read the mention

	unlisted       bool // its name is only the dictionary's
	framed         bool // some frame fits it
	medium         bool // one such as "in German" does
	describes      bool // it describes a noun
	clauseCues     pack.Cue
	frameStart     int
	nearsClauseEnd bool // at most a word follows it in its clause

	// The rest describes a request.
	commissions   bool // a text is ordered in the language, rather than an answer
	hasDoer       bool // someone other than the model may be the one who uses the language
	terse         bool // it is a request only because its sentence says little else
	fillsSentence bool // its frame is the whole sentence, and more than the name
	subjectWords  int  // how many of the sentence's words are about something else
}

func (m *mention) follows(other *mention) bool {
	return m.sentence > other.sentence || m.sentence == other.sentence && m.start > other.start
}

// These bound the work on one sentence, and on one conversation. With more names than that, the language is left open.
const (
	mostNamesInSentence = 12
	mostNames           = 256
)

// findMentions notes each language that a sentence names, and what it says of it.
func (s *session) findMentions(index int, hasTerm bool) {
	x, first := &s.sentences[index], len(s.mentions)
	if !hasTerm || s.readArrow(index) {
		return
	}
	if s.names > mostNames {
		s.layout.crowded = true
		return
	}
	s.terms = slices.DeleteFunc(s.termFinder.Find(s.terms[:0], x.words), func(t phrase.Match[term]) bool { return !s.mayName(t.Value, x.guess) })
	for terms, read := s.terms, 0; len(terms) > 0 && read < mostNamesInSentence; read++ {
		overlapping := 1
		for overlapping < len(terms) && terms[overlapping].Start < terms[0].End {
			overlapping++
		}
		if m, ok := s.readName(x, terms[:overlapping]); ok {
			m.sentence = index
			s.mentions = append(s.mentions, m)
		}
		terms, s.names = terms[overlapping:], s.names+1
		s.layout.crowded = s.layout.crowded || read+1 == mostNamesInSentence && len(terms) > 0
	}
	if coordinate(s.mentions[first:], x.words); len(s.mentions) == first {
		s.readCode(index)
	}
}

// mayName reports whether a term could name a language in a sentence. The dictionary's stems are common words
// in other languages, as the Dutch "servi*" is in English, so a sentence that is plainly in another has none of them.
func (s *session) mayName(t term, sentence guess) bool {
	mayBeBorrowed := s.lexiconOf[t.speaker] != nil && (!t.unlisted || sentence.lead < fullLead || s.lexiconOf[sentence.language] == nil)
	return t.isName && (mayBeBorrowed || t.isFamiliarIn(sentence.language))
}

// readName reads a word that is a name in one language or more. The sentence's own language
// comes first. Others count where the sentence is too short to identify, or borrows a whole request.
func (s *session) readName(x *sentence, readings []phrase.Match[term]) (mention, bool) {
	language := x.guess.language
	own := s.lexiconOf[language]
	var best mention
	found := false
	for _, t := range readings {
		if sameSpeech(t.Value.speaker, language) && own != nil && (!found || t.End-t.Start > best.end-best.start) {
			best, found = mention{Named: t.Value.Named, start: t.Start, end: t.End, unlisted: t.Value.unlisted}, true
		}
	}
	if found {
		if best, found = s.readMention(x, own, best); !found || best.framed || x.guess.lead >= fullLead {
			return best, found
		}
	}
	for _, t := range readings {
		if m, ok := s.readForeignName(x, t); ok && (!found || m.stance > best.stance) {
			best, found = m, true
		}
	}
	return best, found
}

func (s *session) readForeignName(x *sentence, t phrase.Match[term]) (mention, bool) {
	language, speaker := x.guess.language, t.Value.speaker
	bare := mention{Named: t.Value.Named, start: t.Start, end: t.End}
	unread := s.lexiconOf[language] == nil && x.guess.sure()
	if theirs := s.lexiconOf[speaker]; theirs != nil {
		m, ok := s.readMention(x, theirs, bare)
		if ok && m.stance == wanted && m.fillsSentence {
			x.guess, x.cues = guess{speaker, sureLead}, m.cues // "Use Italian" may look like anything to the detector
			return m, true
		}
		if ok && (m.stance >= refused && (!unread || m.cues.Has(verbs) && !m.terse) || m.framed && x.guess.lead < fullLead && !unread) {
			return m, true
		}
	}
	if unread && t.Value.isFamiliarIn(language) {
		bare.stance = unclear
		return bare, true
	}
	if own := s.lexiconOf[language]; own != nil && (t.Value.isInternational() || !t.Value.unlisted) {
		m, ok := s.readMention(x, own, bare)
		if !t.Value.isInternational() { // "answer in Französisch", unless the name is also some word of the sentence's language
			ok, m.stance = ok && m.stance == wanted, unclear
		}
		return m, ok && m.framed
	}
	bare.stance = unclear
	return bare, speaker == language && s.lexiconOf[language] == nil
}

// coordinate gives a bare name the stance of the name that it is joined to, as in "in German and French".
func coordinate(mentions []mention, words []byte) {
	for i := 1; i < len(mentions); i++ {
		a, b := &mentions[i-1], &mentions[i]
		if b.start < a.end || lengthOf(words[a.end:b.start]) > 1 {
			continue
		}
		b.framed = b.framed && (b.frameStart >= a.end-1 || a.stance == source || a.stance == refused) // or the frame is a's
		switch {
		case a.stance == refused && !b.framed:
			b.stance = min(max(b.stance, unclear), refused)
		case a.stance == wanted && !b.framed && b.stance != refused && b.stance != source, a.stance == source && !b.framed && b.stance == implied:
			b.stance, b.commissions = wanted, a.commissions
		case a.stance == unclear && !b.framed && b.stance < unclear:
			b.stance = unclear
		case b.stance == wanted && !a.framed && a.stance != wanted:
			a.stance = wanted
		case a.framed && a.stance == topic && !b.framed, b.stance == background && a.stance == topic:
			b.stance = topic
		case b.describes && !a.framed && a.stance != wanted: // "French and Italian wines"
			a.stance, a.describes = min(a.stance, b.stance), true
		}
	}
}
