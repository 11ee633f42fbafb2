package template

import "glossa/internal/wire"

// Lengths, in letters.
const (
	// phraseLetters is the length from which words are unlikely to recur by chance.
	phraseLetters = 5 * wordLetters
	// sentenceLetters is the least that an instruction or a question takes.
	sentenceLetters = 3 * wordLetters
	// questionLetters is the length beyond which a popular value is a document, and not a user's question.
	questionLetters = 40 * wordLetters
)

// manyValues is how many different neighbours show a slot, however seldom a new one comes.
const manyValues = 8

// A state is what the table says of a clause of the request.
type state struct {
	// overall counts all the client's conversations, and inApp those that share the request's anchor.
	overall, inApp tally
	// tally is the one that decides, and recurs is set if it is enough.
	tally
	recurs bool
	kind   kind
	// prefix and suffix are the bytes of template at the two ends of a clause that is not template as a whole.
	prefix, suffix int32
	// edge is a hash of the first words of the prefix, or else of the suffix.
	edge      uint64
	edgeCount uint16
}

// seen reports whether another conversation has had the clause.
func (s state) seen() bool { return s.overall.count > 1 }

type kind uint8

const (
	// varying text is the user's, or their material. So is a short value that recurs, such as a popular question.
	varying kind = iota
	// A document recurs, but in some of a template's requests only. It is not the user's words, and no part of the id.
	document
	fixed
)

// A stretch is a row of clauses that recur about equally often.
type stretch struct {
	from, to, letters int
	first, last       tally
}

// rarer reports whether a count is clearly below another.
func rarer(count, other uint16) bool { return 4*int(count) < 3*int(other) }

// nextStretch returns the first stretch between two clauses. It is empty if there is none.
func (s *session) nextStretch(from, end int) stretch {
	for from < end && !s.states[from].recurs {
		from++
	}
	found := stretch{from: from, to: from}
	for ; found.to < end && s.states[found.to].recurs; found.to++ {
		count, level := s.states[found.to].count, s.states[from].count
		if rarer(count, level) || rarer(level, count) {
			break
		}
		found.first, found.last = s.states[from].tally, s.states[found.to].tally
		found.letters += int(s.clauses[found.to].letters)
	}
	return found
}

// findValues sets the kind of each clause. All that recurs is fixed, except for what fills a slot.
func (s *session) findValues(p *part) {
	var before stretch
	for current := s.nextStretch(p.from, p.to); current.to > current.from; {
		after, found := s.nextStretch(current.to, p.to), fixed
		switch {
		case !s.fillsSlot(before, current, after, p.role == wire.User):
			before = current
		case current.letters > questionLetters:
			found = document
		default:
			found = varying
		}
		for i := current.from; i < current.to; i++ {
			s.states[i].kind = found
		}
		current = after
	}
}

// fillsSlot reports whether a stretch is one value among many: rarer than the fixed text beside it, in a place
// where new text keeps turning up. Apps that share a heading differ after it too, but in only a few ways.
func (s *session) fillsSlot(before, current, after stretch, isTurn bool) bool {
	last := &s.clauses[current.to-1]
	if last.opens {
		return false
	}
	if last.asks && isTurn && !s.anchored && current.letters <= questionLetters {
		return true // nothing shows that it belongs to this app, and not to the users of several
	}
	switch {
	case before.to == current.from && before.letters > 0:
		return current.isOneOfMany(before.last, before.last.newAfter, last.asks)
	case after.from == current.to && current.isOneOfMany(after.first, after.first.newBefore, last.asks):
		return true
	case before.letters == 0 && (last.asks || current.letters < phraseLetters):
		// A greeting may open a text, and so may the short order of one of a few apps that share the rest.
		oneOfFew := manyValues*int(current.first.count) > int(after.first.count)
		isOrder := oneOfFew && !last.asks && current.letters >= sentenceLetters
		return !isOrder && rarer(current.first.count, after.first.count)
	case last.asks || current.letters < phraseLetters: // amid varying text, as "Thank you." may be
		return rarer(current.first.count, before.last.count)
	}
	return current.letters > questionLetters && current.isOneOfMany(before.last, before.last.newAfter, last.asks)
}

// isOneOfMany reports whether the stretch is rarer than its neighbour, beside which so many values have been seen.
func (st *stretch) isOneOfMany(neighbour tally, values uint8, asks bool) bool {
	others := int(neighbour.count) - int(st.first.count)
	many := values >= manyValues || values > 2 && 3*int(values) >= others || values > 1 && asks
	return many && rarer(st.first.count, neighbour.count)
}
