package layout

import "encoding/binary"

// Classes is the first part of the table: a Class for each of the first Runes code points.
type Classes [8 * Runes]byte

// Of returns the class of r.
func (c *Classes) Of(r uint16) Class { return Class(binary.LittleEndian.Uint64(c[8*int(r):])) }

// Class describes a rune: a byte for its script and the Mark flag, a byte for its code, and a Tally.
//
// The code of a letter is its place in the alphabet of its script's Model, and that of a Mark its number
// among the marks. Outside words it is Boundary. A Han character has instead a bit for each lane that uses it.
type Class uint64

// Mark is set on a rune that joins the letter before it.
const Mark Class = 1 << 5

// NewClass returns the class of a rune that is no Mark.
func NewClass(script, code uint8, t Tally) Class {
	return Class(script) | Class(code)<<8 | Class(t)<<16
}

// Script returns the number of the rune's script.
func (c Class) Script() uint8 { return uint8(c & (Mark - 1)) }

// In reports whether the rune is no Mark and the bit of its script is set in scripts.
func (c Class) In(scripts uint32) bool { return uint64(scripts)&(1<<(c%64)) != 0 }

// Code returns the rune's code.
func (c Class) Code() uint8 { return uint8(c >> 8) }

// Tally returns what the rune adds to the counts of a text.
func (c Class) Tally() Tally { return Tally(c >> 16) }

// Tally is five counters in one word. The tallies of up to MaxTallied runes can be added without a carry.
type Tally uint64

const (
	// Letter counts a letter of any script.
	Letter Tally = 1
	// Special counts a Latin capital, or a kana.
	Special Tally = 1 << 8

	// MaxTallied is the most runes whose costs fit a counter.
	MaxTallied = maxHanCost / MaxCost

	hanCostBits = 10
	maxHanCost  = 1<<hanCostBits - 1
)

// HanTally returns a tally with the costs of the three languages that write Han.
func HanTally(costs []uint8) (t Tally) {
	for lane, cost := range costs {
		t |= Tally(cost) << (16 + hanCostBits*lane)
	}
	return t
}

// Letters returns the count of Letter.
func (t Tally) Letters() int64 { return int64(uint8(t)) }

// Specials returns the count of Special.
func (t Tally) Specials() int64 { return int64(uint8(t / Special)) }

// HanCost returns the cost in one of the three lanes of Han.
func (t Tally) HanCost(lane int) int64 { return int64(t>>(16+hanCostBits*lane)) & maxHanCost }
