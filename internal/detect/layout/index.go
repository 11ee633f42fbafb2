package layout

import "encoding/binary"

// Index gives the row numbers of n-grams. Every pair of codes has one. Longer n-grams share a hash table
// in which each has a single place. A slot holds the n-gram's two latest codes and then its row number,
// so a false match, which is rare, yields the row of an n-gram with the same ending.
type Index [pairsSize + 4*MaxSlots]byte

const (
	// MaxSlots is the size of the largest hash table.
	MaxSlots = 1 << slotBits

	slotBits   = 17
	pairsSize  = 2 << 16
	multiplier = 0x9E3779B97F4A7C15
)

// Slot returns the place of the n latest codes of g in the model's hash table.
// Shifting the multiplier pushes the older codes out of the product.
func (m *Model) Slot(g Gram, n int) int {
	return int(g*(Gram(multiplier)<<(64-8*n))>>(64-slotBits)) & (m.Slots - 1)
}

// SetPair sets the row of the two latest codes of g.
func (x *Index) SetPair(g Gram, row uint16) { binary.LittleEndian.PutUint16(x[2*g.Last(2):], row) }

// SetSlot puts an n-gram and its row in a slot.
func (x *Index) SetSlot(slot int, g Gram, row uint16) {
	binary.LittleEndian.PutUint32(x[pairsSize+4*slot:], uint32(row)<<16|uint32(g.Last(2)))
}

// FindRows continues word with codes, and sets rows[i] to the row of the longest n-gram that ends at codes[i].
// It returns the word as it then stands. No branch and no address depends on what is found, so the cache misses
// all overlap. Slot is written out, since its calls would leave this loop half as long again.
func (m *Model) FindRows(table []byte, word Gram, codes []uint8, rows []uint16) Gram {
	const by3, by4, by5 = multiplier << 40 % (1 << 64), multiplier << 32 % (1 << 64), multiplier << 24 % (1 << 64)
	x, mask := m.Index(table), Gram(m.Slots-1)
	rows = rows[:len(codes)]
	for i, code := range codes {
		word = word<<8 | Gram(code)
		found := uint32(binary.LittleEndian.Uint16(x[2*int(uint16(word)):][:2])) << 16
		slot := binary.LittleEndian.Uint32(x[pairsSize+4*(word*by3>>(64-slotBits)&mask):][:4])
		if uint16(slot) == uint16(word) {
			found = slot
		}
		slot = binary.LittleEndian.Uint32(x[pairsSize+4*(word*by4>>(64-slotBits)&mask):][:4])
		if uint16(slot) == uint16(word) {
			found = slot
		}
		slot = binary.LittleEndian.Uint32(x[pairsSize+4*(word*by5>>(64-slotBits)&mask):][:4])
		if uint16(slot) == uint16(word) {
			found = slot
		}
		rows[i] = uint16(found >> 16)
		// At a boundary the mask is 1, which forgets the word; after a letter it is all ones.
		word &= Gram(int64(Boundary-uint64(code))>>63) | Boundary
	}
	return word
}
