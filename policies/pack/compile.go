package pack

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/prose"
)

const (
	// fewestWords is how many function words it takes to find one in most sentences.
	fewestWords = 40
	// mostSpellings bounds what the alternatives and prefixes of a whole pack multiply out to.
	// It is over ten times what any shipped pack has.
	mostSpellings = 100_000
)

// A compiler turns a file into a pack, and collects all its faults on the way.
type compiler struct {
	file      string
	pack      *Pack
	prefixes  list
	faults    []error
	spellings int
}

func (c *compiler) compile(written *file) {
	c.prefixes, c.pack.VerbFinal, c.pack.Common = written.Prefixes, written.VerbFinal, written.Common
	c.pack.Reasoning = strings.TrimSpace(written.Reasoning)
	c.steering(written.Steering)
	c.adjectives(written.Adjectives)
	c.pack.Refusals, c.pack.ReasoningSigns = written.Refusals.lowered(), written.Signs.lowered()
	c.pack.Words, c.pack.Romanised = c.words("words", written.Words), c.words("romanised", written.Romanised)
	if len(written.Words) < fewestWords && !prose.Unspaced(c.pack.Language.Script()) {
		c.fail("words", "it has %d words: list at least %d of the commonest function words",
			len(written.Words), fewestWords)
	}
	c.pack.Alphabet = written.Alphabet
	c.lookalikes(written.Lookalikes)
	c.names(written.Names)
	c.frames(written.Frames)
	maps.DeleteFunc(written.Cues, func(key string, _ list) bool { return slices.Contains(retiredCues, key) })
	c.cues("cues", written.Cues, cueKeys())
	c.cues("labels", written.Labels, labelKeys())
	c.meaning(written.Meaning)
	c.tasks(written.Tasks)
}

func (c *compiler) fail(key, format string, args ...any) {
	c.faults = append(c.faults, fmt.Errorf("language pack %s: %s: %w", c.file, key, fmt.Errorf(format, args...)))
}

func (c *compiler) steering(written Steering) {
	c.pack.Steering = Steering{
		Inferred:  c.sentences("steering.inferred", written.Inferred),
		Requested: c.sentences("steering.requested", written.Requested),
	}
}

func (c *compiler) sentences(key string, written Sentences) Sentences {
	return Sentences{
		Reminder: c.sentence(key+".reminder", written.Reminder), Firm: c.sentence(key+".firm", written.Firm),
	}
}

func (c *compiler) sentence(key, text string) string {
	text = strings.TrimSpace(text)
	english := c.pack.Language == detect.English
	slotted := strings.Contains(text, LanguageSlot)
	switch {
	case text == "":
		c.fail(key, "missing: add a sentence that tells the model to answer in this language")
	case english && !slotted:
		c.fail(key, "it serves every language: put %s where the name goes", LanguageSlot)
	case slotted && !english:
		c.fail(key, "only the English pack has the slot %s: write the language's name", LanguageSlot)
	}
	return text
}

func (c *compiler) adjectives(side Side) {
	c.pack.Adjectives = side
	if !slices.Contains([]Side{"", Before, After, Either}, side) {
		c.fail("adjectives", "%q: write before, after or either, or leave the key out", side)
	}
}

func (c *compiler) words(key string, words list) []string {
	for _, word := range words {
		if word != strings.ToLower(word) || strings.ContainsAny(word, " *()|") {
			c.fail(key, "%q: write single whole words in lower case, with commas between them", word)
		}
	}
	return words
}

func (c *compiler) lookalikes(written map[string]list) {
	c.pack.Lookalikes = map[detect.Language][]string{}
	for _, tag := range slices.Sorted(maps.Keys(written)) {
		language, ok := detect.Parse(tag)
		if !ok && tag != "other" {
			c.fail("lookalikes."+tag, "the detector knows no such language: correct the tag, or use lookalikes.other")
		}
		c.pack.Lookalikes[language] = c.words("lookalikes."+tag, written[tag])
	}
}

func (c *compiler) names(written map[string]list) {
	namesItself := false
	for _, tag := range slices.Sorted(maps.Keys(written)) {
		named, ok := parseNamed(tag)
		if !ok {
			c.fail("names."+tag,
				"the detector knows no such language: correct the tag, or move the names to names.other")
		}
		namesItself = namesItself || named.Language == c.pack.Language
		for _, pattern := range c.patterns("names."+tag, written[tag]) {
			c.pack.Names = append(c.pack.Names, phrase.Entry[Named]{Pattern: pattern, Value: named})
		}
	}
	if !namesItself {
		c.fail("names."+c.pack.Language.String(), "missing: add the language's own name")
	}
}

func parseNamed(tag string) (Named, bool) {
	if language := detect.ByDialect(tag); language != detect.Unknown {
		return Named{Language: language, EitherScript: language.HasTwoScripts(), Dialect: true}, true
	}
	language, ok := detect.Parse(tag)
	return Named{Language: language, EitherScript: len(detect.Covered(tag)) > 1}, ok || tag == "other"
}

func (c *compiler) frames(written map[string]list) {
	var known []string
	for role := range roleCount {
		known = append(known, role.String())
		key := "frames." + role.String()
		c.require(key, written[role.String()])
		for _, source := range written[role.String()] {
			frames, err := phrase.CompileFrame(source)
			if err != nil {
				c.fail(key, "%q: %w", source, err)
			}
			if !c.admit(key, len(frames)) {
				break
			}
			c.pack.Frames[role] = append(c.pack.Frames[role], frames...)
		}
	}
	c.rejectUnknown("frames", written, known)
}

func (c *compiler) cues(section string, written map[string]list, keys []cueKey) {
	var known []string
	for _, key := range keys {
		known = append(known, key.name)
		if !key.optional {
			c.require(section+"."+key.name, written[key.name])
		}
		for _, pattern := range c.patterns(section+"."+key.name, written[key.name]) {
			c.pack.Cues = append(c.pack.Cues, phrase.Entry[Cue]{Pattern: pattern, Value: key.cue})
		}
	}
	c.rejectUnknown(section, written, known)
}

// patterns compiles each phrase, alone and after each of the pack's prefixes.
func (c *compiler) patterns(key string, sources list) []phrase.Pattern {
	var all []phrase.Pattern
	for _, source := range sources {
		patterns, err := phrase.Compile(source)
		if err != nil {
			c.fail(key, "%q: %w", source, err)
		}
		if !c.admit(key, len(patterns)*(1+len(c.prefixes))) {
			break
		}
		all = append(all, patterns...)
		for _, prefix := range c.prefixes {
			for _, pattern := range patterns {
				all = append(all, pattern.WithPrefix(prefix))
			}
		}
	}
	return all
}

// admit counts spellings, and reports whether the pack has room for them. Only the first refusal is a fault.
func (c *compiler) admit(key string, spellings int) bool {
	if c.spellings <= mostSpellings {
		c.spellings += spellings
		if c.spellings > mostSpellings {
			c.fail(key, "the pack's phrases have over %d spellings in all: use *, or fewer alternatives and prefixes",
				mostSpellings)
		}
	}
	return c.spellings <= mostSpellings
}

func (c *compiler) require(key string, sources list) {
	if len(sources) == 0 {
		c.fail(key, "missing: add at least one phrase, as docs/language-packs.md describes")
	}
}

func (c *compiler) rejectUnknown(section string, written map[string]list, known []string) {
	for _, key := range slices.Sorted(maps.Keys(written)) {
		if !slices.Contains(known, key) {
			c.fail(section+"."+key, "unknown key: use one of %s", strings.Join(known, ", "))
		}
	}
}
