package prompt

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"glossa/internal/detect"
	"glossa/internal/wire"
)

// A Registry finds prompts by name, and in requests. It is safe for concurrent use.
type Registry struct {
	prompts []*Prompt
	byName  map[string]*Prompt
	// entries has the most specific first. Its positions are the ids in index.
	entries []*entry
	index   *index
}

// An entry is one wording of one prompt.
type entry struct {
	template
	prompt   *Prompt
	language detect.Language
	// weight is the number of characters outside slots and padding.
	weight                 int
	userRoles, systemRoles map[string]string
}

// A Match says which wording a text of a request was made from, and with what.
type Match struct {
	Prompt *Prompt
	// Language is that of the wording that matched.
	Language detect.Language
	// Message and Part locate the text in the conversation. The wording spans all of it.
	Message, Part int
	// Slots hold exact bytes of the request's text, and may share its memory.
	Slots map[string]string

	slotOf map[string]string
}

// Slot returns the name of the slot that plays the role, or "" if none does.
func (m Match) Slot(role string) string { return m.slotOf[role] }

// Role returns the value that plays Content, Word, Question or Labels, or "" if no slot does.
func (m Match) Role(role string) string { return m.Slots[m.slotOf[role]] }

const (
	// A text can be written to pass the index for every template, and each try may read all of it.
	// So matching gives up after fewestTries, and as many more as it takes to read spareBytes.
	fewestTries = 32
	spareBytes  = 4 << 20
	// usualWords is room for the ids of 4,096 wordings, so that matching needs no heap.
	usualWords = 64
)

// NewRegistry checks the prompts and indexes them. Of two equally specific wordings that match a
// text, that of the later prompt wins, so the built-in prompts should come first.
func NewRegistry(prompts []*Prompt) (*Registry, error) {
	r := &Registry{prompts: slices.Clone(prompts), byName: map[string]*Prompt{}}
	var faults []error
	for _, p := range prompts {
		faults = append(faults, r.register(p))
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	for _, p := range slices.Backward(prompts) {
		r.entries = append(r.entries, entriesOf(p)...)
	}
	slices.SortStableFunc(r.entries, func(a, b *entry) int { return cmp.Compare(b.weight, a.weight) })
	templates := make([]*template, len(r.entries))
	for id, e := range r.entries {
		templates[id] = &e.template
	}
	r.index = newIndex(templates)
	return r, nil
}

func (r *Registry) register(p *Prompt) error {
	if first, taken := r.byName[p.Name]; taken {
		return p.fault(fmt.Errorf("name: %s already has a prompt of this name: rename one",
			cmp.Or(first.File, "Glossa")))
	}
	r.byName[p.Name] = p
	return p.Validate()
}

func entriesOf(p *Prompt) (entries []*entry) {
	userRoles, systemRoles := p.slotsByRole(true), p.slotsByRole(false)
	for _, language := range p.Languages() {
		e := &entry{
			template: newTemplate(p.Wordings[language]), prompt: p,
			language: language, userRoles: userRoles, systemRoles: systemRoles,
		}
		for _, l := range e.literals {
			for _, r := range l.core {
				if !isPadding(r) {
					e.weight++
				}
			}
		}
		entries = append(entries, e)
	}
	return entries
}

// Get returns the prompt of that name, or nil.
func (r *Registry) Get(name string) *Prompt { return r.byName[name] }

// All returns the prompts in the order in which they were given.
func (r *Registry) All() []*Prompt { return slices.Clone(r.prompts) }

// Match tries each text of the last user turn and of the system turns, and returns the most specific
// wording that spans one of them; on a tie, the latest turn's. A text that could be split into
// that wording's slots in several ways does not match.
func (r *Registry) Match(conversation *wire.Conversation) (Match, bool) {
	var best Match
	limit, userSeen := len(r.entries), false
	for i := len(conversation.Messages) - 1; i >= 0; i-- {
		message := &conversation.Messages[i]
		lastUser := message.Role == wire.User && !userSeen
		if !lastUser && message.Role != wire.System {
			continue
		}
		userSeen = userSeen || lastUser
		for part := range message.Parts {
			if id, slots := r.matchText(message.Parts[part].String(), limit); slots != nil {
				e := r.entries[id]
				best, limit = Match{e.prompt, e.language, i, part, slots, e.systemRoles}, id
				if lastUser {
					best.slotOf = e.userRoles
				}
			}
		}
	}
	return best, best.Prompt != nil
}

// matchText returns the first entry below limit that text fits, or nil slots.
func (r *Registry) matchText(text string, limit int) (id int, slots map[string]string) {
	var room [usualWords]uint64
	words := len(r.entries)/64 + 1
	found := idSet(slices.Grow(room[:0], words)[:words])
	r.index.collect(text, found)
	tries := fewestTries + spareBytes/(len(text)+1)
	for id := range found.all {
		tries--
		if id >= limit || tries < 0 {
			break
		}
		if slots, fit := r.entries[id].match(text); fit != noFit {
			return id, slots
		}
	}
	return 0, nil
}
