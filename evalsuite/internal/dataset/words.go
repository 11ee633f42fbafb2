package dataset

import "glossa/internal/input"

// EnglishWords returns the Language Confusion Benchmark's list of words, one a line, which its word pass rate needs.
// It returns "" if dir does not hold the list.
func EnglishWords(dir string) (string, error) {
	folder, err := Scan(dir)
	if err != nil {
		return "", err
	}
	names := folder.locate(File{Match: []string{"lcb/words", "language-confusion*/words"}})
	if names == nil {
		return "", nil
	}
	list, err := input.ReadFile(names[0], input.MaxResult)
	return string(list), err
}
