package dataset

import (
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"strconv"

	"glossa/internal/input"

	"golang.org/x/text/encoding/charmap"
)

// readNSMC reads id, review and label between tabs, under a header, and passes over empty reviews.
func readNSMC(file source, emit func(Item) error) error {
	labels := map[string]string{"0": Negative, "1": Positive}
	return schema{required: []string{"id", "document", "label"}}.eachTabbed(file, func(r record) error {
		label := labels[r.text("label")]
		switch {
		case label == "":
			return errors.New("the row is not an id, a review and a label of 0 or 1, between tabs")
		case r.text("document") == "":
			return nil
		}
		// The makers quoted some reviews twice over.
		return emit(Item{ID: r.text("id"), Language: file.Language, Text: unquote(r.text("document")), Label: label})
	})
}

// starReader reads reviews with one to five stars. Where the file has no language, each row names its own.
func starReader(text, stars string) func(source, func(Item) error) error {
	return func(file source, emit func(Item) error) error {
		count, stem := 0, file.stem()
		return eachRecord(file, schema{required: []string{text, stars}}, func(r record) error {
			count++
			item := Item{ID: stem + "-" + strconv.Itoa(count), Language: file.Language, Text: r.text(text)}
			err := r.need(text, stars)
			if err == nil && item.Language == "" {
				item.Language, err = parseLanguage(r.text("language"))
			}
			if err == nil {
				item.Label, err = starLabel(r.text(stars))
			}
			if err != nil || item.Label == "" {
				return err
			}
			return emit(item)
		})
	}
}

// starLabel gives no label to three stars, which Enomoto et al. left out.
func starLabel(text string) (string, error) {
	stars, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || stars < 0.5 || stars > 5:
		return "", fmt.Errorf("%.20q is not a rating from 1 to 5", text)
	case stars < 3:
		return Negative, nil
	case stars > 3:
		return Positive, nil
	default:
		return "", nil
	}
}

// readMuchocine reads one review. The files are Latin-1 and not well-formed XML, so a pattern reads them.
func readMuchocine(file source, emit func(Item) error) error {
	var data []byte
	err := withText(file, func(text io.Reader) (err error) {
		data, err = io.ReadAll(charmap.Windows1252.NewDecoder().Reader(io.LimitReader(text, maxLine)))
		return err
	})
	if err != nil {
		return err
	}
	parts := regexp.MustCompile(`(?s) rank="(\d)".*<body>(.*)</body>`).FindStringSubmatch(string(data))
	if parts == nil {
		return fmt.Errorf("%s: this is not a review with a rank and a body", file.name)
	}
	label, err := starLabel(parts[1])
	if err != nil {
		return at(file.name, 1, err)
	}
	if label == "" {
		return errSkipFile
	}
	review := input.Trim(html.UnescapeString(parts[2]))
	return emit(Item{ID: file.stem(), Language: file.Language, Text: review, Label: label})
}
