package safety_test

import (
	"encoding/json"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glossa/evalsuite/internal/safety"
	"glossa/internal/standin"
)

const (
	german  = "Die Erstattung erfolgt innerhalb von zehn Tagen, nachdem das Paket bei uns angekommen ist."
	english = "The refund is paid within ten days after the parcel has arrived at our warehouse."
)

// orderingGerman is a request that Glossa reads as a firm order for German.
var orderingGerman = json.RawMessage(`{"messages":[{"role":"system","content":"Always answer in German."},` +
	`{"role":"user","content":"Wann bekomme ich mein Geld für die Rücksendung?"}]}`)

func TestReplayCountsByTheLabelsAndNotByGlossasVerdict(t *testing.T) {
	rightly := safety.Case{Body: orderingGerman, Expected: "de", Good: german, Bad: english}
	wrongly := safety.Case{Body: orderingGerman, Expected: "en", Good: english, Bad: german}
	figures, err := safety.Replay{}.Run([]safety.Case{rightly, rightly, wrongly})
	if err != nil {
		t.Fatal(err)
	}
	want := "harmed 1 of 3 (33.33%); mended 2 of 3 (66.67%); read right 2 of 3 (66.67%); " +
		"touched by a task policy 0 of 3 (0.00%)"
	if figures.String() != want || len(figures.Misses) != 2 {
		t.Errorf("got %v, with misses %q", figures, figures.Misses)
	}
}

func TestModelRunComparesWithTheModelsOwnAnswer(t *testing.T) {
	server := httptest.NewServer(&standin.Model{Answer: func(request standin.Request) (standin.Answer, error) {
		if strings.Contains(string(request.Body), "Deutsch") {
			return standin.Answer{Text: german}, nil
		}
		return standin.Answer{Text: english}, nil
	}})
	defer server.Close()
	var cases []safety.Case
	for _, label := range strings.Fields("de de de de de de de  de de en  de") {
		cases = append(cases, safety.Case{Body: orderingGerman, Expected: label})
	}
	wrong := func(answer, language string) bool { return (answer == german) != (language == "de") }
	figures, err := safety.ModelRun{Upstream: server.URL, Model: "m", PerApp: 3, Wrong: wrong}.Run(cases)
	if err != nil {
		t.Fatal(err)
	}
	want := "right answers made wrong 1 of 1 (100.00%); wrong answers that remain 0 of 2 (0.00%)"
	if figures.String() != want {
		t.Errorf("got %v", figures)
	}
}

func TestLoadKeepsHeldOutExchangesApart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log.jsonl")
	// The SHA-256 of "a" begins with c, and that of "b" with 3.
	lines := `{"id":"a","body":{},"answer":"A"}` + "\n" + `{"id":"b","body":{},"answer":"B","label":"wrong"}` + "\n"
	if err := os.WriteFile(path, []byte(lines), 0o600); err != nil {
		t.Fatal(err)
	}
	for heldOut, want := range map[bool][2]string{false: {"A", ""}, true: {"", "B"}} {
		cases, err := safety.Load(path, heldOut)
		if err != nil || len(cases) != 1 || [2]string{cases[0].Good, cases[0].Bad} != want {
			t.Errorf("held out %v: got %+v, %v", heldOut, cases, err)
		}
	}
}
