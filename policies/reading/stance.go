package reading

import (
	"bytes"

	"glossa/policies/pack"
)

// A stance is what a sentence says of a language that it names. A later one says more.
type stance uint8

const (
	topic      stance = iota // it is talked about
	narrated                 // a long text names it in passing
	background               // a statement names it; the rest of the turn must tell why
	source                   // some given text is in it
	partial                  // a part of the answer is to be in it
	implied                  // a translation is asked for, and nothing marks the target
	unclear                  // no rule accounts for it
	lesson                   // it is being learnt
	refused
	wanted
)

// briefRequest is the most words in a request that needs no verb, as in "Once more in French?".
const briefRequest = 5

// readMention fills in a mention's stance. It reports false if the word names no language here.
func (s *session) readMention(x *sentence, lexicon *lexicon, m mention) (mention, bool) {
	at := site{lexicon: lexicon, x: x, name: span{m.start, m.end}, whole: span{0, len(x.words)}}
	if at.cues, at.all = s.examined.cuesBy(lexicon, x); at.covers(pack.Exception, at.name) {
		return m, false
	}
	s.slot.Set(x.words, m.start, m.end)
	role, framed := at.fitFrame(&s.slot)
	at.findClause()
	if m.framed = framed; framed {
		m.stance = at.framedStance(role)
	} else if m.stance = at.bareStance(); m.unlisted && m.stance != wanted && m.stance != implied {
		m.stance = topic
	}
	if at.isSoleException() {
		m.stance, m.framed = wanted, true
	}
	if stance, ok := at.settingStance(); ok && m.stance != refused {
		m.stance, m.framed = stance, true
	}
	if at.isLesson(m.stance, framed && role >= pack.Request) {
		m.stance = lesson
	}
	if at.narrates() {
		m.stance = at.narratedStance(m.stance)
	}
	at.describe(&m)
	m.hasDoer = m.stance == wanted && framed && role == pack.In && at.hasDoer()
	return m, true
}

func (at *site) describe(m *mention) {
	m.frameStart, m.cues, m.terse = at.frame.start, at.all, at.terse
	m.nearsClauseEnd = at.wordsIn(at.part.after(at.name)) <= 1
	m.medium, m.describes, m.clauseCues = at.medium, at.describesNoun(), at.cuesIn(at.clause)
	if m.stance > topic {
		m.subjectWords = at.subjectWords(at.whole)
		m.fillsSentence = at.wordsIn(at.frame) > at.wordsIn(at.name) && at.wordsIn(at.frame) == at.wordsIn(at.whole)
	}
	m.commissions = at.all.Has(pack.Translate) || at.has(pack.Write, at.part) || at.all.Has(pack.Write) && !at.has(pack.Reply, at.part)
}

// settingStance reads "Language of the answer: German" and "Source language: German".
func (at *site) settingStance() (stance, bool) {
	colon := at.name.start - len(": ")
	if colon < 0 || at.x.words[colon] != ':' || !at.endsClause() {
		return 0, false
	}
	key := span{bytes.LastIndexAny(at.x.words[:colon], ",:?") + 1, colon}
	switch {
	case at.marked && at.wordsIn(key.before(at.frame)) == 0 && at.frame.start < colon:
		return 0, false // the frame spells out the whole key
	case !at.has(pack.LanguageWord, key):
		verb, found := at.nearest(pack.Reply, key)
		return unclear, !at.marked && found && at.wordsIn(key.after(verb)) == 0 && at.wordsIn(at.whole.after(at.name)) == 0
	case at.has(pack.Keep|pack.MaterialLabel, key):
		return source, true
	case at.has(verbs|pack.Overridable|pack.Standing|pack.Asks, key) || at.wordsIn(key) == 1:
		return wanted, true
	}
	return unclear, true
}

// bareStance reads a name that no frame fits.
func (at *site) bareStance() stance {
	isWholeSentence := at.wordsIn(at.whole.before(at.name))+at.wordsIn(at.whole.after(at.name)) == 0
	switch {
	case isWholeSentence && !at.x.question && (at.x.last || at.x.alone):
		return wanted
	case isWholeSentence:
		return unclear
	case at.has(pack.About, at.part) || at.all.Has(pack.About) && at.x.question:
		return at.unframedStance()
	case at.has(pack.Withdraw, at.part) && !at.describesNoun() && !at.all.Has(pack.Standing) && !at.x.question:
		return refused
	case at.has(pack.Translate, at.part) && !at.all.Has(pack.Negation):
		return implied
	case !at.x.question && (at.isAllThatIsSaid() || at.isTagged()):
		return wanted
	}
	return at.unframedStance()
}

// unframedStance reads a name that nothing asks for. It is a topic only if something shows that it is.
func (at *site) unframedStance() stance {
	orders := at.x.commands || at.all.Has(pack.Polite)
	switch {
	case at.isOrderedText(), at.x.question && at.x.text != at.x.written && at.wordsIn(at.whole) <= briefRequest && !at.describesNoun():
		return unclear // the second: French for "squirrel"?
	case at.describesNoun(), at.x.question && (!orders || at.all.Has(pack.About)), orders && at.has(pack.About, at.part.before(at.name)):
		return topic
	case at.all.Has(pack.About) && !at.x.commands:
		return background
	case orders, at.all.Has(pack.Standing | pack.Reply | pack.Write), at.wordsIn(at.whole) <= briefRequest:
		return unclear
	}
	return background
}

// isOrderedText recognises "write a French limerick", which may be in French or only from France.
func (at *site) isOrderedText() bool {
	verb, found := at.nearest(pack.Write, at.part.before(at.name))
	return found && at.x.commands && at.wordsIn(at.whole.before(verb)) <= orderReach && at.wordsIn(between(verb, at.name)) <= 2 && !at.all.Has(pack.About)
}

