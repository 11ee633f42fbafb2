package reading

import (
	"sync"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

// A Reader reads conversations. It is safe for concurrent use.
type Reader struct {
	*vocabulary
	sessions sync.Pool
}

// NewReader returns a reader that knows the library's languages.
func NewReader(library *pack.Library) *Reader {
	r := &Reader{vocabulary: newVocabulary(library)}
	r.sessions.New = func() any { return &session{vocabulary: r.vocabulary} }
	return r
}

// Read establishes the facts of a conversation. Hints override the expected language and the
// task, and leave the other facts as they are.
func (r *Reader) Read(conversation *wire.Conversation, hints Hints) Reading {
	s := r.sessions.Get().(*session)
	defer r.sessions.Put(s)
	s.messages, s.names = conversation.Messages, 0
	reading := s.read()
	s.messages = nil
	reading.Conversation = conversation
	if hints.Rule != "" {
		reading.Commissioned = reading.Commissioned && reading.Expected == hints.Language
		reading.Expected, reading.Also, reading.Explicit = hints.Language, nil, hints.Language != detect.Unknown
		reading.Rule, reading.Evidence = hints.Rule, Evidence{}
	}
	if hints.Task != "" {
		reading.Task = hints.Task
	}
	return reading
}

// A session is the working memory of one reading. It is reused, so that reading seldom allocates.
type session struct {
	*vocabulary
	messages []wire.Message
	names    int // how many have been read

	// What is known of the turn being read; the next turn overwrites it.
	layout    layout
	sentences []sentence
	mentions  []mention
	voices    []voice
	quotation string // the longest one in the sentences
	folded    []byte // holds the words of every sentence
	examined  cueMemory

	// Scratch space.
	scratch []byte
	terms   []phrase.Match[term]
	cues    []phrase.Match[pack.Cue]
	slot    phrase.Slot
	scorer  detect.Scorer
}
