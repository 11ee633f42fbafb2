package workshop

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/policies/pack"
	"glossa/policies/prompt"
)

// A File holds registered prompts, or a language pack, or else one prompt in plain text.
type File struct {
	Path    string
	Prompts []*prompt.Prompt
	Pack    *pack.Pack
	Text    string
}

var (
	promptsKey = regexp.MustCompile(`(?m)^(\{.*|\s*")?["']?(prompts|wordings)["']?:`)
	packKey    = regexp.MustCompile(`(?m)^["']?steering["']?:`)
)

// Parse reads the content of a file, which it tells by its keys. A YAML file must have those of one format.
func Parse(path string, content []byte) (f *File, err error) {
	f = &File{Path: path}
	extension := strings.ToLower(filepath.Ext(path))
	text := strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(content)))
	switch {
	case !utf8.ValidString(text) || strings.ContainsRune(text, 0):
		err = fmt.Errorf("%s is not UTF-8 text; save it as UTF-8", path)
	case text == "":
		err = fmt.Errorf("%s is empty", path)
	case packKey.MatchString(text):
		f.Pack, err = pack.ReadFile(path)
	case extension == ".yaml" || extension == ".yml" ||
		promptsKey.MatchString(text) && strings.Contains(text, "version"):
		f.Prompts, err = prompt.Parse(path, content)
		if err == nil && len(f.Prompts) == 0 {
			err = fmt.Errorf("%s holds no prompts", path)
		}
	default:
		f.Text = text
	}
	return f, err
}

// Reference returns the text of a file that serves as another's English reference.
func (f *File) Reference() (string, error) {
	if f.Text == "" {
		return "", fmt.Errorf("%s is not plain text; give a file with the English prompt alone", f.Path)
	}
	if err := requireLanguageOfAll(split(f.Text, detect.English, nil), detect.English); err != nil {
		return "", fmt.Errorf("%s is not in English", f.Path)
	}
	return f.Text, nil
}
