package reading

// A Rule names why a language is expected. The values are few and stable: they appear in
// records and in the output of "glossa explain".
type Rule string

// The rules that come from outside the conversation.
const (
	ByHeader  Rule = "header"
	BySetting Rule = "setting"
	ByLocale  Rule = "locale"
)

// The rules that name a language.
const (
	BySystemRule      Rule = "system-rule"
	ByRequest         Rule = "request"
	ByTranslation     Rule = "translation"
	ByStandingRequest Rule = "standing-request"
	ByGivenText       Rule = "given-text"
	ByEmbeddedChat    Rule = "embedded-chat"
	ByOwnWords        Rule = "own-words"
	ByEarlierTurn     Rule = "earlier-turn"
)

// The rules that leave the language open.
const (
	AnyConflict       Rule = "conflict"
	AnySeveral        Rule = "several-languages"
	AnyTutoring       Rule = "tutoring"
	AnyUnclearMention Rule = "unclear-mention"
	AnyRework         Rule = "rework"
	AnyUnsupported    Rule = "unsupported"
	AnyNoWords        Rule = "no-words"
	// AnyMaybeUnsupported comes of the setting languages, and not of the reader.
	AnyMaybeUnsupported Rule = "maybe-unsupported"
)

var descriptions = map[Rule]string{
	ByHeader:            "A header names the language",
	BySetting:           "A setting names the language",
	ByLocale:            "The turn is too short to tell, so Accept-Language decides",
	BySystemRule:        "The system prompt asks for the language",
	ByRequest:           "The last turn asks for the language",
	ByTranslation:       "The last turn asks for a translation into the language",
	ByStandingRequest:   "An earlier turn asked for the language",
	ByGivenText:         "A text in the language is to be reworked",
	ByEmbeddedChat:      "The user's words are inside the app's prompt",
	ByOwnWords:          "The user writes in the language",
	ByEarlierTurn:       "The user wrote an earlier turn in the language",
	AnyConflict:         "The system prompt and the user ask for different languages",
	AnySeveral:          "Several languages are asked for",
	AnyTutoring:         "A language is being taught or practised",
	AnyUnclearMention:   "A language may be asked for, but it is not clear which",
	AnyRework:           "A foreign text is to be reworked, and either language would do",
	AnyUnsupported:      "The language is one that Glossa cannot tell",
	AnyMaybeUnsupported: "It is not clear whether the user's language is a supported one",
	AnyNoWords:          "The user has written too little to tell",
}

// Describe says the rule in a sentence. A rule that it does not know, as in an old record, is given by its name.
func (r Rule) Describe() string {
	if description, ok := descriptions[r]; ok {
		return description
	}
	return string(r)
}
