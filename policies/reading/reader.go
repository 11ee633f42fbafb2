package reading

import (
	"sync"

	"glossa/internal/detect"
	"glossa/internal/memo"
	"glossa/internal/phrase"
	"glossa/internal/wire"
	"glossa/policies/internal/layout"
	"glossa/policies/pack"
	"glossa/policies/template"
)

// A Reader reads conversations. It is safe for concurrent use.
type Reader struct {
	*vocabulary
	// These spare an app's own words a second reading.
	prompts    memo.Cache[*prompt]
	statements memo.Cache[statement]
	labels     memo.Cache[label]
	sessions   sync.Pool
}

// NewReader returns a reader that knows the library's languages.
func NewReader(library *pack.Library) *Reader {
	r := &Reader{vocabulary: newVocabulary(library)}
	r.sessions.New = func() any { return &session{Reader: r} }
	return r
}

// Read establishes the facts of a conversation. A hint of a language or a task overrides that alone,
// and leaves the other facts as they are.
func (r *Reader) Read(conversation *wire.Conversation, hints Hints) Reading {
	reading := Reading{Conversation: conversation, Layout: layout.Of(conversation), Task: Chat, reader: r}
	s := r.open(&reading)
	defer s.close()
	s.template = hints.Template.Spans
	s.thorough = hints.thorough || hints.User // a firm reading must not rest on a skim
	s.decide(&reading, hints)
	reading.skimmed, reading.hints = s.skimmed, hints
	if hints.Rule != "" {
		reading.Impose(hints.Language, hints.Rule)
	}
	if hints.Task != "" {
		reading.Task = hints.Task
	}
	return reading
}

// A session is the working memory of one reading. It is reused, so that reading seldom allocates.
type session struct {
	*Reader
	messages []wire.Message
	layout   *layout.Conversation
	template []template.Span
	// mentionsRead counts towards mostMentions.
	mentionsRead int
	// thorough forbids skimming, and skimmed is set once a turn has been skimmed.
	thorough, skimmed bool
	// scored is the text that the scorer holds, if the detector was certain of it, and scoredAs its language.
	scored   string
	scoredAs detect.Language

	// Scratch space.
	sentences []sentence
	places    []place
	folded    []byte
	terms     []phrase.Match[term]
	cues      []phrase.Match[pack.Cue]
	slot      phrase.Slot
	scorer    detect.Scorer
}

func (r *Reader) open(reading *Reading) *session {
	s := r.sessions.Get().(*session)
	s.messages = reading.Conversation.Messages
	s.layout = reading.Layout
	s.mentionsRead, s.skimmed = 0, false
	return s
}

// close drops every reference to the request.
func (s *session) close() {
	clear(s.sentences[:cap(s.sentences)])
	s.messages, s.layout, s.template = nil, nil, nil
	s.scored = ""
	s.sessions.Put(s)
}

// previous returns the last message of a role before the given index, or -1.
func (s *session) previous(role wire.Role, before int) int {
	index := before - 1
	for index >= 0 && s.messages[index].Role != role {
		index--
	}
	return index
}

// fold returns text in the form that phrases are matched against. The next call overwrites it.
func (s *session) fold(text string) []byte {
	s.folded = phrase.Fold(s.folded[:0], text)
	return s.folded
}

// findCues leaves in s.cues those of a language that folded text has outside any exception, and returns their union.
func (s *session) findCues(language detect.Language, folded []byte) (union pack.Cue) {
	lexicon := s.lexiconOf[language]
	s.cues = s.cues[:0]
	if lexicon == nil {
		return 0
	}
	found := lexicon.cues.Find(s.cues, folded)
	s.cues = found[:0]
	hiddenTo := 0
	for _, cue := range found {
		if cue.Value == pack.Exception {
			hiddenTo = max(hiddenTo, cue.End)
		} else if cue.End <= hiddenTo {
			continue
		}
		s.cues = append(s.cues, cue)
		union |= cue.Value
	}
	return union
}
