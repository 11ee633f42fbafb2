package table

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/internal/testfiles"
	"glossa/policies/reading"
)

func load(t *testing.T, files ...string) *Table {
	t.Helper()
	folder := t.TempDir()
	for i, content := range files {
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(i, ".yaml")), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	table, err := Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestTheManualsExampleTakesEachSettingFromItsOwnRow(t *testing.T) {
	table := load(t, testfiles.Blocks(t, "../../docs/policies.md", "yaml table")[0])
	extract := table.Lookup(Key{Model: "aya-expanse-8b", Task: reading.Extract, Language: detect.ByTag("ja")})
	if extract.Instruction.Value != Target || !extract.Examples.Value ||
		!strings.HasPrefix(extract.Examples.Row.Origin, "built-in") {
		t.Errorf("extract: got %+v", extract)
	}
	translate := table.Lookup(Key{
		Model: "tower-7b", Task: reading.Translate, Language: detect.ByTag("is"), Source: detect.ByTag("ko"),
	})
	if translate.Model.Value != "big-model" || !translate.ViaEnglish.Value || !translate.Translator.Value {
		t.Errorf("translate: got %+v", translate)
	}
	back := table.Lookup(Key{
		Model: "tower-7b", Task: reading.Translate, Language: detect.ByTag("ko"), Source: detect.ByTag("is"),
	})
	if back.Model.Row != nil {
		t.Errorf("the other direction: got %+v", back)
	}
}

func TestALaterFileWinsATie(t *testing.T) {
	const file = "\ufeffversion: 1\r\nrows:\r\n- {when: {task: Extract}, instruction: %s, evidence: a run}\r\n"
	got := load(t, fmt.Sprintf(file, Keep),
		fmt.Sprintf(file, Target)).Lookup(Key{Task: reading.Extract, Language: detect.ByTag("de")}).Instruction
	if got.Value != Target || !strings.HasSuffix(got.Row.Origin, "1.yaml:3") {
		t.Errorf("got %s from %s", got.Value, got.Row.Origin)
	}
}

func TestAFaultNamesItsRowAndItsFix(t *testing.T) {
	for row, want := range map[string]string{
		"examples: true":                         "f.yaml:3: row 1: evidence: missing",
		"evidence: x":                            "it sets nothing",
		"task: extract":                          "task: unknown key near line 3: use one of evidence,",
		"instruction: german":                    "use english, target, labels or keep",
		"examples: 4":                            "examples: line 3: want true or false",
		"when: {task: summarise}":                `when: task: "summarise" is not a task`,
		"when: {language: 'de, fr'}":             "or a list such as",
		"when: {language: []}":                   "the list is empty",
		"when: {model: }":                        "when: model: it has no value",
		"when: {model: ''}":                      "a model pattern is empty",
		"when: {model: *llama*}":                 "quote text that starts with { or *",
		"model: llama, examples: true":           "move it under when",
		"when: {task: extract}, translator: off": "are for translate, not extract",
	} {
		_, err := Parse("f.yaml", []byte("version: 1\nrows:\n- {"+row+"}"))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %s", row, err, want)
		}
	}
}
