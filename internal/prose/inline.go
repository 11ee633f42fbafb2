package prose

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
)

// maxFigure is the longest mix of letters and digits, in bytes, that still reads as part of
// a sentence, like "GPT-4" or "20-jährige". Longer ones are hashes and keys.
const maxFigure = 16

func (s *Scanner) readInline(script *detect.Script) (Kind, int) {
	r, size := s.runeAt(s.pos)
	*script = detect.ScriptOf(r)
	if *script != detect.None {
		return s.readWord(*script)
	}
	if s.json.inValue && s.text[s.pos] == '\\' {
		return Mark, s.pos + size
	}
	if r < utf8.RuneSelf {
		if kind, end := s.readSyntax(byte(r)); end > 0 {
			return kind, end
		}
	}
	if IsQuoteMark(r) {
		s.runeAt(s.pos + size) // Opening and ClosedBy look at what follows
		return QuoteMark, s.pos + size
	}
	return Mark, s.pos + size
}

func (s *Scanner) readWord(script detect.Script) (Kind, int) {
	if Unspaced(script) && s.text[s.pos] == '\\' {
		return Word, s.pos + escapeSize
	}
	if Unspaced(script) {
		return Word, detect.RunEnd(s.text, s.pos, script)
	}
	end := s.wordEnd(script)
	if script == detect.Latin && !s.starved && s.mayJoin(end) {
		if kind, longer := s.readCompound(); longer > end && kind != Word {
			return kind, longer
		}
	}
	return Word, end
}

// mayJoin reports whether what follows a word could make it part of something longer.
func (s *Scanner) mayJoin(end int) bool {
	c := s.at(end)
	switch c {
	case ' ', ',', '\n', 0:
		return false
	case '.', ':':
		return !isSpace(s.at(end+1)) && !s.starved
	}
	return true
}

// wordEnd returns the end of a run of letters, with the accents, hyphens and apostrophes inside it.
func (s *Scanner) wordEnd(script detect.Script) int {
	end, limit := s.pos, s.pos+lookahead
	for end < limit {
		end = detect.RunEnd(s.text[:min(len(s.text), limit)], end, script)
		if end == limit {
			break
		}
		r, size := s.runeAt(end)
		switch {
		case r == ' ':
			return end
		case detect.ScriptOf(r) == script:
		case r == '-' || r == '\'' || r == '’' || r == '\u200c' || r == '\u200d' || r == '\u00ad':
			if next, _ := s.runeAt(end + size); detect.ScriptOf(next) != script {
				return end
			}
		case r < '\u0300' || r > '\u036f':
			return end
		}
		end += size
	}
	return end
}

// readSyntax reads what starts with an ASCII digit or symbol. It returns no end for a plain mark.
func (s *Scanner) readSyntax(c byte) (Kind, int) {
	switch c {
	case '`':
		if s.pos > 0 && isLetter(s.text[s.pos-1]) && isLetter(s.at(s.pos+1)) {
			return Mark, 0 // typed for an apostrophe
		}
		return s.openCode()
	case '|':
		return Markup, s.pos + 1
	case '<':
		return Markup, s.tagEnd()
	case '$', '\\':
		return s.readMaths()
	case '/', '~', '.', '-', '@', '#':
		if s.pos == 0 || isSpace(s.text[s.pos-1]) || s.text[s.pos-1] == '(' {
			return s.readPrefixed()
		}
	}
	if isDigit(c) {
		return s.readCompound()
	}
	return Mark, 0
}

// tagEnd returns the end of the tag that starts here, or 0.
func (s *Scanner) tagEnd() int {
	if c := s.at(s.pos + 1); !isLetter(c) && c != '/' && c != '!' && c != '|' && c != '?' {
		return 0
	}
	end := s.find(s.pos+1, "<> ")
	if s.at(end) == ' ' {
		end = s.find(end, "<>")
		if !strings.ContainsAny(s.text[s.pos:end], "=/!") {
			return 0
		}
	}
	if s.at(end) != '>' {
		return 0
	}
	return end + 1
}

