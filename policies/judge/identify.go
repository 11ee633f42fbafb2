package judge

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
)

// A finding is what some words turned out to be.
type finding struct {
	// language is detect.Unknown unless they are clearly in one that is not wanted.
	language detect.Language
	// size counts the plain words, or what they amount to in a script without spaces.
	size int
	// isProse is set if they have the grammar of a sentence. Terms, names and commands have none.
	isProse bool
}

// A passage is the words that are in one script, measured.
type passage struct {
	script  detect.Script
	words   []word // without names
	names   int
	letters int
	scorer  detect.Scorer
}

const (
	// wrongLead is the nats by which words must favour another language of the same script.
	wrongLead = 12
	// titleLead is enough where they are known to be no name.
	titleLead = 6
	// Prose has at least one function word in so many words.
	sparseFunctionWords = 8
	// hanPerWord and thaiPerWord are the letters that count as a word.
	hanPerWord, thaiPerWord = 1.5, 4.5
)

// identify says what the words are. Capitals mark names, unless it is a title.
func (c *checker) identify(words []word, isTitle bool) finding {
	p := c.measure(words, isTitle)
	f := finding{size: len(p.words), isProse: true}
	switch {
	case len(p.words) == 0:
		return f
	case p.script == detect.Han:
		f.size = int(float64(p.letters) / hanPerWord)
	case p.script == detect.Thai:
		f.size = int(float64(p.letters) / thaiPerWord)
	case !isTitle && p.names > 0 && len(p.words) <= p.names+2 && !slices.ContainsFunc(p.words, c.isContent):
		return f // names, with only small words between them
	}
	found := p.scorer.Best().Language
	switch {
	case p.script == detect.Han && c.wanted.scripts.has(detect.Han):
		f.language = c.wrongHan(&p)
	case c.wanted.set.has(found):
	case p.script != detect.Latin && !c.wanted.scripts.has(p.script):
		f.language = found
	default:
		f.language, f.isProse = c.byFunctionWords(&p, found, isTitle)
	}
	return f
}

// ownWords leaves out what is set apart, and a term in another script that comes just before its gloss.
func ownWords(words []word) []word {
	if !slices.ContainsFunc(words, func(w word) bool { return w.apart }) {
		return words
	}
	var own []word
	for i, w := range words {
		isTerm := i > 0 && i+1 < len(words) && words[i+1].apart && w.foreign && words[i+1].Script != w.Script
		if !w.apart && !isTerm {
			own = append(own, w)
		}
	}
	return own
}

// measure returns the passage for the script that most of the words are in. A wanted script
// wins unless another has twice as much, since right prose cites foreign terms freely.
func (c *checker) measure(words []word, isTitle bool) (p passage) {
	var sizes [detect.Other + 1]int
	for _, w := range words {
		size, script := len(w.text), family(w.Script)
		switch {
		case !isTitle && w.isName():
			size = 1
		case c.wanted.scripts.has(w.Script):
			size *= 2
		}
		sizes[script] += size
		if sizes[script] > sizes[p.script] {
			p.script = script
		}
	}
	for _, w := range words {
		switch {
		case family(w.Script) != p.script:
		case !isTitle && w.isName(), isTitle && c.isTermOfRequest(w):
			p.names++
		default:
			p.words = append(p.words, w)
			p.letters += utf8.RuneCountInString(w.text)
			p.scorer.AddWord(w.text)
		}
	}
	return p
}

// isContent reports a word in lower case that is too long for a title to leave so.
func (c *checker) isContent(w word) bool {
	return len(w.text) > shortestEnglish && !hasCapital(w.text) && c.lexicon.speakersOf(w.text) == languageSet{}
}

// byFunctionWords decides on a passage in a script that many languages share.
func (c *checker) byFunctionWords(p *passage, found detect.Language, isTitle bool) (_ detect.Language, isProse bool) {
	theirs, ours := c.functionWords(p.words, found)
	isNeighbour := detect.Neighbours(found, c.reading.Expected)
	lead, needed := float64(wrongLead), float64(wrongLead)
	if isTitle && !isNeighbour {
		needed = c.leadForTitle(p, found, theirs)
	}
	switch {
	case c.reading.Romanised && p.script == detect.Latin && (ours > 0 || theirs < 2):
		return detect.Unknown, false
	case c.wanted.scripts.has(p.script):
		lead = p.scorer.Versus(found, c.wanted.best(&p.scorer))
	default:
		ours = 0 // a romanised answer is wrong too
	}
	// Neighbours share most function words, and none can be counted for one that has no pack.
	if !isNeighbour || c.lexicon.hasPack(found) && c.lexicon.hasPack(c.reading.Expected) {
		lead += float64(functionWordLead * (theirs - ours))
	}
	if lead < needed || ours > theirs && !isNeighbour {
		return detect.Unknown, false
	}
	// English, the language of terms, must show its function words; many inflected languages need few.
	wordy := found != detect.English && len(p.words) >= minPhrase && !c.isList(p.words)
	return found, theirs*sparseFunctionWords >= len(p.words) || wordy || isNeighbour || p.script != detect.Latin
}

// leadForTitle returns the lead that shows a title to be in another language.
func (c *checker) leadForTitle(p *passage, found detect.Language, functionWords int) float64 {
	switch {
	case found == detect.English && len(p.words) > minTitle:
		return rightLead // English terms are at home in every language, so they lead by little
	case found == detect.English || found == c.reading.Context:
		return titleLead
	case functionWords == 0 && c.wanted.scripts.has(p.script):
		return math.Inf(1) // names look like any language
	}
	return wrongLead
}

// functionWords counts the words that are function words of a language or of a wanted one, but not of both.
func (c *checker) functionWords(words []word, found detect.Language) (theirs, ours int) {
	for _, w := range words {
		speakers := c.lexicon.speakersOf(w.text)
		isTheirs, isOurs := speakers.has(found), speakers.meets(c.wanted.set)
		switch {
		case isTheirs && !isOurs:
			theirs++
		case isOurs && !isTheirs:
			ours++
		}
	}
	return theirs, ours
}

// textOf returns the answer from the first of the words to the last.
func (c *checker) textOf(words []word) string { return c.text[words[0].Start:words[len(words)-1].End] }

// isList reports whether words are mostly parted by commas or line ends.
func (c *checker) isList(words []word) bool {
	text := c.textOf(words)
	parts := strings.Count(text, ",") + strings.Count(text, "\n")
	return parts > 1 && parts*4 >= len(words)
}
