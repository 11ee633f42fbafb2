package task

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/wire"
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

// A turn is a text that is laid out.
type turn struct {
	text string
	// setup is set for what comes before the last user turn.
	setup bool
	// of is the turn that this is a head in, if it is only that.
	of *turn
	// speaker is the language of its instruction, and weight how much its most telling sentence says.
	speaker detect.Language
	weight  int
	// read counts the bytes that were read for cues, and skimmed is set if some were passed over.
	read    int
	skimmed bool
}

func (t *turn) owner() *turn {
	if t.of != nil {
		return t.of
	}
	return t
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
	asksForJSON           bool

	sealed   bool // the open field has ended
	unclosed int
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

// gather finds the last user turn and the setup: the system's turns and, where the last turn
// is a form that earlier turns have filled in too, the first of those.
func (s *session) gather(messages []wire.Message) bool {
	if n := len(messages); n > 0 && messages[n-1].Role == wire.Assistant {
		messages, s.unusual = messages[:n-1], true
	}
	if len(messages) == 0 || messages[len(messages)-1].Role == wire.Tool {
		return false
	}
	last, earlier := &messages[len(messages)-1], messages[:len(messages)-1]
	s.unusual = s.unusual || last.Media
	s.earlierAnswers = slices.ContainsFunc(earlier, func(m wire.Message) bool { return m.Role == wire.Assistant })
	s.last.text, s.setup.setup = textOf(last, ""), true
	const mostSystemTurns = 4
	for i := 0; i < min(len(earlier), mostSystemTurns) && earlier[i].Role == wire.System; i++ {
		s.setup.text = textOf(&earlier[i], s.setup.text)
	}
	if s.setup.text == "" && s.earlierAnswers && earlier[0].Role == wire.User && s.startsWithHead(&s.last) {
		s.setup.text = textOf(&earlier[0], "")
	}
	return true
}

func (s *session) startsWithHead(t *turn) bool {
	line, _, _ := strings.Cut(t.text[:min(len(t.text), longestHead)], "\n")
	before, _, ok := s.cutHead(span{t, 0, len(line)}, true)
	return ok && before.end == 0
}

// textOf appends a message's parts to text, each on a line of its own.
func textOf(m *wire.Message, text string) string {
	if len(m.Parts) == 1 && text == "" {
		return m.Parts[0].String()
	}
	parts := []string{text}
	for i := range m.Parts {
		parts = append(parts, m.Parts[i].String())
	}
	return strings.Join(parts, "\n")
}
