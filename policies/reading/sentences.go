package reading

import (
	"slices"
	"strings"
	"unicode"

	"glossa/internal/detect"
	"glossa/policies/internal/layout"
	"glossa/policies/pack"
)

// A sentence is one that may hold the user's own words.
type sentence struct {
	layout.Sentence
	guess
	message int
	place   place
	// field is the index of the label or enclosure that it stands under.
	field int
	// size is how many bytes it stands for, unread neighbours included.
	size int
	// leadsIn is set if it ends in a colon.
	leadsIn bool
	// cues are found only when they are needed.
	cues pack.Cue
}

// asks reports a question, with or without its mark.
func (x *sentence) asks() bool {
	return x.IsQuestion() || x.cues.Has(pack.Asks) && !x.cues.Has(pack.Polite)
}

// isUsers reports words that are hardly a document's: they ask something, or a label says that the user wrote them.
func (x *sentence) isUsers() bool { return x.place.holdsUser() || x.asks() }

const (
	// edgePieces is how many pieces are read at each end of a text, where people put their own words.
	edgePieces = 3
	// lineEdge is how many bytes are read at each end of a long line.
	lineEdge = 240
	// mostSentences bounds what is read between the ends of a turn.
	mostSentences = 32
)

// collect adds the sentences of a message that may be the user's, and reports whether a template covers some of it.
func (s *session) collect(message int) (templated bool) {
	for part, text := range s.layout.Message(message) {
		places := s.placesOf(text.Pieces)
		wasRead := false
		for i := range text.Pieces {
			piece := &text.Pieces[i]
			if piece.Kind != layout.Line && piece.Kind != layout.Label || places[i] == heading {
				wasRead = false
				continue
			}
			varying := s.withoutTemplate(message, part, piece)
			templated = templated || varying != piece.Text
			atEdge := i < edgePieces || i >= len(text.Pieces)-edgePieces
			standsOut := !wasRead || places[i] != places[i-1] || layout.Sentence{Prose: varying}.IsQuestion()
			if !atEdge && (!standsOut || len(s.sentences) >= mostSentences) {
				continue
			}
			x := sentence{message: message, place: places[i], field: max(piece.Label, piece.Enclosure)}
			if varying != piece.Text && x.place == unmarked {
				x.place = introduced // it fills a slot in a sentence of the template
			}
			x.leadsIn = piece.Kind == layout.Label
			wasRead = s.addEnds(x, varying)
		}
	}
	return templated
}

// addEnds adds a line's first and last sentences, its questions and its quotations. It reports whether there were any.
func (s *session) addEnds(x sentence, line string) bool {
	first, size := len(s.sentences), len(strings.TrimSpace(line))
	if len(line) > 2*lineEdge {
		line = headOf(line, lineEdge) + "\n" + tailOf(line, lineEdge)
	}
	for found := range layout.Sentences(line) {
		last := len(s.sentences) - 1
		if last > first && !found.Quoted && !s.sentences[last].IsQuestion() {
			s.sentences = s.sentences[:last]
		}
		added := x
		added.Sentence = found
		if found.Quoted && x.place == unmarked {
			added.place = quoted
		}
		s.sentences = append(s.sentences, added)
	}
	added := s.sentences[first:]
	for i := range added {
		added[i].guess = s.identify(added[i].Prose)
		added[i].size = len(added[i].Text)
		if !added[i].IsQuestion() && !added[i].Quoted {
			added[i].size = max(added[i].size, size/len(added))
		}
	}
	return len(added) > 0
}

// withoutTemplate returns a piece's text with the letters of the app's template blanked out.
func (s *session) withoutTemplate(message, part int, piece *layout.Piece) string {
	text := piece.Text
	if len(text) != piece.End-piece.Start {
		return text // it was decoded, so the offsets do not apply
	}
	var kept strings.Builder
	from := 0
	for _, span := range s.template {
		start := max(from, span.Start-piece.Start)
		end := min(len(text), span.End-piece.Start)
		if span.Message != message || span.Part != part || start >= end {
			continue
		}
		if end-start == len(text) {
			return ""
		}
		kept.Grow(len(text) - from)
		kept.WriteString(text[from:start])
		kept.WriteString(strings.Map(blankLetter, text[start:end]))
		from = end
	}
	if from == 0 {
		return text
	}
	kept.WriteString(text[from:])
	return kept.String()
}

// isMostlyTemplate allows for a slot, as in "Give the answer in {language}".
func (s *session) isMostlyTemplate(message, part int, piece *layout.Piece) bool {
	varying := s.withoutTemplate(message, part, piece)
	return varying != piece.Text && 2*(len(varying)-strings.Count(varying, " ")) < len(piece.Text)
}

func blankLetter(r rune) rune {
	if detect.ScriptOf(r) != detect.None || unicode.IsLetter(r) || unicode.IsMark(r) { // the first is the quickest
		return ' '
	}
	return r
}

// noteCues finds the cues of every sentence outside the material.
func (s *session) noteCues() {
	for i := range s.sentences {
		x := &s.sentences[i]
		if x.place != material {
			x.cues = s.findCues(x.language, s.fold(headOf(x.Prose, longestSample)))
		}
	}
}

// isOneLanguage reports whether all the sentences that show a language show the same.
func (s *session) isOneLanguage() bool {
	first := slices.IndexFunc(s.sentences, func(x sentence) bool { return x.sure() })
	return !slices.ContainsFunc(s.sentences, func(x sentence) bool {
		return x.sure() && !sameSpeech(x.language, s.sentences[first].language)
	})
}
