package reading

import (
	"hash/maphash"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/memo"
	"glossa/internal/wire"
	"glossa/policies/internal/layout"
	"glossa/policies/pack"
)

// A prompt is what the system messages say. It holds none of their text, and is not changed once it is made.
type prompt struct {
	orders
	// quotes holds where the sentence of each mention stands in its message's text.
	quotes []span
	// language is that of the prompt's longest line.
	language detect.Language
	// questions counts the fields that may hold a user's words.
	questions int
}

var noPrompt prompt

// readSystem returns what the system messages say. A known prompt is not read again.
func (s *session) readSystem() *prompt {
	key, found := s.systemKey()
	if !found {
		return &noPrompt
	}
	return s.prompts.ByKey(key, s.readPrompt)
}

func (s *session) readPrompt() *prompt {
	p := &prompt{}
	for index := range s.messages {
		if s.messages[index].Role == wire.System {
			s.readOrders(&p.orders, index)
			s.survey(p, index)
		}
	}
	s.mentionsRead = 0 // the rest of the reading must not depend on whether the prompt was known
	for i := range p.mentions {
		m := &p.mentions[i]
		m.asRule()
		if m.use == unclear && followsList(p.mentions, i) {
			m.use = conditional
		}
		start := strings.Index(s.messages[m.evidence.Message].Text(), m.evidence.Text)
		p.quotes = append(p.quotes, span{start, start + len(m.evidence.Text)})
		m.evidence.Text = ""
	}
	return p
}

func (s *session) systemKey() (key uint64, found bool) {
	hash := memo.NewHash()
	for index := range s.messages {
		if s.messages[index].Role != wire.System {
			continue
		}
		found = true
		for i := range s.messages[index].Parts {
			maphash.WriteComparable(&hash, index)
			_, _ = hash.Write(s.messages[index].Parts[i].Raw())
		}
	}
	for _, span := range s.template { // it says which lines are no document
		if s.messages[span.Message].Role == wire.System {
			maphash.WriteComparable(&hash, span)
		}
	}
	return hash.Sum64(), found
}

// survey notes a system message's language, and its fields for a user's words.
func (s *session) survey(p *prompt, index int) {
	longest := ""
	for _, text := range s.layout.Message(index) {
		places := s.placesOf(text.Pieces)
		for i, piece := range text.Pieces {
			isQuestion := places[i].holdsUser()
			isLabelled := piece.Kind == layout.Line && !piece.StartsLine &&
				layout.Sentence{Prose: piece.Text}.IsQuestion()
			if isLabelled || isQuestion && (i == 0 || places[i-1] != places[i]) {
				p.questions++
			}
			if piece.Kind == layout.Line && len(piece.Text) > len(longest) {
				longest = piece.Text
			}
		}
	}
	if found := s.identify(longest); found.sure() && len(longest) > lineEdge/2 {
		p.language = found.language
	}
}

// asRule allows for a system prompt's being about the model throughout. A bare "in German" is a rule there,
// but an order to write something may be about one of many things that the model writes.
func (m *mention) asRule() {
	if m.use == unclear && m.cues&hedges == 0 && m.otherWords <= 1 {
		m.use = ordered
	}
	if m.use == unclear && m.cues&hedges == 0 && m.describes {
		m.use, m.weak = ordered, true
	}
	m.plain = m.plain && m.otherWords <= briefRequest && (!m.cues.Has(pack.Write) || m.cues.Has(pack.Reply))
}

// followsList reports a mention that comes after a sentence with a list of languages, as a fallback does:
// "We speak Thai and Lao. All others get their answer in English."
func followsList(mentions []mention, index int) bool {
	if index < 2 {
		return false
	}
	a, b := &mentions[index-2], &mentions[index-1]
	return a.sentence == b.sentence && a.Language != b.Language && b.sentence != mentions[index].sentence
}

// evidenceOf returns the sentence of one of a prompt's mentions.
func (s *session) evidenceOf(p *prompt, m *mention) Evidence {
	for i, at := range p.quotes {
		if &p.mentions[i] == m && at.start >= 0 {
			return Evidence{m.evidence.Message, s.messages[m.evidence.Message].Text()[at.start:at.end]}
		}
	}
	return Evidence{}
}
