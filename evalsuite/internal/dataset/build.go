package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"glossa/internal/input"
)

// buildItem reads a row in itemSchema, and refuses one that the suite could not score.
func buildItem(suite Suite, r record) (Item, error) {
	conversation, err := readConversation(suite, r)
	if err != nil {
		return Item{}, err
	}
	if err := checkColumns(suite, r); err != nil {
		return Item{}, err
	}
	language, err := parseLanguage(r.text("language"))
	if err != nil {
		return Item{}, err
	}
	item := Item{ID: r.text("id"), Language: language, Source: r.text("source"), Text: r.text("text")}
	switch suite {
	case Simplify:
		item.Word = r.text("word")
		item.Answers = distinct(r.list("answers"))
	case Extract:
		err = item.fillExtract(r)
	case Classify:
		item.Label, err = parseLabel(r.text("label"))
	case Translate:
		err = item.fillTranslate(r)
	case Mixed:
		err = item.fillMixed(r)
	case Commas:
		err = checkPassage(item.Text)
	case Confusion:
		err = item.fillConfusion(r)
	case Apps:
		err = item.fillApps(r)
	}
	item.Conversation = conversation
	return item, err
}

func checkColumns(suite Suite, r record) error {
	needed := []string{"language", "text"}
	switch {
	case suite == Simplify:
		needed = append(needed, "word", "answers")
	case suite == Classify, suite == Mixed && len(r.list("options")) > 0:
		needed = append(needed, "label")
	case suite == Extract, suite == Mixed:
		needed = append(needed, "question", "answers")
	case suite == Translate:
		needed = append(needed, "target", "answers")
	case suite == Apps:
		needed = append(needed, "document")
	}
	for _, column := range needed {
		if r.text(column) == "" || column == "answers" && len(r.list(column)) == 0 {
			return fmt.Errorf("%q is missing or empty; a row of the suite %s needs %s",
				column, suite, strings.Join(needed, ", "))
		}
		if len(r.values[column]) > 1 && column != "answers" {
			return fmt.Errorf("%q has more than one value, perhaps under another of its names; keep one", column)
		}
	}
	return nil
}

func (i *Item) fillExtract(r record) error {
	i.Question = r.text("question")
	i.Answers = distinct(r.list("answers"))
	for n, answer := range i.Answers {
		if !strings.Contains(i.Text, answer) {
			return fmt.Errorf("answer %d is not in the text; copy it from there exactly", n+1)
		}
	}
	return nil
}

func parseLabel(text string) (string, error) {
	switch strings.ToLower(text) {
	case Positive, "good":
		return Positive, nil
	case Negative, "bad":
		return Negative, nil
	default:
		return "", fmt.Errorf("the label %.20q is neither %s nor %s", text, Positive, Negative)
	}
}

func (i *Item) fillTranslate(r record) (err error) {
	i.Answers = r.values["answers"]
	i.Target, err = parseLanguage(r.text("target"))
	if err == nil && i.Target == i.Language {
		return errors.New("the target is the text's own language; give the language to translate into")
	}
	return err
}

func (i *Item) fillConfusion(r record) (err error) {
	i.Kind = Crosslingual
	i.Target = cmp.Or(r.text("target"), i.Language)
	if i.Target == everyLanguage {
		if !strings.Contains(i.Text, languageSlot) {
			return fmt.Errorf("the target %s needs %s in the text", everyLanguage, languageSlot)
		}
		return nil
	}
	i.Target, err = parseLanguage(i.Target)
	if i.Target == i.Language {
		i.Kind = Monolingual
	}
	return err
}

func (i *Item) fillApps(r record) error {
	i.Document = r.text("document")
	i.Answers = distinct(r.list("answers"))
	i.Source = strings.ToLower(r.text("template"))
	if i.Source != "" && !slices.Contains(AppTemplates(), i.Source) {
		return fmt.Errorf("the template %.20q is not one of %s", i.Source, strings.Join(AppTemplates(), ", "))
	}
	return nil
}

func (i *Item) fillMixed(r record) (err error) {
	built := longAnswer(i.Language,
		Version{Instruction: r.text("question"), Context: i.Text, Reference: r.text("answers")})
	if options := r.list("options"); options != nil {
		built, err = multipleChoice(i.Language, i.Text, options, r.text("label"))
	}
	built.ID, built.Source = i.ID, i.Source
	*i = built
	return err
}

func longAnswer(language string, v Version) Item {
	return Item{Language: language, Kind: LongAnswer, Versions: map[string]Version{language: v}}
}

func multipleChoice(language, question string, options []string, letter string) (Item, error) {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if len(options) < 2 || len(options) > len(letters) {
		return Item{}, fmt.Errorf("there are %d options; give 2 to %d, as a list or between bars",
			len(options), len(letters))
	}
	letter = strings.ToUpper(input.Trim(letter))
	right := strings.Index(letters[:len(options)], letter)
	if len(letter) != 1 || right < 0 {
		return Item{}, fmt.Errorf("%.20q is not the letter of an option; give one from A to %c",
			letter, letters[len(options)-1])
	}
	version := Version{Context: question, Options: slices.Clone(options), Reference: options[right]}
	return Item{
		Language: language, Kind: MultipleChoice, Label: letter, Versions: map[string]Version{language: version},
	}, nil
}

// addVersion joins to a Mixed item the same item in another language.
func (i *Item) addVersion(other Item) error {
	version := other.Versions[other.Language]
	if _, ok := i.Versions[other.Language]; ok {
		return fmt.Errorf("item %.40q already has a version in %s; give each item its own id", i.ID, other.Language)
	}
	if other.Label != i.Label || len(version.Options) != len(i.Versions[i.Language].Options) {
		return fmt.Errorf("item %.40q has another label or number of options in %s; its versions must agree",
			i.ID, i.Language)
	}
	if !reflect.DeepEqual(other.Conversation, i.Conversation) {
		return fmt.Errorf("item %.40q has another system, messages or tools in %s; its versions must agree",
			i.ID, other.Language)
	}
	i.Versions[other.Language] = version
	return nil
}
