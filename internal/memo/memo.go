// Package memo remembers what a function made of a text, since an app sends the same words in every request.
package memo

import (
	"hash/maphash"
	"sync/atomic"
)

// slots is how many results a cache holds. A new one replaces whichever had its slot.
const slots = 1024

// seed keeps a client from choosing a text whose hash is another's.
var seed = maphash.MakeSeed()

// A Cache holds the latest results of one function, by the hash of its argument. It keeps no text of its own.
// The zero value is empty, and it is safe for concurrent use.
type Cache[V any] struct {
	entries [slots]atomic.Pointer[entry[V]]
}

type entry[V any] struct {
	key   uint64
	value V
}

// Get returns compute(text), and calls it only if that is not known. Callers must not change what it returns.
func (c *Cache[V]) Get(text string, compute func(string) V) V {
	return c.ByKey(maphash.String(seed, text), func() V { return compute(text) })
}

// ByKey is Get for an argument that the caller has written to a hash from NewHash.
func (c *Cache[V]) ByKey(key uint64, compute func() V) V {
	slot := &c.entries[key%slots]
	known := slot.Load()
	if known == nil || known.key != key {
		known = &entry[V]{key, compute()}
		slot.Store(known)
	}
	return known.value
}

// NewHash returns an empty hash for ByKey.
func NewHash() (hash maphash.Hash) {
	hash.SetSeed(seed)
	return hash
}
