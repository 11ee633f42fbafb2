package reading

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/scan"
	"glossa/policies/pack"
)

var (
	asciiLetters  = scan.Between('a', 'z', 'A', 'Z')
	mayStartOther = scan.Between(firstOtherByte, 0xFF)
)

// scriptsOf reports whether text has ASCII letters, and letters of another script than Latin.
func scriptsOf(text string) (latin, other bool) {
	for i := mayStartOther.Skip(text, 0); i < len(text) && !other; i = mayStartOther.Skip(text, i+1) {
		r, _ := utf8.DecodeRuneInString(text[i:])
		other = detect.ScriptOf(r) > detect.Latin
	}
	return asciiLetters.Skip(text, 0) < len(text), other
}

// frameScript returns the part of a sentence in two scripts that carries its grammar: the Japanese
// of "useEffect の cleanup が動かない", but the English of "What does 加油 mean?".
func (s *session) frameScript(x *sentence) string {
	text := x.text
	if len(text) > longestSample {
		text = headOf(text, longestSample/2) + " " + tailOf(text, longestSample/2)
	}
	latin, other := keepScript(text, true), keepScript(text, false)
	latinLexicon, otherLanguage := s.lexiconOf[detect.Detect(latin).Language], detect.Detect(other).Language
	latinWords := max(latinLexicon.functionWords(x.words), s.lexiconOf[detect.English].functionWords(x.words))
	var cues pack.Cue
	s.cues, cues = s.lexiconOf[otherLanguage].findCues(s.cues, x.words)
	otherLetters := len(strings.TrimSpace(other)) - strings.Count(strings.TrimSpace(other), " ")
	otherHasGrammar := cues.Has(addressing) || s.lexiconOf[otherLanguage].functionWords(x.words) > 0 ||
		otherLetters > len(latin)-strings.Count(latin, " ")
	s.cues, cues = latinLexicon.findCues(s.cues, x.words)
	const symbol, phrase = 4, 11 // bytes: a Greek letter or two in a formula; four kana or Han letters
	latinLeads := cues.Has(addressing) || otherLetters < phrase
	switch {
	case otherLetters <= symbol && !otherHasGrammar, latinWords > 0 && !otherHasGrammar && latinLeads, latinWords > 1 && isLatinAtBothEnds(x.words):
		return latin
	case !otherHasGrammar && latinLexicon == nil && lengthOf([]byte(strings.ToLower(latin))) > 2*orderReach:
		return latin
	}
	return other
}

func keepScript(text string, latin bool) string {
	return strings.Map(func(r rune) rune {
		if script := detect.ScriptOf(r); script == detect.None || (script == detect.Latin) != latin {
			return ' '
		}
		return r
	}, text)
}

func isLatinAtBothEnds(words []byte) bool {
	var first, last []byte
	for word := range wordsOf(words) {
		if last = word; first == nil {
			first = word
		}
	}
	return first != nil && first[0] < firstOtherByte && last[0] < firstOtherByte
}

// firstOtherByte starts the first letters after Latin in UTF-8.
const firstOtherByte = 0xCD
