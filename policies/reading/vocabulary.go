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
	// termFinder is all that a whole message is searched with.
	termFinder  *phrase.Matcher[term]
	termSieve   *phrase.Sieve
	labelFinder *phrase.Matcher[label]
	romanised   map[string]detect.Language
	// mistakenFor holds, for a lookalike, the lexicon of the language that the detector takes for it.
	mistakenFor [256]*lexicon
}

// A lexicon is one pack, arranged for searching.
type lexicon struct {
	*pack.Pack
	cueFinder *phrase.Matcher[pack.Cue]
	frames    []phrase.Frames // by role
	words     map[string]bool
	// lookalikes maps the words that only a lookalike uses to that language.
	lookalikes map[string]detect.Language
	// namesAreAdjectives is set where only the next word tells "in German" from "in German cities".
	namesAreAdjectives bool
}

// A term is a language's name, or a word for "language" or "translate".
type term struct {
	pack.Named
	speaker detect.Language // whose word it is
	isName  bool
	cue     pack.Cue // of a term that is no name
	// unlisted is set for a dictionary's name, which may well be a common word too.
	unlisted bool
}

// isInternational reports a name that speakers of any language use: the English one, or the language's own.
func (t term) isInternational() bool {
	return t.speaker == detect.English || sameSpeech(t.speaker, t.Language)
}

func (t term) isFamiliarIn(language detect.Language) bool {
	return t.isInternational() || t.speaker == language || detect.Neighbours(t.speaker, language)
}

// A label is a word that heads a field.
type label struct {
	kind    pack.Cue
	speaker detect.Language
}

const labelCues = pack.QuestionLabel | pack.MaterialLabel | pack.UserLabel | pack.AssistantLabel

func newVocabulary(library *pack.Library) *vocabulary {
	v := &vocabulary{romanised: map[string]detect.Language{}}
	var terms []phrase.Entry[term]
	var labels []phrase.Entry[label]
	for _, p := range library.All() {
		v.lexiconOf[p.Language] = newLexicon(withSharedPhrases(p, library))
		v.lexicons = append(v.lexicons, v.lexiconOf[p.Language])
		for _, name := range p.Names {
			terms = append(terms, phrase.Entry[term]{Pattern: name.Pattern, Value: term{Named: name.Value, speaker: p.Language, isName: true}})
		}
		for _, cue := range p.Cues {
			if cue.Value.Has(pack.LanguageWord | pack.Translate) {
				terms = append(terms, phrase.Entry[term]{Pattern: cue.Pattern, Value: term{speaker: p.Language, cue: cue.Value}})
			} else if cue.Value.Has(labelCues) {
				labels = append(labels, phrase.Entry[label]{Pattern: cue.Pattern, Value: label{cue.Value, p.Language}})
			}
		}
		for _, word := range p.Romanised {
			v.romanised[word] = p.Language
		}
		for lookalike := range p.Lookalikes {
			if lookalike != detect.Unknown && library.Get(lookalike) == nil {
				v.mistakenFor[lookalike] = v.lexiconOf[p.Language]
			}
		}
	}
	terms = appendDictionaryNames(terms, library)
	v.termFinder, v.termSieve, v.labelFinder = phrase.NewMatcher(terms), phrase.NewSieve(terms), phrase.NewMatcher(labels)
	return v
}

// withSharedPhrases adds what a pack's speakers borrow: English terms of grammar, and for
// Chinese the other script's phrases, since a sentence need not show which it is in.
func withSharedPhrases(p *pack.Pack, library *pack.Library) *pack.Pack {
	shared := *p
	shared.Cues = slices.Clone(p.Cues)
	if english := library.Get(detect.English); english != nil && english != p {
		for _, cue := range english.Cues {
			if cue.Value == pack.Lesson {
				shared.Cues = append(shared.Cues, cue)
			}
		}
	}
	if other := library.Get(otherChinese(p.Language)); other != nil && isChinese(p.Language) {
		shared.Cues = union(shared.Cues, other.Cues)
		for role := range shared.Frames {
			shared.Frames[role] = union(p.Frames[role], other.Frames[role])
		}
	}
	return &shared
}

func union[T comparable](a, b []T) []T {
	seen := make(map[T]bool, len(a)+len(b))
	return slices.DeleteFunc(slices.Concat(a, b), func(item T) bool {
		repeated := seen[item]
		seen[item] = true
		return repeated
	})
}

// newLexicon takes a copy of a pack for its own.
func newLexicon(p *pack.Pack) *lexicon {
	l := &lexicon{Pack: p, cueFinder: phrase.NewMatcher(p.Cues), words: make(map[string]bool, len(p.Words))}
	for _, word := range p.Words {
		l.words[foldWord(word)] = true
	}
	for _, frames := range p.Frames {
		l.frames = append(l.frames, phrase.NewFrames(frames))
	}
	l.lookalikes = map[string]detect.Language{}
	for language, words := range p.Lookalikes {
		for _, word := range words {
			l.lookalikes[foldWord(word)] = language
		}
	}
	l.namesAreAdjectives = p.Adjectives == pack.Before && slices.ContainsFunc(p.Cues, func(cue phrase.Entry[pack.Cue]) bool { return cue.Value == pack.Follower })
	p.Cues = nil // the finder has its own copy
	return l
}

func foldWord(word string) string { return string(bytes.TrimSpace(phrase.Fold(nil, word))) }

// functionWords counts the language's function words in folded text.
func (l *lexicon) functionWords(folded []byte) int {
	if l == nil || len(l.words) == 0 {
		return 0
	}
	count := 0
	for word := range wordsOf(folded) {
		if l.words[string(word)] {
			count++
		}
	}
	return count
}

func isChinese(l detect.Language) bool {
	return l == detect.ChineseSimplified || l == detect.ChineseTraditional
}

func otherChinese(l detect.Language) detect.Language {
	return detect.ChineseSimplified + detect.ChineseTraditional - l
}

// sameSpeech reports whether two languages differ at most in their script.
func sameSpeech(a, b detect.Language) bool { return a == b || isChinese(a) && isChinese(b) }
