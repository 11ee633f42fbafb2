package template

import (
	"math"
	"slices"
)

const (
	// The table has buckets × ways entries of 20 bytes: 5 MiB.
	buckets = 1 << 16
	ways    = 4
	// tenure is for how many ticks an entry that has been learnt outranks newer ones that have not.
	tenure = 1 << 25
)

// A conversation is a short hash that stands for one conversation. Two that collide only slow learning by one.
type conversation uint16

// An entry counts the conversations that had some text.
type entry struct {
	tag uint32
	// used is the table's clock at the last use.
	used uint32
	// recent has the last conversations that were counted, the latest first.
	recent [Conversations - 1]conversation
	tally
}

// A tally is what is known of a clause.
type tally struct {
	count uint16
	// newBefore and newAfter count how often the neighbouring clause had never been seen, as beside a slot.
	newBefore, newAfter uint8
}

// A table is a cache of entries of a fixed size. It is not safe for concurrent use.
type table struct {
	entries [buckets][ways]entry
	// clock ticks for each pass over a request, of which there are two at most.
	clock uint32
	// needed is the count from which an entry has been learnt.
	needed uint16
}

func (t *table) recurs(e *entry) bool { return e.count >= t.needed }

func tagOf(key uint64) uint32 { return uint32(key>>32) | 1 }

// find returns the entry of a key, or nil.
func (t *table) find(key uint64) *entry {
	bucket, tag := &t.entries[key%buckets], tagOf(key)
	for i := range bucket {
		if bucket[i].tag == tag {
			return &bucket[i]
		}
	}
	return nil
}

// claim returns the entry of a key. A new one replaces the least recently used of those that have not been learnt,
// so a flood of distinct text only displaces itself.
// first is set unless the entry has been used in this pass.
func (t *table) claim(key uint64) (found *entry, first bool) {
	found = t.find(key)
	first = found == nil || found.used != t.clock
	if found == nil {
		bucket := &t.entries[key%buckets]
		found = &bucket[0]
		for i := 1; i < ways && found.tag != 0; i++ {
			if bucket[i].tag == 0 || t.idle(&bucket[i]) > t.idle(found) {
				found = &bucket[i]
			}
		}
		*found = entry{tag: tagOf(key)}
	}
	found.used = t.clock
	return found, first
}

func (t *table) idle(e *entry) int64 {
	idle := int64(t.clock - e.used)
	if t.recurs(e) {
		return idle - tenure
	}
	return idle
}

// count notes that a conversation had the key's text, unless it is known to.
func (t *table) count(key uint64, c conversation) *entry {
	e, _ := t.claim(key)
	t.add(e, c)
	return e
}

func (t *table) add(e *entry, c conversation) {
	if slices.Contains(e.recent[:], c) {
		return
	}
	e.recent = [...]conversation{c, e.recent[0], e.recent[1], e.recent[2]}
	e.count++
	if e.count == math.MaxUint16 {
		t.halve()
	}
}

// halve makes room in the counts. It keeps their proportions, and all that has been learnt.
func (t *table) halve() {
	for b := range t.entries {
		for i := range t.entries[b] {
			if e := &t.entries[b][i]; t.recurs(e) {
				e.count = max(e.count/2, t.needed)
			}
		}
	}
}

// note leaves a marker by which a later request can be traced to its conversation.
func (t *table) note(key uint64, c conversation) {
	e, _ := t.claim(key)
	e.recent[0] = c
}

// noted returns the conversation of a marker, or 0.
func (t *table) noted(key uint64) conversation {
	if e := t.find(key); e != nil {
		return e.recent[0]
	}
	return 0
}
