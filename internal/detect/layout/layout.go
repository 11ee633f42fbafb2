// Package layout is the binary format of the detector's table, shared by its generator and its reader.
// Every part has a fixed offset and is little-endian, so the table is used in place.
//
// The table holds Classes, and then a Model for each script that several languages share, Han aside.
package layout

const (
	// Runes is the number of code points that have a Class.
	Runes = 1 << 16
	// Order is the length of the longest n-gram.
	Order = 5
	// Step is the unit of every cost, in nats.
	Step = 0.5
	// MaxCost is the most steps by which one symbol can set a language back. It fills four bits.
	MaxCost = 15
	// Marks is the most combining marks that can have a code.
	Marks = 32
)

// The codes of a model's alphabet. Zero pads a Gram.
const (
	Boundary    = 1 // the start or the end of a word
	RareLetter  = 2 // a letter that is too rare for a code of its own
	FirstLetter = 3
)

// Gram is a run of codes, one a byte, with the latest in the lowest.
type Gram uint64

// Last returns the n latest codes.
func (g Gram) Last(n int) Gram { return g & (1<<(8*n) - 1) }

// Model locates the n-grams of one script. Its parts are the compositions, an Index and the rows.
// A row has a four-bit cost for each lane. Row 0 is all zero.
type Model struct {
	Offset  int
	Slots   int // a power of two, up to MaxSlots
	Rows    int // up to 65,536
	RowSize int // Wide or Narrow
}

// The sizes of a row in bytes. Latin needs 50 lanes, and the other scripts 9 at most.
const (
	Wide   = 32
	Narrow = 8
)

// Models returns the models of Latin, Cyrillic, Arabic and Devanagari, and the size of the table.
func Models() (models [4]Model, size int) {
	models = [4]Model{
		{Slots: 128 << 10, Rows: 64 << 10, RowSize: Wide},
		{Slots: 64 << 10, Rows: 32 << 10, RowSize: Narrow},
		{Slots: 32 << 10, Rows: 16 << 10, RowSize: Narrow},
		{Slots: 16 << 10, Rows: 8 << 10, RowSize: Narrow},
	}
	size = len(Classes{})
	// Latin goes last, so that every Index can be addressed as if it had MaxSlots, without bounds checks.
	for i := len(models) - 1; i >= 0; i-- {
		m := &models[i]
		m.Offset = size
		size = m.Row(m.Rows)
	}
	return models, size
}

// Composed returns the offset of the code that a letter and a combining mark make together, which is 0 if none.
func (m *Model) Composed(letter, mark uint8) int { return m.Offset + int(letter)*Marks + int(mark) }

func (m *Model) index() int { return m.Offset + 256*Marks }

// Index returns the model's index within a table.
func (m *Model) Index(table []byte) *Index { return (*Index)(table[m.index():]) }

// Row returns the offset of a row.
func (m *Model) Row(row int) int { return m.index() + pairsSize + 4*m.Slots + m.RowSize*row }

// Lane returns where a lane's cost lies in a row. The low halves of a word's bytes are eight lanes in order,
// and the high halves the next eight, so that one mask picks out eight lanes.
func Lane(lane int) (offset, shift int) { return lane/16*8 + lane%8, lane / 8 % 2 * 4 }
