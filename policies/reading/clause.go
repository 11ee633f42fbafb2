package reading

import (
	"bytes"

	"glossa/policies/pack"
)

// A span is a stretch of a folded sentence.
type span struct{ start, end int }

// A clause is the words around one name in a sentence, whose cues are in the session.
type clause struct {
	*session
	lexicon    *lexicon
	words      []byte // the whole sentence, folded
	all        pack.Cue
	isQuestion bool

	// span is bounded by punctuation, and by words such as "but".
	span span
	name span
	// frame is the most specific one that fits the name, or else the name itself.
	frame  span
	role   pack.Role
	framed bool
	// saysIn is set if a frame such as "in German" fits too.
	saysIn bool
}

const clauseMarks = ",:?"

// moveTo finds the frame and the clause of a name.
func (c *clause) moveTo(name span) {
	c.name = name
	c.fitFrame()
	c.span = c.clauseAround(c.frame)
}

func (c *clause) clauseAround(inner span) span {
	around := span{bytes.LastIndexAny(c.words[:inner.start], clauseMarks) + 1, len(c.words)}
	if length := bytes.IndexAny(c.words[inner.end:], clauseMarks); length >= 0 {
		around.end = inner.end + length
	}
	for _, cue := range c.cues {
		if cue.Value == pack.Break && cue.End <= inner.start {
			around.start = max(around.start, cue.End)
		} else if cue.Value == pack.Break && cue.Start >= inner.end {
			around.end = min(around.end, cue.Start)
		}
	}
	return around
}

func (c *clause) fitFrame() {
	c.slot.Set(c.words, c.name.start, c.name.end)
	c.frame, c.role, c.saysIn = c.name, pack.Topic, false
	weight := -1
	for role := range pack.Role(len(c.lexicon.frames)) {
		for fit := range c.lexicon.frames[role].Fits(&c.slot) {
			c.saysIn = c.saysIn || role == pack.In && fit.Weight > 0
			// Many languages mark "in" and "into" alike.
			winsTie := c.role == pack.Into && role == pack.In && !c.all.Has(pack.Translate)
			if fit.Weight > weight || fit.Weight == weight && winsTie {
				c.role, c.frame, weight = role, span{fit.Start, fit.End}, fit.Weight
			}
		}
	}
	c.framed = weight >= 0
}

// has reports whether one of the cues starts within a span.
func (c *clause) has(cues pack.Cue, within span) bool {
	for _, cue := range c.cues {
		if cue.Value.Has(cues) && cue.Start >= within.start && cue.Start < within.end {
			return true
		}
	}
	return false
}

// covers reports whether one of the cues lies over the whole of a span.
func (c *clause) covers(cues pack.Cue, inner span) bool {
	for _, cue := range c.cues {
		if cue.Value.Has(cues) && cue.Start <= inner.start && cue.End >= inner.end {
			return true
		}
	}
	return false
}

func (c *clause) endsClause() bool { return countWords(c.words[c.frame.end:c.span.end]) == 0 }

// isSetting recognises "Language of the answer: German".
func (c *clause) isSetting() bool {
	colon := c.name.start - len(": ")
	if colon < 0 || c.words[colon] != ':' || !c.endsClause() {
		return false
	}
	return c.has(pack.LanguageWord, span{bytes.LastIndexAny(c.words[:colon], clauseMarks) + 1, colon})
}

// describesNoun recognises "German cars", "in German cities" and "cuisine italienne", where the name is no language's.
func (c *clause) describesNoun() bool {
	side := c.lexicon.Adjectives
	if side == "" || c.frame.end > c.name.end+1 {
		return false
	}
	next := span{c.name.end + 1, c.name.end + 1}
	next.end += max(0, bytes.IndexByte(c.words[min(next.start, len(c.words)):], ' '))
	if c.framed {
		return side == pack.Before && c.lexicon.hasFollowers && c.mayBeNoun(next)
	}
	before := bytes.TrimRight(c.words[:c.name.start], " ")
	previous := span{bytes.LastIndexByte(before, ' ') + 1, len(before)}
	return side != pack.After && c.mayBeNoun(next) || side != pack.Before && c.mayBeNoun(previous)
}

func (c *clause) mayBeNoun(word span) bool {
	const shortest = 3 // bytes; elided articles and marks are shorter
	const notNouns = ^(pack.Points | pack.Tutoring | pack.About | pack.ChatMetadata | labelCues)
	if word.end-word.start < shortest || c.lexicon.words[string(c.words[word.start:word.end])] {
		return false
	}
	return !c.has(notNouns, word) && !c.covers(notNouns, word)
}

// otherWords counts the words in a span that are neither the frame, nor a cue, nor a function word.
func (c *clause) otherWords(within span) (count int) {
	from := within.start
	skip := func(known span) {
		if end := min(known.start, within.end); from < end && !isParticle(c.words[from:end]) {
			count += countWords(c.words[from:end]) - c.lexicon.functionWords(c.words[from:end])
		}
		from = max(from, known.end)
	}
	for _, cue := range c.cues {
		if cue.Start >= c.frame.start {
			skip(c.frame)
		}
		if !cue.Value.Has(pack.MaterialLabel | pack.Part | pack.Exception) {
			skip(span{cue.Start, cue.End})
		}
	}
	skip(c.frame)
	skip(span{within.end, within.end})
	return count
}

// isParticle reports a single kana or Han letter.
func isParticle(words []byte) bool {
	words = bytes.Trim(words, " ,")
	return len(words) == len("は") && words[0] >= 0xE3
}