// readMaths reads what starts with a dollar sign or a backslash.
func (s *Scanner) readMaths() (Kind, int) {
	for _, pair := range [...][2]string{{"$$", "$$"}, {`\[`, `\]`}, {`\(`, `\)`}} {
		if s.has(s.pos, pair[0]) {
			s.region = region{kind: Maths, closer: pair[1]}
			return Maths, s.pos + len(pair[0])
		}
	}
	next := s.at(s.pos + 1)
	if s.text[s.pos] == '$' && (isLetter(next) || next == '\\' || next == '(') {
		if end := s.find(s.pos+1, "$"); s.at(end) == '$' && !isSpace(s.text[end-1]) {
			return Maths, end + 1
		}
	}
	if !isLetter(next) {
		return Mark, 0
	}
	end, _ := s.compoundEnd(s.pos + 1)
	if s.text[s.pos] == '$' {
		return Identifier, end
	}
	return Maths, end
}

// readPrefixed reads a path, flag, handle or dotfile: "/etc", "~/src", "--force", "@ana", ".env".
func (s *Scanner) readPrefixed() (Kind, int) {
	start := s.skip(s.pos, "/~.-@#")
	prefix := s.text[s.pos:start]
	if !isLetter(s.at(start)) || strings.HasSuffix(prefix, "..") {
		return Mark, 0
	}
	end, _ := s.compoundEnd(start)
	switch {
	case strings.Contains(prefix, "/"):
		return Address, end
	case prefix == "-" && end-start > 2, len(prefix) > 2, prefix == "##":
		return Mark, 0 // a marker that lacks its space
	}
	return Identifier, end
}

// readCompound reads Latin letters and digits and the symbols that join them.
func (s *Scanner) readCompound() (Kind, int) {
	end, hasLetter := s.compoundEnd(s.pos)
	text := s.text[s.pos:end]
	switch {
	case !hasLetter:
		return Figure, end
	case s.has(end, "://") || strings.HasPrefix(text, "www."):
		return Address, s.urlEnd(end)
	case strings.ContainsAny(text, `@\`) || isPath(text):
		return Address, end
	case s.has(end, "()"):
		return Identifier, end + len("()")
	case strings.ContainsAny(text, "=^+"):
		return Maths, end
	case strings.Contains(text, "_") || strings.Contains(text, "::") || isDotted(text):
		return Identifier, end
	case !strings.ContainsAny(text, digits+"."):
		return Word, end
	case len(text) > maxFigure:
		return Identifier, end
	}
	return Figure, end
}

func (s *Scanner) compoundEnd(end int) (_ int, hasLetter bool) {
	for end < s.pos+lookahead {
		next := end
		switch {
		case s.json.inValue && s.at(end) == '\\':
			return end, hasLetter // an escape
		case s.has(end, "::") || s.has(end, `:\`) && !s.json.inValue || s.has(end, "__") || s.has(end, "/."):
			next += 2
		case strings.IndexByte(`_./\@=+^-`, s.at(end)) >= 0:
			next++
		}
		r, size := s.runeAt(next)
		letter := detect.ScriptOf(r) == detect.Latin
		if !letter && (r < '0' || r > '9') {
			break
		}
		end, hasLetter = next+size, hasLetter || letter
	}
	return end, hasLetter
}

// urlEnd returns the end of a URL, less the punctuation of the sentence around it.
func (s *Scanner) urlEnd(start int) int {
	end := start
	for end < s.pos+lookahead {
		r, size := s.runeAt(end)
		// Letters beyond ASCII belong to a URL only as a whole part of its path.
		script := detect.ScriptOf(r)
		if r >= utf8.RuneSelf && (script == detect.None || Unspaced(script) && isLetter(s.text[end-1])) {
			break
		}
		if r <= ' ' || strings.ContainsRune("<>\"`)]|*", r) {
			break
		}
		end += size
	}
	return start + len(strings.TrimRight(s.text[start:end], ".,;:!?'"))
}

// isPath tells "src/main.go" and "a/b/c/d" from "and/or" and "he/she/it".
func isPath(text string) bool {
	slashes := strings.Count(text, "/")
	return slashes > 2 || slashes > 0 && strings.ContainsAny(text, "._")
}

// isDotted tells "os.Exit" and "main.go" from "e.g", "U.S" and "v1.2".
func isDotted(text string) bool {
	if !strings.Contains(text, ".") {
		return false
	}
	for part := range strings.SplitSeq(text, ".") {
		if len(part) > 2 && isLetter(part[0]) {
			return true
		}
	}
	return false
}
