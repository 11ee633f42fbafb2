package reading

import (
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/internal/layout"
	"glossa/policies/pack"
)

// orders are what one turn, or the system prompt, says of languages.
type orders struct {
	mentions []mention
	// cues are those of every sentence that speaks of a language, with or without a name.
	cues pack.Cue
	// translates is set if a sentence orders a translation, and several if one orders more than one language.
	translates, several bool
}

// readOrders adds the mentions of a message, but for those in its material.
func (s *session) readOrders(o *orders, message int) {
	for part, text := range s.layout.Message(message) {
		places := s.placesOf(text.Pieces)
		toTranslate := false
		for i := range text.Pieces {
			piece := &text.Pieces[i]
			if places[i] == material || toTranslate && !piece.StartsLine {
				continue
			}
			l := line{text: settingOrLine(&text, i), piece: piece, message: message, place: places[i]}
			if _, hasCode := findCode(l.text); !hasCode && !s.termSieve.Passes(l.text) {
				continue
			}
			l.isTemplate = s.isMostlyTemplate(message, part, piece)
			if l.isTemplate && l.place == trailing {
				l.place = unmarked
			}
			first := len(o.mentions)
			s.readLine(o, &l)
			toTranslate = piece.Kind == layout.Label && slices.ContainsFunc(o.mentions[first:], translatesInto)
		}
	}
}

// A line is the text of a piece that may speak of a language.
type line struct {
	text       string
	piece      *layout.Piece
	message    int
	place      place
	isTemplate bool
}

func translatesInto(m mention) bool { return m.use == ordered && m.cues.Has(pack.Translate) }

// A value has at most longestValue bytes. Of a line, searchedEdge bytes at each end are read.
const longestValue, searchedEdge = 40, 4 << 10

// settingOrLine returns the text to read for a piece.
// A short value is read with its label or tag, as in "Language: de".
func settingOrLine(text *layout.Text, index int) string {
	piece := &text.Pieces[index]
	isValue := len(piece.Text) <= longestValue && strings.Count(piece.Text, " ") < fewWords
	switch {
	case piece.Kind == layout.Enclosure || piece.Kind == layout.Skipped:
		return ""
	case piece.Kind == layout.Code && len(piece.Text) > longestValue:
		return ""
	case isValue && piece.Kind == layout.Line && index > 0 && index == max(piece.Label, piece.Enclosure)+1:
		return strings.ReplaceAll(text.Pieces[index-1].Name, "_", " ") + ": " + piece.Text
	case len(piece.Text) > 2*searchedEdge:
		return headOf(piece.Text, searchedEdge) + "\n" + tailOf(piece.Text, searchedEdge)
	}
	return piece.Text
}

func (s *session) readLine(o *orders, l *line) {
	for x := range layout.Sentences(l.text) {
		if x.Quoted && l.place != asked && l.place != introduced {
			continue
		}
		first := len(o.mentions)
		var cues pack.Cue
		o.mentions, cues = s.mentionsIn(o.mentions, x, l.message)
		for i := first; i < len(o.mentions); i++ {
			l.temper(&o.mentions[i])
		}
		if l.place == quoted || l.place == chatUser || l.mayBeDocument() && !cues.Has(verbs) {
			continue
		}
		o.cues |= cues
		isOrder := !cues.Has(pack.Negation | pack.About | pack.Withdraw | pack.Mirror | pack.Keep | pack.Regardless)
		o.translates = o.translates || isOrder && cues.Has(pack.Translate) && !cues.Has(pack.Condition)
		o.several = o.several || isOrder && cues.Has(pack.Several) && cues.Has(verbs)
	}
}

func (l *line) mayBeDocument() bool {
	return (len(l.text) > lineEdge || l.place == trailing) && !l.isTemplate
}

