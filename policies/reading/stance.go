package reading

import (
	"bytes"

	"glossa/internal/phrase"
	"glossa/policies/pack"
)

// A stance is what a sentence says of a language that it names. A later one says more.
type stance uint8

const (
	topic   stance = iota // it is talked about
	source                // some given text is in it
	partial               // a part of the answer is to be in it
	implied               // a translation is asked for, and nothing marks the target
	unclear               // no rule accounts for it
	lesson                // it is being learnt
	refused
	wanted
)

// briefRequest is the most words in a request that needs no verb, as in "Once more in French?".
const briefRequest = 5

// A site is a mention among the cues of its sentence, as one pack reads them.
type site struct {
	*lexicon
	x    *sentence
	cues []phrase.Match[pack.Cue]
	all  pack.Cue
	// Spans of the sentence's words, each inside the next.
	name, frame, clause, part span
	// marked is unset if the frame is the bare name, which in Turkish may or may not mean "in" it.
	marked bool
	terse  bool
}

type span struct{ start, end int }

// readMention fills in a mention's stance. It reports false if the word names no language here.
func (s *session) readMention(x *sentence, lexicon *lexicon, m mention) (mention, bool) {
	at := site{lexicon: lexicon, x: x, name: span{m.start, m.end}}
	s.cues, at.all = lexicon.findCues(s.cues, x.words)
	at.cues = s.cues
	if at.covers(pack.Exception, at.name) {
		return m, false
	}
	s.slot.Set(x.words, m.start, m.end)
	role, framed := at.fitFrame(&s.slot)
	at.findClause()
	m.framed, m.frameStart, m.cues = framed, at.frame.start, at.all
	if m.stance = at.bareStance(); framed {
		m.stance = at.framedStance(role)
	}
	if stance, ok := at.settingStance(); ok && (m.stance < refused || stance == source) {
		m.stance, m.framed = stance, true
	}
	m.fillsSentence = at.wordsIn(at.frame) > at.wordsIn(at.name) && at.wordsIn(at.frame) == at.wordsIn(span{0, len(x.words)})
	m.terse, m.endsClause = at.terse, at.wordsIn(span{m.end, at.part.end}) <= 1
	if at.isLesson(m.stance, framed && role >= pack.Request) {
		m.stance = lesson
	}
	m.commissions = at.all.Has(pack.Translate) || at.has(pack.Write, at.part) || at.all.Has(pack.Write) && !at.has(pack.Reply, at.part)
	return m, true
}

