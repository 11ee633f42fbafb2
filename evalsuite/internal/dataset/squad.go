package dataset

import (
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"glossa/internal/input"
)

type squadArticle struct {
	Paragraphs []struct {
		Context string
		Qas     []struct {
			ID       json.RawMessage // a string, but a number in GermanQuAD
			Question string
			Answers  []struct{ Text string }
		}
	}
}

// readSQuAD reads the JSON of SQuAD and its kin, one article at a time.
func readSQuAD(file source, emit func(Item) error) error {
	return withText(file, func(text io.Reader) error {
		articles := input.NewRecords(text, maxLine)
		decoder := json.NewDecoder(articles)
		if err := enterData(decoder); err != nil {
			return fmt.Errorf("%s: this is not SQuAD's JSON, an object with a list under \"data\": %w", file.name, err)
		}
		for n := 1; decoder.More(); n++ {
			articles.Next()
			article, err := nextArticle(decoder)
			if err != nil {
				return fmt.Errorf("%s: article %d: %w", file.name, n, err)
			}
			if err := article.each(file.Language, emit); err != nil {
				return err
			}
		}
		if _, err := decoder.Token(); err != nil {
			return fmt.Errorf("%s: the file is cut short: %w", file.name, err)
		}
		return nil
	})
}

// nextArticle checks the encoding itself, since the decoder would replace bad bytes without a word.
func nextArticle(decoder *json.Decoder) (article squadArticle, err error) {
	var raw json.RawMessage
	if err := decoder.Decode(&raw); err != nil {
		return article, err
	}
	if !utf8.Valid(raw) {
		return article, input.ErrEncoding
	}
	err = json.Unmarshal(raw, &article)
	return article, err
}

// enterData leaves the decoder before the first article.
func enterData(decoder *json.Decoder) error {
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		if key == "data" {
			_, err = decoder.Token()
			return err
		}
		if err := decoder.Decode(new(json.RawMessage)); err != nil {
			return err
		}
	}
}

// each passes over questions that have no answer.
func (a squadArticle) each(language string, emit func(Item) error) error {
	for _, paragraph := range a.Paragraphs {
		// JSQuAD puts the title before each passage, with a tokenizer's mark between them.
		passage := strings.Replace(input.Trim(paragraph.Context), " [SEP] ", "\n", 1)
		for _, qa := range paragraph.Qas {
			var answers []string
			for _, answer := range qa.Answers {
				answers = append(answers, answer.Text)
			}
			answers = distinct(answers)
			if answers == nil {
				continue
			}
			id := strings.Trim(string(qa.ID), `"`)
			if language != "" {
				id = language + "-" + id
			}
			question := input.Trim(qa.Question)
			err := emit(Item{ID: id, Language: language, Text: passage, Question: question, Answers: answers})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// readTyDiQA tells languages by the start of each id, as in "korean-354-0", and passes over unsupported ones.
func readTyDiQA(file source, emit func(Item) error) error {
	tags := map[string]string{}
	return readSQuAD(file, func(item Item) error {
		name, _, _ := strings.Cut(item.ID, "-")
		if _, known := tags[name]; !known {
			tags[name], _ = parseLanguage(name)
		}
		item.Language = tags[name]
		if item.Language == "" {
			return nil
		}
		return emit(item)
	})
}

// readTyDiQALines reads the repackaging of TyDiQA that has Japanese.
func readTyDiQALines(file source, emit func(Item) error) error {
	count := 0
	s := schema{required: []string{"passage text", "question text"}}
	return eachRecord(file, s, func(r record) error {
		if err := r.need(s.required...); err != nil {
			return err
		}
		count++
		item := Item{
			ID: strconv.Itoa(count), Language: file.Language,
			Text: r.text("passage text"), Question: r.text("question text"),
		}
		item.Answers = distinct(r.list("answers"))
		if item.Answers == nil {
			return nil
		}
		return emit(item)
	})
}

// readParallelSQuAD joins translations of one SQuAD file, which hold the same questions in the same order.
func readParallelSQuAD(files []source, emit func(Item) error) error {
	var others []func() (Item, error, bool)
	for _, file := range files[1:] {
		next, stop := iter.Pull2(sequence(func(emit func(Item) error) error { return readLongAnswers(file, emit) }))
		defer stop()
		others = append(others, next)
	}
	return readLongAnswers(files[0], func(item Item) error {
		for i, next := range others {
			other, err, _ := next()
			if err == nil && other.ID != item.ID {
				err = fmt.Errorf("%s: its questions are not those of %s, in the same order",
					files[i+1].name, files[0].name)
			}
			if err != nil {
				return err
			}
			item.Versions[other.Language] = other.Versions[other.Language]
		}
		return emit(item)
	})
}

func readLongAnswers(file source, emit func(Item) error) error {
	return readSQuAD(file, func(qa Item) error {
		item := longAnswer(qa.Language, Version{Instruction: qa.Question, Context: qa.Text, Reference: qa.Answers[0]})
		item.ID = strings.TrimPrefix(qa.ID, qa.Language+"-")
		return emit(item)
	})
}
