package main

import (
	"cmp"
	"maps"
	"slices"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"glossa/internal/detect"
	"glossa/internal/detect/layout"
)

// alphabet gives a code to each folded letter that a script's languages use.
type alphabet map[rune]uint8

func readAlphabet(src source, script detect.Script, languages []detect.Language) (alphabet, error) {
	shares := map[rune]float64{}
	for _, l := range languages {
		letters, err := src.read(l, 1)
		if err != nil {
			return nil, err
		}
		for text, share := range letters {
			if r := fold([]rune(text)[0]); scriptOf(r) == script && unicode.IsLetter(r) && !joins(r) {
				shares[r] = max(shares[r], share)
			}
		}
	}
	ranked := slices.SortedFunc(maps.Keys(shares), func(a, b rune) int {
		return cmp.Or(cmp.Compare(shares[b], shares[a]), cmp.Compare(a, b))
	})
	letters := alphabet{}
	for i, r := range ranked[:min(len(ranked), 256-layout.FirstLetter)] {
		letters[r] = uint8(layout.FirstLetter + i)
	}
	return letters, nil
}

// fold maps capitals, full-width letters and presentation forms to the plain small letter.
func fold(r rune) rune {
	return withCedilla(unicode.ToLower([]rune(norm.NFKC.String(string(r)))[0]))
}

// withCedilla respells Romanian's comma below, which most of the training text predates.
func withCedilla(r rune) rune {
	switch r {
	case 'ș':
		return 'ş'
	case 'ț':
		return 'ţ'
	}
	return r
}

func (a alphabet) encode(text string) (g layout.Gram, ok bool) {
	for _, r := range text {
		code, ok := a[withCedilla(r)]
		if !ok {
			return 0, false
		}
		g = g<<8 | layout.Gram(code)
	}
	return g, true
}

// code returns the code of any letter of the script. Lingua's words stop at a vowel sign, so that is a boundary.
func (a alphabet) code(r rune) uint8 {
	if unicode.IsMark(r) {
		return layout.Boundary
	}
	return cmp.Or(a[fold(r)], layout.RareLetter)
}

// composingMarks are the marks of decomposed letters. A mark's code is its place here, counted from 1.
const composingMarks = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u0309\u030A\u030B\u030C\u030F\u0311" +
	"\u031B\u0323\u0324\u0325\u0326\u0327\u0328\u032D\u032E\u0330\u0331\u0653\u0654\u0655"

func markCode(r rune) uint8 { return uint8(slices.Index([]rune(composingMarks), r) + 1) }

func writeCompositions(table []byte, m *layout.Model, letters alphabet) {
	for letter, code := range letters {
		for _, mark := range composingMarks {
			if composed := []rune(norm.NFC.String(string([]rune{letter, mark}))); len(composed) == 1 {
				table[m.Composed(code, markCode(mark))] = letters.code(composed[0])
			}
		}
	}
}
