package pack_test

import (
	"io/fs"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"glossa/internal/wire"
	"glossa/policies/pack"
	"glossa/policies/reading"
	"glossa/policies/task"
)

// FuzzLoad wants a pack to be refused by name, or else to be fit for reading requests.
// Few random files are whole packs, so the input is also tried as changes to a small sound one.
func FuzzLoad(f *testing.F) {
	for _, text := range []string{
		"prefixes: ge, ver\nnames: {en: 'englisch*, (die) englische(n|r) sprache', zh: chinesisch}\nlookalikes: {nl: het}\n",
		"frames:\n  request: >-\n    antworte ... auf {language}, {language} bitte\ncues: {reply: [antwort*, 答え]}\nadjectives: after\n",
		"steering: {inferred: &s {reminder: Auf Deutsch., firm: Nur Deutsch.}, requested: *s}\nmeaning: {not: nicht, '2': zwei}\n",
		"tasks:\n  labels: {good: 'gut, gute'}\n  classify: {restatement: 'Wähle {labels}.'}\n  cues: {only: nur}\n",
	} {
		f.Add(text)
	}
	base := smallPack(f)
	f.Fuzz(func(t *testing.T, text string) {
		checkPack(t, text, text)
		var changes map[string]any
		if yaml.Unmarshal([]byte(text), &changes) == nil {
			if changed, err := yaml.Marshal(overlay(base, changes)); err == nil {
				checkPack(t, string(changed), text)
			}
		}
	})
}

func checkPack(t *testing.T, file, message string) {
	library, err := pack.Load(folder("de.yaml", file))
	if err != nil {
		if !strings.Contains(err.Error(), "de.yaml") {
			t.Fatalf("the error names no file: %v", err)
		}
		return
	}
	if steering := library.All()[0].Steering; steering.Inferred.Reminder == "" || steering.Requested.Firm == "" {
		t.Fatalf("a pack loaded without its sentences: %+v", steering)
	}
	conversation := &wire.Conversation{
		Messages: []wire.Message{wire.NewMessage(wire.User, "Antworte auf Englisch: "+message)},
	}
	read := reading.NewReader(library).Read(conversation, reading.Hints{})
	task.NewRecogniser(library).Recognise(&read, "")
}

// smallPack is the German pack with each list cut to its first phrase, so that it loads quickly.
func smallPack(f *testing.F) (small map[string]any) {
	data, err := fs.ReadFile(pack.Builtin(), "de.yaml")
	if err != nil || yaml.Unmarshal(data, &small) != nil {
		f.Fatal("the German pack cannot be read")
	}
	for _, section := range []string{"names", "frames", "cues", "labels"} {
		lists := small[section].(map[string]any)
		for key, list := range lists {
			if text, ok := list.(string); ok {
				lists[key], _, _ = strings.Cut(text, ",")
			}
		}
	}
	data, _ = yaml.Marshal(small)
	if len(data) > 0 {
		_, err = pack.Load(folder("de.yaml", string(data)))
	}
	if err != nil {
		f.Fatal(err)
	}
	return small
}

func overlay(base, changes map[string]any) map[string]any {
	merged := map[string]any{}
	for _, layer := range []map[string]any{base, changes} {
		for key, value := range layer {
			under, _ := merged[key].(map[string]any)
			if over, ok := value.(map[string]any); ok && under != nil {
				value = overlay(under, over)
			}
			merged[key] = value
		}
	}
	return merged
}
