package prose

import "testing"

func TestCharactersAtTheEndsOfWordsAndSentences(t *testing.T) {
	type classes struct{ sentenceMark, questionMark, inWord, continuesWord bool }
	for characters, want := range map[string]classes{
		".。।۔!！":      {sentenceMark: true},
		"?？؟":         {sentenceMark: true, questionMark: true},
		"aß7дक\u093F": {inWord: true, continuesWord: true},
		"猫のーก한":       {inWord: true},
		", 、:…¿_-'":   {},
	} {
		for _, r := range characters {
			if got := (classes{IsSentenceMark(r), IsQuestionMark(r), InWord(r), ContinuesWord(r)}); got != want {
				t.Errorf("%q: got %+v, want %+v", r, got, want)
			}
		}
	}
}