// temper weakens a mention by where it stands. A document says in passing what is spoken where, and written in what.
func (l *line) temper(m *mention) {
	m.fromApp = m.fromApp || l.isTemplate
	m.plain = m.plain &&
		(l.place == unmarked || l.place == asked || l.place == heading || l.place == trailing && m.fromApp)
	switch {
	case l.mayBeDocument() && !m.fromApp && m.otherWords > 0 && !m.cues.Has(verbs|pack.Polite):
		m.use, m.cues, m.otherWords = topic, 0, 2*longestRequest
	case l.mayBeDocument() && (m.weak || !m.framed && !m.fromApp):
		m.use = min(m.use, unclear)
	case m.use == ordered && (l.place == quoted || l.place == chatUser):
		m.use = unclear
	}
	if len(l.piece.Text) <= longestValue {
		m.evidence.Text = l.piece.Text // without the label that was put before it
	}
}

// mirrors reports whether the reply is to be in the user's language, or in that of a text.
// "Answer in German, whatever the user's language" says the opposite in the same words.
func (o *orders) mirrors() bool {
	return o.cues.Has(pack.Mirror|pack.Keep) && !slices.ContainsFunc(o.mentions, func(m mention) bool {
		return m.use == ordered && m.cues.Has(pack.Regardless)
	})
}

// yieldToMirror takes the force from all but plain orders where the user's language is asked for.
// Such a prompt names languages as examples.
func (o *orders) yieldToMirror() {
	if !o.mirrors() {
		return
	}
	o.several = false
	for i := range o.mentions {
		if m := &o.mentions[i]; m.use == ordered && !m.plain {
			m.use = unclear
		}
	}
}

// fallback returns the language for those whom a list leaves out: "We serve Thai and Lao. Otherwise, use English".
// It is nil if there is no list, or the user's language is on it.
func (o *orders) fallback(own detect.Language) (found *mention) {
	for i := range o.mentions {
		m := &o.mentions[i]
		if sameSpeech(m.Language, own) {
			return nil
		}
		// "If they write in Thai, use Thai" is for speakers of Thai alone.
		repeats := i > 0 && o.mentions[i-1].Language == m.Language && o.mentions[i-1].sentence == m.sentence
		if m.use == conditional && !repeats {
			found = m
		}
	}
	if found == nil || !slices.ContainsFunc(o.mentions, func(m mention) bool { return m.Language != found.Language }) {
		return nil
	}
	return found
}

// order returns the mention that orders a language, or nil. If there are orders for several, it says so.
func (o *orders) order() (found *mention, several bool) {
	for i := range o.mentions {
		m := &o.mentions[i]
		switch {
		case m.use != ordered:
		case found == nil, found.EitherScript && m.Language.HasTwoScripts(), found.Named == m.Named && m.plain:
			found = m
		case !found.accepts(m.Language) && !m.accepts(found.Language):
			return found, true
		}
	}
	return found, o.several
}

func (m *mention) accepts(language detect.Language) bool {
	return m.Language == language || m.EitherScript && language.HasTwoScripts()
}

// languages lists those that have one of the uses.
func (o *orders) languages(uses ...use) (languages []detect.Language) {
	for _, m := range o.mentions {
		if slices.Contains(uses, m.use) {
			languages = with(languages, m.Language)
		}
	}
	return languages
}

// contests reports whether anything here could ask for another language than the given one, or refuses it.
func (o *orders) contests(language detect.Language) bool {
	return o.several || slices.ContainsFunc(o.mentions, func(m mention) bool {
		if sameSpeech(m.Language, language) {
			return m.use == refused
		}
		return m.use >= part
	})
}

// disown takes the force from orders that are not in the user's language. Those in English may be the app's.
// The others are more likely a document's, unless they say nothing else.
func (o *orders) disown(own, context detect.Language) {
	for i := range o.mentions {
		m := &o.mentions[i]
		if alike(m.speaker, own) || own == detect.Unknown || m.fromApp {
			continue
		}
		m.plain = false
		if m.weak || m.speaker != detect.English && (m.otherWords > 1 || m.speaker == context) {
			m.use, m.cues = min(m.use, unclear), 0
		}
	}
}

// teaches reports whether a language other than the user's is being taught or practised.
func (o *orders) teaches(own detect.Language) bool {
	return slices.ContainsFunc(o.mentions, func(m mention) bool {
		isLesson := m.cues.Has(pack.Tutoring) && !m.cues.Has(pack.Translate) && m.otherWords <= longestRequest
		return isLesson && !sameSpeech(m.Language, own)
	})
}