// fitFrame finds the most specific frame around the name.
func (at *site) fitFrame(slot *phrase.Slot) (role pack.Role, found bool) {
	at.frame = at.name
	weight := -1
	for candidate, frames := range at.Frames {
		for i := range frames {
			start, end, ok := frames[i].Fit(slot)
			if !ok {
				continue
			}
			// Many languages mark "in" and "into" alike.
			tieBreak := role == pack.Into && pack.Role(candidate) == pack.In && !at.all.Has(pack.Translate)
			if w := frames[i].Weight(); w > weight || w == weight && tieBreak {
				role, weight, at.frame = pack.Role(candidate), w, span{start, end}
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

// settingStance reads "Language of the answer: German" and "Source language: German".
func (at *site) settingStance() (stance, bool) {
	words := at.x.words
	if at.name.start < len(" : ") || words[at.name.start-2] != ':' || at.wordsIn(span{at.name.end, at.part.end}) > 0 {
		return 0, false
	}
	key := span{bytes.LastIndexAny(words[:at.name.start-2], ",:?") + 1, at.name.start}
	switch {
	case !at.has(pack.LanguageWord, key):
		return unclear, at.has(pack.Reply, span{max(key.start, key.end-longestLabel/4), key.end}) && !at.x.question && at.wordsIn(span{at.name.end, len(words)}) == 0
	case at.has(pack.Keep|pack.MaterialLabel, key):
		return source, true
	case at.has(pack.Reply|pack.Translate, key) || at.wordsIn(key) == 1:
		return wanted, true
	}
	return unclear, true
}

func (at *site) bareStance() stance {
	switch {
	case at.wordsIn(span{0, at.name.start})+at.wordsIn(span{at.name.end, len(at.x.words)}) == 0:
		if at.x.question || !at.x.last && !at.x.alone {
			return unclear
		}
		return wanted
	case at.has(pack.Translate, at.part) && !at.all.Has(pack.About|pack.Negation):
		return implied
	case at.all.Has(pack.About) || at.x.question:
	case at.followsLanguageWord() && at.all.Has(pack.Reply),
		at.endsClause() && at.has(pack.Write, span{at.part.end, len(at.x.words)}),
		at.x.commands && at.part.end >= len(at.x.words)-len(", ") && at.part.start > 0 && at.wordsIn(at.part)-at.wordsIn(at.name) <= 2 && !at.namesAreAdjectives:
		return unclear // "write a greeting, French would be best"
	}
	return topic
}

func (at *site) endsClause() bool { return at.wordsIn(span{at.name.end, at.part.end}) == 0 }

// followsLanguageWord recognises "the language of the answer is German", but not "the German language".
func (at *site) followsLanguageWord() bool {
	word, found := at.nearest(pack.LanguageWord, span{at.part.start, at.name.start})
	return found && at.wordsIn(span{word.end, at.name.start}) > 0
}

// isConcession recognises "even if the user writes in English".
func (at *site) isConcession() bool {
	cues := pack.Regardless
	if at.has(pack.UserLabel, at.part) {
		cues |= pack.Condition
	}
	cue, found := at.nearest(cues, at.verbSide(at.part))
	between := span{min(cue.end, at.name.end), max(cue.start, at.name.start)}
	return found && !at.has(pack.Reply|pack.Translate|pack.Standing|pack.LanguageWord, between) && !at.overlaps(pack.LanguageWord, cue) && !at.has(pack.Reply, at.frame)
}

func (at *site) framedStance(role pack.Role) stance {
	switch role {
	case pack.Refused:
		return at.refusedStance()
	case pack.Source:
		return source
	case pack.Topic:
		return topic
	}
	if at.isConcession() {
		return source
	}
	stance := at.requestStance(role)
	if stance == wanted && at.isAdjective() {
		return unclear
	}
	if stance == topic && role >= pack.Request && at.asksForAWord() {
		return lesson
	}
	if stance == unclear && at.isAdjective() {
		return topic
	}
	return stance
}

// refusedStance minds double negatives, as in "never use a language other than French".
func (at *site) refusedStance() stance {
	if word, found := at.nearest(pack.LanguageWord, span{0, at.frame.start + 1}); found && at.has(pack.Negation, span{0, word.start}) &&
		at.wordsIn(span{word.end, at.name.start}) > 0 && at.wordsIn(span{word.end, at.frame.start}) <= 1 {
		return wanted
	}
	if !at.has(pack.Negation, at.frame) && !at.overlaps(pack.Negation, at.frame) && at.has(pack.Negation, at.clause) {
		return unclear
	}
	return refused
}

// requestStance decides whether a frame such as "in German" is part of an order.
func (at *site) requestStance(role pack.Role) stance {
	if stance, ok := at.negatedStance(); ok {
		return stance
	}
	if stance, ok := at.reportedStance(); ok {
		return stance
	}
	if (at.has(pack.Part, span{at.clause.start, at.frame.start}) || at.has(pack.Part, at.clause) && role != pack.Request) && !at.has(pack.Reply|pack.Translate, at.clause) {
		return partial
	}
	const orders = pack.Reply | pack.Write | pack.Translate | pack.Rework
	brief := at.wordsIn(span{0, len(at.x.words)}) <= briefRequest
	standsAlone := at.wordsIn(at.part)-at.wordsIn(at.frame) <= 1
	switch {
	case role == pack.Request, at.has(orders, at.part) && role == pack.In, at.all.Has(pack.Translate) && role == pack.Into:
		return wanted
	case role == pack.Into && !at.has(pack.Write|pack.Rework, at.clause) && !brief:
		return topic
	case role == pack.Into && !at.VerbFinal && !at.endsClause():
		return unclear // "write a reply to German customers"
	case at.has(orders, at.verbSide(span{0, len(at.x.words)})), standsAlone && (at.all.Has(orders) || at.part.start > 0):
		return wanted
	case brief && (!at.x.question || !at.all.Has(pack.Asks) || standsAlone) && at.marked && (at.x.last || at.x.question || standsAlone):
		at.terse = !standsAlone
		return wanted
	case at.all.Has(pack.About) && !at.x.commands, !at.marked && at.wordsIn(at.part) > briefRequest && !at.all.Has(orders):
		return topic
	}
	return unclear
}

// verbSide returns the part of a span on that side of the name where the language puts its verbs.
func (at *site) verbSide(within span) span {
	if at.VerbFinal {
		return span{at.name.end, within.end}
	}
	return span{within.start, at.name.start}
}

// negatedStance tells "don't answer in English" from "write of a man who does not sleep in English".
func (at *site) negatedStance() (stance, bool) {
	negation, found := at.nearest(pack.Negation, at.verbSide(at.clause))
	if !found || at.covers(pack.Negation, negation) && negation.start >= at.frame.start && negation.end <= at.frame.end && at.isOwnNegation(negation) {
		return 0, false
	}
	between := span{min(negation.end, at.frame.end), max(negation.start, at.frame.start)}
	if at.wordsIn(between) <= 2 || at.has(verbs, span{min(negation.start, between.start), max(negation.end, between.end)}) {
		return refused, true
	}
	return unclear, true
}

// isOwnNegation reports a negation that a request frame spells out, as in "I speak nothing but {}".
func (at *site) isOwnNegation(negation span) bool {
	return !at.has(verbs, at.clause) && at.wordsIn(at.frame) > at.wordsIn(negation)+2
}

// reportedStance tells "explain in German why ..." from "why does it answer in German?".
func (at *site) reportedStance() (stance, bool) {
	before, after := span{at.clause.start, at.name.start}, span{at.name.end, at.clause.end}
	if about, found := at.nearest(pack.About, before); found {
		switch {
		case at.VerbFinal && !at.x.question && at.has(verbs, after) && !at.has(pack.About, after):
			return 0, false
		case at.has(verbs, span{0, about.start}):
			return unclear, true
		}
		return topic, true
	}
	about, found := at.nearest(pack.About, after)
	switch {
	case !found || !at.VerbFinal && (at.has(verbs, before) || at.has(pack.Asks, before) && at.has(pack.Reply, span{after.start, about.start})):
		return 0, false
	case at.VerbFinal && !at.has(verbs, span{about.end, after.end}), !at.has(verbs, after):
		return topic, true
	case at.x.question:
		return unclear, true
	}
	return 0, false
}

// asksForAWord recognises "What is 'squirrel' in German?".
func (at *site) asksForAWord() bool {
	quotes := at.x.text != at.x.written
	return at.x.question && at.marked && !at.isAdjective() && (quotes && at.wordsIn(span{0, len(at.x.words)}) <= briefRequest+orderReach ||
		!at.has(verbs, at.part) && at.wordsIn(span{0, len(at.x.words)}) <= briefRequest)
}

// isAdjective recognises "in German cities".
func (at *site) isAdjective() bool {
	if !at.namesAreAdjectives || at.frame.end > at.name.end+1 || at.wordsIn(span{at.name.end, at.part.end}) == 0 {
		return false
	}
	next, _, _ := bytes.Cut(bytes.TrimLeft(at.x.words[at.name.end:], " "), []byte(" "))
	if next[0] < 'a' || next[0] >= 0xCD || at.words[string(next)] || at.covers(pack.Follower|pack.Standing|pack.Break|pack.Asks|verbs, span{at.name.end + 1, at.name.end + 2}) {
		return false
	}
	verb, found := at.nearest(pack.Reply|pack.Translate, span{at.clause.start, at.frame.start + 1})
	return !found || at.wordsIn(span{verb.end, at.frame.start + 1}) > 0
}

// isLesson reports a name that comes with a cue for tutoring, unless it is plainly an order or a plain question about learning.
func (at *site) isLesson(stance stance, inLanguage bool) bool {
	switch {
	case !at.all.Has(pack.Tutoring) || stance == refused || stance == source:
		return false
	case stance == wanted:
		verb, found := at.nearest(pack.Reply|pack.Write|pack.Translate, at.clause)
		adjacent := found && at.wordsIn(span{min(verb.end, at.frame.end), max(verb.start, at.frame.start)}) == 0
		return !at.all.Has(pack.Translate) && at.has(pack.Tutoring, at.part) && (!adjacent || at.overlaps(pack.Tutoring, verb))
	}
	return !at.all.Has(pack.About) || inLanguage && at.marked && at.x.question && at.wordsIn(span{at.frame.end, at.part.end}) <= orderReach
}

// has reports whether one of the cues starts within a span.
func (at *site) has(cues pack.Cue, within span) bool {
	_, found := at.nearest(cues, within)
	return found
}

// nearest returns the one of the cues, starting within a span, that is nearest to the name.
func (at *site) nearest(cues pack.Cue, within span) (nearest span, found bool) {
	for _, cue := range at.cues {
		if cue.Value.Has(cues) && cue.Start >= within.start && cue.Start < within.end && (!found || cue.Start <= at.name.start || cue.Start-at.name.end < at.name.start-nearest.end) {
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
