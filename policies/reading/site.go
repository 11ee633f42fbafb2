package reading

import (
	"bytes"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

// A site is a mention among the cues of its sentence, as one pack reads them.
type site struct {
	*lexicon
	x    *sentence
	cues []phrase.Match[pack.Cue]
	all  pack.Cue
	// Spans of the sentence's words, each inside the next. A part is bounded by punctuation.
	name, frame, clause, part, whole span
	// marked is unset if the frame is the bare name, which in Turkish may or may not mean "in" it.
	marked bool
	// medium is set if a frame such as "in German" fits, even if a more specific one wins.
	medium bool
	// terse is set once the name is taken for a request only because little else is said.
	terse bool
}

type span struct{ start, end int }

func (s span) before(inner span) span { return span{s.start, inner.start} }
func (s span) after(inner span) span  { return span{inner.end, s.end} }

// between returns what separates two spans, in whichever order they come.
func between(a, b span) span { return span{min(a.end, b.end), max(a.start, b.start)} }

// fitFrame finds the most specific frame around the name.
func (at *site) fitFrame(slot *phrase.Slot) (role pack.Role, found bool) {
	at.frame = at.name
	weight := -1
	for candidate := range pack.Role(len(at.frames)) {
		for fit := range at.frames[candidate].Fits(slot) {
			at.medium = at.medium || candidate >= pack.Request && fit.Weight > 0
			// Many languages mark "in" and "into" alike.
			tieBreak := role == pack.Into && candidate == pack.In && !at.all.Has(pack.Translate)
			if fit.Weight > weight || fit.Weight == weight && tieBreak {
				role, weight, at.frame = candidate, fit.Weight, span{fit.Start, fit.End}
			}
		}
	}
	at.marked = weight > 0
	return role, weight >= 0
}

// findClause bounds the frame by punctuation, and more narrowly by words such as "but".
func (at *site) findClause() {
	words := at.x.words
	at.part = span{bytes.LastIndexAny(words[:at.frame.start], ",:?") + 1, len(words)}
	if length := bytes.IndexAny(words[at.frame.end:], ",:?"); length >= 0 {
		at.part.end = at.frame.end + length
	}
	at.clause = at.part
	for _, cue := range at.cues {
		if cue.Value == pack.Break && cue.End <= at.frame.start {
			at.clause.start = max(at.clause.start, cue.End)
		} else if cue.Value == pack.Break && cue.Start >= at.frame.end {
			at.clause.end = min(at.clause.end, cue.Start)
		}
	}
}

// verbSide returns the part of a span on that side of the name where the language puts its verbs.
func (at *site) verbSide(within span) span {
	if at.VerbFinal {
		return span{at.name.end, within.end}
	}
	return span{within.start, at.name.start}
}

// has reports whether one of the cues starts within a span.
func (at *site) has(cues pack.Cue, within span) bool {
	_, found := at.nearest(cues, within)
	return found
}

// nearest returns the one of the cues, starting within a span, that is nearest to the name.
func (at *site) nearest(cues pack.Cue, within span) (nearest span, found bool) {
	for _, cue := range at.cues {
		if !cue.Value.Has(cues) || cue.Start < within.start || cue.Start >= within.end {
			continue
		}
		if !found || cue.Start <= at.name.start || cue.Start-at.name.end < at.name.start-nearest.end {
			nearest, found = span{cue.Start, cue.End}, true
		}
	}
	return nearest, found
}

func (at *site) covers(cues pack.Cue, inner span) bool {
	for _, cue := range at.cues {
		if cue.Value.Has(cues) && cue.Start <= inner.start && cue.End >= inner.end {
			return true
		}
	}
	return false
}

func (at *site) overlaps(cues pack.Cue, other span) bool {
	for _, cue := range at.cues {
		if cue.Value.Has(cues) && cue.Start < other.end && cue.End > other.start {
			return true
		}
	}
	return false
}

func (at *site) wordsIn(within span) int {
	if within.start >= within.end {
		return 0
	}
	return lengthOf(at.x.words[within.start:within.end])
}

func (at *site) endsClause() bool { return at.wordsIn(at.part.after(at.name)) == 0 }

// cuesIn returns the cues that start within a span.
func (at *site) cuesIn(within span) (cues pack.Cue) {
	for _, cue := range at.cues {
		if cue.Start >= within.start && cue.Start < within.end {
			cues |= cue.Value
		}
	}
	return cues
}

// describesNoun recognises "German cars" and "cuisine italienne", where the name is no language's.
func (at *site) describesNoun() bool {
	if at.Adjectives == "" {
		return false
	}
	next := at.wordAfter(at.name)
	if at.covers(pack.LanguageWord, next) && at.Language == detect.English { // "an English-language bookshop"
		next = at.wordAfter(next)
	}
	before := bytes.TrimRight(at.x.words[:at.name.start], " ")
	previous := span{bytes.LastIndexByte(before, ' ') + 1, len(before)}
	return at.Adjectives != pack.After && at.mayBeNoun(next) || at.Adjectives != pack.Before && at.mayBeNoun(previous)
}

func (at *site) wordAfter(word span) span {
	start := min(word.end+1, len(at.x.words))
	return span{start, start + max(0, bytes.IndexByte(at.x.words[start:], ' '))}
}

func (at *site) mayBeNoun(word span) bool {
	const shortest = 3 // bytes; elided articles and marks are shorter
	const others = pack.LanguageWord | pack.Follower | pack.Filler | pack.Standing | pack.Withdraw | pack.Negation | pack.Break | pack.Asks | pack.Polite | pack.AssistantLabel | pack.Part | verbs
	return word.end-word.start >= shortest && !at.words[string(at.x.words[word.start:word.end])] && !at.overlaps(others, word)
}

// isParticle reports a single kana or Han letter.
func isParticle(words []byte) bool {
	words = bytes.Trim(words, " ,")
	return len(words) == len("は") && words[0] >= 0xE3
}

// subjectWords counts the words in a span that are neither the frame, nor a cue, nor a function word.
func (at *site) subjectWords(within span) int {
	count, covered := 0, within.start
	skip := func(known span) {
		if end := min(known.start, within.end); covered < end && !isParticle(at.x.words[covered:end]) {
			count += at.wordsIn(span{covered, end}) - at.functionWords(at.x.words[covered:end])
		}
		covered = max(covered, known.end)
	}
	for _, cue := range at.cues {
		if cue.Start >= at.frame.start {
			skip(at.frame)
		}
		if !cue.Value.Has(pack.MaterialLabel | pack.Part | pack.Exception) {
			skip(span{cue.Start, cue.End})
		}
	}
	skip(at.frame)
	skip(span{within.end, within.end})
	return count
}
