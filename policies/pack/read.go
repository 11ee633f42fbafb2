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
	"glossa/policies/prompt/yamlfile"
)

// ReadFile reads one pack, from a file that is named after its language.
func ReadFile(path string) (*Pack, error) {
	return readPack(os.DirFS(filepath.Dir(path)), filepath.Base(path))
}

func readPack(folder fs.FS, name string) (*Pack, error) {
	language, ok := detect.Parse(strings.TrimSuffix(name, path.Ext(name)))
	if !ok {
		return nil, fmt.Errorf("language pack %s: name the file after the tag of a language that the detector knows, as in da.yaml", name)
	}
	data, err := readBounded(folder, name)
	if err != nil {
		return nil, fmt.Errorf("read language pack: %w", err)
	}
	written, err := parseFile(data)
	if err != nil {
		return nil, fmt.Errorf("language pack %s: %w", name, err)
	}
	c := compiler{file: name, pack: &Pack{Language: language}}
	c.compile(written)
	return c.pack, errors.Join(c.faults...)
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
