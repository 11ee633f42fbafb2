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
	// mayBeEnglish is a quick test for an English function word, which may err by saying yes.
	mayBeEnglish func(word string) bool
	// alphabets holds, for a language whose letters are known, a test for a word with another letter.
	alphabets map[detect.Language]func(word string) bool
	names     *phrase.Matcher[pack.Named]
	// titleCues are the phrases by which an app asks for a title and the like.
	titleCues *phrase.Matcher[pack.Cue]
	buffers   sync.Pool // of *buffer
}

// NewLexicon returns a lexicon of the library's languages.
func NewLexicon(library *pack.Library) *Lexicon {
	x := &Lexicon{speakers: map[string]languageSet{}, alphabets: map[detect.Language]func(string) bool{}}
	x.buffers.New = func() any { return new(buffer) }
	var names []phrase.Entry[pack.Named]
	var titleCues []phrase.Entry[pack.Cue]
	for _, p := range library.All() {
		x.packed = append(x.packed, p.Language)
		if p.Alphabet != "" && p.Language.Script() == detect.Cyrillic {
			x.alphabets[p.Language] = outsideAlphabet(p.Alphabet)
		}
		if p.Language == detect.English {
			x.mayBeEnglish = amongWords(p.Words)
		}
		names = append(names, p.Names...)
		for _, cue := range p.Cues {
			if cue.Value.Has(pack.ChatMetadata) {
				titleCues = append(titleCues, cue)
			}
		}
		for _, word := range slices.Concat(p.Words, p.Romanised) {
			x.speakers[word] = x.speakers[word].with(p.Language)
		}
	}
	x.names = phrase.NewMatcher(names)
	x.titleCues = phrase.NewMatcher(titleCues)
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
			named = named.with(match.Value.Language.OtherScript())
		}
	}
	return named
}

// amongWords returns a test that hashes the length and three bytes of a word, in less time than a map takes.
func amongWords(words []string) func(string) bool {
	hash := func(w string) uint32 {
		n := len(w)
		return (uint32(w[0])<<24 | uint32(w[n/2])<<16 | uint32(w[n-1])<<8 | uint32(n)) * 0x9E3779B1 >> 20
	}
	var listed [1 << 12]bool
	for _, word := range words {
		listed[hash(word)] = true
	}
	return func(word string) bool { return len(word) >= shortestEnglish && listed[hash(word)] }
}

// outsideAlphabet returns a test for a word with a small Cyrillic letter that is not among the letters.
func outsideAlphabet(letters string) func(string) bool {
	var lacking uint64
	for r := 'а'; r <= 'џ'; r++ {
		if !strings.ContainsRune(letters, r) {
			lacking |= 1 << (r - 'а')
		}
	}
	return func(word string) bool {
		var used uint64
		for i := 0; i < len(word); i += len("а") {
			used |= 1 << uint32(scan.TwoBytes(word[i:])-'а')
		}
		return used&lacking != 0
	}
}

// A languageSet has a bit for each language.
type languageSet [2]uint64

func (s languageSet) with(l detect.Language) languageSet {
	s[l/64] |= 1 << (l % 64)
	return s
}

func (s languageSet) has(l detect.Language) bool { return s[l/64]&(1<<(l%64)) != 0 }

func (s languageSet) meets(other languageSet) bool { return s[0]&other[0]|s[1]&other[1] != 0 }
