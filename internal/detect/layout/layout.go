// Package layout is the binary format of the detector's table, shared by its generator and its reader.
// Every part has a fixed offset and is little-endian, so the table is used in place.
//
// The table holds a Class for each rune of the Basic Multilingual Plane, and then a Model for each script
// that several languages share, Han aside.
package layout

import "encoding/binary"

const (
	// Runes is the number of code points that have a Class.
	Runes = 1 << 16
	// Order is the length of the longest n-gram.
	Order = 5
	// Step is the unit of every cost, in nats.
	Step = 0.5
	// MaxCost is the most steps by which one symbol can set a language back. It fills four bits.
	MaxCost = 15
	// Ways is the number of slots in a bucket: their 16-bit fingerprints fill one word.
	Ways = 4
	// Marks is the most combining marks that can have a code.
	Marks = 64
)

// The codes of a model's alphabet. Zero pads a Gram.
const (
	Boundary    = 1 // the start or the end of a word
	RareLetter  = 2 // a letter that is too rare for a code of its own
	FirstLetter = 3
)

// Gram is up to Order codes, one a byte, with the latest in the lowest.
type Gram uint64

// Last returns the n latest codes.
func (g Gram) Last(n int) Gram { return g & (1<<(8*n) - 1) }

// Model locates the n-grams of one script. It is a hash table of Buckets buckets. Each slot has a
// fingerprint in the index and a row of Words words, with a four-bit cost for each lane.
type Model struct {
	Offset  int
	Buckets int
	Words   int
}

// Models returns the models of Latin, Cyrillic, Arabic and Devanagari, and the size of the table.
func Models() (models [4]Model, size int) {
	models = [4]Model{{Buckets: 40 << 10, Words: 4}, {Buckets: 16 << 10, Words: 1}, {Buckets: 8 << 10, Words: 1}, {Buckets: 2 << 10, Words: 1}}
	size = 4 * Runes
	for i := range models {
		models[i].Offset = size
		size = models[i].Row(models[i].Buckets * Ways)
	}
	return models, size
}

// Composed returns the offset of the code that a letter and a combining mark make together, which is 0 if none.
func (m *Model) Composed(letter, mark uint8) int { return m.Offset + int(letter)*Marks + int(mark) }

// Fingerprint returns the offset of a slot's fingerprint, which is 0 in an empty slot.
func (m *Model) Fingerprint(slot int) int { return m.Offset + 256*Marks + 2*slot }

// Row returns the offset of a slot's row.
func (m *Model) Row(slot int) int { return m.Fingerprint(m.Buckets*Ways) + 8*m.Words*slot }

// Hash returns the first slot of a gram's bucket, and the gram's fingerprint.
func (m *Model) Hash(g Gram) (slot int, fingerprint uint16) {
	h := uint64(g) * 0x9E3779B97F4A7C15
	return int((h>>32)*uint64(m.Buckets)>>32) * Ways, uint16(h>>24) | 1
}

// Class describes a rune. Its lowest byte is the script. For Han the other three are one for each language:
// a cost, and a flag for ordinary use. For the rest they are a code, and flags.
type Class uint32

// Flags of a Class that is not Han.
const (
	// Mark is set on a rune that joins the letter before it. Its code is among the marks.
	Mark Class = 1 << 23
	// Capital is set on an upper-case letter.
	Capital Class = 1 << 22
)

const hanInUse = 1 << 4

// ClassOf returns the class of r.
func ClassOf(table []byte, r uint16) Class {
	return Class(binary.LittleEndian.Uint32(table[4*int(r):]))
}

// Script returns the number of the rune's script.
func (c Class) Script() uint8 { return uint8(c) }

// Code returns the rune's code in its script's alphabet.
func (c Class) Code() uint8 { return uint8(c >> 8) }

// WithCode returns c with a code.
func (c Class) WithCode(code uint8) Class { return c | Class(code)<<8 }

// HanCost returns the cost of a Han character in one of three lanes.
func (c Class) HanCost(lane int) uint32 { return uint32(c>>(8+8*lane)) & MaxCost }

// HanInUse reports whether the language of a lane ordinarily writes a Han character.
func (c Class) HanInUse(lane int) bool { return c>>(8+8*lane)&hanInUse != 0 }

// WithHan returns c with one lane of a Han character filled in.
func (c Class) WithHan(lane int, cost uint8, inUse bool) Class {
	if inUse {
		cost |= hanInUse
	}
	return c | Class(cost)<<(8+8*lane)
}
