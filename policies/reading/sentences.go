package reading

import (
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/prose"
	"glossa/internal/scan"
	"glossa/policies/pack"
)

// A sentence is one that was picked for a close look.
type sentence struct {
	field
	message int
	written string // as it stands in the message
	text    string // with all but its prose blanked out
	words   []byte // folded
	length  int    // of those, in words
	// size is how many bytes of the turn it stands for, unread neighbours included.
	size int

	scorer      detect.Scorer
	guess       guess
	cues        pack.Cue
	commands    bool // it holds a verb where an order has it
	question    bool
	leadsIn     bool // it ends in a colon
	alone       bool // it is a whole line
	first, last bool // of its turn
	inLongText  bool
	voice       int // an index into the session's voices, or -1
}

func (x *sentence) evidence() Evidence { return Evidence{x.message, x.written} }

const (
	// endLines is how many lines are read at each end of a turn, where people put their own words.
	endLines = 3
	// window is how many bytes are read at each end of a long line that names no language.
	window = 160
	// mostSentences bounds the work on a turn that names languages throughout.
	mostSentences = 128
	// longestSentence is in bytes. Text with no full stop is cut there.
	longestSentence = 1024
	// shortestAfterColon is the fewest bytes after a colon that count as a sentence of their own.
	shortestAfterColon = 10
)

// readLines examines the lines that may hold the user's own words or a request.
func (s *session) readLines() {
	if s.readAsPlain() {
		return
	}
	lines := s.layout.lines
	for i := range lines {
		l := &lines[i]
		atEnd := i < endLines || i >= len(lines)-endLines
		switch {
		case l.zone == chatOther || l.zone == labelled && !l.hasTerm && i < len(lines)-1:
		case atEnd || l.hasTerm || l.resuming || l.field != lines[i-1].field || endsInQuestion(l.text):
			s.readLine(l, atEnd)
		}
	}
}

// readLine examines a line's first and last sentences, and those that speak of a language.
func (s *session) readLine(l *line, needed bool) {
	if !needed && len(s.sentences) >= mostSentences {
		s.layout.crowded = s.layout.crowded || l.hasTerm
		return
	}
	first := len(s.sentences)
	if l.hasTerm || len(l.text) <= 2*window {
		s.readSentences(l, l.text, true, true)
	} else {
		s.readSentences(l, headOf(l.text, window), true, false)
		s.readSentences(l, tailOf(l.text, window), false, true)
	}
	read := s.sentences[first:]
	for i := range read {
		if read[i].size = len(read[i].written); !read[i].addresses() {
			read[i].size = max(read[i].size, len(l.text)/len(read))
		}
	}
}

func (s *session) readSentences(l *line, written string, wantFirst, wantLast bool) {
	text := s.blankOut(written)
	for start, end := 0, 0; start < len(text); start = end {
		end = start + s.sentenceLength(wordsAtHead(text[start:], longestSentence), l.hasTerm)
		if !hasLetters(text[start:end]) {
			continue
		}
		isLast := wantLast && !hasLetters(text[end:])
		asks := endsInQuestion(text[start:end]) && len(s.sentences) < edgeLines
		if wantFirst || isLast || asks || l.hasTerm && s.mayExamine(text[start:end]) {
			s.examine(l, strings.TrimSpace(written[start:end]), strings.TrimSpace(text[start:end]), isLast && l == &s.layout.lines[len(s.layout.lines)-1])
		}
		wantFirst = false
	}
}

func (s *session) mayExamine(text string) bool {
	if len(s.sentences) < mostSentences {
		return s.hasTerm(text)
	}
	s.layout.crowded = s.layout.crowded || s.hasTerm(text)
	return false
}

