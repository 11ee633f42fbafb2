package discover

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"glossa/internal/wire"
	"glossa/policies/template"
)

const (
	// sampleBytes bounds memory, since aligning takes up to about 15 bytes for each byte of text.
	sampleBytes = 4 << 20
	// longestText keeps room in the sample for many texts. A longer one is still counted.
	longestText = sampleBytes / 32
	// keyBytes is about what the sample spends on a request beside its text.
	keyBytes = 64
)

// A sample keeps the texts of the requests whose digests are under a limit, which falls as it
// fills. So it depends on neither chance nor the order of the log, and it knows repeats.
type sample struct {
	limit uint64
	size  int
	// texts holds, for each text, how often each distinct request had it.
	texts map[member]map[uint64]int
}

// A member is a text, and its place among the others.
type member struct {
	place
	text string
}

func newSample() *sample { return &sample{limit: math.MaxUint64, texts: map[member]map[uint64]int{}} }

func (s *sample) add(c *wire.Conversation, role wire.Role, learnt template.Match) {
	var conversation uint64
	first := slices.IndexFunc(c.Messages, func(m wire.Message) bool { return m.Role == wire.User })
	if role == wire.System && first >= 0 {
		conversation = xxhash.Sum64String(c.Messages[first].Text())
	}
	for _, turn := range turnsOf(c, role) {
		for i := range c.Messages[turn].Parts {
			text := c.Messages[turn].Parts[i].String()
			key := xxhash.Sum64String(text) + conversation
			found := placeOf(text, turn, i, learnt)
			if found.group != "" && key <= s.limit && len(text) <= longestText {
				s.keep(member{found, text}, key)
			}
		}
	}
}

func (s *sample) keep(m member, key uint64) {
	if s.texts[m] == nil {
		s.texts[member{m.place, strings.Clone(m.text)}] = map[uint64]int{}
		s.size += len(m.text)
	}
	s.texts[m][key]++
	if s.texts[m][key] == 1 {
		s.size += keyBytes
	}
	for s.size > sampleBytes {
		s.shrink()
	}
}

func (s *sample) shrink() {
	s.limit = s.limit / 4 * 3
	s.size = 0
	for m, keys := range s.texts {
		maps.DeleteFunc(keys, func(key uint64, _ int) bool { return key > s.limit })
		if len(keys) == 0 {
			delete(s.texts, m)
		} else {
			s.size += len(m.text) + keyBytes*len(keys)
		}
	}
}

// scale returns how many requests of the sample stand for so many of the log. Of a part of the log
// it asks half as many, since the sample may by chance be short of them.
func (s *sample) scale(requests int) int {
	if s.limit == math.MaxUint64 {
		return requests
	}
	return int(float64(requests) * float64(s.limit) / math.MaxUint64 / 2)
}

// groups returns the texts by group, and empties the sample.
func (s *sample) groups() (groups []gap) {
	members := slices.SortedFunc(maps.Keys(s.texts), func(a, b member) int {
		return cmp.Or(strings.Compare(a.group, b.group), strings.Compare(a.text, b.text))
	})
	for i, m := range members {
		d := &document{text: m.text, tokens: tokenize(m.text), ends: m.ends, distinct: len(s.texts[m])}
		for _, count := range s.texts[m] {
			d.requests += count
		}
		if i == 0 || members[i-1].group != m.group {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], stretch{d, 0, len(d.tokens)})
	}
	s.texts = nil
	return groups
}
