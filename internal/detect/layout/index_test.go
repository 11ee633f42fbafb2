package layout

import (
	"slices"
	"testing"
)

func TestFindRowsPrefersTheLongestNGramWithinAWord(t *testing.T) {
	models, size := Models()
	for _, m := range models {
		table := make([]byte, size)
		index := m.Index(table)
		index.SetPair(0x0103, 2)
		for n, g := range map[int]Gram{3: 0x010304, 4: 0x01030405, 5: 0x0103040506} {
			index.SetSlot(m.Slot(g, n), g, uint16(n))
		}
		index.SetSlot(m.Slot(0x040506, 3), 0x040506, 9)

		codes := []uint8{3, 4, 5, 6, Boundary, 4, 5, 6}
		rows := make([]uint16, len(codes))
		word := m.FindRows(table, Boundary, codes, rows)
		if want := []uint16{2, 3, 4, 5, 0, 0, 0, 9}; !slices.Equal(rows, want) || word != 0x01040506 {
			t.Errorf("rows %v and word %x, want %v and 1040506", rows, word, want)
		}
	}
}
