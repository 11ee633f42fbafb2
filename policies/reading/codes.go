package reading

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/scan"
	"glossa/policies/pack"
)

// aroundCode is what may follow a code that ends a sentence.
const aroundCode = " .,!:=\"'`()[]*。”"

// afterCode holds the bytes of those characters. A letter that ends in one of them is no code either.
var afterCode = scan.Bytes(aroundCode)

// locateCode finds a tag such as "pl-PL" anywhere in text, one such as "pl" at its end, or "PL" just before that.
// The span is empty if there is none.
func locateCode(text string) span {
	for _, joiner := range [...]byte{'-', '_'} {
		for at := 0; ; {
			next := strings.IndexByte(text[at:], joiner)
			if next < 0 {
				break
			}
			if at += next + 1; at >= 3 && at < len(text) && text[at]-'A' < 26 {
				if code := wordAround(text, at-3); code.start == at-3 && isCode(text[code.start:code.end]) {
					return code
				}
			}
		}
	}
	if code := lastCode(text); code.end > 0 {
		return code
	}
	if rest := withoutLastWord(text); rest != "" && rest[len(rest)-1]-'A' < 26 {
		return lastCode(rest)
	}
	return span{}
}

func withoutLastWord(text string) string {
	tail := max(0, len(text)-longestLabel)
	return text[:tail+max(0, strings.LastIndexByte(text[tail:], ' '))]
}

func lastCode(text string) span {
	if end := len(afterCode.TrimRight(text)); end >= 2 && text[end-1] < utf8.RuneSelf {
		if code := wordAround(text, end-2); code == (span{end - 2, end}) && isCode(text[code.start:code.end]) {
			return code
		}
	}
	return span{}
}

// wordAround returns the word at text[at], or enough of it to show that it is no code.
func wordAround(text string, at int) span {
	const longestCode = len("zh-Hant")
	inWord := func(c byte) bool { return c|0x20-'a' < 26 || c == '-' || c == '_' || c >= 0x80 && c < 0xE2 }
	word := span{at, at}
	for word.start > max(0, at-1) && inWord(text[word.start-1]) && !endsInWideLetter(text[:word.start]) {
		word.start--
	}
	for word.end < min(len(text), at+longestCode+1) && inWord(text[word.end]) {
		word.end++
	}
	return word
}

func endsInWideLetter(text string) bool { return len(text) >= 3 && text[len(text)-3] >= 0xE2 }

func isCode(word string) bool {
	_, ok := parseCode(word)
	return ok
}

// parseCode reads a two-letter tag, with a region or a script or neither.
func parseCode(code string) (pack.Named, bool) {
	if n := len(code); n != 2 && (n != 5 && n != 7 || code[2] != '-' && code[2] != '_') {
		return pack.Named{}, false
	}
	if code[0]|0x20-'a' >= 26 || code[1]|0x20-'a' >= 26 {
		return pack.Named{}, false
	}
	language, ok := detect.Parse(code)
	return pack.Named{Language: language, EitherScript: strings.EqualFold(code, "zh")}, ok
}

// readCode notes a request by code. Most codes are also words, so one counts only where a frame asks for it.
func (s *session) readCode(index int) {
	x := &s.sentences[index]
	code := locateCode(x.text)
	if code.end == 0 && x.cues.Has(pack.LanguageWord) { // in the "ru" language
		code = lastCode(withoutLastWord(x.text))
	}
	if code.end == 0 {
		return
	}
	written := x.text[code.start:code.end]
	s.scratch = phrase.Fold(s.scratch[:0], x.text[:code.start])
	m := mention{sentence: index, start: len(s.scratch), end: len(s.scratch) + len(written)}
	m.Named, _ = parseCode(written)
	// A few words around a code say little of their language.
	for _, lexicon := range [...]*lexicon{s.lexiconOf[x.guess.language], s.lexiconOf[detect.English]} {
		if lexicon == nil || m.end >= len(x.words) {
			continue
		}
		read, ok := s.readMention(x, lexicon, m)
		if ok && read.framed && read.stance == wanted && s.meansLanguage(x, lexicon, &read, written) {
			s.mentions = append(s.mentions, read)
			return
		}
	}
	if isTag := code.start > 0 && strings.ContainsAny(x.text[code.start-1:code.start], "([/"); isTag && x.last && s.lexiconOf[m.Language] != nil {
		m.stance = unclear // "(EN)"
		s.mentions = append(s.mentions, m)
	}
}

// meansLanguage is false for "what is in it" and "give the time in ms".
func (s *session) meansLanguage(x *sentence, lexicon *lexicon, m *mention, code string) bool {
	switch {
	case len(code) > 2:
		return true
	case m.cues.Has(pack.LanguageWord):
		return !lexicon.words[code] || x.words[max(0, m.start-2)] == ':'
	}
	return (m.cues.Has(pack.Reply|pack.Translate) || m.fillsSentence && x.last && !x.first) && !lexicon.words[code] && s.lexiconOf[m.Language] != nil &&
		(x.length <= briefRequest || code == strings.ToUpper(code) && m.cues.Has(pack.Translate))
}

// cutArrow reads "EN -> KO" and "Translate German → French:" at the start of text.
func (s *session) cutArrow(text string) (target pack.Named, ok bool) {
	for _, arrow := range [...]string{">", "→"} {
		from, to, found := strings.Cut(headOf(text, longestLabel), arrow)
		if !found {
			continue
		}
		from = strings.TrimRight(from, " -=")
		if end := strings.IndexAny(to, ":.,："); end >= 0 {
			to = to[:end]
		}
		if target, rest := s.cutName(to); rest == 0 && (s.isName(from) || s.isName(from[strings.LastIndexByte(from, ' ')+1:])) {
			return target, true
		}
	}
	return target, false
}

// readArrow notes a sentence with such an arrow, and reports whether it is one.
func (s *session) readArrow(index int) bool {
	target, ok := s.cutArrow(s.sentences[index].written)
	if ok {
		s.mentions = append(s.mentions, mention{Named: target, stance: wanted, sentence: index, framed: true, cues: pack.Translate, commissions: true})
		s.sentences[index].leadsIn = true
	}
	return ok
}
