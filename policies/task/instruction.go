package task

import (
	"bytes"
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/memo"
	"glossa/internal/phrase"
	"glossa/policies/internal/layout"
	"glossa/policies/pack"
)

// How many bytes are read for cues at each end of a turn: of one that is all instruction, and of
// one whose content has no head.
const instructionEdge, contentEdge = 1 << 10, 240

// A sentence is one of a line.
type sentence struct {
	span
	// line is its index in the outline.
	line    int
	folded  []byte
	matches []match
	cues    pack.TaskCue
	// quotes holds the short phrases that it has in quotation marks.
	quotes []string
	// instructs is unset for content.
	instructs, quoted bool
}

// readInstruction cuts the lines into sentences, and works out which of them instruct and what they signal.
// Beside a labelled text all do, and so do all before the last turn.
func (p *prompt) readInstruction() {
	hasText := p.labelled(pack.TextField) != ""
	p.sentences = make([]sentence, 0, 2*len(p.lines))
	for i, l := range p.lines {
		underHead := i > 0 && !l.startsLine && p.lines[i-1].head != pack.NoField
		p.addLine(i, hasText || !l.inLast || l.head != pack.NoField || underHead)
	}
	p.language = p.instructionLanguage()
	for i := range p.sentences {
		s := &p.sentences[i]
		s.cues = p.settleCues(s)
		p.taskIsSet = p.taskIsSet || !s.inLast && s.cues.Has(tellingCues)
		s.instructs = s.instructs || !s.quoted && p.seemsToInstruct(s)
		if s.instructs {
			p.cues |= s.cues
		}
	}
}

// addLine reads the parts of a line that are near an end of its turn.
func (p *prompt) addLine(index int, instructs bool) {
	whole, edge := p.lines[index].span, contentEdge
	if instructs {
		edge = instructionEdge
	}
	from := runeStart(whole.source[:whole.end], min(max(edge, whole.start), whole.end))
	to := runeStart(whole.source[:whole.end], min(max(len(whole.source)-edge, whole.start), whole.end))
	if from >= to {
		p.addSentences(whole, index, instructs)
		return
	}
	p.unusual = p.unusual || instructs
	p.addSentences(span{whole.source, whole.start, from, whole.inLast}, index, instructs)
	p.sentences = append(p.sentences, sentence{span: span{whole.source, from, to, whole.inLast}, line: index})
	p.addSentences(span{whole.source, to, whole.end, whole.inLast}, index, instructs)
}

func runeStart(text string, at int) int {
	for at < len(text) && !utf8.RuneStart(text[at]) {
		at++
	}
	return at
}

func (p *prompt) addSentences(within span, line int, instructs bool) {
	for found := range layout.Sentences(within.text()) {
		s := sentence{span: within, line: line, instructs: instructs && !found.Quoted, quoted: found.Quoted}
		s.start += strings.Index(within.text(), found.Text)
		s.end = s.start + len(found.Text)
		if !found.Quoted {
			s.folded = phrase.Fold(make([]byte, 0, 2*len(found.Prose)), found.Prose)
			find := func(string) []match { return p.matcher.Find(nil, s.folded) }
			s.matches = slices.Clone(p.knownMatches.Get(found.Prose, find))
			s.quotes = quotedIn(found.Text)
		}
		p.sentences = append(p.sentences, s)
	}
}

// seemsToInstruct reports whether a sentence beside unlabelled content is part of the instruction.
// That takes more where an earlier turn has set a task, since the last is then likely all content.
func (p *prompt) seemsToInstruct(s *sentence) bool {
	leadsIn := p.lines[s.line].leadsIn
	asksOfLabels := s.cues.Has(cueSentiment) && len(s.matches) > 1 && (leadsIn || isQuestion(s.text()))
	if p.taskIsSet {
		return s.cues.Has(taskCues) && (leadsIn || s.cues.Has(limitCues|pack.CueSimpler)) || asksOfLabels
	}
	limits := s.cues.Has(limitCues) && (leadsIn || s.cues.Has(cueReply|cueWord|cueSentiment))
	return s.cues.Has(taskCues|pack.CueMore|pack.CueJSON|pack.CueBare) || asksOfLabels || limits
}

// instructionLanguage goes by the sentence that says the most about a task, and prefers the languages
// that have the most of its cues. Its quotations do not count, since those are often of another language.
func (p *prompt) instructionLanguage() detect.Language {
	var telling *sentence
	most := 0
	for i := range p.sentences {
		s := &p.sentences[i]
		weight := kindsOfCue(s.matches, detect.Unknown)
		if weight > 0 && s.instructs && p.lines[s.line].head == pack.NoField {
			weight += 2 // more than a head, or what may be content
		}
		if weight > most {
			telling, most = s, weight
		}
	}
	if telling == nil {
		return p.reading.Instruction
	}
	key := memo.NewHash()
	_, _ = key.WriteString(telling.text())
	_, _ = key.Write(telling.folded)
	return p.knownLanguages.ByKey(key.Sum64(), func() detect.Language { return p.languageOfCues(telling) })
}

