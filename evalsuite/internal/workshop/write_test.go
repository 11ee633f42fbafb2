package workshop

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/internal/testupstream"
)

const source = "Read the text carefully.\nRemove the commas from {text}."

func specOf(t *testing.T, text string) Spec {
	t.Helper()
	specs, err := (&File{Text: text}).Specs(Outline{Name: "commas"})
	if err != nil {
		t.Fatal(err)
	}
	return specs[0]
}

func TestEachLanguageIsWrittenFromThePointsAlone(t *testing.T) {
	const wrong = "Zähle die Kommas in {text} und sage, wie viele es sind."
	server := writer{differs: []string{wrong}, answers: map[string][]string{
		source: {"1. Attention is wanted.\n2. Commas go."}, "German": {steady, wrong, filled(florid)}, florid: {plain},
		"Russian": {"This is no Russian at all, whatever {text} is."},
	}}.serve(t)
	w := open(t, Options{Upstream: server.URL, Translator: commas().serve(t, true).URL, Rounds: 3})
	spec := specOf(t, source)
	_, err := w.Write(t.Context(), spec, []detect.Language{detect.ByTag("ru"), detect.ByTag("de"), detect.English})
	requireError(t, err, "commas (ru): none of 3 drafts is usable")

	want := "&{" + filled(plain) + " model-written by scripted, from a list of points; refined by back-translation map[english_wer:0 invariant:1 roundtrip_wer:0 sum:0] }"
	got := fmt.Sprint(spec.Prompt.Wordings[detect.ByTag("de")])
	if got != want || len(spec.Prompt.Wordings) != 2 || spec.Prompt.Validate() != nil {
		t.Errorf("got %s\nwant %s", got, want)
	}
	for _, call := range server.Calls() {
		text := call.LastUser()
		if strings.HasPrefix(text, "Say") &&
			(strings.Contains(call.Raw, "carefully") || !strings.Contains(text, "- Commas go.")) {
			t.Errorf("a draft was asked for with %s", call.Raw)
		}
	}
}

func TestTheFieldsThatEndAPromptAreTranslatedAndNotDrafted(t *testing.T) {
	const order, german = "Remove the commas.", "Entferne die Kommas."
	d := dictionary{"Sentence": "Satz", "Result": "Ergebnis"}
	for _, c := range []struct{ fields, draft, want string }{
		{"\n\nSentence: {text}", german, german + "\n\nSatz: {text}"},
		{"\nSentence:\n{text}\nResult:\n", german, german + "\n\nSatz:\n{text}\nErgebnis:"},
		{"\n\nSentence: {text}", "Entferne die Kommas aus {text}.", "Entferne die Kommas aus {text}."},
	} {
		spec := specOf(t, order+c.fields)
		spec.Points = []string{"Commas go."}
		server := writer{answers: map[string][]string{"German": {c.draft}}}.serve(t)
		w := open(t, Options{Upstream: server.URL, Translator: d.serve(t, true).URL})
		got, _, err := w.draft(t.Context(), spec, detect.ByTag("de"))
		if err != nil || got.Text != c.want || strings.Contains(server.Calls()[0].LastUser(), "{text}") {
			t.Errorf("%q: got %+v and %v, want %q", c.fields, got, err, c.want)
		}
	}
}

func TestLabelsAreHiddenFromTheWriterAndPutBack(t *testing.T) {
	server := writer{answers: map[string][]string{"German": {"Ist {text} eher {0} oder {1}? Antworte kurz."}}}.serve(t)
	spec := Outline{Name: "review", Labels: []string{"good", "bad"}}.Spec([]string{"Say if {text} is Good or bad."})
	got, _, err := open(t, Options{Upstream: server.URL}).draft(t.Context(), spec, detect.ByTag("de"))
	if err != nil || got.Text != "Ist {text} eher good oder bad? Antworte kurz." {
		t.Errorf("got %+v and %v", got, err)
	}
	if asked := server.Calls()[0].LastUser(); strings.Contains(asked, "bad") {
		t.Errorf("the writer saw a label: %s", asked)
	}
}

func TestAListGetsAnEnglishReferenceAndDoubtsAreMarked(t *testing.T) {
	server := writer{answers: map[string][]string{"English": {source}, "German": {filled(florid)}}}.serve(t)
	w := open(t, Options{Upstream: server.URL, Translator: commas().serve(t, true).URL, Rounds: 1})
	spec := specOf(t, "- Attention is wanted.\n- The commas of {text} go.")
	sound, err := w.Write(t.Context(), spec, []detect.Language{detect.ByTag("de")})
	if err != nil || sound {
		t.Fatal(sound, err)
	}
	german := spec.Prompt.Wordings[detect.ByTag("de")]
	if spec.Prompt.Wordings[detect.English].Text != source ||
		!strings.HasSuffix(german.Origin, "did not converge") || german.Scores["invariant"] != 0 {
		t.Errorf("got %+v", german)
	}
}

func TestMachineTranslationGoesLineByLineAroundTheSlots(t *testing.T) {
	d := commas()
	d["Remove the commas from"] = "Entferne die Kommas aus."
	model := testupstream.Start(t, func(w http.ResponseWriter, call testupstream.Call) {
		_, line, _ := strings.Cut(strings.TrimSuffix(call.LastUser(), "</text>"), "<text>")
		if quoted := quotedText.FindStringSubmatch(call.LastUser()); quoted != nil {
			line = quoted[1]
		}
		testupstream.Say(d.translate(line))(w, call)
	})
	for _, o := range []Options{{Translator: d.serve(t, true).URL}, {Upstream: model.URL}} {
		spec := specOf(t, source)
		err := open(t, o).Translate(t.Context(), spec, []detect.Language{detect.ByTag("de")})
		got := spec.Prompt.Wordings[detect.ByTag("de")]
		if err != nil || got.Text != filled(plain) ||
			!strings.HasPrefix(got.Origin, "machine-translated from English") {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}
