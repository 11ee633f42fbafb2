package reading

import (
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

// A turn is what one user's turn says: one message, or several in a row.
type turn struct {
	first int // the index of its first message

	// guess is the language of the user's own words. Where it is unknown, rule says why.
	guess
	also      []detect.Language
	rule      Rule
	evidence  Evidence
	cues      pack.Cue // in those words
	length    int      // of those words
	sentences int
	// addresses is unset for a statement or a document that comes with no question or order.
	addresses bool
	question  bool
	isOutput  bool // it reads as a log or a tool's result
	// impersonal is set for English that an app could have written, in which nobody asks or speaks of themselves.
	impersonal bool
	// slight is set where the words are too few to show a change of language.
	slight bool
	filler bool
	// scorer holds the evidence for the language, until the next turn is read.
	scorer *detect.Scorer

	context     detect.Language
	hasMaterial bool
	handsOver   bool // the user's words come first, and then a text in another language
	demand      demand
	discussed   []detect.Language
	// named lists the languages that its statements name, for whatever reason.
	named []detect.Language
	// withdraws holds the cues of a sentence that may end a standing request.
	withdraws pack.Cue
}

const (
	// mostMessages is how many user messages in a row are read as one turn.
	mostMessages = 4
	// earlierEnds is how many bytes are read at each end of a long message before the last turn.
	earlierEnds = 1024
)

// begin forgets the turn that was read before.
func (s *session) begin() {
	s.layout = layout{lines: s.layout.lines[:0]}
	s.sentences, s.mentions, s.voices, s.folded, s.quotation = s.sentences[:0], s.mentions[:0], s.voices[:0], s.folded[:0], ""
}

// turnStart returns the first message of the user's turn that ends with the given one.
func (s *session) turnStart(last int) int {
	first := last
	for first > 0 && s.messages[first-1].Role == wire.User && last-first+1 < mostMessages {
		first--
	}
	return first
}

// readTurn reads the messages from first to last as one turn.
func (s *session) readTurn(first, last int) turn {
	s.begin()
	for i := first; i <= last; i++ {
		s.layOutMessage(i)
	}
	s.readLines()
	t := turn{first: first, rule: AnyNoWords}
	s.findOwnWords(&t)
	if t.context == detect.Unknown || t.context == t.language {
		t.context = s.materialLanguage(t.context)
	}
	return t
}

func (s *session) layOutMessage(index int) {
	s.layout.message = index
	for i := range s.messages[index].Parts {
		if text := s.messages[index].Parts[i].String(); !s.layOutJSON(text, s.messages[index].Role) {
			s.layOut(text, field{})
		}
	}
}

func (s *session) materialLanguage(otherwise detect.Language) detect.Language {
	for _, material := range [...]string{s.layout.material, s.quotation} {
		if material == "" {
			continue
		}
		if language := s.languageOf(material); language != detect.Unknown {
			return language
		}
	}
	return otherwise
}

// findOwnWords tells the user's words from material and from an app's template.
func (s *session) findOwnWords(t *turn) {
	s.gatherVoices(s.mayBeOwn)
	own, other, decided := s.ownVoice()
	t.hasMaterial = s.layout.material != "" || s.quotation != ""
	if other != nil {
		t.context = other.language
	}
	if own != nil {
		s.adopt(t, own)
		t.hasMaterial = t.hasMaterial || other != nil || own.best.leadsIn || own.cues.Has(pack.Points) && own.sentences > 1
		t.handsOver = other != nil && s.follows(other.anchor, own.best) && s.isProse(other) && s.layout.material == "" && !s.layout.technical
		s.reviseMentions(t, own)
	}
	t.demand = s.demandOf(own, other)
	t.discussed, t.named, t.withdraws = s.discussed(), s.named(), s.findWithdrawal()
	if other == nil && t.cues.Has(pack.Rework) {
		t.context = s.scrapLanguage(t.language)
	}
	if !decided && own != nil {
		t.guess, t.rule = guess{}, AnyMixed
	}
	if chosen, ok := s.innerField(t, own, other); ok {
		t.handsOver = false
		s.adoptField(t, chosen)
	}
}

// isProse is false for the code or formulas that the detector takes for some language.
func (s *session) isProse(v *voice) bool {
	return v.language.Script() != detect.Latin || v.lead >= fullLead && s.lexiconOf[v.language].functionWords(v.anchor.words) > 1
}

// scrapLanguage returns the language of a text to rework that is too short to have a voice.
func (s *session) scrapLanguage(own detect.Language) detect.Language {
	for i := range s.sentences {
		x := &s.sentences[i]
		if x.guess.sure() && !sameSpeech(x.guess.language, own) && !detect.Neighbours(x.guess.language, own) && x.length >= orderReach {
			return x.guess.language
		}
	}
	return detect.Unknown
}

// mayBeOwn lets the last sentence of a turn out from under a material label, if it addresses the model.
func (s *session) mayBeOwn(x *sentence) bool {
	if x.zone == labelled {
		return x.last && (x.question || x.commands && x.length <= 3*briefRequest) && !s.isSoleLine(x)
	}
	return x.zone == open || x.zone == asked
}

func (s *session) isSoleLine(x *sentence) bool {
	lines := s.layout.lines
	return x.alone && (len(lines) < 2 || lines[len(lines)-2].field != x.field)
}

// adopt takes a voice for the user's own.
func (s *session) adopt(t *turn, own *voice) {
	x, best := own.anchor, own.best
	t.guess, t.rule, t.evidence, t.scorer = own.guess, ByOwnWords, best.evidence(), &x.scorer
	t.sentences = own.sentences
	t.also, t.cues, t.question = s.alternatives(&x.scorer, own.language), own.cues, best.question
	if t.length = x.length; own.sentences > 1 {
		t.length = max(t.length, own.length())
	}
	t.addresses = own.address >= clearWin || own.address > 0 && t.length < documentLength
	t.isOutput = own.language == detect.English && s.isLog()
	if own.language == detect.English && !own.cues.Has(pack.Personal) && !t.isOutput {
		states := !best.question && !best.commands && !own.cues.Has(pack.Asks|pack.Polite)
		t.impersonal = !best.question || t.length <= orderReach || s.layout.technical && own.sentences > 1
		t.isOutput = states && (s.layout.technical || own.cues.Has(pack.Output)) || s.opensWithOutput()
	}
	t.filler = own.sentences <= 2 && s.isFiller(x) && s.isFiller(best)
	t.slight = t.filler || t.length < 2*briefRequest && s.isSlight(own)
	if !t.filler && s.isUnsupported(own) {
		t.guess, t.rule = guess{}, AnyUnsupported
	}
}

// isLog reports several lines, each of which starts as a program's do.
func (s *session) isLog() bool {
	return len(s.layout.lines) > 1 && !slices.ContainsFunc(s.layout.lines, func(l line) bool { return !isProgramOutput(l.text) || endsInQuestion(l.text) })
}

// opensWithOutput recognises a program's message, which may well go on to ask or to order.
func (s *session) opensWithOutput() bool {
	first, last := &s.sentences[0], &s.sentences[len(s.sentences)-1]
	return first.isOutput() && (s.layout.technical || len(s.layout.lines) > 1) && !last.question
}

// isSlight recognises "MacBook Air M3?" and "東京 大阪", which people of any language type.
func (s *session) isSlight(own *voice) bool {
	x, lexicon := own.anchor, s.lexiconOf[own.language]
	switch {
	case own.language.Writes(detect.Han):
		onlyHan := x.scorer.LettersIn(detect.Kana) == 0 && x.scorer.Letters() < 2*briefRequest
		return onlyHan && !own.cues.Has(addressing) && isJapaneseToo(x.text)
	case own.language.Script() != detect.Latin || hasAccents(x.text):
		return false
	case lexicon == nil:
		return x.isBrief()
	case x.length-points(x.cues.Has(pack.Filler) && !x.commands && lexicon.functionWords(x.words) == 0, 1) < orderReach:
		return true
	case x.commands || x.cues.Has(pack.Asks):
		return false
	case isTitleCase(x.text) && x.text != strings.ToUpper(x.text):
		return true
	}
	return lexicon.functionWords(x.words) == 0 && (own.lead < fullLead || own.language == detect.English)
}
