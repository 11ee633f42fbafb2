package dataset

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func TestOwnFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "language,text,label\nde,\"Schön, \"\"echt\"\"\nwahr\",positive\nja,残念です,negative\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	want := []Item{
		{Suite: Classify, Set: "own:items", ID: "row1", Language: "de", Text: "Schön, \"echt\"\nwahr", Label: Positive},
		{Suite: Classify, Set: "own:items", ID: "row2", Language: "ja", Text: "残念です", Label: Negative},
	}
	separated := func(by string) string { return strings.NewReplacer(", ", ", ", ",", by).Replace(clean) }
	for name, content := range map[string]string{
		"clean":           clean,
		"semicolons":      separated(";"),
		"tabs":            separated("\t"),
		"spaces":          separated(", "),
		"header case":     strings.Replace(clean, "language,text,label", "Language,REVIEW, Label ", 1),
		"byte order mark": "\ufeff" + clean,
		"UTF-16":          utf16,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"empty rows":      strings.Replace(clean, "ja,", "\n,,\nja,", 1) + ",,\n\n",
		"a title":         "Review,,\n\"Our \"text\", by language\n\n" + clean,
		"joined files":    strings.Replace(clean, "ja,", "language,text,label\nja,", 1),
		"JSON Lines": `{"Language":"de-AT","text":"Schön, \"echt\"\nwahr","label":"Good","note":{}}` + "\r\n\n" +
			`{"lang":"Japanese","text":"残念です","label":"negative","id":null}`,
	} {
		t.Run(name, func(t *testing.T) {
			if _, got := open(t, Classify, ownFile(t, "items.csv", content)); !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestBadRowsNameTheirLineAndCause(t *testing.T) {
	const head = "language,text,label\n"
	for _, test := range []struct {
		suite         Suite
		content, want string
	}{
		{Classify, "Title\n\n" + head + "de,\"a\nb\",good\nde,c,fine\n", `items.csv:6: the label "fine"`},
		{Classify, head + "de,,good\n", `:2: "text" is missing`},
		{Classify, head + "xx,a,good\n", `:2: "xx" is not a supported language`},
		{Classify, head + "de,a, b,good\n", ":2: the row has 4 cells"},
		{Classify, head + "de,\"a,good\nde,b,bad\n", ":2: a quote is out of place"},
		{Classify, "language\tlabel\ttext\nde\tgood\t\"Toll\" sagt er\nde\tbad\tNein\n",
			":2: a cell holds a tab, or a quote is out of place"},
		{Classify, head + "de,sch\xf6n,good\n", ":2: the text is not UTF-8"},
		{Classify, "l\x00a\x00n\x00g\x00", ":1: the text is not UTF-8"},
		{Classify, "de,a,good\n", ":1: found no header"},
		{Classify, "language,text,label\rde,a,good\r", "bare carriage return"},
		{Classify, head, "holds no items"},
		{Confusion, `{"language":"de","text":"Hallo","messages":"earlier"}`, `:1: "messages" is not a JSON list`},
		{Confusion, `{"language":"de","text":"Hallo","messages":["earlier"]}`, `:1: "messages" is not a list of turns`},
		{Confusion, `{"language":"de","messages":[{"role":"system","content":"a"}]}`, `:1: "text" is missing`},
		{Classify, " \n", "is empty"},
		{Classify, "PK\x03\x04", "workbook"},
		{Classify, `[{"text":"a"}]`, "JSON array"},
		{Classify, "\n{\"text\":\n", ":2: this is not a whole JSON object"},
		{Classify, "language,text,review,label\nde,a,b,good\n", `:2: "text" has more than one value`},
		{Classify, "id," + head + "1,de,a,good\n1,de,b,bad\n", `:3: the id "1" is used above`},
		{Classify, "suite," + head + "clasify,de,a,good\n", `:2: there is no suite "clasify"`},
		{Simplify, "language,text,word,answers\nde,a,b,|\n", `:2: "answers" is missing`},
		{Extract, "language,text,question,answers\nde,a b,c,a|d\n", ":2: answer 2 is not in the text"},
		{Translate, "language,target,text,answer\nde,de,a,b\n", ":2: the target is the text's own language"},
		{Mixed, "language,text,options,label\nen,a,b|c,C\n", `:2: "C" is not the letter of an option`},
		{Mixed, "id,language,text,options,label\n1,en,a,b|c,A\n1,th,a,b|c,B\n", ":3: item \"1\" has another label"},
		{Mixed, "id,language,text,question,answer\n1,en,a,b,c\n1,en,d,e,f\n", ":3: item \"1\" already has a version"},
		{Commas, "language,text\nru,Я пришёл домой\n", ":2: the passage has fewer than 10 words"},
		{Confusion, "language,target,text\nen,*,Hello\n", ":2: the target * needs {language}"},
	} {
		t.Run(test.want, func(t *testing.T) {
			_, err := Open(test.suite, ownFile(t, "items.csv", test.content))
			wantError(t, err, "items.csv", test.want)
		})
	}
}

func TestOneFileServesSeveralSuites(t *testing.T) {
	options := ownFile(t, "items.jsonl", `{"suite":"extract","id":7,"language":"it","context":"a|b c","question":"q","answers":["a|b"]}
{"suite":"mixed","id":"m","language":"en","text":"q","options":["x","y"],"label":"b"}
{"suite":"mixed","id":"m","language":"fi","text":"k","options":["z","w"],"label":"B"}
{"suite":"confusion","language":"en","target":"fi","prompt":"p"}`)
	for suite, want := range map[Suite]Item{
		Extract:   {ID: "7", Language: "it", Text: "a|b c", Question: "q", Answers: []string{"a|b"}},
		Confusion: {ID: "row1", Language: "en", Target: "fi", Kind: Crosslingual, Text: "p"},
		Mixed: {ID: "m", Language: "en", Kind: MultipleChoice, Label: "B", Versions: map[string]Version{
			"en": {Context: "q", Options: []string{"x", "y"}, Reference: "y"},
			"fi": {Context: "k", Options: []string{"z", "w"}, Reference: "w"}}},
	} {
		want.Suite, want.Set = suite, "own:items"
		if _, got := open(t, suite, options); !reflect.DeepEqual(got, []Item{want}) {
			t.Errorf("%s: got %+v", suite, got)
		}
	}
	if _, err := Open(Simplify, options); !errors.Is(err, ErrNoItems) {
		t.Errorf("got %v, want ErrNoItems", err)
	}
}

func TestAnyRowsGiveItemsOrAnErrorWithTheFile(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		",", ",", ",", "\n", "\"", "|", "de", "en", "*", "a", "A", "good", "\xff", "{language}", " ",
	})
	rapid.Check(t, func(t *rapid.T) {
		suite := rapid.SampledFrom(Suites()).Draw(t, "suite")
		text := "language,text,label,answers,target,options,question,word\nde,a," + strings.Join(rapid.SliceOf(pieces).Draw(t, "rows"), "")
		err := itemSchema().read("f", strings.NewReader(text), func(r record) error {
			_, err := buildItem(suite, r)
			return err
		})
		if err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Fatal(err)
		}
	})
}
