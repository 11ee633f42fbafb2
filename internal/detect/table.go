package detect

import (
	_ "embed"
	"encoding/binary"
	"math/bits"

	"glossa/internal/detect/layout"
)

//go:generate go run ./gen -o table.bin

//go:embed table.bin
var table []byte

var models, _ = layout.Models()

// writers lists the languages of each script in the order of their lanes, and lanes is its inverse.
// In a model, the lane after the last language is the background, which knows only how common each letter is.
var writers, lanes = assignLanes()

func assignLanes() (writers [scriptCount][]Language, lanes [languageCount]uint8) {
	for s := range scriptCount {
		for _, l := range Languages() {
			if l.Writes(s) {
				lanes[l] = uint8(len(writers[s]))
				writers[s] = append(writers[s], l)
			}
		}
	}
	return writers, lanes
}

func hasModel(s Script) bool { return s-Latin <= Devanagari-Latin }

func modelOf(s Script) *layout.Model { return &models[s-Latin] }

// findRow returns the offset of the row of the longest n-gram that the model has and that ends g.
func findRow(m *layout.Model, g layout.Gram) int {
	const ones = 0x0001_0001_0001_0001
	for n := layout.Order; ; n-- {
		slot, fingerprint := m.Hash(g.Last(n))
		x := binary.LittleEndian.Uint64(table[m.Fingerprint(slot):]) ^ uint64(fingerprint)*ones
		if match := (x - ones) &^ x & (ones << 15); match != 0 {
			return m.Row(slot + bits.TrailingZeros64(match)/16)
		}
		if n == 1 {
			return m.Row(slot)
		}
	}
}
