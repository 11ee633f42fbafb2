package main

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"

	"glossa/internal/detect"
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
	jis, gb, big5         map[rune]level
	japanese, traditional map[string]float64
}

func readHan(src source) (h *hanModel, err error) {
	h = &hanModel{
		jis:  repertoire(japanese.EUCJP, 0xA1, [2]int{0xB0A1, 0xCFD3}, [2]int{0xD0A1, 0xF4A6}),
		gb:   repertoire(simplifiedchinese.GBK, 0xA1, [2]int{0xB0A1, 0xD7F9}, [2]int{0xD8A1, 0xF7FE}),
		big5: repertoire(traditionalchinese.Big5, 0x40, [2]int{0xA440, 0xC67E}, [2]int{0xC940, 0xF9DC}),
	}
	h.japanese, err = src.read(detect.Jpan, 1)
	if err != nil {
		return nil, err
	}
	h.traditional, err = src.read(detect.Hant, 1)
	return h, err
}

// shares returns r's share of the Han in Japanese, Simplified and Traditional text, which is the order of their lanes.
func (h *hanModel) shares(r rune) []float64 {
	r = fold(r) // compatibility ideographs stand for the ordinary ones
	return []float64{
		h.jis[r].floor() + kanjiBoost*h.japanese[string(r)],
		h.gb[r].floor() + h.simplifiedShare(r),
		h.big5[r].floor() + h.traditional[string(r)],
	}
}

// users returns a bit for each lane whose language ordinarily writes r: r is in its national set, or is common
// all the same. The second level of Big5 has many simplified forms as rare variants, and those do not count.
func (h *hanModel) users(r rune) (lanes uint8) {
	r = fold(r)
	listed := []bool{h.jis[r] != absent, h.gb[r] != absent, h.big5[r] != absent && !h.isSimplified(r)}
	for lane, share := range h.shares(r) {
		if listed[lane] || share >= ordinaryShare {
			lanes |= 1 << lane
		}
	}
	return lanes
}

const (
	// kanjiBoost turns a share of all Japanese letters into a share of kanji, which are about half of them.
	kanjiBoost = 2
	// ordinaryShare is how common a character outside the national set must be to count as in use.
	ordinaryShare = 1e-5
	// simplifiedMean is about the mean share of a simplified form: some 1,300 of them make a third of the text.
	simplifiedMean = 2.5e-4
)

// floor is the share that a character has by its standing alone.
func (l level) floor() float64 {
	return [...]float64{absent: 2e-8, secondary: 3e-7, primary: 3e-6}[l]
}

// isSimplified reports whether r is common in the mainland's character set but not in Taiwan's.
func (h *hanModel) isSimplified(r rune) bool { return h.gb[r] == primary && h.big5[r] != primary }

// simplifiedShare estimates r's share of Simplified Chinese, as Lingua's Chinese model is Traditional.
// A character that both forms have keeps its share. A simplified form gets the mean,
// or its share of Japanese if that is more, since Japan simplified many common characters in the same way.
func (h *hanModel) simplifiedShare(r rune) float64 {
	switch {
	case h.gb[r] == absent:
		return 0
	case h.isSimplified(r):
		return max(simplifiedMean, kanjiBoost*h.japanese[string(r)])
	case h.big5[r] == absent:
		return simplifiedMean / 50
	}
	return h.traditional[string(r)]
}
