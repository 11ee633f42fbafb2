package reading

import (
	"bytes"
	"slices"

	"glossa/internal/phrase"
	"glossa/policies/pack"
)

// use reads a name by the frame around it, or else by the little that stands beside it.
func (c *clause) use() use {
	switch {
	case c.isSetting() && c.has(pack.Keep|pack.MaterialLabel, span{0, c.name.start}):
		return source
	case c.isSetting() && c.role != pack.Source:
		return ordered
	case !c.framed:
		return c.bareUse()
	case c.role == pack.Refused && c.isSoleException(), c.role == pack.Topic && c.lacksSubject():
		return ordered
	case c.role == pack.Refused:
		return refused
	case c.role == pack.Source:
		return source
	case c.role == pack.Topic, c.describesNoun():
		return topic
	case c.all.Has(pack.Translate), c.asksFor():
		return ordered
	case c.role == pack.Into:
		return topic
	}
	return unclear
}

// asksFor reports whether a frame such as "in German" or "into German" is part of a request.
func (c *clause) asksFor() bool {
	isBrief := c.otherWords(span{0, len(c.words)}) <= briefRequest
	if c.role == pack.Into {
		return (isBrief || c.has(pack.Write|pack.Rework, c.span)) && c.endsClause()
	}
	if c.role == pack.Request && (isBrief || c.span.start == 0) {
		return true
	}
	asksSomethingElse := c.isQuestion && c.all.Has(pack.Asks)
	return c.all.Has(verbs|pack.Polite) || isBrief && !asksSomethingElse || c.endsSentenceAlone()
}

// bareUse reads a name that no frame fits, as in "German, please" and "The only permitted language is German".
func (c *clause) bareUse() use {
	switch {
	case c.describesNoun() || c.isQuestion && !c.all.Has(pack.Translate|pack.Polite):
		return topic
	case c.isSoleException():
		return ordered
	case c.has(pack.Withdraw, c.span):
		return refused
	case c.otherWords(span{0, len(c.words)}) == 0, c.has(pack.Translate, c.span):
		return ordered
	case c.has(pack.LanguageWord|pack.Reply|pack.Standing, c.span) && c.otherWords(c.span) <= 1:
		return ordered
	}
	return topic
}

// qualified returns what is left of an order once the rest of its sentence is heeded.
func (c *clause) qualified() use {
	before := span{c.span.start, c.frame.start}
	verbSide := before
	if c.lexicon.VerbFinal {
		verbSide = span{c.name.end, c.span.end}
	}
	isNegated := c.has(pack.Negation, verbSide) && c.role != pack.Request || c.has(pack.Negation, before)
	isForPart := c.has(pack.Part, before) && !c.has(pack.Reply|pack.Translate, c.span)
	isReported := c.has(pack.About, before) && !c.lexicon.VerbFinal
	switch {
	case c.isSoleException():
		return ordered
	case isNegated && c.otherWords(verbSide) <= 1:
		return refused
	case c.has(pack.Regardless, verbSide) && !c.has(pack.Reply, verbSide):
		return source // "even if the user writes in English"
	case isForPart && !c.has(pack.Write, c.span):
		return part
	case isForPart, isNegated, isReported, c.hasDoer():
		return unclear
	case c.isConditional():
		return conditional
	}
	return ordered
}

// isConditional recognises "By default, use Thai", "If in doubt, use Thai" and "For other languages, use Thai".
func (c *clause) isConditional() bool {
	if c.all.Has(pack.Regardless) || c.isSetting() && !c.all.Has(pack.Overridable|pack.Condition) {
		return false
	}
	afterLabel := bytes.LastIndexByte(c.words[:c.name.start], ':') + 1
	hasCondition := c.has(pack.Condition, span{0, c.span.end}) && !c.all.Has(pack.Write|pack.Translate)
	return hasCondition || c.all.Has(pack.Overridable|pack.Mirror) ||
		c.has(pack.LanguageWord, span{afterLabel, c.span.start})
}

