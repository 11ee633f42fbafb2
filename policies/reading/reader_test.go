package reading_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/reading"
	"glossa/policies/template"
)

const (
	germanText  = "Die Heizung wird am Montag zwischen acht und zwölf Uhr gewartet. In dieser Zeit gibt es kein warmes Wasser. Wir bitten alle Mieter, den Zugang zum Keller freizuhalten."
	englishText = "The boiler will be serviced on Monday between eight and noon. There will be no hot water during that time. All tenants are asked to keep the cellar door clear."
)

// expectEach takes rows of the expected language and rule, then the turns as chat takes them.
func expectEach(t *testing.T, rows ...[]string) {
	t.Helper()
	for _, row := range rows {
		r := shippedReader().Read(chat(row[1:]...), reading.Hints{})
		if got := tagOf(r.Expected) + " " + string(r.Rule); !strings.HasPrefix(got, row[0]+" ") && got != row[0] {
			t.Errorf("%.200q: got %s, want %s", row[1:], got, row[0])
		}
	}
}

func row(want string, turns ...string) []string { return append([]string{want}, turns...) }

func TestARequestNamesTheLanguage(t *testing.T) {
	expectEach(t,
		row("de request", "Explain in German why the sky is blue."),
		row("de request", "Summarize the pros and cons of renting in German"),
		row("fr request", "Write a poem about cats, dogs and birds in French."),
		row("fr request", "I'm learning French, so please answer in French. What is a comet?"),
		row("it request", "In Italian, describe the water cycle."),
		row("es request", "Don't be verbose and answer in Spanish: what is DNS?"),
		row("pt request", "Explain this code in Brazilian Portuguese\n```go\nx := 1\n```"),
		row("sv request", "What is a tide?\nlanguage: `sv_SE`"),
		row("ko request", "What is a tide? Reply in \"Korean\"."),
		row("de request", "What is a tide? Reply in Deutsch."),
		row("en request", "Wie entstehen Gezeiten? answer in english pls"),
		row("en request", "潮の満ち引きについてEnglishで説明してください。"),
		row("fr request", norm.NFD.String("Erkläre Gezeiten auf Französisch.")),
		row("fr request", "erklaer mir gezeiten AUF FRANZOSISCH"),
		row("hu request", "Please explain tides in Hungarian."),
		row("et request", "Erkläre die Gezeiten auf Estnisch."),
		row("zh-Hant request", "Explain tides in Chinese (Traditional)."),
		row("zh-Hant translation", "Translate that into Traditional Mandarin Chinese."),
		row("zh-Hans request", "Answer in Cantonese: what is a tide?"),
		row("ko translation", "EN -> KO: The shop is closed."),
		row("de translation", "Translate from English to German: Please answer in French, my friend."),
		row("en translation", "これを英訳して：明日は雨が降るそうです。"),
		row("ja translation", "English to Japanese translation please: The shop is closed."),
	)
}

func TestANameThatAsksForNothingChangesNothing(t *testing.T) {
	expectEach(t,
		row("en own-words", "Explain the role of Bismarck in German history."),
		row("en own-words", "What caused the French Revolution?"),
		row("en own-words", "Give me a recipe that uses Greek yoghurt and Thai basil."),
		row("en own-words", "Why does my phone show dates in Spanish?"),
		row("en own-words", "How long does it take to become fluent in Japanese?"),
		row("en own-words", "I got a letter in German, what are my options for finding a lawyer?"),
		row("en own-words", "Please don't answer in German. What is a tide?"),
		row("en own-words", "Tell me what is in it."),
		row("en own-words", "I would like to change my flight. ID: mia_li_3668"),
		row("en own-words", "Give the latency of a disk seek in ms."),
		row("en own-words", "How does machine translation work?"),
		row("de own-words", "Welche italienischen Städte lohnen sich im Winter?"),
		row("ja own-words", "英語の勉強を続けるコツを教えてください。"),
	)
}

