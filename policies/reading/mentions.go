package reading

import (
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

// A mention is a language's name in a sentence.
type mention struct {
	pack.Named
	stance     stance
	sentence   int
	start, end int      // in the sentence's words
	framed     bool     // some frame fits it
	cues       pack.Cue // of the sentence, by the pack that read the mention
	// commissions is set if a text is ordered in the language, rather than an answer.
	commissions bool
}

// mostMentions bounds the work on one sentence. With more, it is about several languages anyway.
const mostMentions = 12

// findMentions notes each language that a sentence names, and what it says of it.
func (s *session) findMentions(index int, hasTerm bool) {
	x, first := &s.sentences[index], len(s.mentions)
	if hasTerm {
		s.terms = slices.DeleteFunc(s.termFinder.Find(s.terms[:0], x.words), func(t phrase.Match[term]) bool { return !t.Value.isName })
		for terms := s.terms; len(terms) > 0 && len(s.mentions) < first+mostMentions; {
			overlapping := 1
			for overlapping < len(terms) && terms[overlapping].Start < terms[0].End {
				overlapping++
			}
			if m, ok := s.readName(x, terms[:overlapping]); ok {
				m.sentence = index
				s.mentions = append(s.mentions, m)
			}
			terms = terms[overlapping:]
		}
		coordinate(s.mentions[first:], x.words)
	}
	if len(s.mentions) == first && x.cues.Has(pack.LanguageWord|pack.Reply|pack.Translate) {
		s.findCode(index)
	}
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
			best, found = mention{Named: t.Value.Named, start: t.Start, end: t.End}, true
		}
	}
	if found {
		if best, found = s.readMention(x, own, best); !found || best.framed || x.guess.lead >= fullLead {
			return best, found
		}
	}
	for _, t := range readings[:min(len(readings), mostMentions)] {
		if m, ok := s.readForeignName(x, t); ok && (!found || m.stance > best.stance) {
			best, found = m, true
		}
	}
	return best, found
}

func (s *session) readForeignName(x *sentence, t phrase.Match[term]) (mention, bool) {
	language, speaker := x.guess.language, t.Value.speaker
	bare := mention{Named: t.Value.Named, start: t.Start, end: t.End}
	international := speaker == detect.English || sameSpeech(speaker, t.Value.Language)
	if s.lexiconOf[language] == nil && (international || speaker == language || detect.Neighbours(speaker, language)) && x.guess.sure() {
		bare.stance = unclear
		return bare, true
	}
	if theirs := s.lexiconOf[speaker]; theirs != nil {
		if m, ok := s.readMention(x, theirs, bare); ok && (m.stance >= refused || m.framed && x.guess.lead < fullLead) {
			return m, true
		}
	}
	if own := s.lexiconOf[language]; own != nil && international {
		m, ok := s.readMention(x, own, bare)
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
		switch {
		case a.stance == refused && !b.framed:
			b.stance = max(b.stance, unclear)
		case a.stance == wanted && !b.framed, a.stance == source && !b.framed && b.stance == implied:
			b.stance, b.commissions = wanted, a.commissions
		case b.stance == wanted && !a.framed && a.stance != wanted:
			a.stance = wanted
		case a.framed && a.stance == topic && !b.framed:
			b.stance = topic
		}
	}
}

// findCode reads a tag such as "pl-PL" that ends a sentence or comes before the word "language".
// Most tags are also words, so one counts only where a frame asks for it.
func (s *session) findCode(index int) {
	x := &s.sentences[index]
	lexicon := s.lexiconOf[x.guess.language]
	text := x.text
	for range 2 {
		text = strings.TrimRight(text, " .!。:\"'`”)]*")
		at := strings.LastIndexAny(text, " :\"'`“([*=") + 1
		code := strings.TrimLeftFunc(text[at:], func(r rune) bool { return r > 'z' })
		if named, ok := parseCode(code); ok && (code != strings.ToLower(code) && code[1] <= 'Z' || len(code) > 2 || !lexicon.words[code] || strings.HasSuffix(strings.TrimRight(text[:at], " \"'`"), ":")) {
			s.readCode(index, named, text[:len(text)-len(code)], code)
			return
		}
		if text = text[:at]; !x.cues.Has(pack.LanguageWord) {
			return
		}
	}
}

func (s *session) readCode(index int, named pack.Named, before, code string) {
	x := &s.sentences[index]
	s.scratch = phrase.Fold(s.scratch[:0], before)
	start := len(s.scratch)
	if start+len(code) >= len(x.words) {
		return
	}
	m, ok := s.readMention(x, s.lexiconOf[x.guess.language], mention{Named: named, sentence: index, start: start, end: start + len(code)})
	// Without the word "language", "in ms" or "in AR" is more likely a unit or a product, unless little else is said.
	if ok && m.framed && m.stance == wanted && (x.cues.Has(pack.LanguageWord) || len(code) > 2 || lengthOf(x.words) <= briefRequest && s.lexiconOf[named.Language] != nil) {
		s.mentions = append(s.mentions, m)
	}
}

// parseCode reads a two-letter tag, with a region or a script or neither.
func parseCode(code string) (pack.Named, bool) {
	if n := len(code); n != 2 && (n != 5 && n != 7 || code[2] != '-' && code[2] != '_') {
		return pack.Named{}, false
	}
	language, ok := detect.Parse(code)
	return pack.Named{Language: language, EitherScript: strings.EqualFold(code, "zh")}, ok
}
