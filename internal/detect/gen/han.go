package main

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"

	"glossa/internal/detect"
	"glossa/internal/detect/layout"
)

// level is a character's standing in a national character set.
type level int

const (
	absent level = iota
	secondary
	primary
)

// repertoire reads the two levels of a character set, each a span of two-byte codes.
func repertoire(enc encoding.Encoding, minTrail int, first, second [2]int) map[rune]level {
	levels := map[rune]level{}
	for i, span := range [][2]int{second, first} {
		for code := span[0]; code <= span[1]; code++ {
			text, err := enc.NewDecoder().String(string([]byte{byte(code >> 8), byte(code)}))
			if runes := []rune(text); err == nil && len(runes) == 1 && code&0xFF >= minTrail {
				levels[runes[0]] = secondary + level(i)
			}
		}
	}
	return levels
}

// hanModel knows how Japanese and the two forms of Chinese use each Han character.
type hanModel struct {
	jis, gb, big5     map[rune]level
	japanese, chinese map[string]float64
}

func readHan(src source) (h *hanModel, err error) {
	h = &hanModel{
		jis:  repertoire(japanese.EUCJP, 0xA1, [2]int{0xB0A1, 0xCFD3}, [2]int{0xD0A1, 0xF4A6}),
		gb:   repertoire(simplifiedchinese.GBK, 0xA1, [2]int{0xB0A1, 0xD7F9}, [2]int{0xD8A1, 0xF7FE}),
		big5: repertoire(traditionalchinese.Big5, 0x40, [2]int{0xA440, 0xC67E}, [2]int{0xC940, 0xF9DC}),
	}
	if h.japanese, err = src.read(detect.Japanese, 1); err != nil {
		return nil, err
	}
	h.chinese, err = src.read(detect.ChineseSimplified, 1)
	return h, err
}

func (h *hanModel) class(r rune) layout.Class {
	floor := [...]float64{absent: 1e-8, secondary: 1e-6, primary: 1e-5}
	ja, zh := h.japanese[string(r)], h.chinese[string(r)]
	hans, hant := zh, zh
	if h.gb[r] == absent {
		hans, hant = 0, 2e-4
	}
	if h.big5[r] != primary {
		hant = 0
	}
	levels := []level{h.jis[r], h.gb[r], h.big5[r]}
	class := layout.Class(detect.Han)
	for lane, cost := range costs([]float64{2*ja + floor[levels[0]], hans + floor[levels[1]], hant + floor[levels[2]]}) {
		class = class.WithHan(lane, cost, levels[lane] != absent)
	}
	return class
}
