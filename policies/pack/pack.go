// Package pack loads language packs: all that Glossa knows of a language, as data.
// docs/language-packs.md describes the files.
package pack

import (
	"glossa/internal/detect"
	"glossa/internal/phrase"
)

// A Pack is what is known of one language. It must not be changed once it is loaded.
type Pack struct {
	Language detect.Language
	Steering Steering
	// Reasoning is a few words with which to begin a model's reasoning. They break off in mid-sentence.
	Reasoning string
	// ReasoningSigns are words with which models open their reasoning and seldom an answer, in lower case.
	ReasoningSigns []string
	// Refusals are words with which a model apologises or declines, in lower case. They may be parts of words.
	Refusals []string
	// Words are the commonest function words, in lower case. A script without spaces has none.
	Words []string
	// Alphabet holds every small letter, if a word with any other of its script is foreign. It may be empty.
	Alphabet string
	// Romanised are common words as they are typed in Latin letters, if the script is another.
	Romanised []string
	// Lookalikes holds, for each language that the detector confuses with this one, words that only it uses.
	// Dialects that the detector lacks are under detect.Unknown.
	Lookalikes map[detect.Language][]string
	// VerbFinal is set where a verb, and so its negation, follows its object.
	VerbFinal bool
	// Common is set where far more requests come in this language than in its neighbours.
	Common bool
	// Adjectives says where a language's name stands when it describes a noun, as in "German cars".
	Adjectives Side

	// Names are the ways in which this language names languages.
	Names []phrase.Entry[Named]
	// Frames are the phrases around a name that say what the name is there for.
	Frames [roleCount][]phrase.Frame
	// Cues are the phrases that say what a sentence or a label is there for.
	Cues []phrase.Entry[Cue]
	// Markers are the words for negation, quantity and number. Only the prompt workshop uses them.
	Markers []phrase.Entry[Marker]
	// Tasks is nil if the pack has no such section.
	Tasks *Tasks
}

// A Side is a place next to a noun. It is empty where a language's name is never an adjective.
type Side string

// The sides.
const (
	Before Side = "before"
	After  Side = "after"
	Either Side = "either"
)

// Steering holds the sentences that tell a model to answer in a pack's language.
// In the English pack, LanguageSlot stands for the name of any language.
type Steering struct {
	// Inferred is for a language that nobody asked for; it gives way to a request that we missed.
	Inferred Sentences `yaml:"inferred"`
	// Requested is for a language that was asked for.
	Requested Sentences `yaml:"requested"`
}

// Sentences are a first reminder, and a firmer one for when that has failed.
type Sentences struct {
	Reminder string `yaml:"reminder"`
	Firm     string `yaml:"firm"`
}

// LanguageSlot marks where the English steering sentences take a language's English name.
const LanguageSlot = "{language}"

// Named is what a name stands for.
type Named struct {
	// Language is detect.Unknown for one that the detector cannot tell, such as Swiss German.
	Language detect.Language
	// EitherScript is set for Chinese named without its script. Language is then Simplified.
	EitherScript bool
	// Dialect is set for Cantonese, which is Chinese to the judge, though a reminder to use Chinese would be wrong.
	Dialect bool
}

// A Role is what a frame says of the name in it. Of two equally specific frames, the first wins.
type Role uint8

// The roles; docs/language-packs.md describes each under its key in the file.
const (
	Refused Role = iota
	Source
	Topic
	Request
	Into
	In
	roleCount
)

func (r Role) String() string {
	return [...]string{"refused", "source", "topic", "request", "into", "in"}[r]
}

// A Cue is a set of things that phrases signal.
type Cue uint64

// The cues and labels; docs/language-packs.md describes each under its key in the file.
const (
	Reply Cue = 1 << iota
	Write
	Translate
	Rework
	Standing
	Withdraw
	Negation
	Except
	Mirror
	Keep
	Regardless
	Overridable
	Condition
	Several
	Tutoring
	About
	Part
	Asks
	Polite
	Points
	ChatMetadata
	Filler
	Break
	LanguageWord
	Follower
	Exception
	QuestionLabel
	MaterialLabel
	UserLabel
	AssistantLabel
)

// Has reports whether the set holds any of the given cues.
func (c Cue) Has(cues Cue) bool { return c&cues != 0 }
