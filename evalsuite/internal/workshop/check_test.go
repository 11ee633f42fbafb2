package workshop

import (
	"math"
	"net/http"
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/internal/testupstream"
)

func check(t *testing.T, d dictionary, subject Subject) (*Report, error) {
	t.Helper()
	subject.Language = languageOf(subject.Text)
	return open(t, Options{Translator: d.serve(t, true).URL}).Check(t.Context(), subject)
}

func TestRoundTripsAreScoredAndFlagged(t *testing.T) {
	const english = "Any English sentence will do for the middle of the trip."
	for _, c := range []struct {
		text, back string
		rate       float64
		flags      string
		invariant  bool
	}{
		{"Удали все запятые из текста.", "удали, ВСЕ запятые из текста", 0, "", true},
		{"Удали все запятые из текста.", "Убери все запятые из текста.", 0.2, "", true},
		{"Удали все запятые из текста.", "Убери все знаки из текста.", 0.4, "", false},
		{"Удали все запятые из текста.", "Удали некоторые запятые из текста.",
			0.2, `lost quantifier "all", added quantifier "some"`, false},
		{"Назови один простой синоним слова.", "Назови простой синоним слова.", 0.2, `lost number "1"`, false},
		{"Не меняй слова в тексте.", "Меняй слова в тексте.", 0.2, "lost negation", false},
		{"Schreibe höchstens 3 kurze Sätze.", "Schreibe höchstens drei kurze Sätze.", 0.2, "", true},
		{"Schreibe höchstens 3 kurze Sätze.", "Schreibe höchstens 5 kurze Sätze.",
			0.2, `lost number "3", added number "5"`, false},
		{"Schreibe höchstens 1.000 kurze Sätze.", "Schreibe höchstens 1000 kurze Sätze.", 0.2, "", true},
		{"请给出一个同义词。", "请给出同义词。", 0.25, `lost number "1"`, false},
		{"同義語を一つ答えてください。", "同義語を答えてください。", 1.0 / 6, `lost number "1"`, false},
		{"อย่าอธิบายคำตอบของคุณ", "อธิบายคำตอบของคุณ", 0.2, "lost negation", false},
	} {
		r, err := check(t, trips(c.text, english, c.back), Subject{Text: c.text})
		if err != nil {
			t.Errorf("%s: %v", c.text, err)
		} else if math.Abs(r.RoundTrip-c.rate) > 1e-9 || joinFlags(r.Flags) != c.flags ||
			r.Invariant != c.invariant || r.English != nil {
			t.Errorf("want %.2f, %q, invariant %t; got %s", c.rate, c.flags, c.invariant, r)
		}
	}
}

func TestEveryPackTellsItsNegationAndItsOne(t *testing.T) {
	finder := newMarkerFinder(packs())
	for _, p := range packs().All() {
		found := finder.count(p.Language,
			split(p.Task("simplify").Prompt+"\n"+p.Steering.Inferred.Firm, p.Language, nil)...)
		if found[one] == 0 || found["only"] == 0 || found["not"] == 0 {
			t.Errorf("%s: its wordings have %v", p.Language, found)
		}
	}
}

func TestTheEnglishSideCatchesWhatComesBackUnchanged(t *testing.T) {
	const text = "Anna sanalle helpompi synonyymi."
	r, err := check(t, trips(text, "Give easier synonyms for the word.", text),
		Subject{Text: text, Reference: "Give an easier synonym for the word."})
	if err != nil {
		t.Fatal(err)
	}
	if r.RoundTrip != 0 || *r.English != 2.0/7 || *r.Sum != 2.0/7 ||
		r.Invariant || joinFlags(r.Flags) != `lost number "a synonym"` {
		t.Error(r)
	}
	if want := "give [-an-] easier [-synonym-]{+synonyms+} for the word"; !strings.Contains(r.String(), want) {
		t.Errorf("%slacks %q", r, want)
	}
}

func TestAnArticleCanStandForOne(t *testing.T) {
	for _, c := range []struct{ text, english, want string }{
		{"Escribe un sinónimo más sencillo.", "Write a simpler synonym.", ""},
		{
			"Escribe sinónimos más sencillos de una palabra.",
			"Write simpler synonyms of a word.",
			`lost number "a synonym"`,
		},
		{"Напиши более простой синоним.", "Write a simpler synonym.", `lost number "1"`},
	} {
		subject := Subject{Text: c.text, Reference: "Write one simpler synonym."}
		r, err := check(t, trips(c.text, c.english, c.text), subject)
		if err != nil || joinFlags(r.Flags) != c.want {
			t.Errorf("want the flags %q, got %v, %v", c.want, r, err)
		}
	}
}

func TestOneChangedRuleIsNotHiddenByALongPrompt(t *testing.T) {
	const steady, rule = "Lies den folgenden Text sehr aufmerksam. ", "Fasse dich bitte kurz."
	d := trips(strings.TrimSpace(steady), "Read the following text with care.",
		steady, rule, "Please keep it short.", "Halte es bitte knapp.")
	r, err := check(t, d, Subject{Text: strings.Repeat(steady, 5) + rule})
	if err != nil || r.RoundTrip > 0.1 || strings.Join(r.Reasons, "") != "sentence 6 changed by 0.75" {
		t.Error(r, err)
	}
}

