package logs

import (
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

// The entries in these tests are model-written, in the shapes that each product's source gives.
const (
	turns    = `[{"role":"system","content":"S"},{"role":"user","content":"Q"}]`
	request  = `{"model":"m","messages":` + turns + `}`
	message  = `{"role":"assistant","content":"AB"}`
	response = `{"choices":[{"message":` + message + `,"finish_reason":"stop"}]}`
	pair     = `{"request":` + request + `,"response":` + response + `}`
	chat     = "chat/completions m system:S user:Q => AB"
)

func fileOf(name string, content io.Reader) File {
	return File{Name: name, Open: func() (io.ReadCloser, error) { return io.NopCloser(content), nil }}
}

// read describes each exchange or skip of some files in a line.
func read(contents ...string) (lines []string) {
	var files []File
	for i, content := range contents {
		files = append(files, fileOf(string(rune('a'+i)), strings.NewReader(content)))
	}
	return describe(files...)
}

func describe(files ...File) (lines []string) {
	for x, err := range Read(files) {
		if err != nil {
			lines = append(lines, err.Error())
			continue
		}
		words := []string{strings.TrimPrefix(x.Request.API.Path(), "/v1/"), x.Request.Model}
		for _, m := range x.Request.Messages {
			words = append(words, m.Role.String()+":"+m.Text())
		}
		if x.Request.Tools {
			words = append(words, "+tools")
		}
		lines = append(lines, strings.Join(words, " ")+" => "+strings.Join(x.Answer.Texts, "|"))
	}
	return lines
}

// want takes a line that ends in … for the start of one.
func want(t *testing.T, got []string, lines ...string) {
	t.Helper()
	fits := func(got, line string) bool {
		start, isStart := strings.CutSuffix(line, "…")
		return got == line || isStart && strings.HasPrefix(got, start)
	}
	if !slices.EqualFunc(got, lines, fits) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(lines, "\n"))
	}
}

func q(text string) string { return string(quoted(text)) }

func table(separator rune, rows ...[]string) string {
	var text strings.Builder
	w := csv.NewWriter(&text)
	w.Comma = separator
	_ = w.WriteAll(rows)
	return text.String()
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return packed.String()
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := pair + "\n" + pair + "\n"
	indented := strings.ReplaceAll(pair, "{", "{\n  ")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	head, row := []string{"Request", "Response"}, []string{request, response}
	for name, content := range map[string]string{
		"lines":                 clean,
		"commas, an empty list": "[]\n" + pair + ",\n" + pair + ",\n",
		"no last line end":      strings.TrimSpace(clean),
		"CRLF, empty lines":     "\r\n" + pair + "\r\n \r\n" + pair + "\r\n\r\n",
		"CR":                    strings.ReplaceAll(clean, "\n", "\r"),
		"joined with marks":     "\ufeff" + pair + "\n\ufeff" + pair,
		"UTF-16":                utf16,
		"gzip":                  gzipped(pair+"\n") + gzipped(pair),
		"an array":              "[" + pair + "," + pair + "]",
		"an array a line":       "[" + pair + "]\n[" + pair + "]\n",
		"an indented array":     "[\n" + indented + ",\n" + indented + "\n]\n",
		"indented objects":      indented + "\n" + indented,
		"a page of results":     `{"data":[` + pair + "," + pair + `],"meta":{}}`,
		"CSV":                   table(',', head, row, row),
		"CSV with a title":      "Our \"log\n\n" + table(';', head, row, []string{"", ""}, head, row),
		"TSV":                   "\ufeff" + table('\t', head, row, row),
	} {
		t.Run(name, func(t *testing.T) {
			want(t, read(content), chat, chat)
			want(t, describe(fileOf("a", iotest.OneByteReader(strings.NewReader(content)))), chat, chat)
		})
	}
}