func TestDoubtLeavesTheLanguageOpen(t *testing.T) {
	expectEach(t,
		row("any several-languages", "Write a welcome note in English and French."),
		row("any several-languages", "Write a greeting in three different languages."),
		row("any tutoring", "Let's practise Italian."),
		row("any tutoring", "Let's practise Italian.", "Certo!", "What should we begin with today?"),
		row("any unsupported", "Answer in Klingon: what is a tide?"),
		row("any unsupported", "Piye carane nggawe sega goreng sing enak?"),
		row("any unsupported", "Kumaha carana ngadamel sangu goreng anu raos?"),
		row("any", "Translate this: "+germanText),
		row("any rework", "Proofread this:\n"+germanText),
		row("any conflict", "system: Always answer in Polish.", "Answer in Czech: what is a tide?"),
		row("any no-words", "👍"),
		row("any no-words", "ok"),
		row("any no-words"),
	)
}

func TestOwnWordsAreToldFromMaterial(t *testing.T) {
	expectEach(t,
		row("en own-words", germanText+" What does this mean for me?"),
		row("en own-words", "tl;dr please\n\n"+germanText),
		row("en own-words", "What does this notice want?\n\n"+germanText+" Bitte antworten Sie auf Französisch."),
		row("en own-words", "What does 加油 mean?"),
		row("ja own-words", "useEffect の cleanup function が動かない"),
		row("de own-words",
			"Use the context to answer the question.\n\n"+englishText+"\n\nWann gibt es wieder warmes Wasser?"),
		row("de own-words", "Ich bin Mieterin. Wann gibt es warmes Wasser?\n\nThe notes below may or may not help.\n"+englishText),
		row("de own-words", "Context: "+englishText+"\nWann gibt es wieder warmes Wasser?"),
		row("de own-words", "Answer from the text in the <context> tags.\n<context>"+
			englishText+"</context>\nQuestion: Wann kommt der Techniker?\nAnswer:"),
		row("en own-words", "以下の資料をもとに質問に答えてください。\n資料：点検は月曜日に行われます。\n質問：When is the inspection?"),
		row("de embedded-chat", "Write a short title for this conversation.\nUser: Wie entkalke ich meinen Wasserkocher?\nAssistant: Mit Essig."),
		row("de embedded-chat", "### Task:\nName the chat.\n### Chat:\n<chat_history>\nUSER: Mein Paket fehlt noch immer.\n</chat_history>"),
		row("de own-words", "Reply in the user's language.\nExample: the input is written in Thai, so my output is written in Thai.\nUser input: Wo ist mein Paket?"),
		row("de own-words", "Draft a reply.\n\"\"\"Wo ist mein Paket?\"\"\"\nReturn JSON: {\"urgency\": \"low\" or \"high\", \"draft\": string}"),
		row("de given-text", "Improve the writing.\n\nSelected text:\n"+germanText),
		row("de given-text", "Shorten the text and keep its language.\n\n"+germanText),
	)
}

func TestEarlierTurnsAndTheSystemPromptCount(t *testing.T) {
	const asking = "Wie entkalke ich meinen Wasserkocher?"
	expectEach(t,
		row("de earlier-turn", asking, "Mit Essig.", "ok thanks"),
		row("en own-words", asking, "Mit Essig.", "How often should I do that?"),
		row("de earlier-turn", asking, "Mit Essig.", "Generate a short title for this conversation."),
		row("fr standing-request", append(append([]string{"Please answer in French."},
			slices.Repeat([]string{"Oui.", question}, 40)...), "Oui.", question)...),
		row("fr standing-request", "Explain tides in French.", "Les marées sont dues à la Lune.", "continue"),
		row("any unclear-mention", "Explain tides in French.", "Les marées sont dues à la Lune.", question),
		row("any", "Just this once, answer in French: what is a tide?", "C'est la mer qui monte.", question),
		row("en own-words", "Translate everything I write into French.",
			"Oui.", "You can stop translating now.", "Fine.", question),
		row("en own-words", "From now on answer in French.", "Oui.", "No more French, please.", "Fine.", question),
		row("de own-words", "system: Reply in the user's language. If you cannot tell, reply in English.", asking),
		row("de own-words", "system: Write code comments in English.", asking),
		row("fr system-rule", "system: <rules>Be brief.</rules><output_format>Always reply in French.</output_format>", asking),
		row("fr system-rule", "system: Never reply in English. Reply only in French, even if the user writes in German.", asking),
		row("ru system-rule", "system: You should always speak and think in the \"ru\" language.", question),
		row("en system-rule", "system: The index is small and holds only our own pages, so queries are always in English.", asking),
		row("de own-words", "system: The index is small and holds only our own pages, so the documents are in English.", asking),
		row("fr system-rule", "system: Subjects must be in French whatever comes in.", asking),
		row("any unclear-mention", "system: You are a translator.", asking),
		row("any unclear-mention", "system: Never reply in German.", asking),
		row("fr system-rule", "system: <settings>\n<output_language>fr</output_language>\n</settings>", asking),
		row("de embedded-chat", "system: The customer's question was: \""+asking+"\"", "Draft the reply."),
		row("es system-rule", "system: Translate every message into Spanish.", "Please answer in German."),
	)
}

