package main

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/pemistahl/lingua-go/serialization"
	"google.golang.org/protobuf/proto"

	"glossa/internal/detect"
)

const linguaModule = "github.com/pemistahl/lingua-go"

// source is the folder of lingua-go's models.
type source string

func findSource() (source, error) {
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", linguaModule).Output()
	if err != nil {
		return "", fmt.Errorf("find %s (run gen inside the module, after go mod download): %w", linguaModule, err)
	}
	return source(filepath.Join(strings.TrimSpace(string(dir)), "language-models")), nil
}

// read returns, for each n-gram seen inside a word, its count divided by that of its first n-1 letters.
func (s source) read(l detect.Language, n int) (map[string]float64, error) {
	folder, _, _ := strings.Cut(l.String(), "-")
	name := [...]string{"uni", "bi", "tri", "quadri", "five"}[n-1] + "grams.pb.bin"
	model, err := readModel(filepath.Join(string(s), folder, name+".zip"), name)
	if err != nil {
		return nil, fmt.Errorf("read the %d-grams of %v: %w", n, l, err)
	}
	shares := make(map[string]float64, model.TotalNgrams)
	for _, set := range model.NgramSets {
		for _, gram := range set.Ngrams {
			shares[gram] = set.Probability
		}
	}
	return shares, nil
}

func readModel(path, name string) (*serialization.SerializableLanguageModel, error) {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	data, err := fs.ReadFile(archive, name)
	if err != nil {
		return nil, err
	}
	model := &serialization.SerializableLanguageModel{}
	return model, proto.Unmarshal(data, model)
}