// isAllThatIsSaid recognises "Output is always German" and "German, please", in any order of words.
func (at *site) isAllThatIsSaid() bool {
	const otherMatters = pack.Negation | pack.Withdraw | pack.Mirror | pack.Keep | pack.Regardless |
		pack.Condition | pack.Tutoring | pack.Points | pack.UserLabel
	ask, asks := at.nearest(pack.Asks, at.whole)
	polite := asks && at.covers(pack.Filler, ask)
	return (polite || at.all.Has(pack.Standing|pack.LanguageWord|pack.Reply)) && !at.all.Has(otherMatters) && at.x.isBrief() && at.subjectWords(at.whole) == 0
}

// isTagged recognises "Write a slogan (German)" and "Write a slogan, language German".
func (at *site) isTagged() bool {
	extra := at.wordsIn(at.part) - at.wordsIn(at.name) - at.functionWords(at.x.words[at.part.start:at.part.end]) - points(at.has(pack.LanguageWord, at.part.before(at.name)), 1)
	return at.isAfterthought() && extra <= 0 && at.has(pack.Write, at.whole.before(at.part)) && at.x.words[at.part.start-1] != ':'
}

// isAfterthought recognises "write a greeting, French is best".
func (at *site) isAfterthought() bool {
	isLastPart := at.part.start > 0 && at.wordsIn(at.whole.after(at.part)) == 0
	return at.x.commands && isLastPart && at.wordsIn(at.part)-at.wordsIn(at.name) <= 2 && !at.namesAreAdjectives
}

func (at *site) framedStance(role pack.Role) stance {
	switch {
	case role == pack.Refused:
		return at.refusedStance()
	case role == pack.Topic && at.medium && at.x.commands && at.has(pack.Write, at.part) && !at.all.Has(pack.About) && !at.describesNoun():
		return unclear // "write two songs in English"
	case role == pack.Topic:
		return topic
	case role == pack.Source || at.isConcession():
		return source
	}
	stance := at.requestStance(role)
	switch {
	case stance == wanted && at.isAdjective():
		return unclear
	case stance == unclear && at.isAdjective():
		return topic
	case stance <= background && at.asksForAWord():
		return lesson
	}
	return stance
}

func (at *site) refusedStance() stance {
	if at.has(pack.Negation, at.clause) && !at.overlaps(pack.Negation, span{at.frame.start, at.frame.end + 1}) {
		return unclear
	}
	return refused
}

// isSoleException recognises a double negative, as in "never use a language other than French".
func (at *site) isSoleException() bool {
	except, found := at.nearest(pack.Except, at.part)
	return found && at.wordsIn(between(except, at.name)) <= 2 && at.has(pack.Negation, at.part) && !at.overlaps(pack.Negation, except) &&
		at.has(pack.LanguageWord|pack.Reply, at.part) && !at.all.Has(pack.About|pack.Overridable) && !at.x.question
}

// isConcession recognises "even if the user writes in English".
func (at *site) isConcession() bool {
	cues := pack.Regardless
	if at.has(pack.UserLabel, at.part) {
		cues |= pack.Condition
	}
	cue, found := at.nearest(cues, at.verbSide(at.part))
	return found && !at.has(pack.Reply|pack.Translate|pack.Standing|pack.LanguageWord, between(cue, at.name)) &&
		!at.overlaps(pack.LanguageWord, cue) && !at.has(pack.Reply, at.frame)
}

// asksForAWord recognises "What is 'squirrel' in German?".
func (at *site) asksForAWord() bool {
	quotes, length := at.x.text != at.x.written, at.wordsIn(at.whole)
	short := quotes && length <= briefRequest+orderReach || length <= briefRequest && !at.has(verbs, at.part)
	return at.x.question && short && at.marked && !at.isAdjective()
}

// isAdjective recognises "in German cities".
func (at *site) isAdjective() bool {
	if !at.namesAreAdjectives || at.frame.end > at.name.end+1 || at.endsClause() {
		return false
	}
	next, _, _ := bytes.Cut(bytes.TrimLeft(at.x.words[at.name.end:], " "), []byte(" "))
	isFigure, inOtherScript := next[0] < 'a', (next[0] >= firstOtherByte) != (at.x.words[at.name.start] >= firstOtherByte)
	isCue := at.covers(pack.Follower|pack.Filler|pack.Standing|pack.Break|pack.Asks|verbs, span{at.name.end + 1, at.name.end + 2})
	if isFigure || inOtherScript || isCue || at.words[string(next)] {
		return false
	}
	verb, found := at.nearest(pack.Reply|pack.Translate, span{at.clause.start, at.frame.start + 1})
	return !found || at.wordsIn(span{verb.end, at.frame.start + 1}) > 0
}

// isLesson reports a name that comes with a cue for tutoring, unless it is plainly an order or a plain question about learning.
func (at *site) isLesson(stance stance, inLanguage bool) bool {
	switch {
	case !at.all.Has(pack.Tutoring) || stance == refused || stance == source && at.all.Has(pack.Translate):
		return false
	case stance == wanted:
		verb, found := at.nearest(pack.Reply|pack.Write|pack.Translate, at.clause)
		adjacent := found && at.wordsIn(between(verb, at.frame)) == 0
		return !at.all.Has(pack.Translate) && at.has(pack.Tutoring, at.part) && (!adjacent || at.overlaps(pack.Tutoring, verb))
	}
	return !at.all.Has(pack.About) || inLanguage && at.marked && at.x.question && at.wordsIn(at.part.after(at.frame)) <= orderReach
}
