package discover

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"glossa/internal/wire"
)

const (
	// sampleBytes bounds memory, since mining takes up to about 15 bytes for each byte of text.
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
	texts map[string]map[uint64]int
}

func newSample() *sample { return &sample{limit: math.MaxUint64, texts: map[string]map[uint64]int{}} }

func (s *sample) add(c *wire.Conversation, role wire.Role) {
	var conversation uint64
	if first := slices.IndexFunc(c.Messages, func(m wire.Message) bool { return m.Role == wire.User }); role == wire.System && first >= 0 {
		conversation = xxhash.Sum64String(c.Messages[first].Text())
	}
	for _, turn := range turnsOf(c, role) {
		for i := range turn.Parts {
			text := turn.Parts[i].String()
			if key := xxhash.Sum64String(text) + conversation; key <= s.limit && len(text) <= longestText {
				s.keep(text, key)
			}
		}
	}
}

func (s *sample) keep(text string, key uint64) {
	if s.texts[text] == nil {
		s.texts[strings.Clone(text)] = map[uint64]int{}
		s.size += len(text)
	}
	if s.texts[text][key]++; s.texts[text][key] == 1 {
		s.size += keyBytes
	}
	for s.size > sampleBytes {
		s.shrink()
	}
}

func (s *sample) shrink() {
	s.limit, s.size = s.limit/4*3, 0
	for text, keys := range s.texts {
		if maps.DeleteFunc(keys, func(key uint64, _ int) bool { return key > s.limit }); len(keys) == 0 {
			delete(s.texts, text)
		} else {
			s.size += len(text) + keyBytes*len(keys)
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

// documents empties the sample.
func (s *sample) documents() (documents []*document) {
	for _, text := range slices.Sorted(maps.Keys(s.texts)) {
		d := &document{text: text, tokens: tokenize(text), distinct: len(s.texts[text])}
		for _, count := range s.texts[text] {
			d.requests += count
		}
		documents = append(documents, d)
	}
	s.texts = nil
	return documents
}
