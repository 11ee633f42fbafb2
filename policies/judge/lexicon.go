package judge

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/scan"
	"glossa/policies/pack"
)

// A Lexicon holds what every judge knows of languages. It is safe for concurrent use.
type Lexicon struct {
	// speakers maps each function word, romanised ones too, to the languages that have it.
	speakers map[string]languageSet
	// packed lists the languages that have a pack. Models fall into these far more often than into others.
	packed []detect.Language
	// english holds every prefix of the English function words.
	english prefixFilter
	// alphabets holds the letters of the languages that have a list of them.
	alphabets map[detect.Language]alphabet
	names     *phrase.Matcher[pack.Named]
	// titleCues are the phrases by which an app asks for a title and the like.
	titleCues *phrase.Matcher[pack.Cue]
	buffers   sync.Pool // of *buffer
}

// NewLexicon returns a lexicon of the library's languages.
func NewLexicon(library *pack.Library) *Lexicon {
	x := &Lexicon{speakers: map[string]languageSet{}, alphabets: map[detect.Language]alphabet{}}
	x.buffers.New = func() any { return new(buffer) }
	var names []phrase.Entry[pack.Named]
	var titleCues []phrase.Entry[pack.Cue]
	for _, p := range library.All() {
		x.packed = append(x.packed, p.Language)
		if p.Alphabet != "" && p.Language.Script() == detect.Cyrillic {
			x.alphabets[p.Language] = newAlphabet(p.Alphabet)
		}
		names = append(names, p.Names...)
		for _, cue := range p.Cues {
			if cue.Value.Has(pack.Chore) {
				titleCues = append(titleCues, cue)
			}
		}
		for _, word := range slices.Concat(p.Words, p.Romanised) {
			x.speakers[word] = x.speakers[word].with(p.Language)
			if p.Language == detect.English && len(word) >= shortestEnglish {
				x.english.add(word)
			}
		}
	}
	x.names, x.titleCues = phrase.NewMatcher(names), phrase.NewMatcher(titleCues)
	return x
}

// shortestEnglish leaves out words like "a" and "to", which most languages have in some sense.
const shortestEnglish = 3

func (x *Lexicon) hasPack(l detect.Language) bool { return slices.Contains(x.packed, l) }

// speakersOf returns the languages that have the word, in any letter case, as a function word.
func (x *Lexicon) speakersOf(word string) languageSet {
	var room [32]byte
	if len(word) > len(room) {
		return languageSet{}
	}
	lower := room[:0]
	for _, r := range word {
		if r == '\'' || r == '’' {
			break // "it's" counts as "it"
		}
		lower = utf8.AppendRune(lower, unicode.ToLower(r))
	}
	return x.speakers[string(lower)]
}

// namedIn returns the languages that a text names. detect.Unknown stands for those that the detector lacks.
func (x *Lexicon) namedIn(text string) (named languageSet) {
	for _, match := range x.names.Find(nil, phrase.Fold(nil, text)) {
		named = named.with(match.Value.Language)
		if match.Value.EitherScript {
			named = named.with(detect.ChineseTraditional)
		}
	}
	return named
}

// An alphabet has a bit for each small Cyrillic letter, from "а" on, that a language lacks.
type alphabet uint64

func newAlphabet(letters string) (a alphabet) {
	for r := 'а'; r <= 'џ'; r++ {
		if !strings.ContainsRune(letters, r) {
			a |= 1 << (r - 'а')
		}
	}
	return a
}

func (a alphabet) lacks(word string) bool {
	for i := 0; i < len(word); i += len("а") {
		if a>>uint32(scan.TwoBytes(word[i:])-'а')&1 != 0 {
			return true
		}
	}
	return false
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
	sample := uint32(text[0])<<24 | uint32(text[n/3])<<16 | uint32(text[2*n/3])<<8 | uint32(text[n-1])
	return (sample + uint32(n)<<5) * 0x9E3779B1 >> 16
}
