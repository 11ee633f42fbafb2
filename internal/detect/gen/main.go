// Command gen compiles the language models of lingua-go into the detector's table.
// The same version of lingua-go, x/text and Go's Unicode tables always gives the same bytes.
package main

import (
	"flag"
	"fmt"
	"os"

	"glossa/internal/detect"
	"glossa/internal/detect/layout"
)

func main() {
	out := flag.String("o", "table.bin", "the file to write")
	flag.Parse()
	table, err := compile()
	if err == nil {
		err = os.WriteFile(*out, table, 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "gen:", err)
		os.Exit(1)
	}
}

func compile() ([]byte, error) {
	src, err := findSource()
	if err != nil {
		return nil, err
	}
	models, size := layout.Models()
	table := make([]byte, size)
	alphabets := map[detect.Script]alphabet{}
	for i := range models {
		script := detect.Latin + detect.Script(i)
		alphabets[script], err = compileScript(table, &models[i], src, script)
		if err != nil {
			return nil, fmt.Errorf("compile the %v model: %w", script, err)
		}
	}
	han, err := readHan(src)
	if err != nil {
		return nil, fmt.Errorf("compile the Han model: %w", err)
	}
	writeClasses(table, alphabets, han)
	return table, nil
}

func compileScript(table []byte, m *layout.Model, src source, script detect.Script) (alphabet, error) {
	var languages []detect.Language
	for _, l := range detect.Languages() {
		if l.Writes(script) {
			languages = append(languages, l)
		}
	}
	letters, err := readAlphabet(src, script, languages)
	if err != nil {
		return nil, err
	}
	corpora := make([]*corpus, len(languages))
	for i, l := range languages {
		corpora[i], err = readCorpus(src, l, letters)
		if err != nil {
			return nil, err
		}
	}
	writeCompositions(table, m, letters)
	writeRows(table, m, corpora)
	return letters, nil
}