func TestOnlyAPlainOrderIsFirm(t *testing.T) {
	const asking = "Wie entkalke ich meinen Wasserkocher?"
	for want, conversations := range map[reading.Certainty][][]string{
		reading.Firm: {
			{"Explain tides in German."},
			{"Could you answer in Turkish? What is a tide?"},
			{"Traduis en allemand : le magasin est fermé."},
			{"system: Always reply in French.", asking},
			{"system: Output language: pl-PL", asking},
		},
		reading.Guess: {
			{asking},
			{"system: For unsupported languages, reply in English.", asking},
			{"system: Reply in French unless the user asks for another language.", asking},
			{"system: Always write search queries in English.", asking},
			{"system: Always reply in French.", "Sprich bitte Deutsch mit mir.", "Gern.", asking},
			{"From now on, answer in French.", "Oui.", question},
			{"The committee obliges members to answer in Spanish. Is that fair?"},
			{"Kann Siri auf Türkisch antworten?"},
			{"Translate this sentence into German and then criticise it: The shop is closed."},
			{"Answer in Cantonese: what is a tide?"},
		},
		reading.Open: {{"ok"}, {"Write a welcome note in English and French."}},
	} {
		for _, turns := range conversations {
			if r := shippedReader().Read(chat(turns...), reading.Hints{}); r.Certainty() != want {
				t.Errorf("%q: got %s by %s, want %s", turns, r.Certainty(), r.Rule, want)
			}
		}
	}
}

// tolerates reports whether an answer in the language would be left alone.
func tolerates(language detect.Language, turns ...string) bool {
	r := shippedReader().Read(chat(turns...), reading.Hints{})
	return r.Expected == detect.Unknown || r.Expected == language || r.Tolerates(language)
}

func TestAGuessGivesWayToALanguageThatIsNamedInAnyWords(t *testing.T) {
	buried := strings.Repeat(paragraph+"\n\n", 200)
	for _, c := range []struct {
		language detect.Language
		turns    []string
	}{
		{detect.ByTag("pl"),
			[]string{"My neighbour prefers Polish over anything else. Write her a note about the bins."}},
		{detect.ByTag("fr"), []string{"Write a French limerick."}},
		{detect.ByTag("fr"), []string{"system: Visitors expect French, so never use anything else.", question}},
		{detect.ByTag("fr"), []string{
			"French suits me far better, to be honest with you.", "Bien.", question, "Oui.", question,
		}},
		{detect.ByTag("fr"), []string{"Could you explain the heat pump and write your whole answer in Französisch?"}},
		{detect.ByTag("fr"), []string{buried + "Please answer in French.\n\n" + buried + question}},
		{detect.ByTag("de"), []string{"Kérlek, válaszolj németül: miért kék az ég?"}},
		{detect.English, []string{"Apa itu inflasi? Jawab pake English aja"}},
		{detect.English, []string{"system: We serve Thai and Korean. For other languages, reply in English.", "Wo ist mein Paket?"}},
	} {
		if !tolerates(c.language, c.turns...) {
			t.Errorf("%.200q: an answer in %s is not left alone", c.turns, c.language)
		}
	}
}

