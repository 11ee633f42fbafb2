package reading

import (
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/pack"
)

// A guess is the language of some words.
type guess struct {
	language detect.Language
	// lead is by how many nats it beats the likeliest language that is not its neighbour.
	lead float64
}

const (
	// certain is the detector's confidence above which nothing else is consulted.
	certain = 0.995
	// sureLead is the lead that names a language with no help from earlier turns.
	sureLead = 2.5
	// fullLead stands for any lead that leaves no doubt.
	fullLead = 20
	// sampleBytes is how much of a sentence is scored at first; the rest only if that leaves doubt.
	sampleBytes = 56
	// longestSample is enough to tell neighbours apart.
	longestSample = 400
	// materialHead is how much of a document or an answer is searched for prose.
	materialHead = 4 * longestSample

	// Short text tells the detector little, so these add what the packs know, in nats.
	packBonus   = 2.5 // most traffic is in a language with a pack
	commonBonus = 3   // and far more of it in some than in their neighbours
	wordBonus   = 2   // for each function word
	cueBonus    = 3   // for a phrase that addresses the model
	contender   = 14  // a language that trails by more is not considered
)

func (g guess) sure() bool { return g.language != detect.Unknown && g.lead >= sureLead }

// identify guesses the language of a sentence.
func (s *session) identify(x *sentence) {
	text := headOf(x.text, longestSample)
	if latin, other := scriptsOf(x.text); latin && other {
		text = s.frameScript(x)
	} else if latin {
		text = withoutNames(text)
	}
	head := headOf(text, sampleBytes)
	x.scorer.Add(head)
	best := x.scorer.Best()
	if len(head) < len(text) && (best.Confidence < certain || s.lexiconOf[best.Language] == nil) {
		x.scorer.Add(text[len(head):])
		best = x.scorer.Best()
	}
	x.guess = s.weigh(&x.scorer, best, x.words)
}

// withoutNames leaves out the capitalised words of a sentence that is largely names, such as
// "Quem é Mikasa Ackerman em Attack on Titan?".
func withoutNames(text string) string {
	capitals, others := 0, 0
	for i := 1; i < len(text); i++ {
		if text[i-1] == ' ' {
			capitals += points(text[i]-'A' < 26, 1)
			others += points(text[i] >= 'a', 1)
		}
	}
	if capitals < 2 || capitals < others || others == 0 {
		return text
	}
	words := strings.Fields(text)
	return words[0] + " " + strings.Join(slices.DeleteFunc(words[1:], func(word string) bool { return word[0]-'A' < 26 }), " ")
}

// weigh improves on the detector's best guess with the packs' words.
func (s *session) weigh(scorer *detect.Scorer, best detect.Guess, words []byte) guess {
	g := guess{best.Language, fullLead}
	if best.Language != detect.Unknown && (best.Confidence < certain || s.lexiconOf[best.Language] == nil) {
		g = s.contest(scorer, best.Language, words)
	}
	if mistaken := s.mistakenFor[g.language]; mistaken != nil {
		g.language = mistaken.Language
	}
	if lexicon := s.lexiconOf[g.language]; lexicon != nil && len(lexicon.lookalikes) > 0 {
		for word := range wordsOf(words) {
			if lookalike, ok := lexicon.lookalikes[string(word)]; ok && (lookalike == detect.Unknown || scorer.Versus(g.language, lookalike) < contender) {
				return guess{lookalike, g.lead}
			}
		}
	}
	return g
}

func (s *session) contest(scorer *detect.Scorer, best detect.Language, words []byte) guess {
	var buffer [16]guess
	contenders := append(buffer[:0], guess{best, s.bonus(best, words)})
	if rival := scorer.Rival(best); rival != detect.Unknown && s.lexiconOf[rival] == nil {
		contenders = append(contenders, guess{rival, -scorer.Versus(best, rival)})
	}
	for _, l := range s.lexicons {
		if l.Language == best || !sharesScript(l.Language, best) {
			continue
		}
		if behind := scorer.Versus(best, l.Language); behind < contender {
			bonus := s.bonus(l.Language, words)
			if s.lexiconOf[best] == nil && detect.Neighbours(l.Language, best) {
				bonus = min(bonus, l.prior()+cueBonus) // neighbours share most of their words
			}
			contenders = append(contenders, guess{l.Language, bonus - behind})
		}
	}
	return winner(contenders)
}

func sharesScript(a, b detect.Language) bool { return a.Writes(b.Script()) || b.Writes(a.Script()) }

// prior is the head start of a language with a pack, whatever the text.
func (l *lexicon) prior() float64 {
	if l.Common {
		return packBonus + commonBonus
	}
	return packBonus
}

func (s *session) bonus(language detect.Language, words []byte) float64 {
	lexicon := s.lexiconOf[language]
	if lexicon == nil {
		return 0
	}
	words = words[:min(len(words), longestSample)]
	// Two function words may be borrowed or shared. More count only where they make up half the text.
	count := lexicon.functionWords(words)
	if count > 2 {
		count = 2 + points(2*count >= lengthOf(words), 2*(count-2)+2)
	}
	bonus := lexicon.prior() + wordBonus*float64(count)
	var cues pack.Cue
	if s.cues, cues = lexicon.findCues(s.cues, words); cues.Has(addressing) {
		bonus += cueBonus
	}
	return bonus
}

// winner takes contenders whose lead holds their score.
func winner(contenders []guess) guess {
	top := contenders[0]
	for _, c := range contenders {
		if c.lead > top.lead {
			top = c
		}
	}
	lead := float64(fullLead)
	for _, c := range contenders {
		if !sameSpeech(c.language, top.language) && !detect.Neighbours(c.language, top.language) {
			lead = min(lead, top.lead-c.lead)
		}
	}
	return guess{top.language, lead}
}

// languageOf returns the language of some material, or detect.Unknown if its start does not tell.
func (s *session) languageOf(material string) detect.Language {
	const enough = 3 * sampleBytes
	s.scorer.Reset()
	read := 0
	material = headOf(material, materialHead)
	for span := range proseOf(material) {
		s.scorer.AddWord(headOf(span, enough))
		if read += len(span); read >= enough {
			break
		}
	}
	const likely = 0.8
	if best := s.scorer.Best(); best.Confidence >= likely && read >= shortestAfterColon {
		return best.Language
	}
	return detect.Unknown
}

// alternatives lists the languages that some words could as well be in.
func (s *session) alternatives(scorer *detect.Scorer, language detect.Language) []detect.Language {
	const closeNeighbour, closeStranger = 6, 2 // nats
	var also []detect.Language
	if isChinese(language) && scorer.Versus(language, otherChinese(language)) < closeNeighbour/2 {
		also = append(also, otherChinese(language))
	}
	// No words vouch for a language without a pack, so a neighbour that has one stays in the running for longer.
	unvouched := s.lexiconOf[language] == nil
	if margin := scorer.Margin(language); margin >= contender || margin >= closeNeighbour && !unvouched {
		return also
	}
	for _, other := range detect.Languages() {
		if sameSpeech(other, language) || !sharesScript(language, other) {
			continue
		}
		ahead := scorer.Versus(language, other)
		near := ahead < closeNeighbour || unvouched && ahead < contender && s.lexiconOf[other] != nil
		if near && detect.Neighbours(language, other) || ahead < closeStranger && other == scorer.Rival(language) {
			also = append(also, other)
		}
	}
	return also
}

// with adds a language to a list, unless it is there or unknown.
func with(languages []detect.Language, language detect.Language) []detect.Language {
	if language == detect.Unknown || slices.Contains(languages, language) {
		return languages
	}
	return append(languages, language)
}
