// Package safety measures whether the guard is safe to leave on. It replays requests through the real proxy, and
// counts the good answers that were harmed and the wrong ones that were mended. docs/measurements.md has the method.
package safety

import (
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"glossa/internal/detect"
)

// A Case is a chat request with an answer that must be left alone, one that should be mended, or both.
type Case struct {
	ID string `json:"id"`
	// App groups the requests that one proxy sees. It defaults to the file's name.
	App  string          `json:"app"`
	Body json.RawMessage `json:"body"`
	// Expected is a tag, "any", or empty if the case has no label.
	Expected string `json:"expected_language"`
	Good     string `json:"good_answer"`
	Bad      string `json:"bad_answer"`
}

// A line is a Case, or a recorded exchange, whose answer is good unless it is labelled wrong.
type line struct {
	Case
	Answer string `json:"answer"`
	Label  string `json:"label"`
}

// Load reads a file of JSON lines, which may be gzipped. About a third of recorded exchanges are held out from
// tuning. Load returns those if heldOut is set, and otherwise the rest.
func Load(path string, heldOut bool) ([]Case, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var source io.Reader = file
	if strings.HasSuffix(path, ".gz") {
		source, err = gzip.NewReader(file)
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", path, err)
		}
	}
	var cases []Case
	decoder := json.NewDecoder(source)
	for number := 1; decoder.More(); number++ {
		var l line
		if err := decoder.Decode(&l); err != nil {
			return nil, fmt.Errorf("reading case %d of %s: %w", number, path, err)
		}
		if l.Body == nil {
			return nil, fmt.Errorf("case %d of %s has no body", number, path)
		}
		if l.Answer != "" && isHeldOut(l.ID) != heldOut {
			continue
		}
		if l.Label == "wrong" {
			l.Bad = l.Answer
		} else {
			l.Good = cmp.Or(l.Good, l.Answer)
		}
		l.App = cmp.Or(l.App, filepath.Base(path))
		cases = append(cases, l.Case)
	}
	return cases, nil
}

// isHeldOut picks the ids whose SHA-256 begins with a hex digit from 0 to 4.
func isHeldOut(id string) bool { return sha256.Sum256([]byte(id))[0] < 0x50 }

// byApp groups cases, and keeps their order.
func byApp(cases []Case) (apps [][]Case) {
	places := map[string]int{}
	for _, c := range cases {
		if _, seen := places[c.App]; !seen {
			places[c.App] = len(apps)
			apps = append(apps, nil)
		}
		apps[places[c.App]] = append(apps[places[c.App]], c)
	}
	return apps
}

// labelled reports whether the case names one language.
func (c Case) labelled() bool { return c.Expected != "" && c.Expected != "any" }

// wants reports whether tag is the labelled language, or without a label that of the good answer.
func (c Case) wants(tag string) bool {
	language, known := detect.Parse(tag)
	if !c.labelled() {
		return known && language == detect.Detect(c.Good).Language
	}
	expected, _ := detect.Parse(c.Expected)
	return known && language == expected
}

// Prose holds some text in each language. It stands for the right answer where a case has only a wrong one.
type Prose map[detect.Language]string

// proseBytes is about the length of an ordinary answer.
const proseBytes = 1500

// traditional makes up for the test sentences, whose Chinese is all Simplified.
const traditional = "這個問題沒有簡單的答案，我們應該先從幾個實際的例子開始討論。"

// LoadProse reads Lingua's test sentences from the folder of public data.
func LoadProse(data string) (Prose, error) {
	table, err := os.ReadFile(filepath.Join(data, "language-id", "sentences.tsv"))
	if err != nil {
		return nil, err
	}
	prose := Prose{detect.Hant: strings.Repeat(traditional, proseBytes/len(traditional))}
	for row := range strings.Lines(string(table)) {
		tag, sentence, _ := strings.Cut(strings.TrimSpace(row), "\t")
		language, _ := detect.Parse(tag)
		if len(prose[language]) < proseBytes && detect.Detect(sentence).Language == language {
			prose[language] += sentence + " "
		}
	}
	return prose, nil
}
