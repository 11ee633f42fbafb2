package template

import "glossa/internal/wire"

// Seeds keep the kinds of key apart.
const (
	systemSeed = iota + 1
	turnSeed
	laterTurnSeed
	prefixSeed
	suffixSeed
	endingSeed
	historySeed
	ownTextSeed
)

// identify returns the conversation that the request belongs to. A request continues an earlier one if it has
// that one's last turns before its own, or all the text that was that one's alone. Any other request is a new
// conversation unless its words are the same, in the system prompt too, since the question may stand there.
func (s *session) identify() conversation {
	found := s.table.noted(s.pairKey(endingSeed, 1))
	if found == 0 { // an app may wrap only the latest turn, so that it reads otherwise as history
		found = s.table.noted(s.pairKey(historySeed, 2))
	}
	if found == 0 {
		found = s.byOwnText()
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
	if s.ownText != 0 {
		s.table.note(s.key(ownTextSeed, s.ownText), s.conversation)
	}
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

// byOwnText finds a conversation that grows inside one text, such as a raw prompt or an agent's notes.
// It tries the conversation of the last clause that only one has had.
func (s *session) byOwnText() (found conversation) {
	var sum uint64
	for p := len(s.parts) - 1; p >= 0; p-- {
		part := &s.parts[p]
		for i := part.to - 1; i >= part.from; i-- {
			key := s.key(part.seed(), s.clauses[i].hash)
			e := s.table.find(key)
			if e == nil || e.count != 1 || found != 0 && e.recent[0] != found {
				continue
			}
			found, sum = e.recent[0], sum+key
		}
	}
	if found == 0 || s.table.noted(s.key(ownTextSeed, sum)) != found {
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
