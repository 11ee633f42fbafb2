package reading

import (
	"cmp"
	"slices"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

// decide infers the user's language, and then lets any order override it.
func (s *session) decide(r *Reading, hints Hints) {
	system := s.readSystem()
	last := turn{slight: true}
	var user orders
	if index := s.previous(wire.User, len(s.messages)); index >= 0 {
		last = s.readTurn(index)
		for message := last.first; message <= last.last; message++ {
			s.readOrders(&user, message)
		}
	}
	s.inferUser(r, &last, system, hints.Locale)
	r.Instruction = r.Expected
	r.mayBeMislearnt = last.fromApp && !last.words.IsQuestion() && last.words.place != asked
	user.disown(r.Instruction, last.context)
	user.yieldToMirror()
	r.Context = cmp.Or(r.Context, last.context)
	r.Reworks = user.translates || system.translates || last.context != detect.Unknown && last.cues.Has(pack.Rework)
	if hints.User {
		r.confirmUser(&last)
	} else {
		s.applyOrders(r, &last, &user, system)
	}
	r.Discussed = with(user.languages(topic, part, unclear), system.languages(part)...)
	if r.Context == detect.Unknown && (r.Explicit || hints.Rule != "") {
		r.Context = s.otherMaterial(r, &last, system)
	}
	isExpected := func(language detect.Language) bool { return language == r.Expected }
	r.Also = slices.DeleteFunc(slices.Clone(r.Also), isExpected)
	r.Discussed = slices.DeleteFunc(r.Discussed, isExpected)
	if r.Expected == detect.Unknown {
		r.Also, r.Romanised = nil, false
	}
}

// applyOrders ranks what the last turn, the earlier ones and the system prompt ask for.
func (s *session) applyOrders(r *Reading, last *turn, user *orders, system *prompt) {
	request, severalAsked := user.order()
	rule, severalRuled := system.order()
	if rule != nil && translatesInto(*rule) && (request == nil || !translatesInto(*request)) {
		request, severalAsked = nil, false // the turn is text to translate
	}
	switch {
	case severalAsked:
		r.leaveOpen(AnySeveral, user.firstEvidence())
	case user.teaches(r.Instruction) && (request == nil || request.cues.Has(pack.Tutoring)):
		r.leaveOpen(AnyTutoring, user.firstEvidence())
	case request != nil && rule != nil && !rule.accepts(request.Language) && !request.accepts(rule.Language):
		r.leaveOpen(AnyConflict, request.evidence)
	case request != nil && (rule == nil || !request.EitherScript):
		r.obey(request, ByRequest, request.evidence)
		if request.fromApp && system.translates {
			r.Task = Translate // "Target language: Thai"
		}
		r.settle(request, user, &system.orders, s.mentionsRead <= mostMentions)
	case severalRuled:
		r.leaveOpen(AnySeveral, Evidence{})
	case system.teaches(detect.Unknown):
		r.leaveOpen(AnyTutoring, Evidence{})
	default:
		s.applyStanding(r, last, user, system)
	}
}

// applyStanding handles a turn that orders no language itself.
func (s *session) applyStanding(r *Reading, last *turn, user *orders, system *prompt) {
	earlier := s.findPrecedent(last.first, r.Instruction)
	rule, _ := system.order()
	if rule != nil {
		r.obey(rule, BySystemRule, s.evidenceOf(system, rule))
		others := orders{mentions: slices.Concat(user.mentions, earlier.mentions), cues: user.cues | earlier.cues}
		r.settle(rule, &system.orders, &others, !user.translates)
		return
	}
	if fallback := system.fallback(r.Instruction); fallback != nil && r.Instruction != detect.Unknown {
		r.obey(fallback, BySystemRule, s.evidenceOf(system, fallback))
		r.Also = with(r.Also, r.Instruction)
		return
	}
	r.dismiss(user)
	r.dismiss(&system.orders)
	switch {
	case user.translates && !user.mirrors(),
		system.translates && !system.mirrors() && system.cues&verbs == pack.Translate:
		r.leaveOpen(AnyUnclearMention, last.evidence()) // a translation with no target
	case user.refuses(r.Expected) || system.refuses(r.Expected):
		r.leaveOpen(AnyUnclearMention, user.firstEvidence())
	case len(user.languages(refused)) == 0 && !user.mirrors():
		s.followPrecedent(r, &earlier, last, len(user.mentions) > 0)
	}
	if !r.Explicit && r.Expected != detect.Unknown {
		s.followGivenText(r, last, user.mirrors(), earlier.answered)
	}
}

func (o *orders) refuses(language detect.Language) bool {
	return slices.Contains(o.languages(refused), language)
}

func (o *orders) firstEvidence() Evidence {
	if len(o.mentions) == 0 {
		return Evidence{}
	}
	return o.mentions[0].evidence
}

// settle makes an order firm if it is plain and nothing else in the conversation contests it.
func (r *Reading) settle(m *mention, beside, elsewhere *orders, allRead bool) {
	if r.Expected == detect.Unknown {
		return
	}
	contested := beside.contests(r.Expected) || elsewhere.contests(r.Expected) || beside.mirrors()
	isOverruled := r.Rule == BySystemRule && elsewhere.mirrors()
	r.Firm = m.plain && allRead && !contested && !isOverruled
	// "Even if the user writes in another" looks like a condition, and rules the user's language out.
	isLimited := (contested || m.cues.Has(pack.Condition)) && !m.cues.Has(pack.Regardless)
	if isLimited || m.weak || m.cues.Has(pack.About|pack.Tutoring) {
		r.Also = with(r.Also, r.Instruction)
	}
	r.dismissed = beside.languages(source, refused)
}

// dismiss notes the languages that are named and not for the reply, so that their names do not excuse
// an answer in them. English is often named for a part, or as a fallback: "Use the user's language, or
// English if it is mixed".
func (r *Reading) dismiss(o *orders) {
	r.dismissed = with(r.dismissed, o.languages(refused)...)
	for _, language := range o.languages(conditional, unclear) {
		if language != detect.English {
			r.Also = with(r.Also, language) // it may be named by a code, which no later search finds
		}
	}
	isListed := slices.ContainsFunc(o.mentions, func(m mention) bool { return sameSpeech(m.Language, r.Instruction) })
	isFallback := slices.Contains(o.languages(conditional), detect.English)
	isForPart := slices.Contains(o.languages(part), detect.English) && !isFallback
	if isListed && isFallback || o.mirrors() || isForPart {
		r.dismissed = with(r.dismissed, detect.English)
	}
}

// followGivenText handles work on a foreign text, whose result may be in that text's language.
func (s *session) followGivenText(r *Reading, last *turn, keepsLanguage bool, answered detect.Language) {
	if answered != detect.Unknown && answered != r.Expected && s.cuesOf(last).Has(pack.Rework) {
		r.Also = with(r.Also, answered) // "make it shorter"
	}
	if last.context == detect.Unknown || r.Rule == ByEarlierTurn || last.words.place == chatUser {
		return
	}
	handsOver := last.words.leadsIn || last.cues.Has(pack.Points)
	hasUnknownOrder := last.words.leadsIn && !last.cues.Has(pack.Reply|pack.About|pack.Asks)
	switch {
	case r.Expected == detect.English && last.wantsContextsLanguage(keepsLanguage):
		r.infer(last.context, ByGivenText, last.evidence())
		r.Commissioned = true
	case last.words.place == asked && !handsOver:
	case last.cues.Has(pack.Rework|pack.Keep) && handsOver:
		r.leaveOpen(AnyRework, last.evidence())
	case last.cues.Has(pack.Write | pack.Rework | pack.Keep | pack.Tutoring), hasUnknownOrder:
		r.Also = with(r.Also, last.context)
	}
}

// wantsContextsLanguage recognises an app's order to name or rework the user's text: "Improve it. Text: ...".
func (t *turn) wantsContextsLanguage(keepsLanguage bool) bool {
	if t.words.place == asked || t.words.IsQuestion() {
		return false
	}
	namesIt := t.endsInContext && (keepsLanguage || t.cues.Has(pack.ChatMetadata))
	return namesIt || t.contextIsField && t.cues.Has(pack.Rework)
}

// otherMaterial returns the language of the last tool's result, or of a document in the system prompt, or
// of a text to rework.
func (s *session) otherMaterial(r *Reading, last *turn, system *prompt) detect.Language {
	if index := s.previous(wire.Tool, len(s.messages)); index > last.last {
		return s.languageOf(index)
	}
	if r.Reworks {
		return r.Instruction
	}
	return system.language
}
