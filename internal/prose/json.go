package prose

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
		switch c := s.at(s.pos + 1); {
		case c == 'u':
			return Figure, min(s.skip(s.pos+2, digits+"abcdefABCDEF"), s.pos+len(`\u0000`))
		case c == '"' || c == '\\' || isLetter(c):
			return Mark, s.pos + 2
		}
		return Mark, s.pos + 1
	}
	return Prose, 0
}
