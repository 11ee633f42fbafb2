package reading

import (
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/internal/layout"
	"glossa/policies/pack"
)

// mostEarlierTurns is how many turns in the user's role are read, to find the last that a person wrote.
const mostEarlierTurns = 6

// inferUser sets the language of the user's own words: those of the last turn, unless it is too
// short or the app's, and else those of an earlier turn or inside the system prompt.
func (s *session) inferUser(r *Reading, last *turn, system *prompt, locale detect.Language) {
	r.follow(last, ByOwnWords)
	if last.words.place == chatUser {
		r.Rule = ByEmbeddedChat
	}
	if s.speaksForItself(last) {
		return
	}
	earlier, found := s.earlierTurn(last)
	switch {
	case found && last.slight:
		r.goOnFrom(&earlier, last)
	case found:
		s.followEarlier(r, last, &earlier)
	case s.followEmbedded(r, last, system):
	case !last.slight:
	case locale != detect.Unknown && s.fitsLocale(last, locale):
		r.infer(locale, ByLocale, Evidence{})
		r.Also = with(r.Also, last.language)
	case last.language == detect.English, !last.filler && (!last.sure() || !last.cues.Has(addressing)):
		r.leaveOpen(AnyNoWords, Evidence{})
	}
}

func (r *Reading) follow(t *turn, rule Rule) {
	r.infer(t.language, rule, t.evidence())
	r.Also, r.Romanised = t.also, t.romanised
	r.FromUser = t.words.isUsers()
	if t.unsupported {
		r.Rule = AnyUnsupported
	} else if t.language == detect.Unknown {
		r.Rule = AnyNoWords
	}
}

// speaksForItself reports a turn that nothing before it could change the reading of.
func (s *session) speaksForItself(t *turn) bool {
	switch {
	case t.unsupported:
		return !s.isAppsTurn(t)
	case t.slight || t.words.place == material || t.words.place == trailing && !t.words.IsQuestion():
		return false
	case t.language == detect.English:
		return t.words.IsQuestion() && (t.first == 0 || !s.isAppsTurn(t))
	}
	return len(t.also) == 0 && t.asksInOwnLanguage()
}

// asksInOwnLanguage reports a question, or words under a question's label, in a language that apps do not write.
func (t *turn) asksInOwnLanguage() bool {
	return t.language != detect.English && t.lead == fullLead && (t.words.IsQuestion() || t.words.place == asked)
}

// fillsSlot reports words that an app has wrapped, and that nothing marks as a person's. They may be a document.
func (t *turn) fillsSlot() bool { return t.fromApp && !t.words.isUsers() }

// cuesOf returns the cues of a turn's own words.
func (s *session) cuesOf(t *turn) pack.Cue {
	return t.cues | s.findCues(t.language, s.fold(headOf(t.words.Prose, longestSample)))
}

// earlierTurn returns the latest turn before the given one that a person seems to have written.
// The first turn always counts, since an agent's run may have any number of the app's turns after it.
func (s *session) earlierTurn(after *turn) (found turn, ok bool) {
	before := after.first
	for count := 1; count <= mostEarlierTurns; count++ {
		last := s.previous(wire.User, before)
		if last < 0 {
			break
		}
		if count == mostEarlierTurns {
			last = s.firstTurnEnd()
		}
		t := s.readTurn(last)
		before = t.first
		if t.slight && !t.unsupported {
			continue
		}
		found, ok = t, true
		if !s.isAppsTurn(&t) || t.asksInOwnLanguage() {
			break
		}
	}
	return found, ok
}

// firstTurnEnd returns the last message of the user's first turn. There must be one.
func (s *session) firstTurnEnd() int {
	index := 0
	for s.messages[index].Role != wire.User {
		index++
	}
	for index+1 < len(s.messages) && s.messages[index+1].Role == wire.User {
		index++
	}
	return index
}

// isAppsTurn reports a turn that a framework wrote in the user's role: a tool's output, a nudge, or a
// request for a title.
func (s *session) isAppsTurn(t *turn) bool {
	isOutput := t.words.place == material || t.wrapsOutput && t.words.place != asked
	isWrapped := t.fromApp && t.language == detect.English && t.words.place != asked && !t.words.IsQuestion()
	return isOutput || isWrapped || s.callsTool(t.first-1) || s.cuesOf(t).Has(pack.ChatMetadata)
}

// callsTool recognises a message to which a program replies in the user's place: a tool's result,
// or an answer that is empty or ends in markup, JSON or a call.
func (s *session) callsTool(index int) bool {
	if index < 0 || s.messages[index].Role != wire.Assistant {
		return index >= 0 && s.messages[index].Role == wire.Tool
	}
	if len(s.messages[index].Parts) == 0 || s.messages[index].Parts[0].Size() == 0 {
		return true
	}
	end := strings.TrimRight(s.messages[index].Parts[0].Tail(firstSample), "` \r\n")
	bracket := strings.LastIndexByte(end, '(')
	isCall := strings.HasSuffix(end, ")") && bracket > 0 && inCode(end[bracket-1])
	return isCall || strings.HasSuffix(end, ">") || strings.HasSuffix(end, "}")
}