// blankOut replaces all but the prose of a line with spaces. A name in quotation marks stays.
func (s *session) blankOut(text string) string {
	if prose.IsPlain(text) {
		return text
	}
	var blanked []byte
	for span := range prose.Spans(text) {
		if span.Kind == prose.Prose || s.speaksOfAnswer(span.Kind, span.In(text)) {
			continue
		}
		if (span.Kind == prose.Quotation || span.Kind == prose.Value) && span.End-span.Start > len(s.quotation) {
			s.quotation = span.In(text)
		}
		s.layout.technical = s.layout.technical || span.Kind == prose.Identifier
		if blanked == nil {
			blanked = []byte(text)
		}
		for i := span.Start; i < span.End; i++ {
			blanked[i] = ' '
		}
		if span.Kind != prose.Markup {
			blanked[span.Start] = '0' // so that the words around it do not seem to touch
		}
		if span.Kind == prose.Quotation && endsSentence(span.In(text), text[span.End:]) {
			blanked[span.End-1] = '.'
		}
	}
	if blanked == nil {
		return text
	}
	return string(blanked)
}

// mayEndSentence holds the first bytes of the marks that end a sentence, and of Thai letters.
var mayEndSentence = scan.Bytes(".!?:\xD8\xE0\xE3\xEF")

// sentenceLength returns where the first sentence of text ends. A colon ends one too, since
// pasted text often follows it, but not the colon of "Language: German".
func (s *session) sentenceLength(text string, hasTerm bool) int {
	for i := mayEndSentence.Skip(text, 0); i < len(text); i = mayEndSentence.Skip(text, i+1) {
		for runsOnUnspaced(text[i:]) {
			i += len("あ")
		}
		end, mark := i+1, rune(text[i])
		switch mark {
		case '.', '!', '?', ':':
			if runsOn(text[end:]) || mark == '.' && endsInInitial(text[:i]) {
				continue
			}
		case 0xD8, 0xE0, 0xE3, 0xEF:
			r, size := utf8.DecodeRuneInString(text[i:])
			if mark == 0xE0 && startsLatinSentence(text[i+size:]) && detect.ScriptOf(r) == detect.Thai {
				return i + size // Thai has no full stop
			}
			if end, mark = i+size, r; r != '。' && r != '！' && r != '？' && r != '：' && r != '؟' && r != '।' {
				continue
			}
		default:
			continue
		}
		if mark != ':' && mark != '：' || s.startsSentence(text[end:], hasTerm) {
			return end
		}
	}
	return len(text)
}

// runsOnUnspaced reports kana, or Thai that more Thai follows, without decoding it. Neither ends a sentence.
func runsOnUnspaced(text string) bool {
	return len(text) > 3 && (text[0] == 0xE3 && text[1] > 0x80 || text[0] == 0xE0 && text[1] >= 0xB8 && text[3] == 0xE0)
}

func (s *session) startsSentence(afterColon string, hasTerm bool) bool {
	if len(afterColon) < shortestAfterColon {
		return false
	}
	if !hasTerm {
		return true
	}
	value, _, _ := strings.Cut(headOf(afterColon, longestLabel), ". ")
	_, rest := s.cutName(value)
	return rest < 0
}

// examine finds a sentence's language, its cues, and what it says of the languages that it names.
func (s *session) examine(l *line, written, text string, last bool) {
	start := len(s.folded)
	s.folded = phrase.Fold(s.folded, text)
	s.sentences = append(s.sentences, sentence{})
	x := &s.sentences[len(s.sentences)-1]
	x.field, x.message, x.written, x.text, x.words, x.voice = l.field, l.message, written, text, s.folded[start:], -1
	x.question, x.alone, x.last = endsInQuestion(text), len(written) == len(l.text), last
	x.length = lengthOf(x.words)
	x.first, x.inLongText = len(s.sentences) == 1, len(l.text) > 2*window
	s.identify(x)
	s.noteCues(x)
	x.leadsIn = (strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")) && x.mayLeadIn()
	s.findMentions(len(s.sentences)-1, l.hasTerm)
}

// mayLeadIn is false for a document's heading, and for a long sentence in its midst.
func (x *sentence) mayLeadIn() bool {
	return x.commands || x.length > 1 && (!x.inLongText || x.first && x.length <= longestRemark)
}

func (x *sentence) isBrief() bool { return len(x.words) < window && x.length <= briefRequest }

// addresses reports whether a sentence speaks to the model, as a document does not.
func (x *sentence) addresses() bool {
	return x.question || x.commands || x.cues.Has(pack.Asks|pack.Points)
}
