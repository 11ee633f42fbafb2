package template

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/prose"
)

const (
	// newTokens is how many tokens of an edge are counted beyond those that were seen before.
	// That is most of the cost of learning, so it falls to lateTokens in a settled place.
	newTokens, lateTokens = 10, 2
	// settledCount is how many conversations make an app, or a place in a text, settled: its template is known by then.
	settledCount = 64
	// commonTokens is how many tokens unrelated texts often begin with, and maxTokens bounds an edge.
	commonTokens, maxTokens = 3, 64
	// longEdge is the size in bytes from which an edge may stand alone as a template. That much of it enters an id.
	longEdge = 20
)

// countEdges finds template text inside varying clauses, as in "Write a title for {question} in five words".
// The first words of a clause are counted with the clause before it, and its last words with the one after it.
// So they are template only if they nearly always stand there, which a user's "How do I" does not.
func (s *session) countEdges(p *part) {
	if s.wasCounted(p) && !s.hasEdges { // what wraps it would wrap the first turn too
		return
	}
	var level uint16
	for i := p.from; i < p.to && level == 0; i++ {
		if s.states[i].kind == fixed {
			level = s.states[i].overall.count
		}
	}
	s.places = s.places[:0]
	for i := p.to - 1; i >= p.from; i-- {
		state := &s.states[i]
		if state.kind != varying || s.isInsidePassage(p, i) {
			continue
		}
		var prefix, suffix edge
		if i+1 == p.to || s.states[i+1].seen() {
			suffix = s.countEdge(p, i, i+1, level)
		}
		if i == p.from || s.states[i-1].seen() {
			prefix = s.countEdge(p, i, i-1, level)
		}
		if !prefix.proven && !suffix.proven {
			continue
		}
		prefix, suffix = prefix.beside(suffix), suffix.beside(prefix)
		size := s.clauses[i].end - s.clauses[i].start
		switch {
		case prefix.size+suffix.size < size:
		case suffix.size == size && state.overall.count < s.table.needed:
			prefix = edge{} // the value before it ended in a mark this time
		default:
			continue // a popular value, or one that differs from the others in a few letters
		}
		state.prefix, state.suffix, state.edge = prefix.size, suffix.size, prefix.hash
		state.edgeCount, s.hasEdges = max(prefix.count, suffix.count), true
		if prefix.hash == 0 {
			state.edge = suffix.hash
		}
	}
}

// wasCounted reports whether a part is of a turn between the first and the last, and so has been the last.
func (s *session) wasCounted(p *part) bool { return p.turn > 0 && p.turn < len(s.turns)-1 }

// isInsidePassage reports a clause that recurs just as often as both its neighbours, as those of a popular document do.
func (s *session) isInsidePassage(p *part, i int) bool {
	count := s.states[i].overall.count
	return i > p.from && i+1 < p.to && s.states[i-1].overall.count == count && s.states[i+1].overall.count == count
}

// isWorthCounting reports whether the words beside a clause with the count could be template. A label that a text
// repeats counts only at its last place, or "The" would seem to follow "Document 1:" in every conversation.
func (s *session) isWorthCounting(place uint64, level uint16) bool {
	if slices.Contains(s.places, place) {
		return false
	}
	s.places = append(s.places, place)
	return level < settledCount || s.table.find(place) != nil // a settled place has an entry if it ever had an edge
}

// An edge is the template text at one end of a clause.
type edge struct {
	size  int32
	hash  uint64
	count uint16
	// proven is set if the edge is template whatever the other end has, and atEnd if it is at an end of the text.
	proven, atEnd bool
}

// beside returns the edge if it is template, or else the zero value. A few words at an end of the text are,
// if they recur as often as the template at the clause's other end.
func (e edge) beside(other edge) edge {
	if e.proven || e.atEnd && other.proven && !rarer(e.count, other.count) {
		return e
	}
	return edge{}
}

