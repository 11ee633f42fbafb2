package task_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"
	"testing"

	"glossa/internal/testdata"
)

// contentsOf returns every file that matches the pattern.
func contentsOf(t *testing.T, folder fs.FS, pattern string) (contents [][]byte) {
	t.Helper()
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the public data takes too long under the race detector, and runs on one goroutine")
	}
	names, _ := fs.Glob(folder, pattern)
	for _, name := range names {
		content, err := fs.ReadFile(folder, name)
		if err != nil {
			t.Fatal(err)
		}
		contents = append(contents, content)
	}
	return contents
}

// chatPrompts returns the conversations of MT-Bench or M-IFEval, up to each user turn.
func chatPrompts(t *testing.T, pattern string) (conversations [][]string) {
	all := bytes.Join(contentsOf(t, os.DirFS(testdata.Shared(t, "chat")), pattern), []byte("\n"))
	for decoder := json.NewDecoder(bytes.NewReader(all)); decoder.More(); {
		var item struct {
			Prompt string
			Turns  []string
		}
		if err := decoder.Decode(&item); err != nil {
			t.Fatal(err)
		}
		if item.Turns == nil {
			conversations = append(conversations, []string{item.Prompt})
		} else {
			conversations = append(conversations, item.Turns[:1], []string{item.Turns[0], "…", item.Turns[1]})
		}
	}
	return conversations
}

// confusionPrompts returns one half of the Language Confusion Benchmark.
func confusionPrompts(t *testing.T, half string) (conversations [][]string) {
	archive, err := zip.OpenReader(testdata.Shared(t, "lcb/test_sets.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	for _, table := range contentsOf(t, archive, "test_sets/"+half+"/*/*.csv") {
		rows, err := csv.NewReader(bytes.NewReader(table)).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows[1:] {
			conversations = append(conversations, []string{row[slices.Index(rows[0], "prompt")]})
		}
	}
	return conversations
}
