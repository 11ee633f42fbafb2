package policies

import (
	"cmp"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
	"glossa/policies/reading"
)

// steeringFor returns the sentences that ask for a language, written in it where it has a pack.
func steeringFor(packs *pack.Library, language detect.Language) pack.Steering {
	named := func(s pack.Sentences) pack.Sentences {
		slot := strings.NewReplacer(pack.LanguageSlot, language.Name())
		return pack.Sentences{Reminder: slot.Replace(s.Reminder), Firm: slot.Replace(s.Firm)}
	}
	source := cmp.Or(packs.Get(language), packs.Get(detect.English)).Steering
	return pack.Steering{Inferred: named(source.Inferred), Requested: named(source.Requested)}
}

// steering returns the sentences that ask for the expected language. An inferred one is asked for
// softly, so that a misreading costs tokens and not a right answer.
func (f *Facts) steering() (reminder, firm string) {
	wording := f.sentences[f.Expected].Inferred
	if f.Explicit {
		wording = f.sentences[f.Expected].Requested
	}
	return wording.Reminder, wording.Firm
}

// addsBefore reports whether a sentence after the last user turn could be taken for part of
// a text to work on, or for the start of an answer field that the app left open.
func (f *Facts) addsBefore() bool {
	if f.Reworks || f.Request.API == wire.Completions || f.Task == reading.Classify || f.Task == reading.Summarize || f.Task == reading.Translate {
		return true
	}
	turn := f.Conversation.Addressee()
	if turn == nil || len(turn.Parts) == 0 {
		return false
	}
	text := strings.TrimSpace(turn.Parts[len(turn.Parts)-1].String())
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
}

// Alphabet returns the code points that a constrained answer may use: the scripts of the
// expected language and of any under discussion, and what text in any language needs.
func (f *Facts) Alphabet() [][2]rune {
	alphabet := [][2]rune{
		{'\t', '\n'}, {'\r', '\r'}, {' ', '~'}, // so that code and names survive
		{0xA1, 0x24F}, {0x300, 0x3FF}, // accented names, combining accents, Greek in formulas
		{0xA0, 0xA0}, {0x2010, 0x2BFF}, // punctuation, currency, arrows, maths and box drawing
		{0x200C, 0x200D}, {0xFE0F, 0xFE0F}, {0x1F000, 0x1FAFF}, // joiners and emoji
	}
	for script := detect.None; script < detect.Other; script++ {
		if !f.writes(script) {
			continue
		}
		alphabet = append(alphabet, script.Ranges()...)
		if script == detect.Han || script == detect.Hangul {
			alphabet = append(alphabet, [2]rune{0x3001, 0x303F}, [2]rune{0xFF01, 0xFF5E}) // full-width punctuation
		}
	}
	return alphabet
}

func (f *Facts) writes(script detect.Script) bool {
	for _, languages := range [...][]detect.Language{{f.Expected}, f.Also, f.Discussed} {
		for _, language := range languages {
			if language.Writes(script) {
				return true
			}
		}
	}
	return false
}
