package prose

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxDepth is the nesting that jsonState can remember. Anything deeper is not taken for JSON.
const maxDepth = 32

// jsonState follows JSON just closely enough to tell values from keys. It forgives bad syntax.
type jsonState struct {
	objects uint32 // a bit for each open bracket, the innermost lowest, set for an object
	depth   uint8
	atKey   bool
	inValue bool
}

// startsJSON reports whether brackets and then a string start here.
func (s *Scanner) startsJSON() bool {
	if c := s.text[s.pos]; c != '{' && c != '[' {
		return false
	}
	return s.at(s.skip(s.pos, "{[ \t\r\n")) == '"'
}

// readJSON reads a piece of syntax. It returns no end for the text inside a value.
func (s *Scanner) readJSON() (Kind, int) {
	s.midLine = true
	j, c := &s.json, s.text[s.pos]
	if j.inValue {
		return s.readInValue()
	}
	switch {
	case c == '"' && j.atKey:
		end := s.find(s.pos+1, `"`)
		if s.at(end) == '"' {
			end++
		}
		return Markup, end
	case c == '"':
		j.inValue = true
		return ValueStart, s.pos + 1
	case (c == '{' || c == '[') && j.depth < maxDepth:
		j.open(c == '{')
	case c == '}' || c == ']':
		j.objects, j.depth, j.atKey = j.objects>>1, j.depth-1, false
	case c == ',' || c == ':':
		j.atKey = c == ',' && j.objects&1 == 1
	case c == '`' && s.region.fence:
		*j = jsonState{}
		return s.readRegion()
	default:
		_, size := s.runeAt(s.pos)
		return Markup, s.find(s.pos+size, "\"{}[],:` ")
	}
	return Markup, s.pos + 1
}

func (j *jsonState) open(object bool) {
	j.objects, j.depth, j.atKey = j.objects<<1, j.depth+1, object
	if object {
		j.objects |= 1
	}
}

func (s *Scanner) readInValue() (Kind, int) {
	switch s.text[s.pos] {
	case '"':
		s.json.inValue = false
		return ValueEnd, s.pos + 1
	case '`', '$':
		return Mark, s.pos + 1
	case '\\':
		c := s.at(s.pos + 1)
		switch {
		case c == 'u':
			return Prose, 0 // readInline takes it for the letter or mark that it stands for
		case c == '"' || c == '\\' || isLetter(c):
			return Mark, s.pos + 2
		}
		return Mark, s.pos + 1
	}
	return Prose, 0
}

const escapeSize = len(`\u0000`)

// escapeAt returns the rune that a \u escape at i stands for and its size, or a plain backslash.
func (s *Scanner) escapeAt(i int) (rune, int) {
	if s.at(i+1) != 'u' || s.at(i+escapeSize-1) == 0 {
		return '\\', 1
	}
	return unescapeFirst(s.text[i:])
}

// unescapeFirst decodes the escape that starts a text. Half of a surrogate pair is no letter, which is all
// that matters of it.
func unescapeFirst(text string) (rune, int) {
	if len(text) >= escapeSize && text[1] == 'u' {
		code, err := strconv.ParseUint(text[2:escapeSize], 16, 16)
		if err == nil {
			return rune(code), escapeSize
		}
	}
	if strings.HasPrefix(text, `\n`) {
		return '\n', 2
	}
	if strings.HasPrefix(text, `\"`) {
		return '"', 2
	}
	return '\\', 1
}

// Unescape undoes the escapes of JSON that stand for letters, quotation marks and line ends.
func Unescape(text string) string {
	var plain []byte
	for strings.Contains(text, `\`) {
		at := strings.IndexByte(text, '\\')
		r, size := unescapeFirst(text[at:])
		plain = utf8.AppendRune(append(plain, text[:at]...), r)
		text = text[at+size:]
	}
	if plain == nil {
		return text
	}
	return string(plain) + text
}
