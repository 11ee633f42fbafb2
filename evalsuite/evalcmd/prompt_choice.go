package evalcmd

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"glossa/evalsuite/internal/workshop"
	"glossa/internal/detect"
	"glossa/internal/input"
	"glossa/policies/pack"
	"glossa/proxy/proxycmd"
)

// choiceFlags say which wordings of a file are meant.
type choiceFlags struct {
	Language  []string `placeholder:"TAG" aliases:"languages,lang" help:"Only the wordings in these languages. For plain text, its language (default: detected)."`
	Name      []string `placeholder:"TEXT" help:"Only the prompts, or the keys of a pack, whose names hold this."`
	Reference string   `placeholder:"FILE" help:"The same prompt in English: a file, or the text itself."`
	Label     []string `placeholder:"WORD" aliases:"labels" help:"Labels to keep out of the translation, in the place of a registered prompt's."`
}

// subjects reads the files, and returns them with their chosen wordings.
func (f *choiceFlags) subjects(
	packs *pack.Library, paths ...string,
) (files []*workshop.File, subjects []workshop.Subject, err error) {
	choice := workshop.Choice{Names: f.Name, Labels: f.Label, English: packs.Get(detect.English)}
	choice.Languages, err = parseLanguages(f.Language)
	if err != nil {
		return nil, nil, err
	}
	choice.Reference, err = f.reference()
	if err != nil {
		return nil, nil, fmt.Errorf("--reference: %w", err)
	}
	for _, path := range paths {
		file, err := readPromptFile(path)
		if err != nil {
			return nil, nil, err
		}
		chosen, err := file.Subjects(choice)
		if err != nil {
			return nil, nil, err
		}
		files = append(files, file)
		subjects = append(subjects, chosen...)
	}
	if len(subjects) == 0 {
		err = errors.New("no wording fits --language and --name")
	}
	return files, subjects, err
}

// reference returns the text of the file that --reference names. A value such as "Give a synonym.", which has
// spaces and names no file, is the text itself.
func (f *choiceFlags) reference() (string, error) {
	_, err := os.Stat(f.Reference)
	isText := err != nil && strings.Contains(f.Reference, " ") && !strings.HasSuffix(f.Reference, ".txt")
	if f.Reference == "" || isText {
		return f.Reference, nil
	}
	file, err := readPromptFile(f.Reference)
	if err != nil {
		return "", err
	}
	return file.Reference()
}

func readPromptFile(path string) (file *workshop.File, err error) {
	err = proxycmd.InputArgument{File: path}.Read(func(text io.Reader) error {
		content, err := input.ReadAll(text, input.MaxSettings)
		if err != nil {
			return fmt.Errorf("reading %s: %w", path, err)
		}
		file, err = workshop.Parse(path, content)
		return err
	})
	return file, err
}

func parseLanguages(tags []string) (languages []detect.Language, err error) {
	for _, tag := range tags {
		language, known := detect.Parse(strings.TrimSpace(tag))
		if !known {
			return nil, fmt.Errorf("%q is not the tag of a language that Glossa knows; use one such as de or zh-Hans",
				tag)
		}
		languages = append(languages, language)
	}
	return languages, nil
}
