package reading

import (
	"slices"
	"strings"
	"unicode"

	"glossa/internal/detect"
	"glossa/internal/scan"
	"glossa/policies/pack"
)

// A guess is the language of some words.
type guess struct {
	language detect.Language
	// lead is by how many nats it beats the likeliest language that is not alike.
	lead float64
}

const (
	// certain is the detector's confidence above which nothing else is consulted.
	certain = 0.995
	// sureLead is the lead that names a language, and fullLead stands for any that leaves no doubt.
	sureLead, fullLead = 2.5, 20
	// A text is scored up to firstSample bytes, and up to longestSample if that leaves doubt.
	firstSample, longestSample = 56, 400

	// Short text tells the detector little, so these add what the packs know, in nats.
	packBonus   = 2.5 // most traffic is in a language with a pack
	commonBonus = 3   // and far more of it in some than in their neighbours
	wordBonus   = 2   // for each function word
	cueBonus    = 3   // for a phrase that addresses the model
	// contender is how many nats a language may trail by, and still be considered.
	contender = 14
)

func (g guess) sure() bool { return g.language != detect.Unknown && g.lead >= sureLead }

// identify guesses the language of a sentence, and leaves the evidence in s.scorer.
func (s *session) identify(text string) guess {
	text = s.grammarOf(headOf(text, longestSample))
	head := headOf(text, firstSample)
	if head == s.scored && head != "" {
		return guess{s.scoredAs, fullLead}
	}
	s.scorer.Reset()
	s.scorer.Add(head)
	best := s.scorer.Best()
	if s.isCertain(best) {
		s.scored, s.scoredAs = head, best.Language
		return guess{best.Language, fullLead}
	}
	s.scored = ""
	s.scorer.AddWord(text[len(head):])
	best = s.scorer.Best()
	if best.Language == detect.Unknown || s.isCertain(best) {
		return guess{best.Language, fullLead}
	}
	found := s.contest(best.Language, s.fold(text))
	if usual := s.mistakenFor[found.language]; usual != detect.Unknown {
		found.language = usual
	}
	return found
}

func (s *session) isCertain(best detect.Guess) bool {
	return best.Confidence >= certain && s.lexiconOf[best.Language] != nil
}

const firstAfterLatin = 0x370

func isLatin(r rune) bool { return r < firstAfterLatin && unicode.IsLetter(r) }
func isOther(r rune) bool { return r >= firstAfterLatin && detect.ScriptOf(r) > detect.Latin }

// These hold the first bytes of such letters.
var mayBeLatin, mayBeOther = scan.Between('A', 'z', 0xC2, 0xCD), scan.Between(0xCD, 0xF4)

// grammarOf returns the part of a sentence that carries its grammar: the Japanese of "useEffect の cleanup が動かない",
// the English of "What does 加油 mean?", and the Portuguese of "Quem é Mikasa Ackerman em Attack on Titan?".
func (s *session) grammarOf(text string) string {
	firstOther := mayBeOther.IndexFunc(text, isOther)
	if firstOther < 0 {
		if strings.ContainsAny(text, "=+^") {
			return wordsWithout(text, isOther)
		}
		return withoutNames(text)
	}
	firstLatin := mayBeLatin.IndexFunc(text, isLatin)
	if firstLatin < 0 {
		return text
	}
	latin := wordsWithout(text, isOther)
	other := wordsWithout(text, isLatin)
	lexicon := s.lexiconOf[detect.Detect(latin).Language]
	words := s.fold(latin)
	functionWords := max(lexicon.functionWords(words), s.lexiconOf[detect.English].functionWords(words))
	isSymbol := len(other) < len("αβγ") && len(latin) > len(other)
	isCited := len(other) <= len(latin)/2 || strings.LastIndexFunc(text, isLatin) > strings.LastIndexFunc(text, isOther)
	if firstLatin < firstOther && (isSymbol || functionWords > 0 && isCited) {
		return latin
	}
	return other
}

// wordsWithout returns the words of text once some letters are taken out.
// A lone ASCII letter is a variable or an initial.
func wordsWithout(text string, drops func(rune) bool) string {
	words := strings.FieldsFunc(text, func(r rune) bool {
		return drops(r) || !unicode.IsLetter(r) && !unicode.IsMark(r)
	})
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return len(word) == 1 }), " ")
}

// withoutNames leaves out the capitalised and quoted words of a sentence that largely consists of them.
func withoutNames(text string) string {
	isName := func(word string) bool { return word[0] >= 'A' && word[0] <= 'Z' || word[0] == '"' }
	names, others := 0, 0
	for i := 1; i < len(text); i++ {
		switch {
		case text[i-1] != ' ':
		case isName(text[i:]):
			names++
		case text[i] >= 'a':
			others++
		}
	}
	if names < 2 || names < others || others == 0 {
		return text
	}
	words := strings.Fields(text)
	return words[0] + " " + strings.Join(slices.DeleteFunc(words[1:], isName), " ")
}

// contest weighs the detector's best language against those with a pack.
func (s *session) contest(best detect.Language, words []byte) guess {
	var buffer [16]guess
	scores := append(buffer[:0], guess{best, s.bonus(best, words)})
	if rival := s.scorer.Rival(best); rival != detect.Unknown && s.lexiconOf[rival] == nil {
		scores = append(scores, guess{rival, -s.scorer.Versus(best, rival)})
	}
	for _, l := range s.lexicons {
		if l.Language == best || !sharesScript(l.Language, best) {
			continue
		}
		behind := s.scorer.Versus(best, l.Language)
		if behind >= contender {
			continue
		}
		bonus := s.bonus(l.Language, words)
		if s.lexiconOf[best] == nil && detect.Neighbours(l.Language, best) {
			bonus = min(bonus, l.prior()+cueBonus) // neighbours share most of their words
		}
		scores = append(scores, guess{l.Language, bonus - behind})
	}
	return winner(scores)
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
	// Two function words may be borrowed or shared. More count only where they make up half the text.
	count := lexicon.functionWords(words)
	if count > 2 && 2*count >= countWords(words) {
		count *= 2
	} else {
		count = min(count, 2)
	}
	bonus := lexicon.prior() + wordBonus*float64(count)
	if s.findCues(language, words).Has(addressing | pack.Filler) {
		bonus += cueBonus
	}
	return bonus
}

// winner takes guesses whose lead holds their score.
func winner(scores []guess) guess {
	top := scores[0]
	for _, other := range scores {
		if other.lead > top.lead {
			top = other
		}
	}
	lead := float64(fullLead)
	for _, other := range scores {
		if !alike(other.language, top.language) {
			lead = min(lead, top.lead-other.lead)
		}
	}
	return guess{top.language, lead}
}
