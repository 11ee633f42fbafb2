package detect

import (
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/detect/layout"
)

func TestTableHasTheSizeOfItsLayout(t *testing.T) {
	if _, size := layout.Models(); len(table) != size || size > 10e6 {
		t.Errorf("the table has %d bytes and its layout %d, of 10 MB at most; run go generate", len(table), size)
	}
}

func TestAddingEightLanesAtATimeEqualsAddingEachLane(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		script := Script(rapid.IntRange(int(Latin), int(Devanagari)).Draw(t, "script"))
		m := modelOf(script)
		rows := rapid.SliceOfN(rapid.Uint16Max(uint16(m.Rows-1)), 0, len(batch{})).Draw(t, "rows")
		var got, want [laneCount]int64
		addRows(got[:], m, rows)
		for _, row := range rows {
			for lane := range len(groups[script].languages) + 1 {
				offset, shift := layout.Lane(lane)
				want[lane] += int64(table[m.Row(int(row))+offset] >> shift & layout.MaxCost)
			}
		}
		if got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
