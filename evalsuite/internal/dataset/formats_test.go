package dataset

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
)

func squadFile(id, answer string) string {
	return `{"version":{"a":[1]},"data":[{"paragraphs":[{"context":"` + "\ufeff" + `Ort: Ulm","qas":[{"id":` + id +
		`,"question":"Wo? ","answers":[{"text":"` + answer + `"},{"text":"Ulm"}]},{"id":"none","question":"Wer?","answers":[]}]}]}]}`
}

func wangchanFile(t testing.TB) string {
	type row struct {
		ID, Instruction, Output string
		Input                   *string
		Task                    string `parquet:"Task_type"`
	}
	passage := "บริบท"
	var file bytes.Buffer
	rows := []row{
		{"1", "แต่งกลอน", "กลอน", nil, "Creative writing"},
		{"2", "ถาม", "ตอบ", &passage, "Closed QA"}, {"3", "สรุป", "ย่อ", nil, "Summarization"},
	}
	if err := parquet.Write(&file, rows, parquet.Compression(&parquet.Snappy)); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestPublishersFormats(t *testing.T) {
	ulm := func(id, language string) []Item {
		return []Item{{ID: id, Language: language, Text: "Ort: Ulm", Question: "Wo?", Answers: []string{"Ulm"}}}
	}
	thai := func(id, source string, v Version) Item {
		return Item{ID: id, Language: "th", Kind: LongAnswer, Source: source, Versions: map[string]Version{"th": v}}
	}
	for name, test := range map[string]struct {
		path, content string
		want          []Item
	}{
		"germanquad": {"GermanQuAD/GermanQuAD_test.json", squadFile("36", " Ulm"), ulm("de-36", "de")},
		"sqac":       {"SQAC/test.json", squadFile(`"a"`, "Ulm"), ulm("es-a", "es")},
		"fquad":      {"fquad1.0/valid.json", squadFile(`"a"`, "Ulm"), ulm("fr-a", "fr")},
		"tydiqa":     {"tydiqa-goldp-v1.1-dev.json", squadFile(`"korean--1-0"`, "Ulm"), ulm("korean--1-0", "ko")},
		"tydiqa-ja": {"dev/japanese-dev.jsonl", `{"passage_text":"Ort: Ulm","question_text":"Wo?","answers":[{"text":"Ulm","start_byte":5}]}` + "\n" +
			`{"passage_text":"Ort: Ulm","question_text":"Wo?","answers":{"text":["Ulm"]}}`, append(ulm("1", "ja"), ulm("2", "ja")...)},
		"multils": {"German/multils_test_german_ls_labels.tsv", "id\tlanguage\tcontext\ttarget\tsubstitution_1\tsubstitution_2\tsubstitution_3\n" +
			"de_1\tgerman\t\"Ja\", rief er \"laut\"\trief\tsagte\tsagte\t\n",
			[]Item{
				{ID: "de-1", Language: "de", Text: `"Ja", rief er "laut"`, Word: "rief", Answers: []string{"sagte"}},
			}},
		"chinese-ls": {"annotation_data.csv", "\"他 \"\" 很 \"\" 疲惫\"\t疲惫\ta\t2\t累 困\n",
			[]Item{{ID: "1", Language: "zh-Hans", Text: `他"很"疲惫`, Word: "疲惫", Answers: []string{"累", "困"}}}},
		"marc": {"marc/zh.jsonl", `{"stars":"3","review_body":"还行","language":"zh"}` +
			"\n" + `{"stars":"2","review_body":"不好","language":"zh"}`,
			[]Item{{ID: "zh-2", Language: "zh-Hans", Text: "不好", Label: Negative}}},
		"nsmc": {"ratings_test.txt", "label\tid\tdocument\n0\t4\t\n1\t5\t\"\"\"아 \"\"\"\"굿\"\"\"\" 최고\"\"\"\n",
			[]Item{{ID: "5", Language: "ko", Text: `아 "굿" 최고`, Label: Positive}}},
		"muchocine": {"es-muchocine/7.xml", "<review title=\"A & B\" rank=\"5\" maxRank=\"5\"><body>Pel\xedcula &amp; m\xe1s</body></review>",
			[]Item{{ID: "7", Language: "es", Text: "Película & más", Label: Positive}}},
		"lcb": {"test_sets/crosslingual/okapi/zh.csv", "prompt,language,source\n\"Say\nit\",zh,okapi\n",
			[]Item{
				{
					ID: "crosslingual/okapi/zh-Hans/0", Language: "en", Target: "zh-Hans",
					Kind: Crosslingual, Source: "okapi", Text: "Say\nit",
				},
			}},
		"wangchan": {"WangchanThaiInstruct/data/test-0.parquet", wangchanFile(t), []Item{
			thai("test-0-2", "closed qa", Version{Instruction: "ถาม", Context: "บริบท", Reference: "ตอบ"}),
			thai("test-0-3", "summarization", Version{Instruction: "สรุป", Reference: "ย่อ"})}},
	} {
		t.Run(name, func(t *testing.T) {
			suite := catalogSet(t, name).Suite
			for i := range test.want {
				test.want[i].Suite, test.want[i].Set = suite, name
			}
			_, got := open(t, suite, Options{Dir: writeFiles(t, map[string]string{test.path: test.content})})
			if !reflect.DeepEqual(got, test.want) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestAlignedLinesMakeEachDirection(t *testing.T) {
	dir := writeFiles(t, map[string]string{
		"newstest2019-src.eng.txt": "one\r\ntwo\r\n\r\n", "newstest2019-ref.isl.txt": "einn\r\ntveir",
	})
	_, items := open(t, Translate, Options{Dir: dir})
	got := tally(items, func(i Item) string { return i.ID + " " + i.Text + " " + i.Answers[0] })
	want := map[string]int{"en:is-1 one einn": 1, "is:en-1 einn one": 1, "en:is-2 two tveir": 1, "is:en-2 tveir two": 1}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestBrokenPublicFilesAreRefused(t *testing.T) {
	whole := squadFile(`"a"`, "Ulm")
	for want, test := range map[string]struct {
		suite Suite
		files map[string]string
	}{
		"not SQuAD's JSON":              {Extract, map[string]string{"DRCD_test.json": "<html>"}},
		"cut short":                     {Extract, map[string]string{"DRCD_test.json": whole[:len(whole)-2]}},
		"article 1":                     {Extract, map[string]string{"DRCD_test.json": whole[:len(whole)/2]}},
		"ls.tsv:1: the row has no subs": {Simplify, map[string]string{"multilex_trial_de_ls.tsv": "Satz\tWort\n"}},
		"ls.tsv:1: the row does not begin": {Simplify, map[string]string{
			"multilex_trial_de_ls.tsv": "id\tlanguage\tcontext\n",
		}},
		`"target" "substitution 1"]`: {Simplify, map[string]string{
			"multils_test_german_ls_labels.tsv": "id\tcontext\ttarget\n1\ta b\tb\n",
		}},
		`"id" "document" "label"]`: {Classify, map[string]string{"ratings_test.txt": "1\t좋다\t1\n"}},
		"deu_Latn.devtest:2: the file ends": {Translate, map[string]string{
			"eng_Latn.devtest": "a\nb\n", "deu_Latn.devtest": "a\n",
		}},
		"in the same order": {Mixed, map[string]string{
			"xquad.en.json": whole, "xquad.th.json": squadFile(`"b"`, "Ulm"),
		}},
		"read Parquet": {Mixed, map[string]string{
			"wangchan/test.parquet": "version https://git-lfs",
		}},
		`de.jsonl:1: "9" is not a rating`: {Classify, map[string]string{
			"marc/de.jsonl": `{"stars":"9","review_body":"a","language":"de"}`,
		}},
	} {
		_, err := Open(test.suite, Options{Dir: writeFiles(t, test.files)})
		wantError(t, err, want)
	}
}

func TestNoRecordMayTakeUnboundedMemory(t *testing.T) {
	long := strings.Repeat("a", 2*maxLine+1<<16)
	for name, content := range map[string]string{
		"a.csv": "language,text\nde,\"" + long, "a.jsonl": `{"text":"` + long,
	} {
		_, err := Open(Confusion, ownFile(t, name, content))
		wantError(t, err, "longer than 4 MiB")
	}
	_, err := Open(Extract,
		Options{Dir: writeFiles(t, map[string]string{"DRCD_test.json": `{"data":[{"title":"` + long})})
	wantError(t, err, "longer than 4 MiB")
}

func TestALoopOfLinksIsWalkedOnce(t *testing.T) {
	dir := writeFiles(t, map[string]string{"a/file": ""})
	for i := range 20 {
		if err := os.Symlink(".", filepath.Join(dir, "a", strconv.Itoa(i))); err != nil {
			t.Skip(err)
		}
	}
	if folder, err := Scan(dir); err != nil || len(folder.files) != 1 {
		t.Errorf("got %v and %v", folder, err)
	}
}
