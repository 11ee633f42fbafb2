package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/input"
	"glossa/internal/yamlfile"
)

// A source is a pack that has been parsed, but not yet checked.
type source struct {
	name     string
	language detect.Language
	written  *file
}

// ReadFile reads one pack, from a file that is named after its language. It adds to the built-in pack, if there is one.
func ReadFile(path string) (*Pack, error) {
	own, err := readSource(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		return nil, err
	}
	builtin, err := readSource(Builtin(), own.language.String()+".yaml")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	own.addTo(builtin)
	return own.compile()
}

// addTo makes the source hold all that an earlier one does, which may be nil and is used up.
func (s *source) addTo(earlier *source) {
	if earlier != nil {
		earlier.written.merge(s.written)
		s.written = earlier.written
	}
}

func (s *source) compile() (*Pack, error) {
	c := compiler{file: s.name, pack: &Pack{Language: s.language}}
	c.compile(s.written)
	return c.pack, errors.Join(c.faults...)
}

func readSource(folder fs.FS, name string) (*source, error) {
	language, ok := detect.Parse(strings.TrimSuffix(name, path.Ext(name)))
	if !ok {
		return nil, fmt.Errorf("language pack %s: name the file after the tag of a language that the detector knows, "+
			"as in da.yaml", name)
	}
	data, err := readBounded(folder, name)
	if err != nil {
		return nil, fmt.Errorf("read language pack: %w", err)
	}
	written, err := parseFile(data)
	if err != nil {
		return nil, fmt.Errorf("language pack %s: %w", name, err)
	}
	return &source{name, language, written}, nil
}

// readBounded refuses a file that is too long, or that would take far more to decode than its length suggests.
func readBounded(folder fs.FS, name string) ([]byte, error) {
	if builtin, ok := folder.(shipped); ok {
		return fs.ReadFile(builtin.FS, name)
	}
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := input.ReadAll(file, input.MaxSettings)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return data, yamlfile.CheckBounds(name, data)
}