// isPlain reports an order whose verb is in its own short clause, in a sentence with nothing that could limit it.
func (c *clause) isPlain() bool {
	hasVerb := c.role == pack.Request || c.isSetting() || c.has(pack.Reply|pack.Write|pack.Translate, c.span)
	limits := c.all & hedges
	const clauseLimits = pack.Negation | pack.About | pack.Part
	if c.isSetting() && !c.has(clauseLimits, c.clauseAround(span{c.name.start - len(": "), c.name.end})) {
		limits &^= clauseLimits // "No punctuation, output language: German"
	}
	if c.all.Has(pack.Regardless) {
		limits &^= pack.Condition | pack.Mirror
	}
	isAsked := !c.isQuestion || c.all.Has(pack.Polite)
	// In "translate it into German and then criticise it" the order is for a part.
	goesOn := c.all.Has(pack.Write|pack.Translate) && c.has(verbs|pack.Break, span{c.span.end, len(c.words)})
	return (c.framed || c.isSetting()) && hasVerb && isAsked &&
		!goesOn && limits == 0 && c.otherWords(c.span) <= longestRequest
}

// hasDoer recognises "the committee has members answer in Spanish" and "Can Siri answer in Turkish?". The verb of
// an order opens its clause, or in some languages closes it, unless the order is put politely.
func (c *clause) hasDoer() bool {
	if c.all.Has(pack.Polite) || c.role == pack.Request && c.framed || !c.all.Has(verbs) {
		return false
	}
	if c.isQuestion && !c.lexicon.VerbFinal {
		return !c.has(verbs, span{0, len(" ¿ ")})
	}
	return !slices.ContainsFunc(c.cues, func(cue phrase.Match[pack.Cue]) bool {
		outside := c.clauseAround(span{cue.Start, cue.End})
		if c.lexicon.VerbFinal {
			outside.start = cue.End
		} else {
			outside.end = cue.Start
		}
		return cue.Value.Has(verbs) && c.otherWords(outside) <= 1
	})
}

// isSoleException recognises a double negative, as in "never use a language other than French".
func (c *clause) isSoleException() bool {
	return c.has(pack.Except, c.span) && c.has(pack.Negation, c.span) && c.has(pack.LanguageWord|pack.Reply, c.span)
}

// lacksSubject recognises "Is written in German", in a list of what the reply must be.
func (c *clause) lacksSubject() bool {
	first, _, _ := bytes.Cut(bytes.TrimLeft(c.words, " 0123456789,"), []byte(" "))
	contentWords := countWords(c.words) - c.lexicon.functionWords(c.words) -
		countWords(c.words[c.name.start:c.name.end])
	return c.saysIn && !c.isQuestion && contentWords <= 1 && c.lexicon.words[string(first)] && !c.all.Has(pack.About)
}

// endsSentenceAlone recognises the last words of "What is a tide, in German?".
func (c *clause) endsSentenceAlone() bool {
	return c.otherWords(span{c.span.start, len(c.words)}) == 0 && !bytes.HasSuffix(c.words, []byte(": "))
}

// coordinate gives a bare name the use of the name that it is joined to, as in "in German and French".
func (c *clause) coordinate(mentions []mention) {
	for i := 1; i < len(mentions); i++ {
		a, b := &mentions[i-1], &mentions[i]
		between := c.words[min(a.name.end, b.name.start):b.name.start]
		if countWords(between) > 1 || bytes.ContainsAny(between, ":?") {
			continue
		}
		switch {
		case a.use == source && !b.framed && c.all.Has(pack.Translate):
			b.use = ordered
		case a.use == source, a.use == refused && b.use == ordered:
		case !b.framed && b.use != refused:
			b.use = a.use
		case !a.framed && b.use != source && !c.all.Has(pack.Translate):
			a.use = b.use
		case !a.framed:
			a.use = source // "English to German"
		}
	}
}
