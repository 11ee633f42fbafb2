package judge

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
	"glossa/internal/scan"
)

// A word is one word of a doubt, or a run of letters in a script without spaces.
type word struct {
	prose.Span
	// apart is set inside quotation marks, brackets or italics.
	apart bool
	// opens is set at the start of a sentence or clause, where a capital says nothing.
	opens bool
	// foreign is set for a word in a script that is not wanted, or that looks English.
	foreign bool
}

// maxWords bounds a doubt, and so the work of ruling on it.
const maxWords = 32

// A doubt is text that has not been found right, with the evidence on it.
type doubt struct {
	held  bool
	start int // of what is held
	words [maxWords]word
	tally
	evidence
}

// A tally describes the words of a doubt.
type tally struct {
	count    int
	sentence int // index of the first word of the current sentence
	clause   int // the same, for the current clause
	titles   int // the same, for what follows the last sentence that was only names
	// released is set while a sentence flows on good evidence, but is still being scored.
	released bool
	// introduced is set after a colon or a dash, so that the next word starts a clause.
	introduced bool
	triedEarly bool

	technical int  // paths and identifiers among the words
	formula   bool // whether there is maths among them
	data      bool // whether some are values in JSON
}

// evidence is what the words of the current clause say.
type evidence struct {
	scorer detect.Scorer
	han    hanCount
	lead   float64
	// home and foreign count the bytes of plain words in wanted scripts and in others.
	home, foreign int
	english       int  // English function words
	lowerCase     bool // whether some word is not a name
	quoted        bool // whether the words were set apart
}

func (d *doubt) hold(start int) {
	if !d.held {
		d.held, d.start = true, start
	}
}

func (d *doubt) add(w word) {
	if d.count > d.sentence && prose.Unspaced(w.Script) {
		if last := &d.words[d.count-1]; last.End == w.Start && last.Script == w.Script && last.foreign == w.foreign {
			last.End = w.End
			return
		}
	}
	if d.count < maxWords {
		d.words[d.count] = w
		d.count++
	}
}

func (d *doubt) forget() {
	d.tally = tally{}
	d.clearEvidence()
}

func (d *doubt) clearEvidence() {
	if d.home > 0 || d.foreign > 0 {
		d.evidence = evidence{}
	}
}

// hasCapital reports whether a word has an upper-case letter.
func hasCapital(text string) bool {
	for i := mayBeCapital.Skip(text, 0); i < len(text); i = mayBeCapital.Skip(text, i+1) {
		if r := scan.TwoBytes(text[i:]); r < 'а' || r > 'я' {
			if r, _ := utf8.DecodeRuneInString(text[i:]); unicode.IsUpper(r) {
				return true
			}
		}
	}
	return false
}

// mayBeCapital holds the first bytes of the capitals that prose has.
var mayBeCapital = scan.Between('A', 'Z', 0xC3, 0xD5, 0xE1, 0xE1)

// isName reports whether a word has a capital that its place does not explain.
func (w word) isName(text string) bool {
	letters := w.In(text)
	if w.opens {
		_, size := utf8.DecodeRuneInString(letters)
		letters = letters[size:]
	}
	return len(w.In(text)) > 1 && hasCapital(letters)
}

// isInitial reports whether a word is one capital and a full stop.
func (w word) isInitial(text string) bool {
	return w.End-w.Start == 1 && hasCapital(w.In(text)) && strings.HasPrefix(text[w.End:], ".")
}
