package reading

import (
	"strings"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

// codeReach is how many words from the end of a sentence a language's code is looked for.
const codeReach = 3

// codes holds the two letters that start each language's tag.
var codes = func() map[string]bool {
	known := map[string]bool{}
	for _, language := range detect.Languages() {
		known[language.String()[:2]] = true
	}
	return known
}()

// findCode finds a tag such as "pl-PL" or "pl" among the last words of a sentence, where settings put it.
func findCode(text string) (span, bool) {
	end := len(text)
	for i := range codeReach {
		for end > 0 && !inCode(text[end-1]) {
			end--
		}
		start := end
		for start > max(0, end-len("zh-Hant-TW")) && inCode(text[start-1]) {
			start--
		}
		startsWord := start == 0 || !inCode(text[start-1]) && !inAccent(text[:start])
		if startsWord && !strings.HasPrefix(text[end:], "\xC3") && looksLikeCode(text[:end], start, i == 0) {
			return span{start, end}, true
		}
		end = start
	}
	return span{}, false
}

func inCode(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' || c == '-' || c == '_' }

// inAccent reports whether text ends in a letter of two bytes, which is part of the word that follows.
func inAccent(text string) bool {
	return len(text) >= 2 && text[len(text)-2] >= 0xC3 && text[len(text)-2] < 0xE0
}

// looksLikeCode reports whether text ends in a language's code. Most codes of two letters are words too,
// so those must end the sentence, or be set off by capitals, quotation marks, a colon or an arrow.
func looksLikeCode(text string, start int, isLast bool) bool {
	word := text[start:]
	hasRegion := len(word) > len("pl-P") && (word[2] == '-' || word[2] == '_')
	if len(word) != len("pl") && !hasRegion {
		return false
	}
	before := strings.TrimRight(text[:start], " ")
	isSetOff := word == strings.ToUpper(word) || before != "" && strings.ContainsAny(before[len(before)-1:], ":=>\"'`(")
	if !hasRegion && !isSetOff && !isLast {
		return false
	}
	return codes[strings.ToLower(word[:2])]
}

// appendCode reads a code as a name, if its sentence speaks of a language or asks for one.
func (c *clause) appendCode(mentions []mention, text string, code span) []mention {
	written := text[code.start:code.end]
	language, ok := detect.Parse(written)
	isWord := c.lexicon.words[written] && !strings.ContainsAny(text[max(0, code.start-2):code.start], ":=>\"'`")
	start := len(phrase.Fold(nil, text[:code.start]))
	at := span{start, start + len(written)}
	if !ok || isWord || at.end >= len(c.words) || c.lexiconOf[language] == nil && len(written) == len("pl") {
		return mentions
	}
	name := term{Named: pack.Named{Language: language, EitherScript: len(detect.Covered(written)) > 1}}
	read := c.appendMention(mentions, name, at)
	if len(read) == len(mentions) {
		return mentions
	}
	m := &read[len(mentions)]
	before := strings.TrimRight(text[:code.start], " ")
	switch {
	case strings.HasSuffix(before, ">") || strings.HasSuffix(before, "→"): // "EN -> KO"
		m.use, m.cues, m.speaker = ordered, m.cues|pack.Translate, detect.English
	case len(written) > len("pl") || m.cues.Has(pack.LanguageWord|pack.Translate):
	case m.use == topic || !m.framed || written != strings.ToUpper(written) && m.otherWords > 0:
		return mentions
	default:
		m.plain, m.weak = false, m.otherWords > 0 // "explain careers in IT"
	}
	return read
}
