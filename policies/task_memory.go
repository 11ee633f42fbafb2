package policies

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"
	"sync"

	"glossa/internal/wire"
	"glossa/policies/reading"
)

const (
	// answersToConfirm is how many bare answers in a row make a guessed task firm.
	answersToConfirm = 5
	// recheckEvery says how often a request with a learnt task goes unedited. An edited request
	// gets a bare answer because Glossa asks for one, so only an unedited one can show a change.
	recheckEvery = 16
	// maxRememberedTasks bounds the memory, whose keys come from clients.
	maxRememberedTasks = 4096
)

// A TaskMemory knows which templates the model has shown to be tasks, by giving them bare answers
// unasked. It holds hashes and no text, and is safe for concurrent use. A nil memory learns nothing.
type TaskMemory struct {
	seed    maphash.Seed
	mu      sync.Mutex
	streaks map[taskKey]streak
}

type taskKey struct {
	client, template string
	task             reading.Task
}

// A streak is the bare answers that a template has had since its last other answer.
type streak struct {
	// items has a hash for each request, so that one that is sent again counts once.
	items []uint64
	// uses counts the requests since the task was confirmed.
	uses int
}

// NewTaskMemory returns an empty memory.
func NewTaskMemory() *TaskMemory {
	return &TaskMemory{seed: maphash.MakeSeed(), streaks: map[taskKey]streak{}}
}

// Recall makes a guessed task firm if the memory has confirmed it, and lets NoteAnswer teach that
// memory. Call it once Client and Template are set, and before planning.
func (f *Facts) Recall(memory *TaskMemory) {
	a := f.Assignment
	mayBeShown := a.Basis == Guessed && a.fitsShortAnswer() || a.Basis == "" && !a.off
	if memory == nil || f.Template == "" || !mayBeShown || f.Request.Tools || f.Request.JSON {
		return
	}
	f.taskMemory = memory
	if !memory.confirms(f.taskKey()) {
		return
	}
	a = f.guess()
	if a.fitsShortAnswer() {
		a.Basis = ShownByAnswers
		f.assign(a)
	}
}

// guess returns the task that the model's answers could show. For chat that is extract, since a question
// about a passage has no cue for it. Finding its parts takes time, so that waits until they are needed.
func (f *Facts) guess() Assignment {
	if f.Assignment.Basis != "" {
		return f.Assignment
	}
	a := Assignment{Request: f.recogniser.Recognise(&f.Reading, reading.Extract), Basis: Guessed}
	a.Verbatim = false
	return a
}

// NoteAnswer learns from the request's first answer, which must have ended by itself.
func (f *Facts) NoteAnswer(plan *Plan, j Judge) {
	const longestBareAnswer = 200 // bytes
	if f.taskMemory == nil || j == nil {
		return
	}
	answer := answerOf(j)
	if len(answer) > longestBareAnswer {
		f.taskMemory.forget(f.taskKey())
		return
	}
	if f.Assignment.Basis == "" && !f.taskMemory.has(f.taskKey()) && !f.mayBeSpan(answer) {
		return // ordinary chat, with no streak to end
	}
	guessed := *f
	guessed.Assignment = f.guess()
	a := &guessed.Assignment
	_, edited := plan.Simpler()
	form := guessed.formOf(plan, answer)
	switch {
	case !a.fitsShortAnswer() || form == declined || form == notStated: // it says nothing of the usual answer
	case form != taken && form != synonym:
		f.taskMemory.forget(f.taskKey())
	case !edited:
		f.taskMemory.extend(f.taskKey(), [...]string{a.Content, a.Question, a.Word})
	}
}

// mayBeSpan reports whether the last turn or a system message has every word of the answer.
func (f *Facts) mayBeSpan(answer string) bool {
	words, addressee := strings.FieldsFunc(strings.ToLower(answer), isOrnament), f.Request.Addressee()
	for i := range f.Request.Messages {
		message := &f.Request.Messages[i]
		if message != addressee && message.Role != wire.System {
			continue
		}
		text := strings.ToLower(message.Text())
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			return true
		}
	}
	return false
}

func (f *Facts) taskKey() taskKey {
	if f.Task == reading.Chat {
		return taskKey{f.Client, f.Template, reading.Extract}
	}
	return taskKey{f.Client, f.Template, f.Task}
}

func (m *TaskMemory) has(key taskKey) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.streaks[key].items) > 0
}

func (m *TaskMemory) confirms(key taskKey) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	s := m.streaks[key]
	if len(s.items) < answersToConfirm {
		return false
	}
	s.uses++
	m.streaks[key] = s
	return s.uses%recheckEvery != 0
}

func (m *TaskMemory) extend(key taskKey, item [3]string) {
	hash := maphash.Comparable(m.seed, item)
	m.mu.Lock()
	defer m.mu.Unlock()
	s, known := m.streaks[key]
	if len(s.items) == answersToConfirm || slices.Contains(s.items, hash) {
		return
	}
	if !known && len(m.streaks) == maxRememberedTasks {
		delete(m.streaks, m.leastKnown())
	}
	s.items = append(s.items, hash)
	m.streaks[key] = s
}

// leastKnown returns a key with the shortest streak. It does not go by chance, so that an audit can be repeated.
func (m *TaskMemory) leastKnown() taskKey {
	least, shortest := taskKey{}, answersToConfirm+1
	for key, s := range m.streaks {
		order := cmp.Or(len(s.items)-shortest,
			cmp.Compare(key.template, least.template), cmp.Compare(key.task, least.task))
		if order < 0 {
			least, shortest = key, len(s.items)
		}
	}
	return least
}

func (m *TaskMemory) forget(key taskKey) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.streaks, key)
}
