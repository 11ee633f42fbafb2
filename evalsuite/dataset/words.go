package dataset

import "strings"

// minEnglishWord is the length from which the benchmark counts a word as English.
const minEnglishWord = 4

// EnglishWords returns the lower-case words of four or more letters from the Language Confusion
// Benchmark's list, which its word pass rate needs. It returns nil if dir does not hold the list.
func EnglishWords(dir string) (map[string]bool, error) {
	folder, err := Scan(dir)
	if err != nil {
		return nil, err
	}
	names := folder.locate(File{Match: []string{"lcb/words", "language-confusion*/words"}})
	if names == nil {
		return nil, nil
	}
	words := map[string]bool{}
	return words, eachLine(source{name: names[0]}, func(_ int, word string) error {
		if len([]rune(word)) >= minEnglishWord && word == strings.ToLower(word) {
			words[word] = true
		}
		return nil
	})
}
