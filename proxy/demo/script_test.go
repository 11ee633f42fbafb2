package demo

import (
	"net/http/httptest"
	"strings"
	"testing"

	"glossa/policies/pack"
)

func TestStandInIsWrongUntilItIsReminded(t *testing.T) {
	script, err := LoadScript()
	if err != nil {
		t.Fatal(err)
	}
	packs, err := pack.Load(pack.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	model := script.Model(packs)
	model.Pace = 0
	server := httptest.NewServer(model)
	defer server.Close()
	for _, scene := range script.Scenes {
		for question, want := range map[string]string{scene.Question: scene.Wrong, scene.Question + packs.All()[0].Steering.Inferred.Reminder: scene.Right} {
			var answer strings.Builder
			if err := ask(t.Context(), &answer, server.URL+"/v1", question); err != nil || answer.String() != want+"\n" {
				t.Errorf("%q: %q, %v", question, answer.String(), err)
			}
		}
	}
}
