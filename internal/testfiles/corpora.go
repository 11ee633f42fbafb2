package testfiles

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
)

// A File is one file of the public data.
type File struct {
	Name    string
	Content []byte
}

// Files returns the files that match a pattern inside a folder of the public data.
func Files(t testing.TB, folder, pattern string) []File {
	t.Helper()
	return matching(t, os.DirFS(Shared(t, folder)), pattern)
}

func matching(t testing.TB, folder fs.FS, pattern string) (files []File) {
	t.Helper()
	names, err := fs.Glob(folder, pattern)
	check(t, err)
	for _, name := range names {
		content, err := fs.ReadFile(folder, name)
		check(t, err)
		files = append(files, File{name, content})
	}
	return files
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("reading the public data: %v", err)
	}
}

// A Chat is an item of MT-Bench or M-IFEval: the user's turns, or a model's answers to them.
type Chat struct {
	// File is the path of its file, from the folder "chat".
	File  string
	ID    int
	Turns []string
	// Instructions names the kinds of instruction that an item of M-IFEval has.
	Instructions []string
}

// Chats reads the files that match a pattern inside the folder "chat".
func Chats(t testing.TB, pattern string) (chats []Chat) {
	t.Helper()
	for _, file := range Files(t, "chat", pattern) {
		for decoder := json.NewDecoder(bytes.NewReader(file.Content)); decoder.More(); {
			var item struct {
				ID           int `json:"question_id"`
				Prompt       string
				Turns        []string
				Choices      []struct{ Turns []string }
				Instructions []string `json:"instruction_id_list"`
			}
			check(t, decoder.Decode(&item))
			if len(item.Choices) > 0 {
				item.Turns = item.Choices[0].Turns
			} else if item.Turns == nil {
				item.Turns = []string{item.Prompt}
			}
			chats = append(chats, Chat{file.Name, item.ID, item.Turns, item.Instructions})
		}
	}
	return chats
}

// A Prompt is one of the Language Confusion Benchmark.
type Prompt struct {
	// ID is "half/source/language/row", and Language the tag of the language to answer in.
	ID, Language, Text string
}

// BenchmarkPrompts returns one half of the benchmark: "monolingual" or "crosslingual".
func BenchmarkPrompts(t testing.TB, half string) (prompts []Prompt) {
	t.Helper()
	archive, err := zip.OpenReader(Shared(t, "lcb/test_sets.zip"))
	check(t, err)
	defer func() { check(t, archive.Close()) }()
	for _, file := range matching(t, archive, path.Join("test_sets", half, "*/*.csv")) {
		for i, row := range records(t, file.Content) {
			id := fmt.Sprintf("%s/%s/%s/%d", half, row["source"], row["language"], i)
			prompts = append(prompts, Prompt{id, row["language"], row["prompt"]})
		}
	}
	return prompts
}

// BenchmarkAnswers returns a model's published answers by the ID of their prompt.
func BenchmarkAnswers(t testing.TB, model string) map[string]string {
	t.Helper()
	content, err := os.ReadFile(Shared(t, "lcb/outputs/"+model+".csv"))
	check(t, err)
	answers := map[string]string{}
	for _, row := range records(t, content) {
		answers[strings.Join([]string{row["task"], row["source"], row["language"], row["id"]}, "/")] = row["completion"]
	}
	return answers
}

func records(t testing.TB, table []byte) (rows []map[string]string) {
	t.Helper()
	all, err := csv.NewReader(bytes.NewReader(table)).ReadAll()
	check(t, err)
	for i := 1; i < len(all); i++ {
		row := map[string]string{}
		for column, name := range all[0] {
			row[name] = all[i][column]
		}
		rows = append(rows, row)
	}
	return rows
}
