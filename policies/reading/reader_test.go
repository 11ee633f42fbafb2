package reading_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"glossa/internal/detect"
	"glossa/policies/reading"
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
		row("nl request", filled(paragraph, 20<<10)+"Answer in Dutch. "+filled(paragraph, 20<<10)),
		row("nl request", filled(paragraph+"\n", 80<<10)+"Answer in Dutch.\n"+filled(paragraph+"\n", 80<<10)),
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
		row("en own-words", "Is Dutch closer to English or to German?"),
		row("en own-words", "Please don't answer in German. What is a tide?"),
		row("en own-words", "Tell me what is in it."),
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
		row("any", "What is \"squirrel\" in German?"),
		row("any unsupported", "Answer in Cantonese: what is a tide?"),
		row("any unclear-mention", "Kérlek, válaszolj németül: miért kék az ég?"),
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
		row("de own-words", "Use the context to answer the question.\n\n"+englishText+"\n\nWann gibt es wieder warmes Wasser?"),
		row("de own-words", "Context: "+englishText+"\nWann gibt es wieder warmes Wasser?"),
		row("de own-words", "Answer from the text in the <context> tags.\n<context>"+englishText+"</context>\nQuestion: Wann kommt der Techniker?\nAnswer:"),
		row("en own-words", "以下の資料をもとに質問に答えてください。\n資料：点検は月曜日に行われます。\n質問：When is the inspection?"),
		row("de own-words", "Fasse dieses Gespräch zusammen:\nCustomer: Where is my order? It has been a week.\nAgent: It will be there on Monday."),
		row("de embedded-chat", "Write a short title for this conversation.\nUser: Wie entkalke ich meinen Wasserkocher?\nAssistant: Mit Essig."),
		row("de given-text", "Fix the grammar and output only the corrected text: Ich habe gestern in die Stadt gegangen und ein Buch gekauft."),
	)
}

func TestEarlierTurnsAndTheSystemPromptCount(t *testing.T) {
	const asking = "Wie entkalke ich meinen Wasserkocher?"
	expectEach(t,
		row("de earlier-turn", asking, "Mit Essig.", "ok thanks"),
		row("en own-words", asking, "Mit Essig.", "How often should I do that?"),
		row("de earlier-turn", asking, "Mit Essig.", "Generate a short title for this conversation."),
		row("fr standing-request", append(append([]string{"Please answer in French."}, slices.Repeat([]string{"Oui.", question}, 40)...), "Oui.", question)...),
		row("fr standing-request", "Explain tides in French.", "Les marées sont dues à la Lune.", "continue"),
		row("any unclear-mention", "Explain tides in French.", "Les marées sont dues à la Lune.", question),
		row("en own-words", "Just this once, answer in French: what is a tide?", "C'est la mer qui monte.", question),
		row("en own-words", "Translate everything I write into French.", "Oui.", "You can stop translating now.", "Fine.", question),
		row("en own-words", "From now on answer in French.", "Oui.", "No more French, please.", "Fine.", question),
		row("de own-words", "system: Reply in the user's language. If you cannot tell, reply in English.", asking),
		row("de own-words", "system: We offer support in English and French. Be polite.", asking),
		row("de own-words", "system: Write code comments in English.", asking),
		row("fr system-rule", "system: <rules>Be brief.</rules><output_format>Always reply in French.</output_format>", asking),
		row("fr system-rule", "system: Never reply in English. Reply only in French, even if the user writes in German.", asking),
		row("ru system-rule", "system: You should always speak and think in the \"ru\" language.", question),
		row("any unclear-mention", "system: You are a translator.", asking),
		row("any unclear-mention", "system: Never reply in German.", asking),
		row("fr system-rule", "system: <settings>\n<output_language>fr</output_language>\n</settings>", asking),
		row("de earlier-turn", "Was bedeutet dieser Brief?", "Zeig ihn mir.", "We have moved. Can you please update our address?"),
		row("es system-rule", "system: Translate every message into Spanish.", "Please answer in German."),
	)
}

func TestANameIsATopicOrARequestOnlyOnEvidence(t *testing.T) {
	expectEach(t,
		row("any unclear-mention", "Zorble me two lines in Turkish about tides."),
		row("tr request", "Could you zorble me two lines in Turkish?"),
		row("tr request", "Zorble this in Turkish: the lift is out of order until Monday."),
		row("any unclear-mention", "My neighbour prefers Polish over anything else. Write her a note about the bins."),
		row("en own-words", "My neighbour prefers Polish over anything else. Where do I find a course?"),
		row("any unclear-mention", "The committee obliges members to answer in Spanish. Is that fair?"),
		row("any unclear-mention", "Write a French limerick."),
		row("any rework", "Zorble this a bit:\n"+germanText),
		row("it system-rule", "system: The only permitted language is Italian.", question),
		row("pl system-rule", "system: Nie używaj innych języków niż polski.", question),
		row("any unclear-mention", "system: Visitors expect French, so never use anything else.", question),
		row("en own-words", "system: You always recommend French wines.", question),
	)
}

