package proxy

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
)

const (
	reviewPrompt   = "Ist die folgende Bewertung gut oder schlecht? Antworte nur mit „gut“ oder „schlecht“.\n\nBewertung: Die Lampe flackert seit dem ersten Tag."
	simplifyPrompt = "Give one simpler synonym for the word in the sentence. Output only the word.\n\nSentence: Der Vertrag wurde gestern unverzüglich unterschrieben.\nWord: unverzüglich"
	extractPrompt  = "Extrahiere die Antwort auf die Frage wörtlich aus dem Text. Gib nur die Antwort aus.\n\n" +
		"Text: Die Firma zog 1990 nach Bremen und heißt seitdem Open Sky Logistics of the North.\nFrage: Wie heißt die Firma?"

	shopPrompts = `
version: 1
prompts:
  - name: shop/review
    task: classify
    wordings:
      en: "Rate the customer's remark as happy or angry. Remark: {review}"
      de: "Stufe die Bemerkung als zufrieden oder wütend ein. Bemerkung: {review}"
    labels: {en: [happy, angry], de: [zufrieden, wütend]}
  - name: shop/json
    task: classify
    wordings:
      en: 'Reply in JSON like {"mood": "..."}, with happy or angry. Remark: {review}'
      de: 'Antworte in JSON wie {"mood": "..."}, mit zufrieden oder wütend. Bemerkung: {review}'
    labels: {en: [happy, angry], de: [zufrieden, wütend]}
  - name: shop/word
    task: simplify
    wordings:
      en: "You replace the hard word in the user's sentence with one easy word."
      de: "Du ersetzt das schwere Wort im Satz des Nutzers durch ein leichtes Wort."
    examples:
      de: [{slots: {content: Das ist kostspielig.}, answer: teuer}]
`
)

func withFile(t *testing.T, key, content string) string {
	return fmt.Sprintf("%s: [%q]\n", key, tempFile(t, key+".yaml", content))
}

func withRow(t *testing.T, row string) string {
	return withFile(t, "tables", "version: 1\nrows: [{evidence: A test., "+row+"}]")
}

func TestATaskInTheAppsWordsKeepsThemAndSuitsAStrictTemplate(t *testing.T) {
	r := start(t, "", up.Strict(up.Say("sofort")))
	request := strings.Replace(chat(simplifyPrompt, false), `"messages":[`,
		`"messages":[{"role":"system","content":"Be brief."},`, 1)
	for range 2 {
		r.ask(request).wantText("sofort").wantHeader(TaskHeader, "simplify", LanguageHeader, "de")
	}
	calls := r.wantCalls(2)
	contains(t, "last turn", calls[0].LastUser(), simplifyPrompt)
	contains(t, "last turn", calls[0].LastUser(), "Synonym")
	equal(t, "turns", calls[0].Get("messages.#").Int(), 1+2*4+1)
	equal(t, "the same plan again", calls[1].Raw, calls[0].Raw)
	equal(t, "policies", strings.Join(r.record().EditedBy(), " "), "instruction examples")
}

func TestOnOverflowExamplesGoFirstAndThenEveryEdit(t *testing.T) {
	overflow := up.JSON(http.StatusBadRequest, `{"error":{"type":"exceed_context_size_error"}}`)
	r := start(t, "", overflow, overflow, up.Say("sofort"))
	r.ask(chat(simplifyPrompt, true)).wantText("sofort")
	calls := r.wantCalls(3)
	equal(t, "second call", calls[1].Get("messages").Raw, "["+calls[0].Get("messages.8").Raw+"]")
	equal(t, "third call", calls[2].Raw, chat(simplifyPrompt, true))
}

