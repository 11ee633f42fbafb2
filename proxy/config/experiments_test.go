package config

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func recordingSources(t *testing.T, settings string, environ ...string) Sources {
	file := filepath.Join(t.TempDir(), "glossa.yaml")
	if err := os.WriteFile(file, []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	return Sources{File: file, Environ: environ}
}

func TestBadRecordingSettingsNameTheirKeyAndNoPassword(t *testing.T) {
	const good = "{id: a, arms: [{policy: observe}, {policy: default}]}"
	for settings, want := range map[string]string{
		"experiments: [" + good + ", " + good + "]": `experiments[1].id: another experiment is named "a"`,

		"experiments: [{id: a, arms: [{policy: observe}, {policy: best}]}]": `experiments[0].arms[1].policy: "best" is not a policy set`,
		"experiments: [{id: a, traffic: 0.1}]":                              "experiments[0].traffic: unknown key",
		"experiments: [{id: a, arms: [{set: {guard: true}}]}]":              "experiments[0].arms[0].set: unknown key",

		"store: {retention: 30}":                                         "store.retention: write it like 30d",
		"store: {retention: month}":                                      `store.retention: "month" is not a duration`,
		"store: {buffer: 0}":                                             "store.buffer: ",
		"store: postgres://me:hunter2@localhost/db":                      "store: ",
		"store: {path: 'postgres://me:hunter2@localhost/db'}":            "store.path: ",
		"store: {url: 'mysql://me:hunter2@localhost/db'}":                "store.url: it must start",
		"store: {url: 'postgres://me:12/hunter2@localhost/db'}":          "store.url: it cannot be read",
		"store: {url: 'postgres://me:hunter2@localhost/db', path: a.db}": "store.url: set this or",
	} {
		_, err := Load(recordingSources(t, settings))
		if err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %s", settings, err, want)
		}
	}
}

func TestTheStoreIsBesideTheFileOrWhereTheEnvironmentSays(t *testing.T) {
	for settings, want := range map[string]string{"": "glossa.db", "store: {path: data/x.db}": "data/x.db"} {
		sources := recordingSources(t, settings)
		got, err := LoadStore(sources)
		if err != nil || got.Location().Path != filepath.Join(filepath.Dir(sources.File), want) {
			t.Errorf("%s: got %+v, %v", settings, got, err)
		}
	}
	got, err := LoadStore(recordingSources(t, "",
		"GLOSSA_STORE_URL=postgres://me:hunter2@localhost/db", "GLOSSA_STORE_RETENTION=2d"))
	if err != nil || !strings.Contains(got.Location().URL, "hunter2") || time.Duration(got.Retention) != 48*time.Hour {
		t.Errorf("got %+v, %v", got, err)
	}
	encoded, _ := json.Marshal(got)
	if printed := fmt.Sprintf("%+v %s %s", got, encoded, got.Location()); strings.Contains(printed, "hunter2") {
		t.Error(printed)
	}
}
