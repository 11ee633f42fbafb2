package workshop

import (
	"maps"
	"net/http"
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/internal/testupstream"
)

const (
	steady  = "Lies den Text aufmerksam."
	florid  = "Den Kommas ist in {0} der Garaus zu machen."
	halfway = "Streiche bitte die Kommas aus {0} heraus."
	plain   = "Entferne die Kommas aus {0}."
)

func commas() dictionary {
	return trips(
		steady, "Read the text carefully.", steady,
		florid, "Put an end to the commas in {0}.", "Setze den Satzzeichen von {0} endlich Grenzen.",
		halfway, "Please strike the commas from {0}.", "Bitte lösche die Kommas in {0}.",
		plain, "Remove the commas from {0}.", plain,
	)
}

func filled(sentence string) string {
	return steady + "\n" + strings.Replace(sentence, "{0}", "{text}", 1)
}

func TestRefiningReturnsTheBestCandidate(t *testing.T) {
	for name, c := range map[string]struct {
		model     writer
		want, log string
		rounds    int
	}{
		"converges": {writer{
			answers: map[string][]string{florid: {halfway}, halfway: {plain}},
		}, plain, "Round 2:", 2},
		"runs out": {writer{
			answers: map[string][]string{florid: {halfway}, halfway: {florid}},
		}, halfway, "Round 3:", 3},
		"other meaning": {writer{
			map[string][]string{florid: {plain}}, []string{"Entferne"},
		}, florid, "does not confirm", 3},
		"lost slot": {writer{
			answers: map[string][]string{florid: {"Entferne die Kommas.", plain}},
		}, plain, "lost slot", 2},
		"new number": {writer{
			answers: map[string][]string{florid: {"Entferne 2 Kommas aus {0}."}},
		}, florid, `added number "2"`, 3},
		"slipped negation": {writer{
			answers: map[string][]string{florid: {"Den Kommas ist in {0} nicht der Garaus zu machen."}},
		}, florid, "added negation", 3},
		"other language": {writer{
			answers: map[string][]string{florid: {"Remove all of the commas from {0}."}},
		}, florid, "English, not German", 3},
	} {
		t.Run(name, func(t *testing.T) {
			var log strings.Builder
			server := c.model.serve(t)
			w := open(t, Options{Upstream: server.URL, Translator: commas().serve(t, true).URL, Rounds: 3, Log: &log})
			best, err := w.Refine(t.Context(), Subject{Text: filled(florid), Language: detect.ByTag("de")})
			if err != nil || best.Text != filled(c.want) || best.Converged != (c.want == plain) ||
				best.Rounds != c.rounds || !strings.Contains(log.String(), c.log) {
				t.Errorf("got %q, %v after\n%s", best.Text, err, &log)
			}
			for _, call := range server.Calls() {
				if call.LastUser() == steady {
					t.Error("a sentence that had not changed was reworded")
				}
			}
		})
	}
}

func TestFieldsAreNeitherRewordedNorShownToTheEditor(t *testing.T) {
	d := trips("Satz:", "Statement:", "Erklärung:")
	maps.Copy(d, commas())
	server := writer{answers: map[string][]string{florid: {plain}}}.serve(t)
	w := open(t, Options{Upstream: server.URL, Translator: d.serve(t, true).URL, Rounds: 1})
	best, err := w.Refine(t.Context(), Subject{
		Text: filled(florid) + "\nSatz: {other}", Language: detect.ByTag("de"),
		Reference: source + "\nSentence: {other}",
	})
	if err != nil || best.Text != filled(plain)+"\nSatz: {other}" {
		t.Errorf("got %q and %v", best.Text, err)
	}
	for _, call := range server.Calls() {
		if strings.Contains(call.Raw, "Satz:") || strings.Contains(call.Raw, "{other}") {
			t.Errorf("the model was sent %s", call.Raw)
		}
	}
}

func TestAModelThatFailsLeavesTheBestSoFar(t *testing.T) {
	server := testupstream.Start(t, testupstream.Say(halfway),
		testupstream.Say("yes"), testupstream.JSON(http.StatusNotFound, "{}"))
	w := open(t, Options{Upstream: server.URL, Translator: commas().serve(t, true).URL, Rounds: 3})
	best, err := w.Refine(t.Context(), Subject{Text: filled(florid), Language: detect.ByTag("de")})
	requireError(t, err, "404")
	if best.Text != filled(halfway) || best.Converged {
		t.Errorf("got %q", best.Text)
	}
}

func TestOpinionsAreReadInAnyForm(t *testing.T) {
	for answer, want := range map[string]opinion{
		"**Yes**, no difference.": same, "They mean the same.": same, `{"same": true}`: same,
		"NO": different, "They are not the same.": different,
		`{"same": false}`: different, "They don't mean the same.": different,
		"Nothing to say.": unclear, "": unclear,
	} {
		if got := opinionIn(answer); got != want {
			t.Errorf("%q: got %d, want %d", answer, got, want)
		}
	}
}
