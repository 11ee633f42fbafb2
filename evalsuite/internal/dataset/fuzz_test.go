package dataset

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"
)

// A specimen is a sound file of one format.
type specimen struct {
	format  string
	suite   Suite
	name    string
	content string
}

func specimens(f *testing.F) []specimen {
	const (
		prompts = "prompt,language,source\n\"Say\nit\",zh,okapi\n"
		passage = "Когда я пришёл домой, на столе уже стоял горячий чай и лежал свежий хлеб."
	)
	var archive bytes.Buffer
	members := zip.NewWriter(&archive)
	member, _ := members.Create("test_sets/crosslingual/okapi/zh.csv")
	_, _ = member.Write([]byte(prompts))
	_ = members.Close()
	return []specimen{
		{"items", Simplify, "a.csv", "Title\n\nlanguage;text;word;answers\nde;\"Er \"\"rief\"\"\";rief;sagte|schrie\n"},
		{"items", Extract, "a.jsonl", `{"suite":"extract","id":1,"lang":"fr","text":"à midi","question":"Quand ?","answers":[{"text":"midi"}]}`},
		{"items", Classify, "a.tsv", "\xff\xfel\x00a\x00n\x00g\x00\t\x00t\x00e\x00x\x00t\x00\t\x00l\x00a\x00b\x00e\x00l\x00\n\x00d\x00e\x00\t\x00a\x00\t\x00b\x00a\x00d\x00"},
		{"items", Translate, "a.csv", "language,text,target,answer\nGerman,Haus,zh,房子\n"},
		{"items", Mixed, "a.csv", "id,language,text,options,label\n1,en,Why?,a|b,B\n1,th,ทำไม,ก|ข,b\n"},
		{"items", Confusion, "a.csv", "language,prompt,target\nen,Say it in {language},*\nde,Hallo,\n"},
		{"items", Commas, "a.txt", passage + "\n"},
		{"multils", Simplify, "a.tsv", "id\tcontext\ttarget\tsubstitution_1\n1\tEr rief\trief\tsagte\t\n"},
		{"chinese-ls", Simplify, "a.csv", "他 很 疲惫\t疲惫\ta\t2\t累 困\n"},
		{"squad", Extract, "a.json", squadFile("36", "Ulm")},
		{"tydiqa", Extract, "a.json", squadFile(`"korean-1-0"`, "Ulm")},
		{"tydiqa-lines", Extract, "a.jsonl", `{"passage_text":"Ulm","question_text":"Wo?","answers":{"text":["Ulm"]}}`},
		{"squad-parallel", Mixed, "a.json", squadFile(`"a"`, "Ulm")},
		{"nsmc", Classify, "a.txt", "id\tdocument\tlabel\n5\t\"아 \"\"굿\"\"\"\t1\n"},
		{"marc", Classify, "a.jsonl", `{"stars":"2","review_body":"不好","language":"zh"}`},
		{"muchocine", Classify, "7.xml", "<review rank=\"5\"><body>Pel\xedcula &amp;</body></review>"},
		{"aligned", Translate, "a.txt", "one\r\ntwo\n\n"},
		{"thaiexam", Mixed, "a.jsonl", `{"question":"ทำไม","a":"ก","b":"ข","c":"","answer":"b"}`},
		{"mmlu", Mixed, "a_test.csv", "\"Why, then?\",a,b,c,d,C\n"},
		{"wangchan", Mixed, "a.parquet", wangchanFile(f)},
		{"lcb", Confusion, "monolingual/okapi/zh.csv", prompts},
		{"lcb", Confusion, "a.zip", archive.String()},
		{"multils-trial", Simplify, "a.tsv", "Er rief\trief\tsagte\t\n"},
		{"items", Apps, "a.csv", "language,text,document,template\nde,Wann?,At noon.,RAG\n"},
	}
}

// FuzzReaders wants a file of any format to be refused by name, or else to give the same items each time,
// all fit to be scored.
func FuzzReaders(f *testing.F) {
	all, dir := specimens(f), f.TempDir()
	for i, s := range all {
		if items, err := s.read(f, dir, []byte(s.content)); len(items) == 0 || err != nil {
			f.Fatalf("the specimen of %s gave no items: %v", s.format, err)
		}
		f.Add(uint8(i), []byte(s.content))
	}
	f.Fuzz(func(t *testing.T, which uint8, content []byte) {
		s := all[int(which)%len(all)]
		items, err := s.read(t, dir, content)
		if err != nil {
			if !strings.Contains(err.Error(), dir) {
				t.Fatalf("%s: the error names no file: %v", s.format, err)
			}
			return
		}
		if again, _ := s.read(t, dir, content); !reflect.DeepEqual(items, again) {
			t.Fatalf("%s: got %+v, then %+v", s.format, items, again)
		}
		for _, item := range items {
			if !canBeScored(item) {
				t.Fatalf("%s gave %#v", s.format, item)
			}
		}
	})
}

func (s specimen) read(t testing.TB, dir string, content []byte) (items []Item, err error) {
	path := filepath.Join(dir, s.name)
	if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, content, 0o600) != nil {
		t.Fatal("cannot write", path)
	}
	files := []source{{File: File{Language: "de"}, name: path}}
	if s.format == "aligned" || s.format == "squad-parallel" {
		files = append(files, source{File: File{Language: "en"}, name: path})
	}
	err = feed{set: Set{Name: s.format, Suite: s.suite, Format: s.format}, files: files}.each(func(item Item) error {
		items = append(items, item)
		return nil
	})
	return items, err
}

func canBeScored(item Item) bool {
	texts := append([]string{item.ID, item.Source, item.Text, item.Word, item.Question}, item.Answers...)
	for _, v := range item.Versions {
		texts = append(append(texts, v.Instruction, v.Context, v.Reference), v.Options...)
	}
	if _, err := parseLanguage(item.Language); err != nil || !utf8.ValidString(strings.Join(texts, " ")) {
		return false
	}
	version := item.Versions[item.Language]
	switch item.Suite {
	case Simplify, Extract, Translate:
		return len(item.Answers) > 0
	case Classify:
		return item.Label == Positive || item.Label == Negative
	case Mixed:
		return item.Kind == LongAnswer && version.Reference != "" ||
			item.Kind == MultipleChoice && int(item.Label[0]-'A') < len(version.Options)
	default:
		return item.Text != ""
	}
}
