package prose

import "strings"

const (
	codeIndent = 4
	fenceMarks = 3
	digits     = "0123456789"
)

// block remembers the lines above, which decide whether an indented line is code.
type block struct {
	afterBlank bool
	above      lineKind // of the last line that was not blank
}

type lineKind uint8

const (
	noLine lineKind = iota
	plainLine
	nestedLine // a list item or indented prose, after which indenting is only layout
	indentedCode
)

// A region is code or maths that runs until its closer.
type region struct {
	kind   Kind // Prose if there is no region
	closer string
	fence  bool // whether it outlasts blank lines
	json   bool // whether it is a fence whose first line may start JSON
}

func (s *Scanner) endLine() {
	blank := !s.hasToken
	if s.region.kind == Code && !s.region.fence || s.region.kind == Maths && (blank || s.region.closer == `\)`) {
		s.region = region{}
	}
	if s.json.inValue || blank && !s.region.fence {
		s.json = jsonState{}
	}
	s.block.afterBlank, s.midLine, s.indent = blank, false, 0
}

// readLineStart reads what only the start of a line can hold. It returns no end if there is none.
func (s *Scanner) readLineStart() (Kind, int) {
	if !s.hasToken {
		s.block.above = s.classifyLine()
		if s.block.above == indentedCode {
			s.region = region{kind: Code}
			return s.readRegion()
		}
	}
	c := s.text[s.pos]
	switch {
	case c == '>' && !s.has(s.pos, ">>>"):
		return BlockQuote, s.pos + 1
	case c == '~' && s.has(s.pos, "~~~"):
		return s.openCode()
	case s.startsJSON():
		return s.readJSON()
	}
	return Markup, s.markerEnd()
}

func (s *Scanner) classifyLine() lineKind {
	indented := s.indent >= codeIndent
	switch {
	case indented && s.block.above == indentedCode:
		return indentedCode
	case s.text[s.pos] != '#' && s.markerEnd() > 0:
		return nestedLine
	case s.indent == 0:
		return plainLine
	case indented && s.block.above == plainLine && s.block.afterBlank && s.text[s.pos] != '`' &&
		!isSentence(s.text[s.pos:s.find(s.pos, "")]):
		return indentedCode
	}
	return nestedLine
}

// markerEnd returns the end of the list or heading marker that starts here, or 0.
func (s *Scanner) markerEnd() int {
	end := s.pos + 1
	c := s.text[s.pos]
	switch {
	case c == '#':
		end = s.skip(end, "#")
	case c == '-' || c == '*' || c == '+':
	case isDigit(c):
		end = s.skip(end, digits)
		if c := s.at(end); end-s.pos > 3 || c != '.' && c != ')' {
			return 0
		}
		end++
	case s.has(s.pos, "•"):
		return s.pos + len("•")
	default:
		return 0
	}
	if s.at(end) != ' ' {
		return 0
	}
	return end
}

// openCode reads the backticks or tildes that open inline code or a fence.
func (s *Scanner) openCode() (Kind, int) {
	end := s.skip(s.pos, s.text[s.pos:s.pos+1])
	s.region = region{kind: Code, closer: s.text[s.pos:end], fence: end-s.pos >= fenceMarks}
	if s.region.fence {
		start := s.skip(end, " ")
		end = s.find(start, " \r`{[")
		info := s.text[start:end]
		s.region.json = info == "" || strings.EqualFold(info, "json")
	}
	s.midLine = true
	return Code, end
}

// readRegion reads up to the next place where the region could end.
func (s *Scanner) readRegion() (Kind, int) {
	kind, closer := s.region.kind, s.region.closer
	if s.region.json {
		s.region.json = false
		if s.startsJSON() {
			return s.readJSON()
		}
	}
	s.midLine = true
	if closer != "" && s.has(s.pos, closer) {
		end := s.pos + len(closer)
		if s.region.fence {
			end = s.skip(end, closer[:1])
			if c := s.at(end); isLetter(c) || c == '"' || c == '\'' {
				return kind, end // a nested fence, or a string that holds one
			}
		}
		s.region = region{}
		return kind, end
	}
	end := s.pos + 1
	for end < len(s.text) && s.text[end] != '\n' && (closer == "" || s.text[end] != closer[0]) {
		end++
	}
	return kind, s.pos + len(strings.TrimRight(s.text[s.pos:end], " \t\r"))
}
