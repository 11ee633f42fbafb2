package reading

import (
	"glossa/policies/pack"
)

// requestStance decides whether a frame such as "in German" is part of an order.
func (at *site) requestStance(role pack.Role) stance {
	if stance, ok := at.negatedStance(); ok {
		return stance
	}
	if stance, ok := at.reportedStance(); ok {
		return stance
	}
	switch {
	case at.concernsPart(role):
		return partial
	case role == pack.In && at.isPlainQuestion():
		return unclear
	case role == pack.Request, role == pack.In && at.has(verbs, at.part), role == pack.Into && at.all.Has(pack.Translate):
		return wanted
	case at.marked && at.has(pack.Polite, at.clause) && (!at.describesNoun() || at.wordsIn(at.frame.after(at.name)) > 0) && (role == pack.In || at.wordsIn(at.part.after(at.name)) < orderReach):
		return wanted // whatever its verb
	case role == pack.Into && !at.has(pack.Write|pack.Rework, at.clause) && !at.x.isBrief():
		return at.unframedStance()
	case role == pack.Into && !at.VerbFinal && !at.endsClause():
		return unclear // "write a reply to German customers"
	}
	return at.verblessStance()
}

// hasDoer recognises "my boss makes us write in English". An order starts with its verb, or in some
// languages ends with it, unless it is put politely.
func (at *site) hasDoer() bool {
	if at.all.Has(pack.Polite) {
		return false
	}
	outside, allowed := at.part, points(len(at.words) == 0, 1) // without a list of words, a pronoun counts too
	for _, cue := range at.cues {
		switch {
		case !cue.Value.Has(verbs) || cue.Start < at.part.start || cue.Start >= at.part.end:
		case at.VerbFinal:
			outside.start, allowed = max(outside.start, cue.End), points(cue.Start >= at.name.end, 1) // its ending
		default:
			outside.end = min(outside.end, cue.Start)
		}
	}
	return at.subjectWords(outside) > allowed
}

// isPlainQuestion recognises "What word is used to describe it in English?", whose verb orders nothing.
func (at *site) isPlainQuestion() bool {
	verb, found := at.nearest(verbs, at.part)
	return found && at.x.question && !at.x.commands && !at.all.Has(pack.Polite) && !at.VerbFinal && verb.start < at.name.start && at.wordsIn(between(verb, at.frame)) > 0
}

// concernsPart recognises "keep the names in English".
func (at *site) concernsPart(role pack.Role) bool {
	within := at.clause
	if role == pack.Request || !at.VerbFinal {
		within = at.clause.before(at.frame)
	}
	return at.has(pack.Part, within) && !at.has(pack.Reply|pack.Translate, at.clause)
}

// verblessStance reads "in German" with no order in its part of the sentence.
func (at *site) verblessStance() stance {
	standsAlone := at.wordsIn(at.part)-at.wordsIn(at.frame) <= 1
	asksSomethingElse := at.x.question && at.all.Has(pack.Asks)
	switch {
	case at.has(verbs, at.verbSide(at.whole)), standsAlone && (at.all.Has(verbs) || at.part.start > 0):
		return wanted
	case at.marked && at.x.isBrief() && (standsAlone || !asksSomethingElse && (at.x.last || at.x.question)):
		at.terse = !standsAlone
		return wanted
	case at.isMidQuestion(), at.all.Has(pack.About) && !at.x.commands, !at.marked && !at.all.Has(verbs) && at.wordsIn(at.part) > briefRequest:
		return at.unframedStance()
	}
	return unclear
}

// isMidQuestion recognises "Is a contract in English valid in Italy?".
func (at *site) isMidQuestion() bool {
	return at.x.question && !at.all.Has(verbs|pack.Polite|pack.Points) && at.wordsIn(at.part.after(at.frame)) > orderReach
}

// negatedStance tells "don't answer in English" from "write of a man who does not sleep in English".
func (at *site) negatedStance() (stance, bool) {
	negation, found := at.nearest(pack.Negation, at.verbSide(at.clause))
	if !found || at.isSpeltOut(negation) {
		return 0, false
	}
	gap := between(negation, at.frame)
	if at.wordsIn(gap) <= 2 || at.has(verbs, gap) || at.has(verbs, negation) {
		return refused, true
	}
	return unclear, true
}

// isSpeltOut reports a negation that belongs to a long request frame, as in "I speak nothing but {}".
func (at *site) isSpeltOut(negation span) bool {
	inFrame := negation.start >= at.frame.start && negation.end <= at.frame.end
	return inFrame && !at.has(verbs, at.clause) && at.wordsIn(at.frame) > at.wordsIn(negation)+2
}

// reportedStance tells "explain in German why ..." from "why does it answer in German?".
func (at *site) reportedStance() (stance, bool) {
	before, after := at.clause.before(at.name), at.clause.after(at.name)
	if about, found := at.nearest(pack.About, before); found {
		switch {
		case at.VerbFinal && !at.x.question && at.has(verbs, after) && !at.has(pack.About, after):
			return 0, false
		case at.has(verbs, span{0, about.start + 1}):
			return unclear, true
		}
		return at.unframedStance(), true
	}
	about, found := at.nearest(pack.About, after)
	ordersFirst := at.has(verbs, before) || at.has(pack.Asks, before) && at.has(pack.Reply, after.before(about))
	switch {
	case !found || !at.VerbFinal && ordersFirst:
		return 0, false
	case at.VerbFinal && !at.has(verbs, after.after(about)), !at.has(verbs, after):
		return at.unframedStance(), true
	}
	return unclear, at.x.question
}

// longestRemark is the most words in a sentence that may be a request though it has no known verb.
const longestRemark = 15

// narrates reports a sentence of a long text that neither asks nor orders, or that runs on and on.
func (at *site) narrates() bool {
	length := at.wordsIn(at.whole)
	speaks := at.x.commands || at.x.question || at.all.Has(pack.Polite) || at.x.isBrief() && !at.x.leadsIn
	return at.x.inLongText && !speaks || length > 4*longestRemark
}

// narratedStance asks more of such a sentence, since documents often say what was written in which language.
func (at *site) narratedStance(stance stance) stance {
	if stance < partial {
		return min(stance, narrated)
	}
	verb, found := at.nearest(pack.Reply|pack.Write|pack.Translate, at.part)
	switch {
	case min(at.wordsIn(at.whole.before(at.name)), at.wordsIn(at.whole.after(at.name))) > 2*longestRemark:
		return min(stance, unclear) // deep inside a run-on sentence
	case found && at.wordsIn(between(verb, at.frame)) <= orderReach && stance != lesson && !at.covers(pack.Translate, verb):
		return stance
	case stance == wanted && at.wordsIn(at.frame) > orderReach:
		return stance // a long frame is a request in itself
	case at.wordsIn(at.whole) <= longestRemark && (at.x.first || at.x.last || at.x.alone), stance == wanted && found, at.medium && (at.x.last || at.all.Has(pack.Personal)):
		return unclear
	}
	return narrated
}
