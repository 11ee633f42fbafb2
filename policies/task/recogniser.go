package task

import (
	"cmp"
	"sync"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
	"glossa/policies/reading"
)

// A Recogniser recognises tasks. It is safe for concurrent use.
type Recogniser struct {
	*vocabulary
	sessions sync.Pool
}

// NewRecogniser returns a recogniser that knows the library's languages.
func NewRecogniser(library *pack.Library) *Recogniser {
	r := &Recogniser{vocabulary: newVocabulary(library)}
	r.sessions.New = func() any { return &session{vocabulary: r.vocabulary} }
	return r
}

// Recognise returns the task of the conversation that was read. If a header or a setting has
// given the task, that is the task, and only its parts are looked for.
func (r *Recogniser) Recognise(read *reading.Reading, given reading.Task) Request {
	if given == reading.Chat {
		return Request{Task: reading.Chat}
	}
	s := r.sessions.Get().(*session)
	defer r.sessions.Put(s)
	defer s.forget()
	s.reading, s.given = read, given
	if given == "" && read.Task == reading.Translate {
		s.presumed = reading.Translate
	}
	if !s.gather(read.Conversation.Messages) || !s.mayHoldTask() {
		return Request{Task: cmp.Or(given, s.presumed, reading.Chat)}
	}
	s.readSentences()
	s.findSpeaker(&s.setup)
	s.findSpeaker(&s.last)
	s.assignRoles()
	return s.decide()
}

// A session is the working memory of one recognition. It is reused, so that recognising seldom allocates.
type session struct {
	*vocabulary
	facts

	fields      []field
	headTurns   []turn
	sentences   []sentence
	saved       []sentence // as they were before a task was tried
	instructing []int      // for each field, the bytes of its sentences that instruct
	folded      []byte     // holds the words of every sentence
	matches     []match

	// Scratch space.
	scratch   []byte
	glanced   []match
	headWords []phrase.Match[pack.TaskField]
	speakers  []detect.Language
}

// facts are the part of a session that holds no buffers.
type facts struct {
	reading *reading.Reading
	// given is the task that was named, and presumed the one that stands if no other is plain.
	given, presumed reading.Task
	setup, last     turn
	// earlierAnswers is set if the model has answered before, and unusual if its answer is begun or the turn has images.
	earlierAnswers, unusual bool
	// hasText is set if the last turn labels a text, and severalTexts if the content is more than one.
	hasText, severalTexts bool
	// asksForJSON is set if the instruction does so in words.
	asksForJSON bool

	sealed   bool // the open field has ended
	unclosed int  // enclosures of the turn being laid out that had no end
}

// forget drops every reference to the request.
func (s *session) forget() {
	clear(s.fields)
	clear(s.headTurns)
	clear(s.sentences)
	clear(s.saved)
	s.facts = facts{}
	s.fields, s.headTurns, s.sentences, s.folded, s.matches = s.fields[:0], s.headTurns[:0], s.sentences[:0], s.folded[:0], s.matches[:0]
}
