package template

import (
	"encoding/binary"
	"encoding/hex"

	"glossa/internal/wire"
)

// idBytes is the size of an id, which is written in hexadecimal after a letter, so that YAML never takes it
// for a number.
const idBytes = 6

// openingClauses is the most clauses of a text that enter an id.
const openingClauses = 32

// name hashes the opening of a message's template, or returns 0. It stops at the first place where a value
// stands or is announced, once it has a phrase. Whether a later clause recurs depends on the traffic so far,
// as with a user's name or a popular document, and the id must not. Clauses with numbers may hold a date.
func (s *session) name(message []part) uint64 {
	var hash, fallback uint64
	letters := 0
	for _, p := range message {
		for i := p.from; i < min(p.to, p.from+openingClauses); i++ {
			c, state := &s.clauses[i], &s.states[i]
			switch {
			case i == p.from && state.prefix >= longEdge && p.role == wire.User:
				// The rest of this sentence is a clause of its own only if the value ends in a mark.
				return mix(hash, state.edge)
			case state.kind == fixed && !c.hasDigit:
				hash = mix(hash, c.hash)
				letters += int(c.letters)
			case fallback != 0:
			case state.kind == fixed:
				fallback = c.hash
			default:
				fallback = state.edge
			}
			if letters >= phraseLetters && (c.opens || state.kind != fixed && !c.hasDigit) {
				return hash
			}
		}
	}
	if letters < phraseLetters && fallback != 0 {
		return mix(hash, fallback)
	}
	return hash
}

func formatID(id uint64) string {
	if id == 0 {
		return ""
	}
	var bytes [8]byte
	binary.BigEndian.PutUint64(bytes[:], id)
	return "t" + hex.EncodeToString(bytes[:idBytes])
}
