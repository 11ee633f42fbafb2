// Package detect tells which of 76 languages a text is in, from one embedded table of letter n-grams.
// docs/contributing.md has the method, and docs/measurements.md the figures.
package detect

import "unicode/utf8"

const (
	// firstPiece is the bytes that Detect reads before it first considers stopping.
	// Each later piece is half as long again.
	firstPiece = 40
	// A lead is safe at safeNats, plus natsPerUnreadByte so that an opening line does not speak for a long text.
	safeNats          = 12
	natsPerUnreadByte = 0.03
	// maxUnread bounds that addition, and with it the cost of a long text in one language.
	maxUnread = 16 << 10
	// probes is the number of places at which the unread text is checked for another script.
	probes = 6
)

// Detect guesses the language of a whole text. It is Unknown only if no letter is in a supported script.
// It stops reading once the lead is safe, so a text that changes language within one script may go by its start.
func Detect(text string) Guess {
	var s Scorer
	for piece := firstPiece; len(text) > piece+piece/4; piece += piece / 2 {
		s.Add(text[:piece])
		text = text[piece:]
		if s.leadIsSafe(text) {
			return s.Best()
		}
	}
	s.Add(text)
	s.endWord()
	return s.Best()
}

func (s *Scorer) leadIsSafe(unread string) bool {
	script, _ := s.mainScript()
	if script == None {
		return false
	}
	needed := safeNats + natsPerUnreadByte*float64(min(len(unread), maxUnread))
	return s.Margin(s.leader(script)) >= needed && staysIn(script, unread)
}

// staysIn reports whether no probe of text finds a letter from outside a group.
func staysIn(script Script, text string) bool {
	for probe := range probes {
		at := int(int64(len(text)) * int64(2*probe+1) / (2 * probes))
		for back := 1; back < utf8.UTFMax && at > 0 && !utf8.RuneStart(text[at]); back++ {
			at--
		}
		r, _ := utf8.DecodeRuneInString(text[at:])
		if found := ScriptOf(r).group(); found != None && found != script {
			return false
		}
	}
	return true
}
