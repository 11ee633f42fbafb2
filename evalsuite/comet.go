package evalsuite

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/input"
)

// A segment is one line of the export. Its fields have the names that COMET's predict takes.
type segment struct {
	ID        string `json:"id"`
	Source    string `json:"src"`
	Output    string `json:"mt"`
	Reference string `json:"ref"`
}

// segmentOf names a translation by its content, so that a score can never land on another text.
func segmentOf(item dataset.Item, sample *samples.Sample) (s segment, ok bool) {
	if item.Suite != dataset.Translate || sample.Error != "" {
		return s, false
	}
	s = segment{Source: item.Text, Output: strings.TrimSpace(sample.Text), Reference: item.Answers[0]}
	s.ID = samples.Digest(s)
	return s, true
}

// ExportCOMET writes each distinct translation of each item as a line of JSON, for an external scorer.
func ExportCOMET(w io.Writer, all iter.Seq2[*samples.Entry, error]) error {
	buffer := bufio.NewWriter(w)
	encoder := json.NewEncoder(buffer)
	lines := 0
	for entry, err := range all {
		if err != nil {
			return err
		}
		written := map[string]bool{}
		for i := range entry.Samples {
			s, ok := segmentOf(entry.Item, &entry.Samples[i])
			if !ok || written[s.ID] {
				continue
			}
			if err := encoder.Encode(s); err != nil {
				return err
			}
			written[s.ID] = true
			lines++
		}
	}
	if lines == 0 {
		return errors.New("the run holds no translations; COMET scores the translate suite")
	}
	return buffer.Flush()
}

// withCOMET adds the scores in a file to the translations. It wants one for each, since means
// over different segments would not compare.
func withCOMET(all entries, path string) (entries, error) {
	scores, err := readCOMET(path)
	return func(yield func(*samples.Entry, error) bool) {
		for entry, err := range all {
			if err == nil {
				err = addCOMET(entry, scores, path)
			}
			if !yield(entry, err) {
				return
			}
		}
	}, err
}

func addCOMET(entry *samples.Entry, scores map[string]float64, path string) error {
	for i := range entry.Samples {
		s, ok := segmentOf(entry.Item, &entry.Samples[i])
		score, scored := scores[s.ID]
		switch {
		case ok && !scored:
			return fmt.Errorf("%s has no score for %s; score every line of this run's export", path, s.ID)
		case ok:
			entry.Samples[i].Scores = map[string]float64{suite.COMET: score}
		}
	}
	return nil
}

func readCOMET(path string) (map[string]float64, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("reading COMET's scores: %w", err)
	}
	defer file.Close()
	scores := map[string]float64{}
	lines := input.NewRecords(input.Text(file), input.MaxRequest)
	decoder := json.NewDecoder(lines)
	for line := 1; decoder.More(); line++ {
		lines.Next()
		var row struct {
			ID    string
			Score *float64
		}
		if err := decoder.Decode(&row); err != nil || row.ID == "" || row.Score == nil {
			return nil, fmt.Errorf(`%s:%d: write each line like {"id": "…", "score": 0.83}`, path, line)
		}
		scores[row.ID] = *row.Score
	}
	return scores, nil
}
