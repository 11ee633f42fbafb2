package reading

import (
	"bytes"
	"slices"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

// A vocabulary is a library of packs, arranged for searching.
type vocabulary struct {
	lexicons  []*lexicon
	lexiconOf [256]*lexicon // by language; nil without a pack
	// termSieve passes over the text that has none of termFinder's terms in a language with a pack.
	termFinder  *phrase.Matcher[term]
	termSieve   *phrase.Sieve
	labelFinder *phrase.Matcher[pack.Cue]
	// romanised maps common words, as they are typed in Latin letters, to their language.
	romanised map[string]detect.Language
	// mistakenFor maps a language without a pack to the one whose pack lists it as a lookalike.
	mistakenFor [256]detect.Language
}

// A lexicon is one pack, arranged for searching.
type lexicon struct {
	*pack.Pack
	cues   *phrase.Matcher[pack.Cue]
	frames []phrase.Frames // by role
	words  map[string]bool
	// lookalikes maps the words that only a lookalike uses to that language.
	lookalikes map[string]detect.Language
	// hasFollowers is set where only the next word tells "in German" from "in German cities".
	hasFollowers bool
}

// A term is a language's name, or a word for "language" or "translate".
type term struct {
	pack.Named
	speaker detect.Language // whose word it is
	cue     pack.Cue        // is 0 for a name
	// unlisted is set for a dictionary's name, which may well be a common word too.
	unlisted bool
}

const labelCues = pack.QuestionLabel | pack.MaterialLabel | pack.UserLabel | pack.AssistantLabel

func newVocabulary(library *pack.Library) *vocabulary {
	v := &vocabulary{romanised: map[string]detect.Language{}}
	var terms []phrase.Entry[term]
	var labels []phrase.Entry[pack.Cue]
	for _, p := range library.All() {
		v.addPack(p, library)
		for _, name := range p.Names {
			named := term{Named: name.Value, speaker: p.Language}
			terms = append(terms, phrase.Entry[term]{Pattern: name.Pattern, Value: named})
		}
		for _, cue := range p.Cues {
			if cue.Value.Has(pack.LanguageWord | pack.Translate) {
				word := term{speaker: p.Language, cue: cue.Value}
				terms = append(terms, phrase.Entry[term]{Pattern: cue.Pattern, Value: word})
			} else if cue.Value.Has(labelCues) {
				labels = append(labels, cue)
			}
		}
	}
	terms = appendDictionaryNames(terms, library)
	v.termFinder = phrase.NewMatcher(terms)
	v.labelFinder = phrase.NewMatcher(labels)
	v.termSieve = phrase.NewSieve(slices.DeleteFunc(slices.Clone(terms), func(t phrase.Entry[term]) bool {
		return library.Get(t.Value.speaker) == nil
	}))
	return v
}

func (v *vocabulary) addPack(p *pack.Pack, library *pack.Library) {
	l := &lexicon{Pack: p, words: map[string]bool{}, lookalikes: map[string]detect.Language{}}
	// A sentence need not show which Chinese script it is in, so the two packs share their phrases.
	shared := &pack.Pack{}
	if other := library.Get(p.Language.OtherScript()); other != nil {
		shared = other
	}
	l.cues = phrase.NewMatcher(slices.Concat(p.Cues, shared.Cues))
	l.hasFollowers = slices.ContainsFunc(p.Cues, func(cue phrase.Entry[pack.Cue]) bool {
		return cue.Value == pack.Follower
	})
	for role := range p.Frames {
		l.frames = append(l.frames, phrase.NewFrames(append(slices.Clip(p.Frames[role]), shared.Frames[role]...)))
	}
	for _, word := range p.Words {
		l.words[foldWord(word)] = true
	}
	for _, word := range p.Romanised {
		v.romanised[word] = p.Language
	}
	for lookalike, words := range p.Lookalikes {
		for _, word := range words {
			l.lookalikes[foldWord(word)] = lookalike
		}
		if lookalike != detect.Unknown && library.Get(lookalike) == nil {
			v.mistakenFor[lookalike] = p.Language
		}
	}
	v.lexiconOf[p.Language] = l
	v.lexicons = append(v.lexicons, l)
}

func foldWord(word string) string { return string(bytes.TrimSpace(phrase.Fold(nil, word))) }

// hasWord reports whether a folded word is a function word. A language without a pack has none.
func (l *lexicon) hasWord(word []byte) bool { return l != nil && l.words[string(word)] }

// functionWords counts the language's function words in folded text.
func (l *lexicon) functionWords(folded []byte) (count int) {
	for word := range wordsOf(folded) {
		if l.hasWord(word) {
			count++
		}
	}
	return count
}

// sameSpeech reports whether two languages differ at most in their script.
func sameSpeech(a, b detect.Language) bool { return a.InFirstScript() == b.InFirstScript() }

// alike reports whether a few words of one language may be taken for the other.
func alike(a, b detect.Language) bool { return sameSpeech(a, b) || detect.Neighbours(a, b) }

// with adds languages to a list, but for those that it has and detect.Unknown.
func with(list []detect.Language, languages ...detect.Language) []detect.Language {
	for _, language := range languages {
		if language != detect.Unknown && !slices.Contains(list, language) {
			list = append(slices.Clip(list), language)
		}
	}
	return list
}
