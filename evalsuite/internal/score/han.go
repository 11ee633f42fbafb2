package score

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// maxKanjiRun is the most Han characters that Japanese plausibly writes without any kana, as in an office's name.
const maxKanjiRun = 16

// chineseForm tells Simplified from Traditional, which Lingua does not. Characters vote by the national character sets:
// for Simplified if GB 2312 ranks them higher than Big5 does, for Traditional if Big5 has them and GB 2312 does not.
func chineseForm(text string) string {
	gbk := simplifiedchinese.GBK.NewEncoder()
	big5 := traditionalchinese.Big5.NewEncoder()
	lead := 0
	for _, r := range text {
		if !isHan(r) {
			continue
		}
		mainland := gb2312Rank(codeIn(gbk, r))
		taiwan := big5Rank(codeIn(big5, r))
		if mainland > taiwan {
			lead++
		} else if mainland == absent && taiwan != absent {
			lead--
		}
	}
	switch {
	case lead > 0:
		return "zh-Hans"
	case lead < 0:
		return "zh-Hant"
	}
	return "zh"
}

// couldBeKanji reports whether text has few Han characters, all of them in Japan's JIS X 0208.
// Its rare level holds some Simplified forms as radicals, so there a character must not look Simplified.
func couldBeKanji(text string) bool {
	eucJP, count := japanese.EUCJP.NewEncoder(), 0
	for _, r := range text {
		if !isHan(r) {
			continue
		}
		rank := jisRank(codeIn(eucJP, r))
		count++
		if count > maxKanjiRun || rank == absent || rank == rare && chineseForm(string(r)) == "zh-Hans" {
			return false
		}
	}
	return true
}

// A character's rank in a national set.
const (
	absent = iota
	rare
	common
)

func gb2312Rank(code int) int {
	if code&0xFF < 0xA1 { // GBK's additions
		return absent
	}
	return rankIn(code, 0xB0A1, 0xD7F9, 0xD8A1, 0xF7FE)
}

func jisRank(code int) int {
	if code == 0xA1B9 { // 々, which repeats a character, is filed among the symbols
		return common
	}
	return rankIn(code, 0xB0A1, 0xCFD3, 0xD0A1, 0xF4A6)
}

func big5Rank(code int) int { return rankIn(code, 0xA440, 0xC67E, 0xC940, 0xF9DC) }

func rankIn(code, firstCommon, lastCommon, firstRare, lastRare int) int {
	switch {
	case firstCommon <= code && code <= lastCommon:
		return common
	case firstRare <= code && code <= lastRare:
		return rare
	}
	return absent
}

// codeIn returns r's two-byte code, or 0 if it has none.
func codeIn(encoder *encoding.Encoder, r rune) int {
	code, err := encoder.String(string(r))
	if err != nil || len(code) != 2 {
		return 0
	}
	return int(code[0])<<8 | int(code[1])
}
