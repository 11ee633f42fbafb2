package reading

import (
	"unicode/utf8"

	"glossa/internal/prose"
	"glossa/policies/internal/layout"
	"glossa/policies/pack"
)

// A place says whose words a piece holds, going by its label or tag alone.
type place uint8

const (
	unmarked   place = iota
	asked            // under a label such as "Question:", or in a tag such as <query>
	chatUser         // a user's turn in a chat that the prompt holds
	introduced       // after a sentence such as "The customer's question was:"
	quoted           // in quotation marks or a plain fence
	trailing         // in a later line under a material label, whose end nothing marks
	material         // a document, a tool's output, or an assistant's turn in a chat
	heading          // the label itself
)

// holdsUser reports a place that is marked as holding a user's words.
func (p place) holdsUser() bool { return p == asked || p == chatUser || p == introduced }

// longestLabel is the most words in a label, but for those that say what it labels.
const longestLabel = 1

// placesOf returns the place of each piece. The next call overwrites them.
func (s *session) placesOf(pieces []layout.Piece) []place {
	// The second half holds the place that each label or enclosure gives to what it heads.
	s.places = append(s.places[:0], make([]place, 2*len(pieces))...)
	places, gives := s.places[:len(pieces)], s.places[len(pieces):]
	for i := range pieces {
		piece := &pieces[i]
		places[i] = inheritedPlace(pieces, gives, i)
		gives[i] = places[i]
		if places[i] == material && piece.Label == layout.None && piece.Enclosure != layout.None {
			continue
		}
		if piece.Kind != layout.Label && piece.Kind != layout.Enclosure {
			continue
		}
		named := s.labels.Get(piece.Name, s.readLabel)
		switch {
		case named.isBare:
			places[i], gives[i] = heading, named.gives
		case piece.Kind == layout.Enclosure:
			if piece.Name == "" && places[i] == unmarked {
				gives[i] = quoted
			}
		case places[i] == unmarked || places[i] == trailing && named.gives != unmarked:
			gives[i] = named.gives
		}
	}
	return places
}

// inheritedPlace returns the place that a piece gets from its label, or else from its enclosure.
func inheritedPlace(pieces []layout.Piece, gives []place, index int) place {
	piece, outer := &pieces[index], unmarked
	if piece.Enclosure != layout.None {
		outer = gives[piece.Enclosure]
	}
	if piece.Label == layout.None || outer == material {
		return outer
	}
	given, first := gives[piece.Label], piece.Label+1
	switch {
	case given == material && index > first && piece.StartsLine:
		return trailing
	case given == material, given == trailing:
		return given
	case given != unmarked && (index == first || !piece.StartsLine):
		return given
	case index == first && piece.Kind == layout.Line && startsWithQuotation(piece.Text):
		return introduced
	}
	return outer
}

func startsWithQuotation(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return prose.IsQuoteMark(first)
}

// A label is what the words of a label or a tag say.
type label struct {
	// gives is the place of what it heads, and isBare is set if it says little else.
	gives  place
	isBare bool
}

func (s *session) readLabel(name string) label {
	words := s.fold(name)
	var all, last pack.Cue
	covered, others := 0, 0
	s.cues = s.labelFinder.Find(s.cues[:0], words)
	for _, match := range s.cues {
		others += countWords(words[min(covered, match.Start):match.Start])
		if match.End > covered {
			last = match.Value
			all |= match.Value
		}
		covered = max(covered, match.End)
	}
	others += countWords(words[covered:])
	isBare := all != 0 && others <= longestLabel
	switch {
	case isBare && (all.Has(pack.MaterialLabel) || last == pack.AssistantLabel):
		return label{material, true}
	case isBare && last == pack.UserLabel:
		return label{chatUser, true}
	case isBare:
		return label{asked, true}
	case last == pack.MaterialLabel:
		return label{trailing, false}
	case last.Has(pack.QuestionLabel|pack.UserLabel) && !all.Has(pack.MaterialLabel):
		return label{introduced, false}
	}
	return label{unmarked, false}
}
