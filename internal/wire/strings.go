package wire

import (
	"bytes"
	"encoding/hex"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"
)

// A backslash and a letter of escapeLetters stand for the byte at the same place in escapedBytes.
const (
	escapeLetters = `"\nrtbf/`
	escapedBytes  = "\"\\\n\r\t\b\f/"
)

// stringLength returns the length of the JSON string that source starts with, or 0 if it does not end.
func stringLength(source []byte) int {
	for end := 1; ; end++ {
		quote := bytes.IndexByte(source[end:], '"')
		if quote < 0 {
			return 0
		}
		end += quote
		backslashes := 0
		for source[end-1-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return end + 1
		}
	}
}

// Unquote decodes a JSON string, sharing its memory when it has no escapes.
// It returns "" for any other value, and for a string with a malformed escape.
func Unquote(value []byte) string {
	if len(value) < 2 || value[0] != '"' {
		return ""
	}
	return unescape(value[1 : len(value)-1])
}

// unescape is Unquote without the quotation marks.
func unescape(rest []byte) string {
	if bytes.IndexByte(rest, '\\') < 0 {
		return view(rest)
	}
	text := make([]byte, 0, len(rest))
	for len(rest) > 0 {
		if rest[0] != '\\' {
			plain := bytes.IndexByte(rest, '\\')
			if plain < 0 {
				plain = len(rest)
			}
			text, rest = append(text, rest[:plain]...), rest[plain:]
			continue
		}
		r, length := firstEscape(rest)
		if length == 0 {
			return ""
		}
		text, rest = utf8.AppendRune(text, r), rest[length:]
	}
	return view(text)
}

// firstEscape decodes the escape that source starts with. The length is 0 if it is malformed.
func firstEscape(source []byte) (r rune, length int) {
	if len(source) > 1 && source[1] != 'u' {
		for i := range len(escapeLetters) {
			if escapeLetters[i] == source[1] {
				return rune(escapedBytes[i]), 2
			}
		}
	}
	r, length = codeUnit(source)
	if utf16.IsSurrogate(r) {
		low, more := codeUnit(source[length:])
		r = utf16.DecodeRune(r, low)
		if r != utf8.RuneError {
			length += more
		}
	}
	return r, length
}

// codeUnit is firstEscape for an escape such as \u00e9.
func codeUnit(source []byte) (r rune, length int) {
	if len(source) < 6 || source[0] != '\\' || source[1] != 'u' {
		return 0, 0
	}
	var unit [2]byte
	_, err := hex.Decode(unit[:], source[2:6])
	if err != nil {
		return 0, 0
	}
	return rune(unit[0])<<8 | rune(unit[1]), 6
}

// Quote encodes text as a JSON string.
func Quote(text string) []byte { return AppendQuote(make([]byte, 0, len(text)+16), text) }

// AppendQuote adds text to quoted as a JSON string. Unlike encoding/json it escapes only what it must,
// so "<think>" stays as it is. Invalid UTF-8 becomes U+FFFD.
func AppendQuote(quoted []byte, text string) []byte {
	if !utf8.ValidString(text) {
		text = string([]rune(text))
	}
	quoted = append(quoted, '"')
	done := 0
	for i := range len(text) {
		b := text[i]
		if b >= ' ' && b != '"' && b != '\\' {
			continue
		}
		quoted, done = append(quoted, text[done:i]...), i+1
		letter := strings.IndexByte(escapedBytes, b)
		if letter >= 0 {
			quoted = append(quoted, '\\', escapeLetters[letter])
		} else {
			quoted = hex.AppendEncode(append(quoted, `\u00`...), []byte{b})
		}
	}
	return append(append(quoted, text[done:]...), '"')
}

// escape is Quote without the quotation marks.
func escape(text string) []byte {
	quoted := Quote(text)
	return quoted[1 : len(quoted)-1]
}

func view(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
