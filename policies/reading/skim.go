package reading

import (
	"slices"

	"glossa/internal/detect"
	"glossa/policies/internal/layout"
	"glossa/policies/template"
)

// Most long turns show their language in two or three sentences, and most answers are in that language. So such a
// turn is only skimmed. If the answer is in another language, Tolerates reads the turn in full before it objects.

// skim collects the few sentences that settle a long turn. It reports false, and collects none, if they do not.
func (s *session) skim(t *turn) bool {
	texts := s.layout.Message(t.last)
	if s.thorough || t.first != t.last || len(texts) != 1 || len(texts[0].Source) <= 2*lineEdge {
		return false
	}
	pieces := texts[0].Pieces
	places := s.placesOf(pieces)
	end := len(pieces) - 1
	if end > 0 && pieces[end].Kind == layout.Label {
		end-- // "Answer:"
	}
	if end < 0 || pieces[end].Kind != layout.Line {
		return false
	}
	k := skimmer{session: s, message: t.last, pieces: pieces[:end+1], places: places}
	if !k.questionOnDocuments() && !k.plainText() {
		s.sentences = s.sentences[:0]
		return false
	}
	t.fromApp = slices.ContainsFunc(s.template, func(span template.Span) bool { return span.Message == t.last })
	s.skimmed = true
	return true
}

// A skimmer picks sentences from the pieces of a turn, of which the last is a line.
type skimmer struct {
	*session
	message int
	pieces  []layout.Piece
	places  []place
}

// questionOnDocuments settles a turn that ends in a labelled question, as in "Context: ... Question: Wie geht das?".
// One sentence stands for the documents.
func (k *skimmer) questionOnDocuments() bool {
	end := len(k.pieces) - 1
	longest := k.longestLine(0, end)
	if longest < 0 || k.places[end] != asked || k.places[end-1] != heading {
		return false
	}
	isDocument := k.places[longest] == material || k.places[longest] == trailing
	if !isDocument || !k.addOpening(longest) || !k.sentences[0].sure() {
		return false
	}
	k.add(end, k.varying(end))
	closing := &k.sentences[len(k.sentences)-1]
	return closing.place == asked && closing.lead == fullLead && closing.language != detect.Unknown
}

// plainText settles a turn whose text, after any template, has no labels and is surely in one language at its start,
// its longest line and its end. English does not count, since it may be an app's, around a few words of the user's.
func (k *skimmer) plainText() bool {
	start, end := 0, len(k.pieces)-1
	for start < end && k.covered(start) == len(k.pieces[start].Text) {
		start++
	}
	for i := start; i <= end; i++ {
		if k.pieces[i].Kind != layout.Line || k.covered(i) > 0 {
			return false
		}
	}
	k.sentences = k.sentences[:0]
	if !k.addOpening(start) || k.sentences[0].language == detect.English {
		return false
	}
	if longest := k.longestLine(start+1, end); longest > 0 {
		k.addOpening(longest)
	}
	tail := tailOf(k.pieces[end].Text, lineEdge)
	sure := guess{k.sentences[0].language, fullLead}
	return k.add(end, tail[layout.LastSentence(tail):]) &&
		!slices.ContainsFunc(k.sentences, func(x sentence) bool { return x.guess != sure })
}

// covered returns how many bytes of a piece are template.
func (k *skimmer) covered(index int) (size int) {
	piece := &k.pieces[index]
	for _, span := range k.template {
		if span.Message == k.message {
			size += max(0, min(span.End, piece.End)-max(span.Start, piece.Start))
		}
	}
	return size
}

func (k *skimmer) varying(index int) string { return k.withoutTemplate(k.message, 0, &k.pieces[index]) }

// longestLine returns the index of the longest line between two pieces, or -1.
func (k *skimmer) longestLine(from, to int) int {
	longest := -1
	for i := from; i < to; i++ {
		if k.pieces[i].Kind == layout.Line && (longest < 0 || len(k.pieces[i].Text) > len(k.pieces[longest].Text)) {
			longest = i
		}
	}
	return longest
}

func (k *skimmer) addOpening(index int) bool {
	head := headOf(k.varying(index), lineEdge)
	return k.add(index, head[:layout.SentenceEnd(head)])
}

// add collects a part of a piece's text, and reports whether it has a sentence.
func (k *skimmer) add(index int, text string) bool {
	piece := &k.pieces[index]
	x := sentence{message: k.message, place: k.places[index], field: max(piece.Label, piece.Enclosure)}
	return k.addEnds(x, text)
}