// goOnFrom follows the earlier turn, where the last has too few words of its own.
func (r *Reading) goOnFrom(earlier, last *turn) {
	r.follow(earlier, ByEarlierTurn)
	if !last.fromApp || earlier.context != detect.English {
		r.Also = with(r.Also, earlier.context) // a person's "go on" may be about that text
	}
	if last.sure() && !last.filler {
		r.Also = with(r.Also, last.language)
	}
}

// followEarlier tells a change of language from a turn that only looks like one.
func (s *session) followEarlier(r *Reading, last, earlier *turn) {
	isMaterial := last.words.place == material || last.words.place == trailing
	isWeak := last.lead < fullLead || alike(last.language, earlier.language) && len(last.also) > 0
	switch {
	case last.language == earlier.language, last.asksInOwnLanguage() && !alike(last.language, earlier.language):
	case earlier.language == detect.English && earlier.fromApp && !isMaterial && !s.callsTool(last.first-1):
	case (last.language == detect.English || isMaterial || last.lead < fullLead) && s.isAppsTurn(last):
		r.follow(earlier, ByEarlierTurn)
		r.Context = last.language
	case s.isPasted(last), last.fillsSlot() && !earlier.fromApp, isWeak:
		r.follow(earlier, ByEarlierTurn)
		r.Context = last.language
		r.Also = with(r.Also, last.language)
	case !last.words.IsQuestion() && earlier.language != detect.English:
		r.Also = with(r.Also, earlier.language) // it may be the text that the earlier turn spoke of
	}
}

// isPasted reports a turn that neither asks nor orders, and is long or in English, as a log or a document is.
func (s *session) isPasted(t *turn) bool {
	if t.words.IsQuestion() || t.words.place == asked || s.cuesOf(t).Has(pack.Asks|pack.Polite) {
		return false
	}
	return t.language == detect.English || t.words.size > lineEdge/2 && !s.cuesOf(t).Has(addressing)
}

// followEmbedded looks for the user's words in the system prompt, where the turn is only the app's cue to answer.
func (s *session) followEmbedded(r *Reading, last *turn, system *prompt) bool {
	if !last.slight && last.language != detect.English || system.questions == 0 && len(s.template) == 0 {
		return false
	}
	templated := s.collectSystem()
	t := s.embeddedTurn(last)
	isCue := len(last.words.Text) < firstSample && !last.words.IsQuestion() // "Respond to the caller."
	isMarked := t.words.place.holdsUser() || isCue && t.words.IsQuestion() && system.questions == 1
	isSlot := templated && last.words.Text == "" && (t.words.place != material || t.words.IsQuestion())
	if !t.words.sure() || len(t.words.Prose) < shortestTelling || !isMarked && !isSlot {
		return false
	}
	t.speech = s.speechOf(s.textLike(&t.words))
	r.follow(&t, ByEmbeddedChat)
	if !last.fromApp && system.questions > 1 {
		r.Also = with(r.Also, last.language) // they may be examples, and the turn a person's
	}
	return true
}

// embeddedTurn returns the collected sentence that is most likely the user's.
func (s *session) embeddedTurn(last *turn) turn {
	t := turn{words: s.ownSentence(detect.English)}
	if last.words.Text != "" {
		return t
	}
	best := s.ownSentence(detect.Unknown)
	if best.asks() || !t.words.asks() {
		t.words = best
	}
	return t
}

// collectSystem collects the sentences of the system messages, and reports whether a template covers some of them.
func (s *session) collectSystem() (templated bool) {
	s.sentences = s.sentences[:0]
	for index := range s.messages {
		if s.messages[index].Role == wire.System {
			templated = s.collect(index) || templated
		}
	}
	s.noteCues()
	return templated
}

// fitsLocale reports whether a short turn could be in the locale's language: "hola" could be Spanish, but not German.
func (s *session) fitsLocale(t *turn, locale detect.Language) bool {
	isWordOfAnother := t.filler && t.language != detect.English && t.language != locale
	return !isWordOfAnother && (t.language.Script() <= detect.Latin || sharesScript(t.language, locale))
}

// languageOf returns the language of a message's first words, or detect.Unknown if they do not tell.
func (s *session) languageOf(index int) detect.Language {
	if index < 0 || len(s.messages[index].Parts) == 0 {
		return detect.Unknown
	}
	for x := range layout.Sentences(s.messages[index].Parts[0].Head(lineEdge)) {
		if found := s.identify(x.Prose); found.sure() && len(x.Prose) > 2*shortestTelling {
			return found.language
		}
	}
	return detect.Unknown
}