// countEdge counts the words of clause i from the side of its neighbour. At an end of the text there is no
// neighbour, and the words are compared with the level of the text's fixed clauses.
func (s *session) countEdge(p *part, i, neighbour int, level uint16) edge {
	chain, next := mix(p.seed(), prefixSeed), firstToken
	if neighbour > i {
		chain = mix(p.seed(), suffixSeed)
		next = lastToken
	}
	atEnd := neighbour < p.from || neighbour >= p.to
	w := walk{chain: chain, next: next, ahead: newTokens, atEnd: atEnd}
	if !atEnd {
		// Counting began with the neighbour's second conversation.
		level = s.states[neighbour].overall.count - 1
		w.chain = mix(chain, s.clauses[neighbour].hash)
		w.level = level
	}
	place := s.key(placeSeed, w.chain)
	if !atEnd && !s.isWorthCounting(place, level) {
		return edge{}
	}
	if level >= settledCount || s.settled || s.wasCounted(p) {
		w.ahead = lateTokens
	}
	found := s.follow(p.text.String()[s.clauses[i].start:s.clauses[i].end], w)
	usual := level > 0 && !rarer(found.count, level) && (atEnd || s.states[neighbour].kind == fixed)
	// Many users end a question alike, as in "can you help me with that?".
	endsQuestion := neighbour > i && s.clauses[i].asks
	long := atEnd && !endsQuestion && s.states[i].overall.count < s.table.needed && found.size >= longEdge
	found.proven, found.atEnd = found.size > 0 && (usual || long), atEnd
	if found.proven && !atEnd {
		s.table.count(place, s.conversation)
	}
	return found
}

// A walk says how to count the tokens at one end of a clause.
type walk struct {
	// chain is the hash of the place, to which each token is added.
	chain uint64
	next  tokenizer
	// ahead is how many new tokens may be counted.
	ahead int
	atEnd bool
	// level is the count of what comes before the next token, or 0.
	level uint16
}

// follow counts ever longer runs of tokens, and returns the longest that recurs. It stops as soon as the words cannot
// be template, since each count is a wait for memory: at one value among many, or if a text's first words are new.
func (s *session) follow(words string, w walk) (found edge) {
	rest, unseen, ended := words, 0, false
	for tokens := 1; rest != "" && unseen < w.ahead && tokens <= maxTokens; tokens++ {
		var token string
		token, rest = w.next(rest)
		w.chain = mix(w.chain, hashWords(token, isDigit(token[0]) || isDigit(token[len(token)-1])))
		count := s.table.count(s.key(prefixSeed, w.chain), s.conversation).count
		// Many texts begin with the same few words, so a fall among those ends nothing.
		isCommon := w.atEnd && tokens <= commonTokens
		isValue := !isCommon && manyValues*int(count) < int(w.level)
		if isValue || isCommon && tokens == commonTokens && count == 1 {
			break
		}
		w.level = count
		if count == 1 {
			unseen++
		}
		needed := s.table.needed
		if !isCommon { // counting began with the second conversation
			needed = max(needed-1, 2)
		}
		ended = ended || count < needed || !isCommon && rarer(count, found.count)
		if ended {
			continue
		}
		found.size, found.count = int32(len(words)-len(rest)), count
		if found.hash == 0 && found.size >= longEdge {
			found.hash = w.chain
		}
	}
	return found
}

// A tokenizer takes one token off an end of a text.
type tokenizer func(text string) (token, rest string)

// firstToken takes a word, a mark, or a letter of a script without spaces off the start of a text.
func firstToken(text string) (token, rest string) {
	end := prose.TokenLength(text, inSpacedWord)
	return text[:end], strings.TrimLeft(text[end:], " ")
}

// lastToken is firstToken for the end of a text.
func lastToken(text string) (token, rest string) {
	start, inWord := len(text), false
	for start > 0 {
		r, size := utf8.DecodeLastRuneInString(text[:start])
		if inWord && !inSpacedWord(r) && !prose.IsMark(r) {
			break
		}
		start -= size
		if prose.IsMark(r) {
			continue
		}
		inWord = inSpacedWord(r)
		if !inWord {
			break
		}
	}
	return text[start:], strings.TrimRight(text[:start], " ")
}

func inSpacedWord(r rune) bool {
	if r < utf8.RuneSelf {
		return isWordByte(byte(r)) || r == '\''
	}
	return unicode.IsLetter(r) && !prose.Unspaced(detect.ScriptOf(r))
}
