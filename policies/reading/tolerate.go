package reading

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/internal/wire"
)

// Tolerates reports whether an answer in another language than the expected one must be left alone.
// It may search the whole conversation, so ask only about a language that an answer has been found in.
//
// A guess gives way if there is an image, whose text the answer may copy. It gives way to a language that
// the conversation names. A guess of English also gives way to any language that the conversation is in,
// since apps write English whoever their user is. A guess from a skimmed turn stands only if the full reading agrees.
func (r *Reading) Tolerates(language detect.Language) bool {
	switch {
	case slices.Contains(r.Also, language):
		return true
	case r.Certainty() != Guess || r.Conversation == nil:
		return false
	case r.Conversation.HasMedia():
		return true
	case r.skimmed && (r.Rule == ByOwnWords || r.Rule == ByEarlierTurn):
		hints := r.hints
		hints.thorough = true
		full := r.reader.Read(r.Conversation, hints)
		return full.Expected != r.Instruction || full.Tolerates(language)
	}
	givesWay := r.Expected == detect.English || r.mayBeMislearnt && language != detect.English
	return givesWay && occurs(r.Conversation, language) || r.names(language)
}

// A fragment is taken for a language if it has so many words, or Han characters, and leads by so many nats.
const (
	fragmentWords = 2
	fragmentHan   = 3
	fragmentLead  = 4
)

// occurs reports whether some fragment of the conversation is in the language. It reads each byte a fixed
// number of times.
func occurs(conversation *wire.Conversation, language detect.Language) bool {
	for _, message := range conversation.Messages {
		for i := range message.Parts {
			for fragment := range strings.FieldsFuncSeq(message.Parts[i].String(), endsFragment(language)) {
				if isIn(fragment, language) {
					return true
				}
			}
		}
	}
	return false
}

// endsFragment returns a test for the punctuation that may part one language from another, and for
// letters that the language does not write.
func endsFragment(language detect.Language) func(rune) bool {
	return func(r rune) bool {
		script := detect.ScriptOf(r)
		if script == detect.None {
			return strings.ContainsRune("\n.!?¿¡:;\"“”„«»<>()[]{}|`=", r)
		}
		return !language.Writes(script) && (script != detect.Kana || !language.Writes(detect.Han))
	}
}

func isIn(fragment string, language detect.Language) bool {
	if language.Writes(detect.Han) {
		return isInHan(fragment, language)
	}
	words := 0
	for word := range strings.FieldsSeq(fragment) {
		first, _ := utf8.DecodeRuneInString(strings.TrimLeft(word, "'*-"))
		if language.Writes(detect.ScriptOf(first)) {
			words++
		}
	}
	if language.Script() == detect.Thai { // it has no spaces between words
		return words > 0
	}
	if words < fragmentWords {
		return false
	}
	if language.Script() == detect.Latin {
		return isInLatin(fragment, language) || hasRunIn(fragment, language)
	}
	var scorer detect.Scorer
	scorer.AddWord(fragment)
	return scorer.Margin(language) > -fragmentLead
}

func isInLatin(text string, language detect.Language) bool {
	var scorer detect.Scorer
	scorer.AddWord(text)
	return scorer.Versus(language, detect.English) >= 2*fragmentLead && scorer.Margin(language) > -fragmentLead
}

// hasRunIn finds a question that no mark parts from the template: "A reader asks wo ist mein Paket and is waiting".
func hasRunIn(fragment string, language detect.Language) bool {
	const run, stride = 5, 2 // words
	words := strings.Fields(fragment)
	for start := 0; len(words) > run && start+run < len(words)+stride; start += stride {
		if isInLatin(strings.Join(words[start:min(len(words), start+run)], " "), language) {
			return true
		}
	}
	return false
}

// isInHan counts both Chinese scripts as one language, and tells Japanese by its kana.
func isInHan(fragment string, language detect.Language) bool {
	var scorer detect.Scorer
	scorer.AddWord(fragment)
	han, kana := scorer.LettersIn(detect.Han), scorer.LettersIn(detect.Kana)
	return han+kana >= fragmentHan && (language.Writes(detect.Kana) || kana == 0)
}