func TestSomeModelsAndRequestsGetNoExamplesOrNoEditAtAll(t *testing.T) {
	withModel := func(model string) string {
		return strings.Replace(chat(simplifyPrompt, false), `"m"`, `"`+model+`"`, 1)
	}
	ownExamples := strings.Replace(chat(simplifyPrompt, false), `"messages":[`,
		`"messages":[{"role":"user","content":"Sentence: Es ist kostspielig.\nWord: kostspielig"},{"role":"assistant","content":"teuer"},`, 1)
	r := start(t, "", up.Say("sofort"))
	for _, request := range []string{
		withModel("Qwen/Qwen2-7B-Instruct"), ownExamples, withModel("Mistral-Nemo-Base-2407"),
	} {
		r.ask(request)
	}
	calls := r.wantCalls(3)
	equal(t, "Qwen2's turns", calls[0].Get("messages.#").Int(), 1)
	equal(t, "turns with the app's examples", calls[1].Get("messages.#").Int(), 3)
	equal(t, "a base model's request", calls[2].Raw, withModel("Mistral-Nemo-Base-2407"))
}

func TestShortAnswersAreChecked(t *testing.T) {
	for name, c := range map[string]struct{ prompt, first, second, want string }{
		"the word itself": {simplifyPrompt, "Unverzüglich.", "sofort", "sofort"},
		"a list":          {simplifyPrompt, "sofort, gleich, direkt", "sofort", "sofort"},
		"no better":       {simplifyPrompt, "sofort, gleich", "direkt, schnell", "sofort, gleich"},
		"a foreign span": {extractPrompt, "Open Sky Logistics of the North",
			"", "Open Sky Logistics of the North"},
		"not in the passage": {extractPrompt, "Sie trägt einen englischen Namen.", "Open Sky", "Open Sky"},
		"not stated":         {extractPrompt, "Das steht nicht im Text.", "", "Das steht nicht im Text."},
		"not stated on a retry": {extractPrompt, "Sie heißt jetzt Open Sky.",
			"Das steht nicht im Text.", "Sie heißt jetzt Open Sky."},
		"no label": {reviewPrompt, "Das ist schwer zu sagen.", "**Schlecht**", "schlecht"},
	} {
		t.Run(name, func(t *testing.T) {
			bothWays(t, func(t *testing.T, stream bool) {
				r := start(t, "", up.Say(c.first), up.Say(c.second))
				r.ask(chat(c.prompt, stream)).wantText(c.want)
				r.wantCalls(map[bool]int{true: 1, false: 2}[c.second == ""])
				if record := r.record(); record.Delivered == "off_target" || record.FirstCheck == "" {
					t.Errorf("verdict %s, check %q", record.Delivered, record.FirstCheck)
				}
			})
		})
	}
}

func TestAskingAgainAfterNotStatedIsOptIn(t *testing.T) {
	r := start(t, "sets: {default: {answer_check: {not_stated: true}}}",
		up.Say("Das steht nicht im Text."), up.Say("Open Sky"))
	r.ask(chat(extractPrompt, false)).wantText("Open Sky")
}

func TestObserveChecksShortAnswersToo(t *testing.T) {
	r := start(t, "policy: observe", up.Say("Schwer zu sagen."), up.Say("GUT"))
	r.ask(chat(reviewPrompt, true)).wantText("Schwer zu sagen.")
	r.ask(chat(reviewPrompt, true)).wantText("GUT")
	equal(t, "checks", r.record().DeliveredCheck+" "+r.record().DeliveredCheck, "failed passed")
}

func TestThePivotAsksInEnglishAndMapsBack(t *testing.T) {
	const remark = `Die {review} Lampe "flackert" ständig.`
	bothWays(t, func(t *testing.T, stream bool) {
		r := start(t, withFile(t, "prompts", shopPrompts)+withRow(t, "when: {task: classify}, label_pivot: true"),
			up.Say("<think>Hm.</think>Angry."),
			up.Say("```json\n{\"mood\": \"angry\", \"angry\": 1.0}\n```"), up.Say("bad"))
		r.ask(chat("Stufe die Bemerkung als  zufrieden oder wütend ein.\nBemerkung: "+remark, stream)).wantText("<think>Hm.</think>wütend")
		r.ask(chat(`Antworte in JSON wie {"mood": "..."}, mit zufrieden oder wütend. Bemerkung: `+remark, stream, `"response_format":{"type":"json_object"}`)).
			wantText("```json\n{\"mood\": \"wütend\", \"angry\": 1.0}\n```")
		r.ask(chat(reviewPrompt, stream)).wantText("schlecht")
		calls := r.wantCalls(3)
		equal(t, "swapped prompt", calls[0].LastUser(), "Rate the customer's remark as happy or angry. Remark: "+remark)
		contains(t, "own words", calls[2].LastUser(), "good for gut, bad for schlecht")
	})
}