func TestSlotsAndLabelsStayOutAndAreMissed(t *testing.T) {
	subject := Subject{
		Text: "Ist der Text {text} gut oder schlecht?", Labels: []string{"gut", "schlecht"},
		Reference: "Is the text {text} good or bad?", ReferenceLabels: []string{"good", "bad"},
	}
	const sent = "Ist der Text {0} {1} oder {2}?"
	if r, err := check(t, trips(sent, "Is the text {0} {1} or {2}?", sent),
		subject); err != nil || !r.Invariant || *r.Sum != 0 {
		t.Error(r, err)
	}
	r, err := check(t, trips(sent, "Is the text {1} or {2}?", "Ist der Text {1} oder {2}?"), subject)
	if err != nil || r.Invariant || joinFlags(r.Flags) != `lost slot "{text}"` {
		t.Error(r, err)
	}
}

func TestAWrongLanguageIsAnErrorAndNoScore(t *testing.T) {
	const text, english = "Удали все запятые из этого текста.", "Remove all commas from this text."
	for want, d := range map[string]dictionary{
		"Russian, not English":   {},
		"German, not English":    {text: "Entferne alle Kommas aus diesem Text."},
		"English, not Russian":   {text: english},
		"Ukrainian, not Russian": trips(text, english, "Видали всі коми з цього тексту, якщо вони є."),
		"is empty":               {text: " "},
	} {
		_, err := check(t, d, Subject{Text: text})
		requireError(t, err, want)
		if !IsUnusable(err) {
			t.Errorf("%v would end the run", err)
		}
	}
	_, err := check(t, dictionary{}, Subject{Text: "Sei kurz. Zähle nach. Schreib es auf. Prüfe alles. Höre dann auf."})
	requireError(t, err, "German, not English")
}

func TestThePacksAreNeverTakenForAnotherLanguage(t *testing.T) {
	for _, p := range packs().All() {
		for key, text := range packTexts(p) {
			if err := requireLanguageOfDraft(text, p.Language, nil); err != nil {
				t.Errorf("%s %s: %v", p.Language, key, err)
			}
		}
	}
}

func TestAnswersAreCachedAndBadOnesAreNot(t *testing.T) {
	const text = "Удали все запятые из этого текста."
	d, subject := dictionary{}, Subject{Text: text + " " + text, Language: detect.ByTag("ru")}
	server := d.serve(t, false)
	options := Options{Translator: server.URL, Cache: t.TempDir()}
	_, err := open(t, options).Check(t.Context(), subject)
	requireError(t, err, "wrong language")
	d[text], d["Remove all commas from this text."] = "Remove all commas from this text.", text
	for range 2 {
		if r, err := open(t, options).Check(t.Context(), subject); err != nil || !r.Invariant {
			t.Fatal(r, err)
		}
		server.Close()
	}
}

func TestItsIsNoPlural(t *testing.T) {
	if flags := pluralFlags(strings.Fields("a word from it"), strings.Fields("one of its terms")); flags != nil {
		t.Errorf("got %v", flags)
	}
}

func TestAModelTranslatesAndGetsASecondTry(t *testing.T) {
	const text, english = "Entferne alle Kommas aus diesem Text.", "Remove all commas from this text."
	for calls, answers := range map[int]map[string][]string{
		2: {text: {"<think>Hm.</think>" + english}, english: {`"` + text + `"`}},
		3: {text: {text, english}, english: {"„" + text + "“"}},
	} {
		server := writer{answers: answers}.serve(t)
		r, err := open(t, Options{Upstream: server.URL}).Check(t.Context(),
			Subject{Text: text, Language: detect.ByTag("de")})
		if err != nil || r.Sentences[0].Back != text || len(server.Calls()) != calls {
			t.Error(r, err, len(server.Calls()), calls)
		}
	}
}

func TestAFailingTranslatorIsNamedWithoutItsKey(t *testing.T) {
	refusing := testupstream.Start(t, testupstream.JSON(http.StatusForbidden, `{"error": "Invalid API key k3y"}`))
	other := testupstream.Start(t, testupstream.JSON(http.StatusOK, `{}`))
	for want, o := range map[string]Options{
		"cannot be reached":               {Translator: closedURL()},
		"403: Invalid API key [redacted]": {Translator: refusing.URL, TranslatorKey: "k3y"},
		"no translatedText":               {Translator: other.URL},
		"check --upstream, --model":       {Upstream: refusing.URL},
	} {
		_, err := open(t, o).Check(t.Context(), Subject{Text: "Zähle die Kommas.", Language: detect.ByTag("de")})
		requireError(t, err, want)
		if IsUnusable(err) {
			t.Errorf("%v would not end the run", err)
		}
	}
}
