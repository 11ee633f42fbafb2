package dataset

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"glossa/internal/input"
	"glossa/internal/testfiles"
)

func catalog(t *testing.T) []Set {
	t.Helper()
	sets, err := Catalog()
	if err != nil {
		t.Fatal(err)
	}
	return sets
}

func catalogSet(t *testing.T, name string) Set {
	t.Helper()
	set, err := Lookup(catalog(t), name)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestEverySetSaysWhatItIsAndHowToGetIt(t *testing.T) {
	pinned := regexp.MustCompile(`^https://raw\.githubusercontent\.com/[^/]+/[^/]+/[0-9a-f]{40}/`)
	for _, set := range catalog(t) {
		_, err := readerOf(set)
		if err != nil || set.Licence == "" || set.Makers == "" ||
			set.Languages == nil || !slices.Contains(Suites(), set.Suite) {
			t.Errorf("%s is not fully described: %v", set.Name, err)
		}
		for _, file := range set.Files {
			if !set.Bundled() && set.Obtain == "" &&
				(!strings.HasPrefix(file.URL, "https://") || !filepath.IsLocal(file.Path)) {
				t.Errorf("%s: %s cannot be fetched", set.Name, file.Path)
			}
			onGitHub := strings.Contains(file.URL+file.Copy, "github")
			if onGitHub && (len(file.SHA256) != 64 || !pinned.MatchString(file.URL) && !pinned.MatchString(file.Copy)) {
				t.Errorf("%s: %s has no commit or no checksum", set.Name, file.Path)
			}
		}
	}
}

// publicCounts are the items in all of each set's languages. They are the makers' counts, less three-star
// and empty reviews; that of prose follows from our filters.
func publicCounts() map[string]int {
	return map[string]int{
		"multils-trial": 4 * 30, "chinese-ls": 524, "tydiqa": 782 + 565 + 276 + 812,
		"drcd": 3493, "jsquad": 4442, "piaf": 3835,
		"xquad": 4 * 1190, "nsmc": 50000 - 3, "prdect-id": 5400 - 462, "asap": 100 - 13, "muchocine": 40 - 8,
		"flores200": 17 * 16 * 1012, "ntrex": 18 * 17 * 1997,
		"xquad-parallel": 1190, "thaiexam": 127 + 95 + 162 + 65 + 116,
		"mmlu": 126 + 100 + 202 + 171, "prose": 379, "lcb": 2400 + 4186,
	}
}

func TestPublicSetsLoadWithTheirCounts(t *testing.T) {
	folder, err := Scan(testfiles.Shared(t, "."))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range publicCounts() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			set, count, usual, ids := catalogSet(t, name), 0, 0, map[string]bool{}
			keep := filter{languages: set.Suite.Languages()}
			err := feed{set: set, files: folder.find(set)}.each(func(item Item) error {
				count++
				if _, ok := keep.apply(item); ok {
					usual++
				}
				if set.Suite != Translate { // their ids are line numbers, and many
					checkItem(t, item, ids)
				}
				return nil
			})
			if err != nil || count != want || usual != set.Size {
				t.Errorf("got %d items, %d in the suite's languages, %v; want %d and %d", count, usual, err, want, set.Size)
			}
		})
	}
}

func checkItem(t *testing.T, item Item, ids map[string]bool) {
	if ids[item.ID] || item.Language == "" || item.Text == "" && item.Versions == nil ||
		item.Text != input.Trim(item.Text) {
		t.Fatalf("%s is a repeat, empty or untidy", item.Key())
	}
	ids[item.ID] = true
}

func TestPublicProseAndWordList(t *testing.T) {
	dir := testfiles.Shared(t, ".")
	_, items := open(t, Commas, Options{Dir: dir})
	checkStudyProportions(t, items, 0.07)
	words, err := EnglishWords(dir)
	if err != nil || !strings.Contains(words, "\nhouse\n") {
		t.Errorf("got %d bytes, %v", len(words), err)
	}
	if words, err := EnglishWords(t.TempDir()); words != "" || err != nil {
		t.Errorf("without the list, got %d bytes, %v", len(words), err)
	}
}