func TestABadEntryIsNamedAndTheRestIsRead(t *testing.T) {
	for name, test := range map[string]struct {
		content string
		want    []string
	}{
		"a line cut short": {pair[:60] + "\n" + pair, []string{"a:1: invalid JSON…", chat}},
		"a log's own line": {"[INFO] started\n\n7\n" + pair, []string{
			"a:1: invalid JSON…", "a:3: this is no JSON object…", chat,
		}},
		"a table with bare CRs": {"request,response\r\"a\",\"b\"\r",
			[]string{"a:1: its lines end in a bare carriage return…"}},
		"a lone brace": {"{\n" + pair, []string{"a:1: invalid JSON…", chat}},
		"a cell cut short": {table(',', []string{"input", "output"}, []string{turns[:40], "A"}),
			[]string{"a:2: the request is JSON that…"}},
		"unknown fields": {pair + "\n{\"a\":1}", []string{chat, `a:2: it has no "request"…`}},
		"Latin-1": {strings.Replace(pair, "Q", "\xfc", 1) + "\n" + pair,
			[]string{"a:1: the text is not UTF-8…", chat}},
		"no messages": {`{"request":{"model":"m"},"response":"A"}`,
			[]string{"a:1: the request: not a readable…"}},
		"no answer": {request, []string{"a:1: the conversation does not end in an answer"}},
		"an odd response": {`{"request":` + request + `,"response":{"a":1}}`,
			[]string{"a:1: the response is no answer…"}},
		"deep nesting": {`{"a":` + strings.Repeat("[", 20_000) + "\n" + pair,
			[]string{"a:1: invalid JSON…", chat}},
		"in an array": {"[\n{\"a\":},\nnull,\n" + pair + "]", []string{
			"a:2 (entry 1): invalid JSON…", "a:3: this is not…", chat,
		}},
		"an array cut off": {"[" + pair + "," + pair[:60], []string{chat, "a:1 (entry 2): the file ends inside…"}},
		"a gzip cut off": {strings.TrimSuffix(gzipped(pair+"\n"), "\x00\x00"), []string{
			chat, "a:2: the rest of the file cannot…",
		}},
		"a workbook": {"PK\x03\x04\x00\x00", []string{"a:1: this is a workbook…"}},
		"a quote in a cell": {"request,response\nQ,\"A\"B\nQ,A,B\nQ,A", []string{
			"a:2: a quote…", "a:3: the row has 3…", "chat/completions  user:Q => A",
		}},
	} {
		t.Run(name, func(t *testing.T) { want(t, read(test.content), test.want...) })
	}
}

func TestAnEntryOverTheLimitIsSkipped(t *testing.T) {
	huge := `{"a":"` + strings.Repeat("x", maxEntry) + `"}`
	want(t, read(huge+"\n"+pair, "["+huge+","+pair+"]"),
		"a:1: it is longer than 32 MiB", chat, "b:1 (entry 1): it is longer than 32 MiB", chat)
}

func TestAFileThatDoesNotOpenEndsTheReading(t *testing.T) {
	broken := File{Open: func() (io.ReadCloser, error) { return nil, errors.New("no access") }}
	want(t, describe(broken, fileOf("b", strings.NewReader(pair))), "no access")
}

func TestAnyTextComesBackFromEveryLayout(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"{", "}", "[", "]", `"`, `\`, "\n", ",", " ", "ü", "語", "data:"})
	rapid.Check(t, func(t *rapid.T) {
		text := "x" + strings.Join(rapid.SliceOf(pieces).Draw(t, "text"), "") + "x"
		entry := fmt.Sprintf(`{"request":%s,"response":%[1]s}`, q(text))
		for _, content := range []string{
			entry, "[" + entry + "]", table(',', []string{"request", "response"}, []string{text, text}),
		} {
			if got := read(content); !slices.Equal(got, []string{"chat/completions  user:" + text + " => " + text}) {
				t.Fatalf("%s gave %q", content, got)
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, test := range formatTests {
		f.Add(test.entry)
	}
	for _, test := range responseTests {
		f.Add(`{"request":"Q","response":` + test.response + `}`)
	}
	f.Fuzz(func(t *testing.T, content string) {
		for x, err := range Read([]File{fileOf("a", strings.NewReader(content))}) {
			if err == nil && (len(x.Request.Messages) == 0 || len(x.Answer.Texts) == 0) {
				t.Errorf("an exchange lacks a side: %+v", x)
			}
		}
	})
}