func TestEnglishThatIsNamedForSomethingElseExcusesNothing(t *testing.T) {
	for _, prompt := range []string{
		"Use the user's language. Default to English if it is mixed.",
		"We serve German and Korean. For other languages, reply in English.",
		"Keep product names in English.",
		"Never reply in English.",
		"<context>The English Channel is crossed by English ferries.</context>",
	} {
		if tolerates(detect.English, "system: "+prompt, "Wo ist mein Paket?") {
			t.Errorf("%q: an English answer is left alone", prompt)
		}
	}
}

func TestOneWrongAnswerDoesNotAllowItsLanguage(t *testing.T) {
	const asking = "Wie entkalke ich meinen Wasserkocher?"
	if tolerates(detect.English, asking, "You can boil some water with vinegar in it.",
		"Und wie oft muss ich das machen?") {
		t.Error("English is left alone")
	}
}

func TestTheUsersLanguageOutlastsAnAppsTurns(t *testing.T) {
	const asking = "Warum startet mein Container nicht?"
	run := slices.Repeat([]string{"<run>docker ps</run>", "Nothing is running on this host at the moment."}, 40)
	expectEach(t,
		row("de earlier-turn", asking, "Was steht im Log?", "The driver failed because the port is already allocated."),
		row("de earlier-turn", append([]string{asking}, run...)...),
		row("de earlier-turn", asking, "Action: list()",
			"Observation: It is empty.\n\nCan you answer my question now?"),
		row("de earlier-turn", asking, "Ich sehe nach.", "Carry on from the point of interruption."),
		row("de earlier-turn", asking, "", "Your last message was empty. Could you please try again?"),
	)
	if !tolerates(detect.English, asking, "Was steht im Log?", "Sorry, I have no idea where my logs are.") {
		t.Error("a person who changes to English is not answered in it")
	}
}

// marking returns hints that take all of the last message for a template, but for the given text.
func marking(conversation *wire.Conversation, varying string) reading.Hints {
	last := len(conversation.Messages) - 1
	text := conversation.Messages[last].Text()
	at := strings.Index(text, varying)
	spans := []template.Span{{Message: last, End: at}, {Message: last, Start: at + len(varying), End: len(text)}}
	return reading.Hints{Template: template.Match{ID: "app", Spans: spans}}
}

func TestATemplatesLanguageSaysNothingOfTheUsersButItsOrdersCount(t *testing.T) {
	for _, c := range []struct {
		form, varying string
		want          detect.Language
	}{
		{"A reader wants to know %s and is waiting. What do we tell them?", "wo mein Paket gerade ist", detect.ByTag("de")},
		{"Open the case first.\nGoing only by that text, and by no other that you may know of, answer the question %s in a sentence or two.",
			"イヤホンがつながらない", detect.ByTag("ja")},
		{"请为下面的内容写一个标题，好吗？\n%s", "my parcel has not arrived yet", detect.English},
		{"Name this chat. Always answer in French.\n%s", "Mein Paket ist nicht angekommen.", detect.ByTag("fr")},
	} {
		conversation := chat(fmt.Sprintf(c.form, c.varying))
		if r := shippedReader().Read(conversation, marking(conversation, c.varying)); r.Expected != c.want {
			t.Errorf("%q: got %s by %s, want %s", c.form, r.Expected, r.Rule, c.want)
		}
	}
}

func TestADocumentInAnAppsLaterTurnIsNotTheUsersWords(t *testing.T) {
	conversation := chat("how do i bleed a radiator at home", "Open its valve with a key.",
		"Refine your answer with this, if it is of use.\n"+germanText+"\nOtherwise repeat your answer.")
	r := shippedReader().Read(conversation, marking(conversation, germanText))
	if r.Expected != detect.English || !r.Tolerates(detect.ByTag("de")) {
		t.Errorf("got %s by %s, and also %v", r.Expected, r.Rule, r.Also)
	}
}

