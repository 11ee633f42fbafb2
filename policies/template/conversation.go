package template

import (
	"slices"

	"glossa/internal/wire"
)

// Seeds keep the kinds of key apart.
const (
	systemSeed = iota + 1
	turnSeed
	laterTurnSeed
	prefixSeed
	suffixSeed
	endingSeed
	historySeed
	allTextSeed
	firstSeed
	lastSeed
	placeSeed
)

// identify returns the conversation that the request belongs to. A request continues an earlier one if it has
// that one's last turns before its own, or all of that one's text. Any other request is a new
// conversation unless its words are the same, in the system prompt too, since the question may stand there.
func (s *session) identify() conversation {
	found := s.table.noted(s.pairKey(endingSeed, 1))
	if found == 0 { // an app may wrap only the latest turn, so that it reads otherwise as history
		found = s.table.noted(s.pairKey(historySeed, 2))
	}
	if found == 0 {
		found = s.byText()
	}
	if found != 0 {
		return found
	}
	var hash uint64
	for i := range s.clauses {
		hash = mix(hash, s.clauses[i].hash)
	}
	return max(conversation(hash), 1)
}

// remember leaves the markers that identify looks for.
func (s *session) remember() {
	if len(s.turns) > 0 {
		s.table.note(s.pairKey(endingSeed, 0), s.conversation)
	}
	if len(s.turns) > 1 {
		s.table.note(s.pairKey(historySeed, 1), s.conversation)
	}
	s.table.note(s.key(allTextSeed, s.allText), s.conversation)
}

// pairKey stands for two user turns in a row, of which the second is so many turns before the last.
func (s *session) pairKey(seed uint64, back int) uint64 {
	var hash uint64
	last := len(s.turns) - 1 - back
	for i := max(0, last-1); i <= last; i++ {
		hash = mix(hash, s.turns[i])
	}
	return s.key(seed, hash)
}

// byText finds a conversation that grows inside one text, such as a raw prompt or an agent's notes. It tries that
// of the last clause which only one conversation has had, and asks whether all its clauses are here.
func (s *session) byText() (found conversation) {
	s.entries = s.entries[:0]
	s.table.clock++
	for _, p := range s.parts {
		for _, c := range s.clauses[p.from:p.to] {
			e := s.table.find(s.key(p.seed(), c.hash))
			if e == nil || e.used == s.table.clock {
				continue
			}
			e.used, s.entries = s.table.clock, append(s.entries, e)
			if e.count == 1 {
				found = e.recent[0]
			}
		}
	}
	var sum uint64
	for _, e := range s.entries {
		if slices.Contains(e.recent[:], found) {
			sum += uint64(e.tag)
		}
	}
	if found == 0 || s.table.noted(s.key(allTextSeed, sum)) != found {
		return 0
	}
	return found
}

// seed keeps the clauses of system prompts apart from those of turns.
func (p *part) seed() uint64 {
	if p.role == wire.System {
		return systemSeed
	}
	return turnSeed
}
