package reading

import (
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

const (
	verbs = pack.Reply | pack.Write | pack.Translate | pack.Rework
	// addressing are the cues of someone who speaks to the model.
	addressing = verbs | pack.Asks | pack.Polite | pack.Points
)

const (
	// fewWords is the most words in a turn that people of any language might type, such as "MacBook Air M3?".
	fewWords = 3
	// mostMessages is how many user messages in a row are read as one turn.
	mostMessages = 4
)

// A turn is what the user's own words show, in one message or in several in a row.
type turn struct {
	first, last int // its messages
	speech
	// words is the sentence that is likeliest to be the user's own.
	words sentence
	// context is the language of the other text, if there is any in another.
	context detect.Language
	// endsInContext is set if that text comes last, where an app puts the user's words.
	endsInContext bool
	// contextIsField is set if it has a label of its own, as an app gives it.
	contextIsField bool
	// cues are those of the user's words, if there is a context or they are few.
	cues pack.Cue
	// slight is set where the words are too few to show a change of language.
	slight bool
	// filler is set where they are no more than "ok" or "thanks".
	filler bool
	// fromApp is set if a template or a label shows that an app wrote some of the turn.
	fromApp bool
	// wrapsOutput is set if the turn opens with material, as one with a tool's output does.
	wrapsOutput bool
}

func (t *turn) evidence() Evidence { return Evidence{t.words.message, t.words.Text} }

// turnStart returns the first message of the user's turn that ends with the given one.
func (s *session) turnStart(last int) int {
	first := last
	for first > 0 && s.messages[first-1].Role == wire.User && last-first+1 < mostMessages {
		first--
	}
	return first
}

// readTurn finds the user's own words in the turn that ends with a message.
func (s *session) readTurn(last int) turn {
	t := turn{first: s.turnStart(last), last: last}
	s.sentences = s.sentences[:0]
	if !s.skim(&t) {
		for message := t.first; message <= last; message++ {
			t.fromApp = s.collect(message) || t.fromApp
		}
	}
	t.wrapsOutput = len(s.sentences) > 0 && s.sentences[0].place == material
	if len(s.sentences) == 0 {
		t.slight = true
		return t
	}
	mixed := !s.isOneLanguage()
	if mixed {
		s.noteCues()
	}
	t.words = s.ownSentence(detect.Unknown)
	t.fromApp = t.fromApp || t.words.place == material
	own := s.textLike(&t.words)
	t.speech = s.speechOf(own)
	if mixed {
		s.noteContext(&t)
	}
	closing := &s.sentences[len(s.sentences)-1]
	if !closing.sure() && closing.place != material && closing.language != detect.English {
		t.also = with(t.also, closing.language) // a few words of the user's may follow much of the app's
	}
	if len(own) < firstSample {
		t.slight = s.isSlight(own, &t)
	}
	return t
}

// ownSentence returns the sentence that is likeliest to be the user's, of those that are not in the given language.
func (s *session) ownSentence(other detect.Language) (best sentence) {
	most := -100
	for i := range s.sentences {
		x := &s.sentences[i]
		if other != detect.Unknown && (!x.sure() || alike(x.language, other)) {
			continue
		}
		if score := s.ownness(i); score >= most {
			best, most = *x, score
		}
	}
	return best
}

// placePoints say how likely each place is to hold the user's own words.
var placePoints = [...]int{asked: 8, chatUser: 4, introduced: 3, unmarked: 0, quoted: 0, trailing: -2, material: -5}

// ownness scores a sentence by how likely it is to be the user's own. People ask, order and point at
// their material, briefly, and at an end of their turn. Documents state, at length.
func (s *session) ownness(index int) int {
	x := &s.sentences[index]
	score := placePoints[s.placeOf(index)]
	switch {
	case x.asks():
		score += 3
	case x.cues.Has(addressing):
		score += 2
	}
	// Templates point at their slots too, but in English, and not with a question.
	if (x.leadsIn || x.cues.Has(pack.Points)) && (x.language != detect.English || x.IsQuestion()) {
		score += 2
	}
	if !x.Quoted && (index == 0 || index == len(s.sentences)-1) {
		score++
	}
	if x.language == detect.English {
		score-- // English is what apps write
	} else if s.isBulk(x.language) {
		score -= 2
	}
	switch {
	case x.leadsIn && x.cues.Has(verbs):
	case len(x.Prose) < shortestTelling, !x.sure() && strings.Count(x.Prose, " ") < fewWords:
		score -= 5
	case !x.sure():
		score -= 2
	}
	return score
}

// placeOf returns the place that a sentence counts in. Not all that stands under a question's label is the user's.
func (s *session) placeOf(index int) place {
	x := &s.sentences[index]
	switch {
	case x.place != asked:
		return x.place
	case s.isExample(index):
		return material
	case index == 0 && x.language == detect.English && !x.IsQuestion():
		return unmarked // templates open with "Task: ..."
	}
	return asked
}

// shortestTelling is the fewest bytes that tell a sentence's language against that of a longer one.
const shortestTelling = 10

// isExample reports whether a question is followed by another field of that kind, as a worked example is.
func (s *session) isExample(index int) bool {
	for _, later := range s.sentences[index+1:] {
		if later.place == asked && later.field != s.sentences[index].field {
			return true
		}
	}
	return false
}

// isBulk reports whether a language has most of a turn of some length, as a document has.
func (s *session) isBulk(language detect.Language) bool {
	size, total := 0, 0
	for i := range s.sentences {
		total += s.sentences[i].size
		if alike(s.sentences[i].language, language) {
			size += s.sentences[i].size
		}
	}
	return size > firstSample && 3*size > 2*total
}

// textLike returns a sentence, and those of its place that may be in its language, which help to tell neighbours apart.
func (s *session) textLike(own *sentence) string {
	if len(own.Prose) >= longestSample/4 && own.lead == fullLead || len(s.sentences) == 1 {
		return own.Prose
	}
	texts := []string{own.Prose}
	for _, x := range s.sentences {
		mayAgree := alike(x.language, own.language) || !x.sure() && sharesScript(x.language, own.language)
		if x.Text != own.Text && x.place == own.place && mayAgree {
			texts = append(texts, x.Prose)
		}
	}
	return strings.Join(texts, " ")
}

// noteContext notes the other language of a mixed turn, and what the user's words say.
func (s *session) noteContext(t *turn) {
	other := s.ownSentence(t.language)
	if other.Text != "" {
		t.context = other.language
		t.endsInContext = s.lastTelling().language == other.language
	}
	// The other language may be the person's if it asks something, or if nothing marks the words and they
	// may be a document.
	mayBeDocument := !t.fromApp && !t.words.IsQuestion() && s.isBulk(t.language)
	if other.place == unmarked && t.words.place != asked && mayBeDocument {
		t.also = with(t.also, other.language)
	}
	t.contextIsField = other.place == material || other.place == asked
	for _, x := range s.sentences {
		isBriefQuestion := x.asks() && x.sure() && x.size <= lineEdge/2 && (x.place == unmarked || x.place == quoted)
		if isBriefQuestion && t.words.place != asked {
			t.also = with(t.also, x.language)
		}
		if alike(x.language, t.language) && (x.place == t.words.place || x.place == unmarked) {
			t.cues |= x.cues
		}
	}
}

func (s *session) lastTelling() (last sentence) {
	for _, x := range s.sentences {
		if x.sure() && !x.leadsIn {
			last = x
		}
	}
	return last
}

// isSlight recognises "ok thanks", "MacBook Air M3?" and "東京 大阪", which say little of their writer's language.
func (s *session) isSlight(own string, t *turn) bool {
	words := s.fold(own)
	s.findCues(detect.English, words)
	if s.wordsBesideFillers(words) == 0 {
		t.speech, t.filler = speech{guess: guess{language: detect.English}}, true
		return true
	}
	cues := s.findCues(t.language, words)
	t.cues |= cues
	rest := s.wordsBesideFillers(words)
	t.filler = rest == 0
	switch {
	case rest == 0 || t.language == detect.Unknown:
		return true
	case t.language.Writes(detect.Han):
		return rest <= fewWords && !cues.Has(addressing) && isChineseOrJapanese(own)
	case t.language.Script() != detect.Latin:
		return false
	}
	if !t.sure() {
		return rest <= fewWords
	}
	hasGrammar := cues.Has(addressing) || s.lexiconOf[t.language].functionWords(words) > 0
	return rest == 1 || !hasGrammar && (rest <= fewWords && t.lead < fullLead || t.language == detect.English)
}

// wordsBesideFillers counts the folded words that no filler among s.cues covers.
func (s *session) wordsBesideFillers(words []byte) (count int) {
	covered := 0
	for _, cue := range s.cues {
		if cue.Value == pack.Filler {
			count += countWords(words[min(covered, cue.Start):cue.Start])
			covered = max(covered, cue.End)
		}
	}
	return count + countWords(words[covered:])
}
