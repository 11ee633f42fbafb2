package template

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cespare/xxhash/v2"

	"glossa/internal/wire"
)

// Conversations is how many different conversations must share a text before it is learnt.
const Conversations = 5

// The bounds on the work for one request. docs/limits.md states them.
const (
	// lastTurns is how many user turns are looked at, besides the first.
	lastTurns = 4
	// maxParts is for the system messages, and again for each turn.
	maxParts = 8
	// Of a long text, only the start and the end are looked at.
	systemHead, turnHead, tail = 60 << 10, 8 << 10, 4 << 10
	// maxClauses is for one text.
	maxClauses = 1024
	// knownTexts is how many texts that recur whole are kept as their clauses, at 24 bytes a clause.
	knownTexts = 512
)

// A Learner learns templates from requests. It keeps hashes and counts in a fixed memory, and no text.
// It is safe for concurrent use.
type Learner struct {
	// salt keeps a client from choosing text that collides with another's.
	salt     uint64
	known    [knownTexts]atomic.Pointer[knownText]
	sessions sync.Pool

	mu    sync.Mutex
	table *table
}

// A knownText saves decoding and splitting a text that recurs whole.
type knownText struct {
	raw uint64
	// clauses has only the opening of a system prompt, and end is where the rest of it ends.
	clauses []clause
	end     int32
}

// NewLearner returns a learner that knows nothing.
func NewLearner() *Learner { return NewLearnerFrom(Conversations) }

// NewLearnerFrom returns one that learns from fewer conversations, but at least 2.
func NewLearnerFrom(conversations int) *Learner {
	l := &Learner{salt: rand.Uint64(), table: &table{needed: uint16(min(max(conversations, 2), Conversations))}}
	l.sessions.New = func() any { return &session{Learner: l} }
	return l
}

// NewUnsaltedLearner returns a learner that forgets the same entries on every run. It is not for live clients.
func NewUnsaltedLearner() *Learner {
	l := NewLearner()
	l.salt = 1
	return l
}

// Learn counts a request of a client, and returns what is now known of its template.
// A nil Learner learns nothing.
func (l *Learner) Learn(client string, c *wire.Conversation) Match {
	if l == nil {
		return Match{}
	}
	s := l.sessions.Get().(*session)
	s.client = mix(l.salt, xxhash.Sum64String(client))
	s.split(c)
	s.count()
	match := s.match()
	clear(s.parts) // they point into the request
	l.sessions.Put(s)
	return match
}

// A session is the working memory for one request.
type session struct {
	*Learner
	client       uint64
	conversation conversation
	parts        []part
	clauses      []clause
	// states has an element for each clause.
	states []state
	// turns has a hash of each user turn that is looked at.
	turns []uint64
	// anchored is set if the request is compared with those of its own app.
	anchored bool
	// settled is set if that app has had settledCount conversations.
	settled bool
	// hasEdges is set once template text has been found inside a clause.
	hasEdges bool
	// places has those in the current part whose words have been counted.
	places []uint64
	// allText sums the tags of the request's different clauses.
	allText uint64
	// Scratch space.
	scratch []clause
	entries []*entry
	spans   []Span
}

// A part is one text of the request.
type part struct {
	text           *wire.Text
	role           wire.Role
	message, index int
	// turn is 0 for the first user turn.
	turn int
	// raw is the hash of the text as it was sent.
	raw uint64
	// knownEnd is the end of a text that is known whole, or 0.
	knownEnd int32
	// from and to bound its clauses.
	from, to int
	// recurs is set for a later turn that was the same, as a whole, in enough conversations.
	recurs bool
}

func (s *session) key(seed, hash uint64) uint64 { return mix(s.client+seed, hash) }

// split finds the clauses of the texts that are looked at.
func (s *session) split(c *wire.Conversation) {
	s.parts, s.clauses, s.turns = s.parts[:0], s.clauses[:0], s.turns[:0]
	turnsLeft, systemParts := 0, maxParts
	for i := range c.Messages {
		if c.Messages[i].Role == wire.User {
			turnsLeft++
		}
	}
	for i := range c.Messages {
		message := &c.Messages[i]
		switch message.Role {
		case wire.System:
			s.addMessage(message, i, systemParts)
			systemParts = max(0, systemParts-len(message.Parts))
		case wire.User:
			if len(s.turns) == 0 || turnsLeft <= lastTurns {
				s.turns = append(s.turns, s.addMessage(message, i, maxParts))
			}
			turnsLeft--
		}
	}
}

// addMessage adds a message's first parts, and returns a hash of their words.
func (s *session) addMessage(message *wire.Message, index, parts int) (hash uint64) {
	for i := range min(len(message.Parts), parts) {
		p := part{text: &message.Parts[i], role: message.Role, message: index, index: i, turn: len(s.turns)}
		p.from = len(s.clauses)
		s.clauses = append(s.clauses, s.clausesOf(&p)...)
		p.to = len(s.clauses)
		for _, c := range s.clauses[p.from:] {
			hash = mix(hash, c.hash)
		}
		if p.to > p.from {
			s.parts = append(s.parts, p)
		}
	}
	return hash
}

// clausesOf splits a text, and sets its hash. The result is valid until the next call.
func (s *session) clausesOf(p *part) []clause {
	if p.text.Size() > math.MaxInt32 {
		return nil
	}
	p.raw = s.key(p.seed(), xxhash.Sum64(p.text.Raw()))
	if known := s.known[p.raw%knownTexts].Load(); known != nil && known.raw == p.raw {
		p.knownEnd = known.end
		return known.clauses
	}
	text, head := p.text.String(), turnHead
	if p.role == wire.System {
		head = systemHead
	}
	if len(text) <= head+tail {
		s.scratch = appendClauses(s.scratch[:0], text, 0, len(text))
		return s.scratch
	}
	s.scratch = appendClauses(s.scratch[:0], text, 0, head)
	s.scratch = s.scratch[:max(0, min(len(s.scratch)-1, maxClauses*3/4))] // the last one is cut short
	cut := len(s.scratch)
	s.scratch = appendClauses(s.scratch, text, len(text)-tail, len(text))
	if cut < len(s.scratch) { // this one stands for all that was passed over, and never recurs
		s.scratch[cut].hash, s.scratch[cut].start = p.raw, s.scratch[cut].end
	}
	return s.scratch
}

// keep saves the clauses of a text that is all template.
// So a system prompt costs one hash and its opening from then on.
func (s *session) keep(p *part) {
	if p.knownEnd > 0 {
		return
	}
	clauses := s.clauses[p.from:p.to]
	end := clauses[len(clauses)-1].next
	if p.role == wire.System {
		clauses = clauses[:min(len(clauses), openingClauses)]
	}
	s.known[p.raw%knownTexts].Store(&knownText{raw: p.raw, clauses: slices.Clone(clauses), end: end})
}
