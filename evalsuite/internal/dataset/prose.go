package dataset

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/internal/prose"
)

const (
	// maxPassageWords is our own filter: a longer sentence would test the token limit and not the prompt.
	maxPassageWords = 60
	// minWrappedLine is the length, in characters, under which a line is a heading and not a wrapped one.
	minWrappedLine = 45
	// minToThin is the fewest passages of the commonest kind at which a thinned set is still of use.
	minToThin = 20
)

// A mix counts passages by kind: with "я" and a comma, with "я" alone, with a comma alone, with neither.
type mix [4]int

// studyMix is in percent: 70% of the study's passages have the word and 90% a comma, here taken as independent.
func studyMix() mix { return mix{63, 7, 27, 3} }

func passageKind(passage string) int {
	kind := 0
	if !HasPronoun(passage) {
		kind += 2
	}
	if !strings.Contains(passage, ",") {
		kind++
	}
	return kind
}

// thinned returns how many of each kind to keep, so that none exceeds its share beside the first.
func (m mix) thinned() mix {
	if m[0] < minToThin {
		return m
	}
	kept, shares := m, studyMix()
	for kind, share := range shares {
		kept[kind] = min(m[kind], m[0]*share/shares[0])
	}
	return kept
}

// readProse takes the sentences that pass the study's filters, and thins them evenly to its proportions.
func readProse(files []source, emit func(Item) error) error {
	var found, seen mix
	err := eachPassage(files, func(item Item) error {
		found[passageKind(item.Text)]++
		return nil
	})
	if err != nil {
		return err
	}
	kept := found.thinned()
	return eachPassage(files, func(item Item) error {
		kind := passageKind(item.Text)
		seen[kind]++
		// Of every found[kind] passages, this lets kept[kind] through, evenly spaced.
		if found[kind] == 0 || seen[kind]*kept[kind]%found[kind] >= kept[kind] {
			return nil
		}
		return emit(item)
	})
}

func eachPassage(files []source, emit func(Item) error) error {
	for _, file := range files {
		count := 0
		err := eachParagraph(file, func(paragraph string) error {
			for _, sentence := range narration(paragraph) {
				if checkPassage(sentence) != nil || len(passageWords(sentence)) > maxPassageWords {
					continue
				}
				count++
				item := Item{ID: file.stem() + "-" + strconv.Itoa(count), Language: "ru", Text: sentence}
				if err := emit(item); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// eachParagraph takes each line for a paragraph, but joins lines that were wrapped in mid-sentence.
func eachParagraph(file source, visit func(paragraph string) error) error {
	var words []string
	last, length, wrapped := 0, 0, false
	err := eachLine(file, func(number int, line string) error {
		if !wrapped || number > last+1 || length > maxLine {
			if err := visit(strings.Join(words, " ")); err != nil {
				return err
			}
			words, length = words[:0], 0
		}
		words = append(words, strings.Fields(line)...)
		length += len(line)
		last = number
		wrapped = utf8.RuneCountInString(line) >= minWrappedLine && !endsSentence(words[len(words)-1])
		return nil
	})
	if err != nil {
		return err
	}
	return visit(strings.Join(words, " "))
}

// narration returns the whole sentences of a paragraph, or none if it is a line of dialogue.
func narration(paragraph string) []string {
	if first, _ := utf8.DecodeRuneInString(paragraph); unicode.Is(unicode.Pd, first) {
		return nil
	}
	var sentences []string
	words, start := strings.Fields(paragraph), 0
	for i, word := range words {
		if endsSentence(word) && (i+1 == len(words) || startsSentence(words[i+1])) {
			if startsSentence(words[start]) {
				sentences = append(sentences, strings.Join(words[start:i+1], " "))
			}
			start = i + 1
		}
	}
	return sentences
}

// endsSentence reports whether a word ends its sentence. An initial such as "А." does not, but "я." does.
func endsSentence(word string) bool {
	end, _ := utf8.DecodeLastRuneInString(strings.TrimRight(word, `»“”")`))
	initial := end == '.' && utf8.RuneCountInString(word) == 2 && word != "я."
	return (prose.IsSentenceMark(end) || end == '…') && !initial
}

func startsSentence(word string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(word, `«„"(`))
	return unicode.IsUpper(first)
}
