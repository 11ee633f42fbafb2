package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/pack"
	"glossa/policies/prompt"
)

// A Subject is one wording to work on.
type Subject struct {
	Name, File string
	Text       string
	Language   detect.Language
	// Reference is the same prompt in English, or empty.
	Reference string
	// Labels are kept out of the translation. ReferenceLabels are the reference's, in the same order.
	Labels, ReferenceLabels []string
	// Wording is where the text stands in a registered prompt, or nil.
	Wording *prompt.Wording

	// pack is the language pack that holds the text, or nil. Its marker words replace those of the loaded pack.
	pack *pack.Pack
}

// String says where the wording is.
func (s Subject) String() string {
	if s.File == s.Name {
		return fmt.Sprintf("%s (%s)", s.Name, s.Language)
	}
	return fmt.Sprintf("%s: %s (%s)", s.File, s.Name, s.Language)
}

func (s Subject) sentences() []sentence { return split(s.Text, s.Language, s.Labels) }

// A Choice says which wordings are wanted, and what a file does not say of them.
type Choice struct {
	// Languages keeps the wordings in these. For plain text, a single one overrides the detector.
	Languages []detect.Language
	// Names keeps the prompts whose names hold one of these.
	Names []string
	// Reference and Labels take the place of the file's own.
	Reference string
	Labels    []string
	// English is the pack that is the reference for other packs.
	English *pack.Pack
}

func (c Choice) wantsName(name string) bool {
	return len(c.Names) == 0 || slices.ContainsFunc(c.Names, func(part string) bool {
		return strings.Contains(name, part)
	})
}

// Subjects returns the chosen wordings. An English one beside others is their reference, and no subject.
func (f *File) Subjects(choice Choice) ([]Subject, error) {
	subjects, err := f.allSubjects(choice)
	subjects = slices.DeleteFunc(subjects, func(s Subject) bool {
		return !choice.wantsName(s.Name) || len(choice.Languages) > 0 && !slices.Contains(choice.Languages, s.Language)
	})
	for i := range subjects {
		s := &subjects[i]
		s.File = f.Path
		s.Reference = cmp.Or(choice.Reference, s.Reference)
		if len(choice.Labels) > 0 {
			s.Labels, s.ReferenceLabels = choice.Labels, nil
		}
	}
	return subjects, err
}

func (f *File) allSubjects(choice Choice) (subjects []Subject, err error) {
	switch {
	case f.Pack != nil:
		return packSubjects(f.Pack, choice.English), nil
	case f.Text != "":
		subject := Subject{Name: f.Path, Text: f.Text}
		if len(choice.Languages) == 1 {
			subject.Language = choice.Languages[0]
		}
		subject.Language, err = f.language(subject.Language)
		if err != nil {
			return nil, err
		}
		return []Subject{subject}, nil
	}
	for _, p := range f.Prompts {
		for _, language := range p.Languages() {
			if language != detect.English || len(p.Wordings) == 1 {
				subjects = append(subjects, subjectOf(p, language))
			}
		}
	}
	return subjects, nil
}

// language returns that of a plain text, unless one is given.
func (f *File) language(given detect.Language) (detect.Language, error) {
	language := cmp.Or(given, languageOf(f.Text))
	if language == detect.Unknown || len(split(f.Text, language, nil)) == 0 {
		return language, errors.New(f.Path + " has no words outside its slots and code, " +
			"or none in a language that Glossa knows")
	}
	return language, nil
}

func subjectOf(p *prompt.Prompt, language detect.Language) Subject {
	s := Subject{Name: p.Name, Language: language, Labels: labelsFor(p, language), Wording: p.Wordings[language]}
	if s.Wording != nil {
		s.Text = s.Wording.Text
	}
	if english := p.Wordings[detect.English]; english != nil && language != detect.English {
		s.Reference = english.Text
		s.ReferenceLabels = labelsFor(p, detect.English)
	}
	return s
}

// labelsFor returns the labels of a wording: its language's, or else those that the prompt has.
func labelsFor(p *prompt.Prompt, language detect.Language) []string {
	for _, language := range append([]detect.Language{language}, slices.Sorted(maps.Keys(p.Labels))...) {
		if labels := p.Labels[language]; labels != nil {
			return labels
		}
	}
	return nil
}

func packSubjects(p, english *pack.Pack) (subjects []Subject) {
	texts, references := packTexts(p), map[string]string{}
	if english != nil && p.Language != detect.English {
		references = packTexts(english)
	}
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		s := Subject{Name: key, Text: texts[key], Language: p.Language, Reference: references[key], pack: p}
		if strings.HasPrefix(key, "steering") {
			s.Reference = strings.ReplaceAll(s.Reference, pack.LanguageSlot, p.Language.Name())
		}
		if s.Text != "" {
			subjects = append(subjects, s)
		}
	}
	return subjects
}

// packTexts returns all that a pack says to a model, by its key in the file.
func packTexts(p *pack.Pack) map[string]string {
	texts := map[string]string{}
	for name, sentences := range map[string]pack.Sentences{
		"inferred": p.Steering.Inferred, "requested": p.Steering.Requested,
	} {
		texts["steering."+name+".reminder"] = sentences.Reminder
		texts["steering."+name+".firm"] = sentences.Firm
	}
	if p.Tasks != nil {
		for name, wording := range p.Tasks.Wordings {
			texts["tasks."+name+".prompt"] = wording.Prompt
			texts["tasks."+name+".restatement"] = wording.Restatement
			texts["tasks."+name+".correction"] = wording.Correction
		}
	}
	return texts
}
