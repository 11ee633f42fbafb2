package main

import (
	"bytes"
	"maps"
	"os"
	"testing"

	"glossa/internal/detect"
	"glossa/internal/detect/layout"
)

func TestBoundariesAreRecoveredFromCountsWithinWords(t *testing.T) {
	// The text is "ab ab b", with a = 3 and b = 4.
	c := corpus{counts: map[layout.Gram]int32{0x03: 2, 0x04: 3, 0x0304: 2}}
	c.addBoundaries()
	want := map[layout.Gram]int32{
		0x01: 3, 0x03: 2, 0x04: 3, 0x0304: 2,
		0x0103: 2, 0x0104: 1, 0x0401: 3, 0x010304: 2, 0x030401: 2, 0x010401: 1, 0x01030401: 2,
	}
	if !maps.Equal(c.counts, want) {
		t.Errorf("got %x, want %x", c.counts, want)
	}
}

// The smallest model stands for the table, which takes a minute to compile. go generate and git diff check it all.
func TestTheCommittedDevanagariModelIsWhatTheGeneratorMakes(t *testing.T) {
	committed, err := os.ReadFile("../table.bin")
	if err != nil {
		t.Fatal(err)
	}
	src, err := findSource()
	if err != nil {
		t.Fatal(err)
	}
	models, size := layout.Models()
	m, table := &models[detect.Devanagari-detect.Latin], make([]byte, size)
	if _, err := compileScript(table, m, src, detect.Devanagari); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(table[m.Offset:m.Row(m.Rows)], committed[m.Offset:m.Row(m.Rows)]) {
		t.Error("table.bin is stale; run go generate ./internal/detect")
	}
}
