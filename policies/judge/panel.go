package judge

import (
	"slices"
	"sync"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

// A Panel holds what every judge knows of languages. It is safe for concurrent use.
type Panel struct {
	// speakers maps each function word to the languages that have it.
	speakers map[string]languageSet
	// withWords is the languages whose function words are known.
	withWords languageSet
	// common lists the languages that have a pack. Models fall into these far more often than
	// into the others that the detector knows.
	common []detect.Language
	// lookalikes holds, for a language, the words that give away another that the detector takes for it.
	lookalikes map[detect.Language]map[string]detect.Language
	// alarms holds those words and the English function words, and every prefix of them.
	alarms prefixFilter
	names  *phrase.Matcher[pack.Named]
	// chores are the phrases by which an app asks for a title and the like.
	chores *phrase.Matcher[pack.Cue]
	doubts sync.Pool
}

// NewPanel returns a panel that knows the library's languages.
func NewPanel(library *pack.Library) *Panel {
	p := &Panel{speakers: map[string]languageSet{}, lookalikes: map[detect.Language]map[string]detect.Language{}}
	p.doubts.New = func() any { return new(doubt) }
	var names []phrase.Entry[pack.Named]
	var chores []phrase.Entry[pack.Cue]
	for _, one := range library.All() {
		p.common = append(p.common, one.Language)
		names = append(names, one.Names...)
		for _, cue := range one.Cues {
			if cue.Value.Has(pack.Chore) {
				chores = append(chores, cue)
			}
		}
		p.addWords(one)
	}
	p.names, p.chores = phrase.NewMatcher(names), phrase.NewMatcher(chores)
	return p
}

func (p *Panel) addWords(one *pack.Pack) {
	for _, word := range one.Words {
		p.withWords = p.withWords.with(one.Language)
		p.speakers[word] = p.speakers[word].with(one.Language)
		if one.Language == detect.English && len(word) >= shortestAlarm {
			p.alarms.add(word)
		}
	}
	giveaways := map[string]detect.Language{}
	for lookalike, words := range one.Lookalikes {
		for _, word := range words {
			giveaways[word] = lookalike
			p.alarms.add(word)
		}
	}
	if len(giveaways) > 0 {
		p.lookalikes[one.Language] = giveaways
	}
}

// shortestAlarm leaves out words like "a" and "to", which most languages have in some sense.
const shortestAlarm = 3

// speakersOf returns the languages that have the word, in any letter case, as a function word.
func (p *Panel) speakersOf(word string) languageSet {
	var buffer [32]byte
	if len(word) > len(buffer) {
		return languageSet{}
	}
	lower := buffer[:0]
	for _, r := range word {
		if r == '\'' || r == '’' {
			break // "it's" counts as "it"
		}
		lower = utf8.AppendRune(lower, unicode.ToLower(r))
	}
	return p.speakers[string(lower)]
}

// namesAny reports whether the text names a language that passes the test. The test gets
// detect.Unknown for one that the detector does not know.
func (p *Panel) namesAny(text string, test func(detect.Language) bool) bool {
	return slices.ContainsFunc(p.names.Find(nil, phrase.Fold(nil, text)), func(m phrase.Match[pack.Named]) bool {
		return test(m.Value.Language)
	})
}

// A languageSet has a bit for each language.
type languageSet [2]uint64

func (s languageSet) with(l detect.Language) languageSet {
	s[l/64] |= 1 << (l % 64)
	return s
}

func (s languageSet) has(l detect.Language) bool { return s[l/64]&(1<<(l%64)) != 0 }

func (s languageSet) meets(other languageSet) bool { return s[0]&other[0]|s[1]&other[1] != 0 }

// A prefixFilter says quickly that a text starts none of its words. It may err the other way.
type prefixFilter [1 << 10]uint64

func (f *prefixFilter) add(word string) {
	for n := range len(word) {
		bit := filterBit(word[:n+1])
		f[bit/64] |= 1 << (bit % 64)
	}
}

func (f *prefixFilter) mayStartWord(text string) bool {
	bit := filterBit(text)
	return f[bit/64]&(1<<(bit%64)) != 0
}

// filterBit hashes the length and four bytes of a text, in less time than a loop over all of them.
func filterBit(text string) uint32 {
	n := len(text)
	if n == 0 {
		return 0
	}
	return (uint32(text[0])<<24 | uint32(text[n/3])<<16 | uint32(text[2*n/3])<<8 | uint32(text[n-1]) + uint32(n)<<5) * 0x9E3779B1 >> 16
}
