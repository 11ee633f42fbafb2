package prose

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/scan"
)

// lookahead bounds how far the scanner reads to classify one token. It keeps the cost linear
// when text arrives a byte at a time, and bounds what a stream must wait for.
const lookahead = 200

// A Scanner splits a growing text into tokens, and skips the spaces between them. The tokens
// do not depend on how the text was cut, except that Code, Maths and the words of a script
// without spaces may come in several pieces. The zero value is ready.
type Scanner struct {
	text    string
	final   bool
	starved bool // whether the token being read looked past the end of the text
	state
}

// state is what a token may change. It is restored if the token has to wait for more text.
type state struct {
	pos      int
	midLine  bool // whether the line has had anything but markers
	hasToken bool // whether the line has had anything at all
	indent   uint8
	block    block
	region   region
	json     jsonState
}

// Feed gives the scanner the whole text so far, which must extend what it was last given.
// Final says that no more will come.
func (s *Scanner) Feed(text string, final bool) {
	if !final {
		text = scan.WholeRunes(text)
	}
	s.text, s.final = text, final
}

// Next returns the next token. It reports false at the end, or if the token needs more text.
func (s *Scanner) Next() (Span, bool) {
	s.skipSpaces()
	if s.pos >= len(s.text) {
		return Span{}, false
	}
	if token, ok := s.plainWord(); ok {
		return token, true
	}
	before := s.state
	s.starved = false
	token := Span{Start: s.pos}
	token.Kind, token.End = s.read(&token.Script)
	if s.starved {
		s.state = before
		return Span{}, false
	}
	s.pos, s.hasToken = token.End, token.Kind != Break
	return token, true
}

// SkipWords passes over the plain words of a script with spaces and the commas between them, up to any
// other token or a word that stops reports. Stops may be nil. It returns the last word passed over.
func (s *Scanner) SkipWords(script detect.Script, stops func(word string) bool) (last Span, ok bool) {
	for s.inProse() && s.pos+1 < len(s.text) {
		start := s.pos + 1
		if s.text[s.pos] == ',' {
			start++
		}
		if s.text[start-1] != ' ' {
			break
		}
		end := s.plainEnd(start, script)
		if end == start || stops != nil && stops(s.text[start:end]) {
			break
		}
		last, s.pos = Span{Kind: Word, Script: script, Start: start, End: end}, end
	}
	return last, last.End > 0
}

func (s *Scanner) inProse() bool { return s.midLine && s.region.kind == Prose && s.json.depth == 0 }

// plainWord is a short cut for the commonest token: a word in mid-line, and then a space.
func (s *Scanner) plainWord() (Span, bool) {
	script := detect.Latin
	if !isLetter(s.text[s.pos]) {
		script = detect.ScriptOf(rune(scan.TwoBytes(s.text[s.pos:])))
	}
	if script == detect.None || !s.inProse() {
		return Span{}, false
	}
	token := Span{Kind: Word, Script: script, Start: s.pos, End: s.plainEnd(s.pos, script)}
	s.pos = token.End
	return token, token.End > token.Start
}

// plainEnd returns the end of the letters at start if a space, a comma or a sentence's full stop
// follows them, and else start.
func (s *Scanner) plainEnd(start int, script detect.Script) int {
	text := s.text[:min(len(s.text), start+lookahead)]
	end := detect.RunEnd(text, start, script)
	if end < len(text) && (text[end] == ' ' || text[end] == ',') ||
		end+1 < len(text) && text[end] == '.' && isSpace(text[end+1]) {
		return end
	}
	return start
}

// Waiting returns the start of the token that Next could not finish, and what there is of it.
func (s *Scanner) Waiting() (start int, text string) { return s.pos, s.text[s.pos:] }

// InCode reports whether the scanner is inside code.
func (s *Scanner) InCode() bool { return s.region.kind == Code }

// InBlock reports whether the scanner is inside a block of code, fenced or indented.
func (s *Scanner) InBlock() bool { return s.InCode() && (s.region.fence || s.region.closer == "") }

// InJSON reports whether the scanner is inside JSON, or in a fence that may be about to hold some.
func (s *Scanner) InJSON() bool { return s.json.depth > 0 || s.region.json }

func (s *Scanner) skipSpaces() {
	for ; s.pos < len(s.text); s.pos++ {
		width := uint8(1)
		switch s.text[s.pos] {
		case '\t':
			width = codeIndent
		case ' ', '\r':
		default:
			return
		}
		if !s.hasToken && s.indent < codeIndent {
			s.indent += width
		}
	}
}

// skipTo moves on to a later offset, and leaves whatever the last token opened.
func (s *Scanner) skipTo(offset int) {
	s.pos, s.midLine, s.region = offset, true, region{}
}

func (s *Scanner) read(script *detect.Script) (Kind, int) {
	switch {
	case s.text[s.pos] == '\n':
		s.endLine()
		return Break, s.pos + 1
	case s.json.depth > 0:
		if kind, end := s.readJSON(); end > 0 {
			return kind, end
		}
	case s.region.kind != Prose:
		return s.readRegion()
	case !s.midLine:
		if kind, end := s.readLineStart(); end > 0 {
			return kind, end
		}
	}
	s.midLine = true
	return s.readInline(script)
}

// at returns the byte at i, or 0 beyond the end.
func (s *Scanner) at(i int) byte {
	if i < len(s.text) {
		return s.text[i]
	}
	s.starved = !s.final
	return 0
}

// runeAt returns the rune at i and its size, or zeros beyond the end.
func (s *Scanner) runeAt(i int) (rune, int) {
	if i >= len(s.text) {
		s.starved = !s.final
		return 0, 0
	}
	if s.text[i] == '\\' && s.json.inValue {
		return s.escapeAt(i)
	}
	if c := s.text[i]; c < utf8.RuneSelf {
		return rune(c), 1
	}
	return utf8.DecodeRuneInString(s.text[i:])
}

// has reports whether the text at i starts with prefix.
func (s *Scanner) has(i int, prefix string) bool {
	for n := range len(prefix) {
		if s.at(i+n) != prefix[n] {
			return false
		}
	}
	return true
}

// skip returns the end of the run of bytes from set that starts at i.
func (s *Scanner) skip(i int, set string) int {
	for i < s.pos+lookahead && strings.IndexByte(set, s.at(i)) >= 0 {
		i++
	}
	return i
}

// find returns the offset of the first byte from set, or of the line's end, at or after i.
// It gives up at the limit of lookahead, on a rune boundary.
func (s *Scanner) find(i int, set string) int {
	for ; i < s.pos+lookahead; i++ {
		if c := s.at(i); c == 0 || c == '\n' || strings.IndexByte(set, c) >= 0 {
			return i
		}
	}
	for n := 1; n < utf8.UTFMax && !utf8.RuneStart(s.at(i)); n++ {
		i++
	}
	return i
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isSpace(c byte) bool  { return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == 0 }
