package prompt

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"glossa/internal/detect"
	"glossa/internal/testfiles"
)

// documented returns the first fenced block of that kind in the manual.
func documented(t *testing.T, kind string) string {
	t.Helper()
	return testfiles.Blocks(t, "../../docs/prompts.md", kind)[0]
}

func TestTheManualsExampleIsSwappedAsItSays(t *testing.T) {
	prompts, err := Parse("prompts.yaml", []byte(documented(t, "yaml prompts")))
	if err != nil {
		t.Fatal(err)
	}
	m, ok := mustRegister(t, prompts...).Match(userSays(documented(t, "request")))
	if !ok {
		t.Fatal("no match")
	}
	got := m.Prompt.Wordings[detect.ByTag("de")].Fill(m.Slots) + "\n"
	want := documented(t, "swapped")
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFileMeansTheSameHoweverItWasSaved(t *testing.T) {
	file := documented(t, "yaml prompts")
	want, _ := Parse("f", []byte(file))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
	for name, saved := range map[string]string{
		"BOM": "\ufeff" + file, "CRLF": strings.ReplaceAll(file, "\n", "\r\n"),
		"UTF-16": wide, "an empty document": file + "---\n",
	} {
		if got, err := Parse("f", []byte(saved)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: other prompts, or %v", name, err)
		}
	}
}

func TestAFolderGivesEveryDocumentOfItsVisibleYAMLFiles(t *testing.T) {
	folder := t.TempDir()
	one := func(name string) string {
		return "version: 1\nprompts: [{name: " + name + ", task: Chat, wordings: {en: Be very helpful}}]\n"
	}
	for name, content := range map[string]string{
		"b.YML": one("b") + "---\n" + one("c"), "a.yaml": one("a"), ".a.yaml": "{", "notes.txt": "{",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	prompts, err := ReadFiles(folder)
	if err != nil || len(prompts) != 3 || prompts[0].Name+prompts[1].Name+prompts[2].Name != "abc" {
		t.Errorf("got %d prompts and %v", len(prompts), err)
	}
	if _, err := ReadFiles(filepath.Join(folder, "absent.yaml")); !strings.Contains(fmt.Sprint(err), "absent.yaml") {
		t.Errorf("a missing file gives %v", err)
	}
}

func TestAFaultNamesItsPlaceAndItsFix(t *testing.T) {
	const (
		head  = "version: 1\nprompts:\n- name: p\n  task: classify\n  "
		sound = head + "wordings: {en: 'Classify {text}'}\n  "
	)
	for file, want := range map[string]string{
		"":                                 "f.yaml: the file is empty",
		"prompts: []":                      `add the line "version: 1"`,
		"version: 2\nnew: 1":               "reads version 1, not 2",
		"version: 1\nprompts: {p: 1}":      "prompts: line 2: want a list",
		"version: 1\nprompts: [{task: x}]": "name: give each prompt a name",
		"version: 1\nprompts: [{name: p}]": `task: "" is not a task`,

		head:                 `f.yaml:3: prompt "p": wordings: missing`,
		head + "wording: x":  `prompt "p": wording: unknown key near line 5: use one of examples,`,
		head + "name: q":     `"name" already defined`,
		head + "wordings: x": "wordings: line 5: want keys",

		head + "wordings:\n    en: {text} is it good?":  "quote text that starts with {",
		head + "wordings: {klingon: x}":                 "wordings: klingon: not the tag",
		head + "wordings: {pt: x, pt-BR: y}":            "also means pt",
		head + "wordings: {en: 'Q: {text} A:'}":         "under 8 letters",
		head + "wordings: {en: 'Classify {a} \"{b}\"'}": "where {a} ends and {b} starts",
		head + "wordings: {en: 'Classify {{text}}'}":    "write {text} for a slot",

		head + "wordings: {en: 'Classify {a}', de: 'Beurteile {b}'}": "de: its slots are [b], but those of en are [a]",

		sound + "roles: {body: text}":                 "roles: body: no such role",
		sound + "roles: {content: body}":              `there is no slot "body"`,
		sound + "labels: {en: [a, b], de: [a, b, c]}": "labels: de: it has 3, but en has 2",
		sound + "labels: {en: [a, A]}":                "label 2 is empty or repeated",
		sound + "labels: {en: [a, b, null]}":          "put it in quotes",
		sound + "labels: {en: 'a, b'}":                "want a list",

		sound + "examples: {en: [{answer: a}]}":              "examples: en: example 1: slots: text: missing",
		sound + "examples: {en: [{slots: {text: x}}]}":       "answer: missing",
		sound + "examples: {en: [{slots: {text: x, y: z}}]}": `there is no slot "y"`,

		sound + "labels: {en: [a, b]}\n  examples: {en: [{slots: {text: x}, answer: c}]}": "none of the prompt's labels",
	} {
		if _, err := Parse("f.yaml", []byte(file)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gives %v, want %s", file, err, want)
		}
	}
}