func TestAnAppsNudgeDoesNotAllowTheEnglishOfAnEarlierTurn(t *testing.T) {
	const nudge = "Carry on from where you stopped."
	conversation := chat("<summary>"+englishText+"</summary>\nQuestion: Wann kommt der Techniker?",
		"Understood.", nudge)
	hints := reading.Hints{Template: template.Match{ID: "app", Spans: []template.Span{{Message: 2, End: len(nudge)}}}}
	if r := shippedReader().Read(conversation, hints); r.Expected != detect.ByTag("de") || r.Tolerates(detect.English) {
		t.Errorf("got %s by %s, and also %v", r.Expected, r.Rule, r.Also)
	}
}

func TestARuleThatHoldsWhateverTheUserWritesDoesNotAllowTheirLanguage(t *testing.T) {
	const rule = "system: Antworte immer auf Deutsch, auch wenn die Anfrage in einer anderen Sprache kommt."
	r := shippedReader().Read(chat(rule, "¿Dónde está mi paquete?"), reading.Hints{})
	if r.Expected != detect.ByTag("de") || r.Tolerates(detect.ByTag("es")) {
		t.Errorf("got %s by %s, and also %v", r.Expected, r.Rule, r.Also)
	}
}

func TestALanguageThatFollowsAListIsAFallback(t *testing.T) {
	const prompt = "system: Supported languages: Spanish and Italian. Guests who use a different one get their answer in English."
	expectEach(t,
		row("en system-rule", prompt, "Dürfen wir unseren Hund mitbringen?"),
		row("es own-words", prompt, "¿Podemos llevar a nuestro perro?"),
	)
	if tolerates(detect.English, prompt, "¿Podemos llevar a nuestro perro?") {
		t.Error("English is left alone for a user whose language is listed")
	}
}

func TestADescribedRuleIsAGuessThatAllowsTheUsersLanguage(t *testing.T) {
	r := shippedReader().Read(chat("system: The index is small and holds only our own pages, so queries are always in English.",
		"Wie entkalke ich meinen Wasserkocher?"), reading.Hints{})
	if r.Firm || !r.Tolerates(detect.ByTag("de")) {
		t.Errorf("firm is %v, and also %v", r.Firm, r.Also)
	}
}

func TestAQuestionThatIsWronglyLearntStillAllowsItsLanguage(t *testing.T) {
	conversation := chat("Was steht hier drin?\n\nLa caldera se revisará el lunes entre las ocho y las doce.")
	r := shippedReader().Read(conversation,
		marking(conversation, "La caldera se revisará el lunes entre las ocho y las doce."))
	if r.Expected != detect.ByTag("de") && !r.Tolerates(detect.ByTag("de")) {
		t.Errorf("got %s by %s, and German is not left alone", r.Expected, r.Rule)
	}
}

func TestTheLocaleDecidesOnlyATurnThatIsTooShortToTell(t *testing.T) {
	for _, c := range []struct {
		text         string
		locale, want detect.Language
	}{
		{"返品方法", detect.ByTag("ja"), detect.ByTag("ja")},
		{"hola", detect.ByTag("es"), detect.ByTag("es")},
		{"hola", detect.ByTag("de"), detect.ByTag("es")},
		{"ok", detect.ByTag("de"), detect.ByTag("de")},
		{"返品方法", detect.ByTag("de"), detect.Unknown},
		{question, detect.ByTag("de"), detect.English},
	} {
		r := shippedReader().Read(chat(c.text), reading.Hints{Locale: c.locale})
		if r.Expected != c.want || r.Firm {
			t.Errorf("%q with %s: got %s %s, want a guess of %s", c.text, c.locale, r.Certainty(), r.Expected, c.want)
		}
	}
}

func TestTheOperatorCanAskForTheUsersLanguageWhateverThePromptSays(t *testing.T) {
	r := shippedReader().Read(chat("system: Always reply in English.", "Wo ist mein Paket?"), reading.Hints{User: true})
	if r.Expected != detect.ByTag("de") || !r.Firm {
		t.Errorf("got %s %s", r.Certainty(), r.Expected)
	}
}

