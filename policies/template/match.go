// Package template learns which text of a request is the app's own: what recurs across different
// conversations. What varies is the user's words and their material.
package template

import (
	"cmp"
	"slices"

	"glossa/internal/wire"
)

// A Span is a stretch of template text. Start and End are byte offsets in the decoded text of a part.
type Span struct{ Message, Part, Start, End int }

// Text returns the span's text in the conversation that it was found in.
func (s Span) Text(c *wire.Conversation) string {
	return c.Messages[s.Message].Parts[s.Part].String()[s.Start:s.End]
}

// A Match is what is known of a request's template. The zero Match means that nothing is.
type Match struct {
	// ID names the template. It is the same on every replica and after a restart.
	ID string
	// Spans are sorted, do not overlap, and do not cut a word. They cover the system messages, and the
	// first and the last few turns in the user's role. Callers must not change them.
	Spans []Span
}

// A survey measures the template text of some parts, in letters.
type survey struct {
	fixed, varying int
	// level is the count of the first template text. opens is set if a value is announced, by the first words
	// or by more than a scrap.
	level uint16
	opens bool
}

func (s *session) survey(parts []part) (found survey) {
	for _, p := range parts {
		for i := p.from; i < p.to; i++ {
			c, state := &s.clauses[i], &s.states[i]
			if state.kind == varying {
				edges := min(int(state.prefix+state.suffix), int(c.letters))
				found.fixed, found.varying = found.fixed+edges, found.varying+int(c.letters)-edges
				found.level = cmp.Or(found.level, state.edgeCount)
				continue
			}
			found.fixed += int(c.letters)
			found.level = cmp.Or(found.level, state.count)
			found.opens = found.opens || c.opens && (i == p.from || found.fixed >= sentenceLetters)
		}
	}
	return found
}

// match gathers the spans, and derives the id from the system prompt and the first turn, which stay the same
// all through a conversation. If those have no template, the last turn that has one gives the id.
func (s *session) match() Match {
	s.spans = s.spans[:0]
	var system survey
	var id, laterID uint64
	for rest := s.parts; len(rest) > 0; {
		message := leadingMessage(rest)
		rest = rest[len(message):]
		found := s.survey(message)
		if message[0].role == wire.System {
			system.level = cmp.Or(system.level, found.level)
			system.varying += found.varying
		} else if !s.isAppText(message, found, system) {
			continue
		}
		for i := range message {
			s.addSpans(&message[i])
		}
		name := s.name(message)
		switch {
		case name == 0:
		case message[0].turn == 0:
			id = mix(id, name)
		default:
			laterID = name
		}
	}
	id = cmp.Or(id, laterID)
	if id == 0 && len(s.spans) == 0 {
		return Match{}
	}
	return Match{ID: formatID(id), Spans: slices.Clone(s.spans)}
}

func leadingMessage(parts []part) []part {
	end := 1
	for end < len(parts) && parts[end].message == parts[0].message {
		end++
	}
	return parts[:end]
}

// isAppText reports whether what recurs in a user turn is an app's, and not something that many users say.
func (s *session) isAppText(turn []part, found, system survey) bool {
	everyTime := system.level > 0 && !rarer(found.level, system.level)
	switch {
	case found.varying > 0: // a wrapper
		often := manyValues*int(found.level) > int(system.level)
		return found.opens || found.fixed >= 3*phraseLetters || often && found.fixed >= phraseLetters ||
			everyTime && found.fixed >= sentenceLetters
	case found.opens && found.fixed >= questionLetters:
		return true
	case turn[0].turn > 0: // a nudge
		return turn[0].recurs && found.fixed >= sentenceLetters
	}
	// The turn is constant, so the user's words must stand elsewhere: in the system prompt, or after examples.
	return everyTime && (len(s.turns) > 1 || system.varying >= sentenceLetters)
}

func (s *session) addSpans(p *part) {
	whole := true
	for i := p.from; i < p.to; i++ {
		c, state := s.clauses[i], &s.states[i]
		if i == p.from {
			c.start = 0
		}
		if state.kind != varying {
			s.addSpan(p, c.start, c.next)
			continue
		}
		whole = false
		if state.prefix > 0 {
			s.addSpan(p, c.start, s.clauses[i].start+state.prefix)
		}
		if state.suffix > 0 {
			s.addSpan(p, c.end-state.suffix, c.next)
		}
	}
	if rest := s.clauses[p.to-1].next; p.knownEnd > rest {
		s.addSpan(p, rest, p.knownEnd)
	}
	if whole {
		s.keep(p)
	}
}

func (s *session) addSpan(p *part, start, end int32) {
	if n := len(s.spans); n > 0 {
		last := &s.spans[n-1]
		if last.Message == p.message && last.Part == p.index && last.End == int(start) {
			last.End = int(end)
			return
		}
	}
	s.spans = append(s.spans, Span{p.message, p.index, int(start), int(end)})
}
