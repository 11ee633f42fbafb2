package testfiles

import (
	"os"
	"regexp"
	"testing"
)

// Blocks returns a Markdown page's fenced blocks that have the given info string. There must be one.
func Blocks(t testing.TB, path, info string) (found []string) {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile("(?s)```"+info+"\n(.*?)```").FindAllSubmatch(page, -1) {
		found = append(found, string(match[1]))
	}
	if len(found) == 0 {
		t.Fatalf("%s has no %s block", path, info)
	}
	return found
}
