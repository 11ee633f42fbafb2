package prompt

import (
	"slices"
	"strings"
	"unicode"
)

// A template is a wording made ready for matching.
type template struct {
	// literals has one entry more than slots. The first and the last may be empty.
	literals []literal
	slots    []string
	// lead and trail are the white space around the wording, which is in no literal.
	lead, trail string
	// rigid is set when only a line break parts two slots, so that white space cannot be ignored.
	rigid bool
}

// A fit says in how many ways a text can be split into a template's literals and slots.
type fit uint8

const (
	noFit fit = iota
	oneFit
	manyFits
)

// usualLiterals is room for the literals of nearly any wording, so that matching needs no heap.
const usualLiterals = 8

func newTemplate(wording *Wording) template {
	texts, slots := wording.Split()
	t, last := template{slots: slots}, len(slots)
	opening := strings.TrimLeftFunc(texts[0], unicode.IsSpace)
	t.lead = strings.TrimSuffix(texts[0], opening)
	texts[0] = opening
	closing := strings.TrimRightFunc(texts[last], unicode.IsSpace)
	t.trail, texts[last] = texts[last][len(closing):], closing
	for i, text := range texts {
		t.literals = append(t.literals, newLiteral(text))
		t.rigid = t.rigid || (i > 0 && i < last && t.literals[i].core == "")
	}
	return t
}

func (t *template) opening() *literal { return &t.literals[0] }
func (t *template) closing() *literal { return &t.literals[len(t.slots)] }

// match returns the slots' values if there is one way to split the text. A request that follows the
// wording to the byte gives its values to the byte, with any padding at their edges.
func (t *template) match(text string) (map[string]string, fit) {
	var room [usualLiterals]span
	places := slices.Grow(room[:0], len(t.literals))[:len(t.literals)]
	trimmed := t.trim(text)
	exact := t.place(trimmed, strictness{exact: true}, places)
	if exact == oneFit {
		return t.values(func(i int) string { return trimmed[places[i].end:places[i+1].start] })
	}
	if exact == manyFits || t.rigid {
		return nil, exact
	}
	if fit := t.placeLoosely(text, places); fit != oneFit {
		return nil, fit
	}
	keepQuotes := t.dropsQuotes(text, places)
	return t.values(func(i int) string {
		gap := text[places[i].end:places[i+1].start]
		if keepQuotes {
			return trimSpace(gap)
		}
		return unwrap(gap, t.literals[i].after.quotes, t.literals[i+1].before.quotes)
	})
}

// trim removes the white space around text, except what may belong to a slot at its edge.
func (t *template) trim(text string) string {
	if t.opening().exact == "" {
		text = strings.TrimPrefix(text, t.lead)
	} else {
		text = strings.TrimLeftFunc(text, unicode.IsSpace)
	}
	if t.closing().exact == "" {
		return strings.TrimSuffix(text, t.trail)
	}
	return strings.TrimRightFunc(text, unicode.IsSpace)
}

// placeLoosely ignores padding. If a value then seems to repeat a literal, the right place is the
// only one that has the wording's quotation marks, or the only one that also has its line breaks.
func (t *template) placeLoosely(text string, places []span) fit {
	if fit := t.place(text, strictness{}, places); fit != manyFits {
		return fit
	}
	for _, wanted := range [...]marks{quoted, lineBreak, quoted | lineBreak} {
		if t.place(text, strictness{marks: wanted}, places) == oneFit {
			return oneFit
		}
	}
	return manyFits
}

// place puts each literal as far left as it goes. That split is the only one unless some literal
// could move right without passing the next, so two passes over the text decide.
func (t *template) place(text string, r strictness, places []span) fit {
	last := len(t.slots)
	opening, ok := t.opening().opens(text, r)
	if !ok {
		return noFit
	}
	closing, ok := t.closing().closes(text, r)
	if !ok || (last == 0 && closing != opening) || (last > 0 && closing.start < opening.end) {
		return noFit
	}
	places[0], places[last] = opening, closing
	for i := 1; i < last; i++ {
		places[i], ok = t.literals[i].find(text, span{places[i-1].end, closing.start}, r)
		if !ok {
			return noFit
		}
	}
	for i := 1; i < last; i++ {
		if _, again := t.literals[i].find(text, span{places[i].start + 1, places[i+1].start}, r); again {
			return manyFits
		}
	}
	return oneFit
}

// dropsQuotes reports whether the request leaves out quotation marks of the wording. Those beside
// a slot may then be the user's.
func (t *template) dropsQuotes(text string, places []span) bool {
	for i := range t.literals {
		if want := t.literals[i].coreQuotes; want > 0 && countQuotes(text[places[i].start:places[i].end]) < want {
			return true
		}
	}
	return false
}

// values refuses a text in which a repeated slot has two values, since a swap would lose one.
func (t *template) values(valueAt func(int) string) (map[string]string, fit) {
	values := make(map[string]string, len(t.slots))
	for i, slot := range t.slots {
		value := valueAt(i)
		if earlier, seen := values[slot]; seen && earlier != value {
			return nil, noFit
		}
		values[slot] = value
	}
	return values, oneFit
}
