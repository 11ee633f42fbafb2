package detect

import (
	"encoding/binary"

	"glossa/internal/detect/layout"
)

const (
	lowHalves = 0x0F0F_0F0F_0F0F_0F0F
	// rowsPerSum is the most rows whose costs add up within a byte.
	rowsPerSum = 255 / layout.MaxCost
)

// column is the wide rows from one of their words on. Its fixed size spares the loops their bounds checks.
type column [layout.Wide<<16 - 24]byte

// addRows adds rows of a model to costs, eight lanes at a time.
func addRows(costs []int64, m *layout.Model, rows []uint16) {
	if m.RowSize == layout.Wide {
		addWide((*[50]int64)(costs), table[m.Row(0):], rows)
	} else {
		addNarrow((*[9]int64)(costs), table[m.Row(0):], rows)
	}
}

func addWide(costs *[50]int64, all []byte, rows []uint16) {
	// The last two lanes go first, in a loop so short that many rows are on their way to the cache at once.
	var last, background int64
	fourth := (*column)(all[24:])
	for _, row := range rows {
		last += int64(fourth[layout.Wide*int(row)])
		background += int64(fourth[layout.Wide*int(row)+1])
	}
	costs[48] += last
	costs[49] += background

	var sums [2][8]byte
	for ; len(rows) > 0; rows = rows[min(len(rows), rowsPerSum):] {
		for word := range 3 {
			sumColumn(&sums, (*column)(all[8*word:]), rows[:min(len(rows), rowsPerSum)])
			addLanes((*[8]int64)(costs[16*word:]), &sums[0])
			addLanes((*[8]int64)(costs[16*word+8:]), &sums[1])
		}
	}
}

// sumColumn sums one word of each row whole, and its high halves apart. The difference is the sum of the low halves.
// Inlined, its loop would lose its registers to the caller.
//
//go:noinline
func sumColumn(sums *[2][8]byte, words *column, rows []uint16) {
	var sum, high uint64
	for _, row := range rows {
		x := binary.LittleEndian.Uint64(words[layout.Wide*int(row):][:8])
		sum, high = sum+x, high+x>>4&lowHalves
	}
	binary.LittleEndian.PutUint64(sums[0][:], sum-high<<4)
	binary.LittleEndian.PutUint64(sums[1][:], high)
}

func addNarrow(costs *[9]int64, all []byte, rows []uint16) {
	var sums [8]byte
	for ; len(rows) > 0; rows = rows[min(len(rows), rowsPerSum):] {
		var sum, high uint64
		for _, row := range rows[:min(len(rows), rowsPerSum)] {
			at := layout.Narrow * int(row)
			x := binary.LittleEndian.Uint64(all[at : at+layout.Narrow])
			sum, high = sum+x, high+x>>4&lowHalves
		}
		binary.LittleEndian.PutUint64(sums[:], sum-high<<4)
		addLanes((*[8]int64)(costs[:]), &sums)
		costs[8] += int64(high)
	}
}

func addLanes(costs *[8]int64, sums *[8]byte) {
	costs[0] += int64(sums[0])
	costs[1] += int64(sums[1])
	costs[2] += int64(sums[2])
	costs[3] += int64(sums[3])
	costs[4] += int64(sums[4])
	costs[5] += int64(sums[5])
	costs[6] += int64(sums[6])
	costs[7] += int64(sums[7])
}
