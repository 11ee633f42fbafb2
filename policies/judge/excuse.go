package judge

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/policies/reading"
)

// maxLine is the longest line that may be code or a citation. It bounds the cost of asking.
const maxLine = 400

var (
	// citation matches what references have and prose seldom does.
	citation = regexp.MustCompile(`et al\b|[(（](19|20)\d\d[a-z]?[)）]|\b(doi|DOI|ISBN|arXiv)\b|\p{Lu}\pL+, \p{Lu}\.|://`)
	// setting matches the start of a line of YAML, TOML or the like.
	setting = regexp.MustCompile(`^[a-z][\w.-]*(:( |$)| ?=)`)
)

// isExcused reports whether foreign words are not the writer's own prose, wherever they stand.
func (c *checker) isExcused(words []word, found detect.Language) bool {
	l := &c.line
	if !l.inValue && l.end-l.start <= maxLine && (c.good || l.item) && citation.MatchString(c.text[l.start:l.end]) {
		return true
	}
	return c.isCopy(words) || c.fields.name != "" && c.request.ordersField(c.fields.name, found, c.lexicon)
}

// isCodeLine reports whether the line is code or a setting outside any fence, or goes with the
// code above it as a comment does.
func (c *checker) isCodeLine() bool {
	l := &c.line
	if l.inValue || !l.hasText || l.end-l.start > maxLine || l.above.End-l.above.Start > maxLine {
		return false
	}
	text, above := c.text[l.start:l.end], l.above.In(c.text)
	isIndented := strings.HasSuffix(c.text[:l.start], "  ") || strings.HasSuffix(c.text[:l.start], "\t")
	if prose.IsCode(text) || c.hasCode && isIndented {
		return true
	}
	return setting.MatchString(above) || !l.ending && !strings.HasPrefix(above, "`") && prose.IsCode(above)
}

// isCopy reports whether the words are text from the request, give or take a changed capital.
// A copy is the very fault of a translation.
func (c *checker) isCopy(words []word) bool {
	text := c.textOf(words)
	if c.line.inValue {
		text = prose.Unescape(text)
	}
	if first, size := utf8.DecodeRuneInString(text); unicode.IsUpper(first) {
		text = text[size:]
	}
	return c.reading.Task != reading.Translate && c.request.holds(text)
}

// isCited reports whether foreign prose that follows right prose may be meant: as a quotation, a source,
// an example, or a closing remark to the user. The answer may then use that language freely.
func (c *checker) isCited(words []word, found detect.Language) bool {
	l := &c.line
	last := words[len(words)-1]
	switch {
	case c.cited.has(found):
		return true
	case !l.hasRight && (l.announced || l.item && !l.belowRightItem) && c.heldFrom >= worthKeeping:
	case c.resumed && hasCapital(words[0].text): // a message or a title inside a sentence
	case c.isStressed(words[0]) && !strings.Contains(c.textOf(words), "*"):
	case !l.hasRight && (c.fields.seen || c.isRemark(words, found)):
	case last.apart && c.leadIn(last, found) < 0: // its gloss
	case c.isAskedFor(found), c.namedBefore(words[0]).has(found):
	case c.isSaying(words, found):
	default:
		return false
	}
	c.cited = c.cited.with(found)
	return true
}

// isRemark reports words to the user in their own language, beside a text in another.
func (c *checker) isRemark(words []word, found detect.Language) bool {
	r := c.reading
	return found == r.Instruction && (r.Commissioned || found != detect.English) && !c.request.holds(c.textOf(words))
}

// isSaying reports a few words in a language that the model has no cause to fall into, such as "carpe diem".
func (c *checker) isSaying(words []word, found detect.Language) bool {
	isUnlikely := found.Script() == detect.Latin && found != detect.English && found != c.reading.Context &&
		!detect.Neighbours(found, c.reading.Expected)
	return isUnlikely && (len(words) < minCited || !c.lexicon.hasPack(found))
}

// isStressed reports whether bold or italics start at the word.
func (c *checker) isStressed(w word) bool { return strings.HasSuffix(c.text[:w.Start], "*") }

// isAskedFor reports whether the request gives cause to use the language beside the wanted one.
func (c *checker) isAskedFor(found detect.Language) bool {
	r := c.reading
	return slices.Contains(r.Discussed, found) || r.Conversation != nil && r.Conversation.HasMedia()
}

// namedBefore returns the languages that the sentence or two before a word name.
func (c *checker) namedBefore(w word) languageSet {
	return c.lexicon.namedIn(c.text[max(0, w.Start-maxSentence):w.Start])
}

// isMention reports whether the request or the answer gives a reason to cite words in this script.
func (c *checker) isMention(run []word) bool {
	script := run[0].Script
	if !c.wanted.scripts.has(script) && c.citedScripts.has(script) || c.isCopy(run) {
		return true
	}
	named := c.namedBefore(run[0])
	for _, l := range c.reading.Discussed {
		named = named.with(l)
	}
	return named.has(detect.Unknown) || slices.ContainsFunc(detect.Languages(), func(l detect.Language) bool {
		return named.has(l) && l != c.reading.Expected && l.Writes(script)
	})
}

// isTermOfRequest reports a word that a title may have taken over as it is.
func (c *checker) isTermOfRequest(w word) bool {
	return w.Script == detect.Latin && c.lexicon.speakersOf(w.text) == languageSet{} && c.request.holds(w.text[1:])
}