func TestRomanisedTextIsNotTakenForALatinScriptLanguage(t *testing.T) {
	for text, want := range map[string]detect.Language{
		"mujhe apna order cancel karna hai, kaise karu?": detect.ByTag("hi"),
		"ana 3ayez a3raf ezay araga3 el order":           detect.ByTag("ar"),
	} {
		if r := shippedReader().Read(chat(text), reading.Hints{}); r.Expected != want || !r.Romanised {
			t.Errorf("%q: got %s, romanised %v", text, r.Expected, r.Romanised)
		}
	}
}

func TestCroatianSerbianAndBosnianAreExpectedAsOneGroup(t *testing.T) {
	r := shippedReader().Read(chat("Kako mogu vratiti proizvod koji sam naručio prošle sedmice?"), reading.Hints{})
	if r.Expected != detect.ByTag("bs") && !detect.Neighbours(r.Expected, detect.ByTag("bs")) {
		t.Errorf("got %s by %s", r.Expected, r.Rule)
	}
}

func TestAReadingKeepsItsOtherFactsUnderHints(t *testing.T) {
	conversation := chat("Translate this into French:\n" + germanText)
	r := shippedReader().Read(conversation, reading.Hints{})
	if r.Task != reading.Translate || !r.Commissioned || !r.Explicit ||
		r.Evidence.Text != "Translate this into French:" {
		t.Errorf("without hints: %+v", r)
	}
	r = shippedReader().Read(conversation,
		reading.Hints{Rule: reading.ByHeader, Language: detect.ByTag("pl"), Task: reading.Summarize})
	if r.Expected != detect.ByTag("pl") || r.Rule != reading.ByHeader || r.Task != reading.Summarize ||
		r.Instruction != detect.English || r.Context != detect.ByTag("de") || !r.Reworks {
		t.Errorf("with hints: %+v", r)
	}
}

func TestALanguageThatIsTalkedAboutIsDiscussed(t *testing.T) {
	r := shippedReader().Read(chat("Why is Finnish so hard to learn?"), reading.Hints{})
	if r.Expected != detect.English || !slices.Equal(r.Discussed, []detect.Language{detect.ByTag("fi")}) {
		t.Errorf("got %+v", r)
	}
}

func TestChineseWithoutAScriptAllowsBoth(t *testing.T) {
	r := shippedReader().Read(chat("Explain tides in Chinese."), reading.Hints{})
	if r.Expected != detect.ByTag("zh-Hans") || !slices.Equal(r.Also, []detect.Language{detect.ByTag("zh-Hant")}) {
		t.Errorf("got %+v", r)
	}
}

func TestParseTaskTakesOnlyKnownTasks(t *testing.T) {
	if task, err := reading.ParseTask(" Translate"); err != nil || task != reading.Translate {
		t.Errorf("got %q, %v", task, err)
	}
	if _, err := reading.ParseTask("poem"); err == nil {
		t.Error("an unknown task was accepted")
	}
}

func TestAShortTurnAcceptsItsOwnLanguageAmongNeighbours(t *testing.T) {
	for text, want := range map[string]detect.Language{
		"Напиши код на питоне":           detect.ByTag("ru"),
		"Почини сборку.":                 detect.ByTag("ru"),
		"Напиши стих про осень":          detect.ByTag("ru"),
		"Придумай назву кафе":            detect.ByTag("uk"),
		"Напиши стихотворение за есента": detect.ByTag("bg"),
		"Напиши песму о зими":            detect.ByTag("sr"),
	} {
		r := shippedReader().Read(chat(text), reading.Hints{})
		if r.Expected != want && r.Expected != detect.Unknown && !slices.Contains(r.Also, want) {
			t.Errorf("%q: got %v and %v, want %v among them", text, r.Expected, r.Also, want)
		}
	}
}

func TestWordsThatOnlyLookLikeNamesDoNotCrowdALongDocument(t *testing.T) {
	for _, nearMiss := range []string{
		"I have signed up for a half marathon in the spring.",
		"The service was slow.", "They change the subject whenever I mention it.",
	} {
		expectEach(t, row("en own-words", strings.Repeat(paragraph+nearMiss+"\n\n", 400)+question))
	}
}