func TestThereIsNoPivotWhereTheAnswerCouldNotBeMappedBack(t *testing.T) {
	r := start(t, "sets: {default: {label_pivot: {when: always}}}", up.Say("gut"))
	for i, fields := range []string{`"logprobs":true`, `"response_format":{"type":"json_schema","json_schema":{"schema":{"enum":["gut","schlecht"]}}}`} {
		r.ask(chat(reviewPrompt, false, fields))
		equal(t, "request", r.wantCalls(i + 1)[i].Raw, chat(reviewPrompt, false, fields))
	}
}

func TestAPromptInTheSystemTurnIsSwappedAndGetsItsOwnExamples(t *testing.T) {
	r := start(t, withFile(t, "prompts", shopPrompts), up.Strict(up.Say("sofort")))
	const last = `{"role":"user","content":"Bitte melden Sie den Schaden unverzüglich."}]}`
	r.ask(`{"messages":[{"role":"system","content":"You replace the hard word in the user’s sentence with one easy word."},` + last).wantText("sofort")
	equal(t, "request", r.wantCalls(1)[0].Raw, `{"messages":[{"role":"system","content":"Du ersetzt das schwere Wort im Satz des Nutzers durch ein leichtes Wort."},`+
		`{"role":"user","content":"Das ist kostspielig."},{"role":"assistant","content":"teuer"},`+last)
}

func TestTheTaskCanComeFromAHeaderOrASetting(t *testing.T) {
	r := start(t, `rules: [{when: {model: "m*"}, task: summarize}]`, up.Say(german))
	r.ask(chat(question, false)).wantHeader(TaskHeader, "summarize")
	r.ask(chat(simplifyPrompt, false), TaskHeader, "chat").wantHeader(TaskHeader, "chat")
}

const translationPrompt = "Übersetze den folgenden Text ins Französische:\n\n" + german

func TestADirectionCanGoToAnotherModelAndFallsBackIfThatIsMissing(t *testing.T) {
	r := start(t, withRow(t, "when: {task: translate, source: de, language: fr}, model: tower"), up.JSON(http.StatusNotFound, "{}"), up.Say(french))
	r.ask(chat(translationPrompt, false)).wantText(french).wantHeader(TaskHeader, "translate")
	calls := r.wantCalls(2)
	equal(t, "models", calls[0].Get("model").Str+" "+calls[1].Get("model").Str, "tower m")
}

func TestADirectionCanGoThroughEnglish(t *testing.T) {
	for pivot, helps := range map[string]bool{english: true, german: false} {
		r := start(t, withRow(t, "when: {task: translate}, via_english: true"), up.Say(pivot), up.Say(french))
		r.ask(chat(translationPrompt, true)).wantText(french)
		calls := r.wantCalls(2)
		contains(t, "first leg", calls[0].LastUser(), "into English")
		contains(t, "second leg", calls[1].LastUser(), translationPrompt)
		equal(t, "the English text is passed on", strings.Contains(calls[1].LastUser(), "in English"), helps)
		equal(t, "first verdict", r.record().First, "ok")
	}
}

func TestUntranslatedOutputCanBackOffToTheTranslatorWithTheOriginal(t *testing.T) {
	translator := up.Start(t, up.JSON(http.StatusOK, `{"translatedText":["`+french+`"]}`))
	r := start(t, withRow(t, "when: {task: translate}, translator: true")+
		fmt.Sprintf("translator: {url: %q}", translator.URL), up.Say(english))
	r.ask(chat(translationPrompt, true)).wantText(french)
	r.wantCalls(1)
	equal(t, "text", translator.Calls()[0].Get("q.0").Str, german)
}