// languageOfCues returns the language of a sentence that has cues for a task.
func (v *vocabulary) languageOfCues(telling *sentence) detect.Language {
	text := telling.text()
	for _, quoted := range telling.quotes {
		text = strings.Replace(text, quoted, "", 1)
	}
	var likely []detect.Language
	most := 1
	for _, m := range telling.matches {
		kinds := kindsOfCue(telling.matches, m.Value.language)
		if kinds > most {
			likely, most = nil, kinds
		}
		if kinds == most {
			likely = append(likely, m.Value.language)
		}
	}
	return cmp.Or(v.languageOf(text, float64(2*most*plausible), likely...), likely[0])
}

// kindsOfCue counts the cues of a task among the matches of a language, or of all if that is detect.Unknown.
func kindsOfCue(matches []match, language detect.Language) int {
	var union pack.TaskCue
	for _, m := range matches {
		if language == detect.Unknown || m.Value.language == language {
			union |= m.Value.signals
		}
	}
	return bits.OnesCount32(uint32(union & (taskCues | limitCues | pack.CueSimpler | cueReply)))
}

// settleCues returns what a sentence signals. Refusing an extra asks for a bare answer.
func (p *prompt) settleCues(s *sentence) (cues pack.TaskCue) {
	s.matches = slices.DeleteFunc(s.matches, func(m match) bool { return !p.speaks(m.Value) })
	for i, m := range s.matches {
		signals := m.Value.signals
		switch {
		case isInside(m, s.matches, pack.CueException), signals == cueOther && isInside(m, s.matches, pack.CueBare):
		case signals == pack.CueOnly && isInside(m, s.matches, pack.CueBare):
			cues |= cueWord // "only the label" says what the answer is, where "only" may be about anything
		case signals == pack.CueOne && len(bytes.Trim(s.folded[m.End:], " ,:")) == 0:
			cues |= pack.CueOne | cueWord // "in one word" and "with one of:", but not "in a single paragraph"
		case signals.Has(pack.CueMore|pack.CueJSON) && p.isNegated(s, i):
			cues |= pack.CueBare
		case signals.Has(pack.CueExtract|pack.CueSummarize|pack.CueSentence|pack.CueFormat) && p.isNegated(s, i):
		default:
			cues |= signals
		}
	}
	if p.lines[s.line].head == pack.LabelsField {
		cues |= pack.CueClassify
	}
	return cues
}

// speaks reports whether a cue is a word of the instruction's language, rather than one that is spelt the
// same: "resume" is Spanish for "summarise". English is what apps write, so its wishes for more always count.
func (p *prompt) speaks(c cue) bool {
	script := c.language.Script()
	switch {
	case c.language == p.language || c.signals == cueSentiment:
		return true
	case c.language == detect.English:
		return c.signals.Has(pack.CueMore|pack.CueJSON|pack.CueFormat) || p.language.Script() != detect.Latin
	}
	return script != detect.Latin && (script == p.language.Script() || !p.language.Writes(script))
}

func isInside(inner match, matches []match, outer pack.TaskCue) bool {
	return slices.ContainsFunc(matches, func(m match) bool {
		return m.Value.signals == outer && m.Start <= inner.Start && inner.End <= m.End
	})
}

// isNegated reports whether a sentence forbids what its i-th cue names. The negation comes before
// the cue, or after it in a language whose verbs come last.
func (p *prompt) isNegated(s *sentence, i int) bool {
	const reach = 72 // bytes, for a short list: "no punctuation, quotation marks or explanation"
	target := s.matches[i]
	return slices.ContainsFunc(s.matches, func(negation match) bool {
		if negation.Value.signals != pack.CueWithout {
			return false
		}
		from, to := negation.End, target.Start
		verbFinal := p.library.Get(negation.Value.language).VerbFinal
		if verbFinal {
			from, to = target.End, negation.Start
		}
		if from > to || to-from > reach {
			return false
		}
		// Only extras come in lists. Any other comma, and one after a condition, ends a clause.
		comma := bytes.IndexByte(s.folded[from:to], ',')
		inList := target.Value.signals != pack.CueExtract && !s.hasCueIn(0, from, cueCondition)
		return (comma < 0 || inList && (!verbFinal || comma <= 1)) && !s.hasCueIn(from, to, cueBreak|pack.CueOnly)
	})
}

func (s *sentence) hasCueIn(from, to int, cues pack.TaskCue) bool {
	return slices.ContainsFunc(s.matches, func(m match) bool {
		return m.Value.signals.Has(cues) && from <= m.Start && m.End <= to
	})
}

// says reports whether any sentence of the instruction passes a test.
func (p *prompt) says(test func(*sentence) bool) bool {
	for i := range p.sentences {
		if p.sentences[i].instructs && test(&p.sentences[i]) {
			return true
		}
	}
	return false
}

// shows reports whether the instruction has any of some marks, as a pattern for the answer does.
func (p *prompt) shows(marks ...string) bool {
	return p.says(func(s *sentence) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(s.text(), mark) })
	})
}