func TestEarlierAnswersShowWhatStands(t *testing.T) {
	const french, english = "Il faut comparer le prix et la consommation des deux appareils.", "You should compare the price and the running costs of both."
	expectEach(t,
		row("fr standing-request", "French suits me far better, to be honest with you.", french, question, french, question),
		row("any unexplained-answers", question, french, question, french, question),
		row("en own-words", question, french, question),
		row("any unclear-mention", "From now on answer in French.", french, "Zorble that idea.", english, question),
		row("fr standing-request", "From now on answer in French.", english, question),
	)
	if r := shippedReader().Read(chat(question, french, question), reading.Hints{}); !slices.Contains(r.Also, detect.French) {
		t.Errorf("an answer that the user accepted is not allowed: %+v", r)
	}
}

func TestAChangeToEnglishNeedsAPersonBehindIt(t *testing.T) {
	const asking = "Warum startet mein Container nicht?"
	expectEach(t,
		row("de earlier-turn", asking, "Was steht im Log?", "The driver failed because the port is already allocated."),
		row("de earlier-turn", asking, "<run>docker ps</run>", "Nothing is running on this host at the moment."),
		row("any mixed-languages", asking, "Ich sehe nach.", "Carry on from the point of interruption."),
		row("en own-words", asking, "Was steht im Log?", "Sorry, I have no idea where my logs are."),
	)
}

func TestAReadingKeepsItsOtherFactsUnderHints(t *testing.T) {
	conversation := chat("Translate this into French:\n" + germanText)
	r := shippedReader().Read(conversation, reading.Hints{})
	if r.Task != reading.Translate || !r.Commissioned || !r.Explicit || r.Evidence.Text != "Translate this into French:" {
		t.Errorf("without hints: %+v", r)
	}
	r = shippedReader().Read(conversation, reading.Hints{Rule: reading.ByHeader, Language: detect.Polish, Task: reading.Summarize})
	if r.Expected != detect.Polish || r.Rule != reading.ByHeader || r.Task != reading.Summarize ||
		r.Instruction != detect.English || r.Context != detect.German || !r.Reworks {
		t.Errorf("with hints: %+v", r)
	}
}

func TestALanguageThatIsTalkedAboutIsDiscussed(t *testing.T) {
	r := shippedReader().Read(chat("Why is Finnish so hard to learn?"), reading.Hints{})
	if r.Expected != detect.English || !slices.Equal(r.Discussed, []detect.Language{detect.Finnish}) {
		t.Errorf("got %+v", r)
	}
}

func TestChineseWithoutAScriptAllowsBoth(t *testing.T) {
	r := shippedReader().Read(chat("Explain tides in Chinese."), reading.Hints{})
	if r.Expected != detect.ChineseSimplified || !slices.Equal(r.Also, []detect.Language{detect.ChineseTraditional}) {
		t.Errorf("got %+v", r)
	}
}

func TestParseTaskTakesOnlyKnownTasks(t *testing.T) {
	if task, ok := reading.ParseTask(" Translate"); !ok || task != reading.Translate {
		t.Errorf("got %q, %v", task, ok)
	}
	if _, ok := reading.ParseTask("poem"); ok {
		t.Error("an unknown task was accepted")
	}
}

func TestAShortTurnAcceptsItsOwnLanguageAmongNeighbours(t *testing.T) {
	for text, want := range map[string]detect.Language{
		"Напиши код на питоне":           detect.Russian,
		"Почини сборку.":                 detect.Russian,
		"Напиши стих про осень":          detect.Russian,
		"Придумай назву кафе":            detect.Ukrainian,
		"Напиши стихотворение за есента": detect.Bulgarian,
		"Напиши песму о зими":            detect.Serbian,
	} {
		if r := shippedReader().Read(chat(text), reading.Hints{}); r.Expected != want && r.Expected != detect.Unknown && !slices.Contains(r.Also, want) {
			t.Errorf("%q: got %v and %v, want %v among them", text, r.Expected, r.Also, want)
		}
	}
}

func TestANameFromAnotherLanguageInARequestLeavesTheLanguageOpen(t *testing.T) {
	expectEach(t, row("any unclear-mention", "Could you please explain how the heat pump works and write your whole answer in Französisch?"))
}

func TestWordsThatOnlyLookLikeNamesDoNotCrowdALongDocument(t *testing.T) {
	for _, nearMiss := range []string{"I have signed up for a half marathon in the spring.", "The service was slow.", "They change the subject whenever I mention it."} {
		expectEach(t, row("en own-words", strings.Repeat(paragraph+nearMiss+"\n\n", 400)+question))
	}
	buried := strings.Repeat(paragraph+"\n\n", 200)
	expectEach(t, row("fr request", buried+paragraph+"Please answer in French.\n\n"+buried+question))
}