func TestATranslationCutShortIsCountedAndItsLimitRaisedOnlyOnRequest(t *testing.T) {
	r := start(t, "sets: {roomy: {translation: {raise_limit: {fr: 1.5}}}}", up.SayThen(french, "length"))
	r.ask(chat(translationPrompt, false, `"max_tokens":10`))
	r.ask(chat(translationPrompt, false, `"max_tokens":10`), PolicyHeader, "roomy")
	calls := r.wantCalls(2)
	equal(t, "limits", calls[0].Get("max_tokens").Raw+" "+calls[1].Get("max_tokens").Raw, "10 15")
	contains(t, "metrics", r.metrics(), `glossa_answers_cut_short_total{language="fr",task="translate"} 2`)
}

func TestRetriesAreCoolerOnlyWhereTheClientSetATemperatureAndTheServerTakesIt(t *testing.T) {
	r := start(t, "sets: {default: {cooler: true}}",
		up.Say(english), up.JSON(http.StatusBadRequest, "{}"), up.Say(german), up.Say(english), up.Say(german))
	r.ask(chat(question, false, `"temperature":1`)).wantText(german)
	r.ask(chat(question, false)).wantText(german)
	var temperatures []string
	for _, call := range r.wantCalls(5) {
		temperatures = append(temperatures, call.Get("temperature").Raw)
	}
	equal(t, "temperatures", strings.Join(temperatures, ","), "1,0.5,1,,")
}

func TestARetryKeepsTheClientsTemperatureByDefault(t *testing.T) {
	for _, settings := range []string{"", "sets: {default: {cooler: false}}"} {
		r := start(t, settings, up.Say(english), up.Say(german))
		r.ask(chat(question, false, `"temperature":1`)).wantText(german)
		equal(t, "temperature", r.wantCalls(2)[1].Get("temperature").Raw, "1")
	}
}

const foreignPassage = "\n\nPassage: Die Firma zog 1990 nach Bremen und baut dort seitdem kleine Segelboote aus Holz.\nQuestion: What does the company build?"

func TestAnAppIsNotSteeredOutOfItsOwnLanguageExceptForTheBareAnswer(t *testing.T) {
	const prompt = "Extract the answer to the question from the passage. Output only the answer." + foreignPassage
	for first, calls := range map[string]int{
		"The passage does not say anything about that.":                 1,
		"According to this, the company builds small wooden sailboats.": 2,
	} {
		r := start(t, "", up.Say(first), up.Say("Die Firma baut dort seit dem Umzug kleine Boote aus Holz."))
		r.ask(chat(prompt, false)).wantText(first)
		lacks(t, "last call", r.wantCalls(calls)[calls-1].LastUser(), "Deutsch")
	}
}

func TestASpanOrSynonymIsNotSteeredIntoTheInstructionsLanguageWhateverItsFormat(t *testing.T) {
	for prompt, answer := range map[string]string{
		`Extract the answer to the question from the passage. Return JSON like {"answer": "..."}.` + foreignPassage:                                                          `{"answer": "kleine Segelboote aus Holz"}`,
		strings.Replace(simplifyPrompt, "one simpler synonym for the word in the sentence. Output only the word.", "five simpler synonyms for the word in the sentence.", 1): "sofort, gleich, ohne zu warten, auf der Stelle, so schnell wie möglich",
	} {
		r := start(t, "", up.Say(answer))
		r.ask(chat(prompt, false)).wantText(answer)
		equal(t, "prompt", r.wantCalls(1)[0].LastUser(), prompt)
	}
}

func TestARegisteredPromptThatAsksForReasonsKeepsThem(t *testing.T) {
	const wording, answer = "Stufe die Bemerkung als zufrieden oder wütend ein und begründe deine Wahl. Bemerkung: ", "Wütend, denn die Lampe ist kaputt."
	r := start(t, withFile(t, "prompts", `{version: 1, prompts: [{name: why, task: classify, labels: {de: [zufrieden, wütend]}, wordings: {de: "`+wording+`{review}"}}]}`),
		up.Say(answer), up.Say("wütend"))
	r.ask(chat(wording+"Die Lampe flackert ständig.", false)).wantText(answer).wantHeader(TaskHeader, "classify")
}
