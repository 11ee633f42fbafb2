package scan_test

import (
	"testing"
	"unicode/utf8"

	"glossa/internal/scan"
)

func TestEachCharacterIsReadByItsOwnSizeAlone(t *testing.T) {
	for r := range rune(0x10100) {
		if !utf8.ValidRune(r) {
			continue
		}
		text := string(r)
		var want [utf8.UTFMax + 1]uint16
		want[len(text)] = uint16(r)
		two, three := scan.TwoBytes(text+"aa"), scan.ThreeBytes(text+"aa")
		if two != want[2] || three != want[3] {
			t.Fatalf("%U: got %#x and %#x", r, two, three)
		}
		cut := text[:len(text)-1]
		if scan.TwoBytes(cut)|scan.ThreeBytes(cut)|scan.TwoBytes(cut+"aa")|scan.ThreeBytes(cut+"aa") != 0 {
			t.Fatalf("%U was read without its last byte", r)
		}
	}
}

func TestAnOverlongFormIsNoCharacter(t *testing.T) {
	two, three := scan.TwoBytes("\xC1\x99"), scan.ThreeBytes("\xE0\x81\x99")
	if two|three != 0 {
		t.Errorf("got %#x and %#x", two, three)
	}
}
