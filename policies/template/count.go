package template

import (
	"math"

	"glossa/internal/wire"
)

// count adds the request to the table, and fills in the states.
func (s *session) count() {
	s.states = append(s.states[:0], make([]state, len(s.clauses))...)
	s.allText, s.hasEdges = 0, false
	if len(s.parts) == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.conversation = s.identify()
	s.table.clock++
	app := s.findAnchor()
	for i := range s.parts {
		s.countClauses(&s.parts[i], app)
	}
	s.anchored = s.isApps(app)
	s.settled = s.anchored && app.count >= settledCount
	s.chooseTallies()
	for i := range s.parts {
		s.findValues(&s.parts[i])
		s.countEdges(&s.parts[i])
	}
	s.remember()
}

// An anchor is a clause at one end of a request that other conversations had there too. It stands for the app, so
// that a question or a document which many apps are sent is still seen to be rare in each. The zero value is none.
type anchor struct {
	key    uint64
	part   *part
	clause int
	// count is of the other conversations that have had it.
	count uint16
}

func (s *session) findAnchor() (found anchor) {
	ends := [...]anchor{
		{key: lastSeed, part: &s.parts[len(s.parts)-1], clause: len(s.clauses) - 1},
		{key: firstSeed, part: &s.parts[0]},
	}
	for _, end := range ends {
		end.key = s.key(end.key, s.clauses[end.clause].hash)
		end.count = s.table.count(end.key, s.conversation).count - 1
		isQuestion := s.clauses[end.clause].asks && end.part.role == wire.User
		if end.count > 0 && !isQuestion && (end.count >= s.table.needed-1 || end.count >= found.count) {
			found = end
		}
	}
	return found
}

func (s *session) countClauses(p *part, app anchor) {
	var overall, inApp row
	var unkept entry
	var whole uint64
	for i := p.from; i < p.to; i++ {
		key := s.key(p.seed(), s.clauses[i].hash)
		e, first := s.table.claim(key)
		if first {
			s.allText += uint64(e.tag)
		}
		s.states[i].overall = overall.add(s.table, e, s.conversation)
		switch {
		case app.count >= settledCount && e.count == 1: // most new text never returns, so it gets no second entry yet
			s.states[i].inApp = inApp.add(s.table, &unkept, s.conversation)
			unkept = entry{}
		case app.count > 0:
			e, _ = s.table.claim(mix(app.key, key))
			s.states[i].inApp = inApp.add(s.table, e, s.conversation)
		}
		whole = mix(whole, key)
	}
	if p.role == wire.User && p.turn > 0 {
		p.recurs = s.table.recurs(s.table.count(s.key(laterTurnSeed, whole), s.conversation))
	}
}

// A row counts the clauses of a text in their order, and notes which had a new one beside them.
type row struct {
	previous      *entry
	previousIsNew bool
}

func (r *row) add(t *table, e *entry, c conversation) tally {
	isNew := e.count == 0
	t.add(e, c)
	if r.previous != nil && isNew {
		r.previous.newAfter = min(r.previous.newAfter, math.MaxUint8-1) + 1
	}
	if r.previousIsNew {
		e.newBefore = min(e.newBefore, math.MaxUint8-1) + 1
	}
	r.previous, r.previousIsNew = e, isNew
	return e.tally
}

// isApps reports whether the anchor has been learnt, and is no popular value of the text that always comes with it.
func (s *session) isApps(app anchor) bool {
	if app.count == 0 || s.states[app.clause].inApp.count < s.table.needed-1 {
		return false
	}
	level := s.states[app.clause].inApp.count
	for i := app.part.from; i < app.part.to; i++ {
		state := &s.states[i]
		state.tally = state.overall
		state.recurs = !rarer(state.inApp.count, level)
	}
	s.anchored = true
	s.findValues(app.part)
	return s.states[app.clause].kind == fixed
}

func (s *session) chooseTallies() {
	for i := range s.states {
		state := &s.states[i]
		state.tally, state.kind = state.overall, varying
		if s.anchored { // counting began with the anchor's second conversation
			state.tally = state.inApp
			state.count = min(state.inApp.count, state.overall.count-1) + 1
		}
		state.recurs = state.count >= s.table.needed
	}
}
