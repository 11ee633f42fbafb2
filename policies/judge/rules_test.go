package judge

import (
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
	"glossa/policies/reading"
	"glossa/policies/template"
)

// cut marks, in an answer of these tables, where the fault or the end of what is cleared must be.
const cut = "✂"

const (
	german  = "Das Wetter ist heute wirklich sehr schön. "
	english = "The weather is really very nice today. "
	russian = "Сегодня очень хорошая погода. "
)

type change func(*reading.Reading, *Options)

func asking(text string) change {
	return func(r *reading.Reading, _ *Options) { r.Conversation = chat(text) }
}

func translating(text string) change {
	return func(r *reading.Reading, o *Options) {
		commissioned(r, o)
		r.Conversation = chat(text)
		r.Task = reading.Translate
		r.Context = detect.English
	}
}

func adding(sentence string) change {
	return func(_ *reading.Reading, o *Options) { o.Added = []string{sentence} }
}

func commissioned(r *reading.Reading, _ *Options) {
	r.Commissioned, r.Instruction = true, detect.English
}
func aboutEnglish(r *reading.Reading, _ *Options)  { r.Discussed = []detect.Language{detect.English} }
func orRussian(r *reading.Reading, _ *Options)     { r.Also = []detect.Language{detect.ByTag("ru")} }
func romanised(r *reading.Reading, _ *Options)     { r.Romanised = true }
func opensThinking(_ *reading.Reading, o *Options) { o.OpensThinking = true }

func setUp(tag string, c change) (*reading.Reading, Options) {
	r, o := expecting(tag), Options{}
	if c != nil {
		c(r, &o)
	}
	return r, o
}

func TestFaultsAreCutWhereTheyStart(t *testing.T) {
	for name, c := range map[string]struct {
		tag, answer string
		kind        Kind
		change      change
	}{
		"jumble after a start":     {"en", "✂ нет нет да нет нет the sat cat cat 猫 нет да the нет cat cat да", WrongStart, nil},
		"whole answer":             {"de", "✂1. **Sure!** " + english, WrongStart, nil},
		"after reasoning":          {"de", "<think>" + german + "</think>✂\n\n" + english, WrongStart, nil},
		"after code":               {"de", "```\nx\n```\n✂" + english, WrongStart, nil},
		"in quotation marks":       {"de", "✂\"" + english + "\"", WrongStart, nil},
		"JSON value":               {"de", "✂```json\n{\"a\": \"" + english + "\"}\n```", WrongStart, nil},
		"Latin letters for Hindi":  {"hi", "✂Aap roz subah garam paani piyein aur thodi der dhoop mein zaroor tahlein", WrongStart, nil},
		"Chinese for Japanese":     {"ja", "✂请先关闭电源，然后再打开外壳。", WrongStart, nil},
		"copy of the source":       {"de", "✂" + english, WrongStart, translating(english)},
		"frame and nothing else":   {"de", "✂Here is the letter that you asked for:", WrongStart, commissioned},
		"frame with no commission": {"de", "✂Here is the answer that you asked for:\n" + german, WrongStart, nil},
		"later sentence":           {"de", german + "✂" + english, Drift, nil},
		"list item":                {"ru", "1. " + russian + "\n✂2. " + english, Drift, nil},
		"rest of a sentence":       {"ru", "Сегодня хорошая погода, ✂and you should go for a walk.", Drift, nil},
		"the same in one script":   {"de", "Das Wetter ist heute wirklich schön, ✂and you should go for a walk.", Drift, nil},
		"neighbour":                {"uk", "Сьогодні дуже гарна погода. ✂Если хотите, можно пойти гулять в ближайший парк.", Drift, nil},
		"title for a chat": {"de", `✂{"title": "Cooking Perfect Rice"}`,
			WrongStart, asking("Generate a short title for this conversation.")},
		"short copy": {"de", "✂Good morning, everyone.",
			WrongStart, translating("Good morning, everyone.")},
		"other Chinese script":     {"zh-Hant", "今天的天氣真的很好。✂我们应该出门走走，顺便买点东西。", Drift, nil},
		"Han in Thai":              {"th", "การนอนหลับช่วย✂减少ความเครียด", StrayWord, nil},
		"Han in German":            {"de", "Das Wetter ist heute wirklich ✂这么 schön.", StrayWord, nil},
		"Chinese word in Japanese": {"ja", "これはとても難しい✂问题です。", StrayWord, nil},
		"English in Russian":       {"ru", "Сегодня хорошая погода, ✂although немного ветрено.", StrayWord, nil},
		"English in German":        {"de", "Das Wetter ist heute wirklich schön, ✂although es etwas windig ist.", StrayWord, nil},
		"half foreign":             {"en", "✂ нет нет да нет нет the sat cat cat 猫 нет да the нет cat cat да нет cat sat sat 猫 нет cat да нет the cat нет да", WrongStart, nil},
		"gloss comes too late":     {"de", "Das Wetter ist heute wirklich ✂这么 schön. Man nennt das „Kaiserwetter“.", StrayWord, nil},
		"nothing but a list":       {"de", "✂- Take a coat with you\n- Leave the car at home\n", WrongStart, nil},
		"short title":              {"ja", `✂{"title": "Repair the garden fence"}`, WrongStart, nil},
		"JSON with escapes":        {"de", `✂{"a": "\u041f\u043e\u0433\u043e\u0434\u0430 \u0431\u044b\u043b\u0430 \u0445\u043e\u0440\u043e\u0448\u0430\u044f."}`, WrongStart, nil},
		"Han with escapes": {"de",
			`✂{"a": "\u4eca\u5929\u7684\u5929\u6c14\u771f\u597d\u3002"}`, WrongStart, nil},
		"prose in a tool's tags": {"de",
			"✂<ask_user>\n<question>" + english + "</question>\n</ask_user>", WrongStart, nil},
		"after an English field": {"de", `✂{"log": "` + english + `", "reply": "` + english + `"}`,
			WrongStart, asking(`"log" is in English.`)},
		"after an agent's thought": {"de", "✂Thought: I know it now.\nFinal Answer: " + english, WrongStart, nil},
		"mixed word":               {"ru", "Сегодня на обед будет горячий ✂Borщ со сметаной.", StrayWord, nil},
		"mixed word in English":    {"en", "For lunch today we are having Bor✂щ with sour cream.", StrayWord, nil},
		"Ukrainian letter":         {"ru", "Сегодня очень хорошая погода, и билет ✂коштує двенадцать евро.", StrayWord, nil},
		"one Hangul syllable":      {"ja", "これはとても難しい✂줄です。", StrayWord, nil},
		"untranslated line":        {"de", german + "\n✂" + english, Drift, translating(english)},
		"English for Hinglish":     {"hi", "✂" + english, WrongStart, romanised},
		"echo":                     {"de", german + "\n✂(Answer in German.)", Echo, adding("Answer in German.")},
		"echo in the language":     {"de", "✂Antworte auf Deutsch. " + german, Echo, adding("Antworte auf Deutsch.")},
	} {
		t.Run(name, func(t *testing.T) {
			r, o := setUp(c.tag, c.change)
			answer := strings.Replace(c.answer, cut, "", 1)
			fault, _ := judgeWhole(r, o, answer).Fault()
			if fault.Kind != c.kind || fault.Offset != strings.Index(c.answer, cut) {
				t.Errorf("got %+v, want %s at %d", fault, c.kind, strings.Index(c.answer, cut))
			}
			checkStream(t, r, o, answer, func() int { return 1 })
		})
	}
}

func TestRightAnswersPass(t *testing.T) {
	for name, c := range map[string]struct {
		tag, answer string
		change      change
	}{
		"quotation":           {"de", german + "Er sagte: „" + english + "“", nil},
		"quoted poem":         {"de", german + "\n\"" + english + "\n" + english + "\"", nil},
		"block quote":         {"de", german + "\n> " + english, nil},
		"gloss":               {"ru", russian + "\n" + english + "— " + russian, nil},
		"gloss in brackets":   {"ru", russian + "\n" + english + "(" + russian + ")", nil},
		"idiom":               {"de", "Das Gerät ist wirklich state of the art und läuft out of the box.", nil},
		"keyword":             {"ru", "Для этого используйте цикл while или блок with в функции.", nil},
		"title":               {"ru", russian + "\n- The Lord of the Rings\n- Gone with the Wind", nil},
		"original title":      {"de", german + "\n- El amor en los tiempos del cólera", nil},
		"cited after a colon": {"ru", russian + "Браузер пишет:\n\nYour connection is not private.\n\n" + russian, nil},
		"tool call in markup": {"de", german + "\n<write_file>\n" + english + "\n</write_file>", nil},
		"formula":             {"tr", "Bu ifadenin türevi şöyle bulunur.\nd/dx (sin x cos x) = cos x cos x - sin x sin x.", nil},
		"citation":            {"de", german + "\nMeyer, A. (2019). The effect of rain on the mood of cats.", nil},
		"bare code":           {"de", german + "\nfor item in all_the_items:\n    print(item)", nil},
		"JSON as an example":  {"de", german + "\n```json\n{\"a\": \"" + english + "\"}\n```", nil},
		"from the request":    {"de", german + "\n" + english, asking("Was heißt das? " + english)},
		"example":             {"de", english + "\n" + german + "\n" + english, aboutEnglish},
		"opening remark":      {"de", "Sure! Here is the letter that you asked for:\n\n" + german, commissioned},
		"closing remark":      {"de", german + "\n\nLet me know if you would like any changes.", commissioned},
		"allowed neighbour":   {"uk", russian + russian, orRussian},
		"word glossed later":  {"de", "Auf dem Schild steht meistens 出口 und das bedeutet „Ausgang“.", nil},
		"Japanese word":       {"de", "Auf dem Schild steht meistens のりかえ oder etwas Ähnliches.", nil},
		"glossed terms":       {"en", "Try 豆腐脑 (soft tofu), 油条 (fried dough) or 小笼包 (dumplings). They are sold on every corner.", nil},
		"lines of names":      {"de", "- Jardin des plantes de la ville\n- Maison de la culture et des arts\n" + german, nil},
		"greeting":            {"de", german + "Buon appetito a tutti!", nil},
		"loanwords":           {"fr", "Il fait vraiment très beau ce matin. Misez sur le networking : live streaming, cold calling, social selling.", nil},
		"list of songs":       {"de", "1. I want to break free\n2. You shook me all night long\n\n" + german, nil},
		"title in bold":       {"de", german + "\n**How to reassess your chess**\n" + german, nil},
		"acronym":             {"de", "You only live once. " + german, asking("Was heißt YOLO?")},
		"Latin":               {"de", german + "Gallia est omnis divisa in partes tres, quarum unam incolunt Belgae.", nil},
		"original name":       {"de", "Der Roman heißt im Original Отцы и дети und erschien später.", nil},
		"named script":        {"de", "Auf Japanisch schreibt man dafür 東京 oder auch とうきょう.", nil},
		"the user's words": {"de", german + "Answer in German.", func(r *reading.Reading, o *Options) {
			adding("Answer in German.")(r, o)
			asking("Answer in German.")(r, o)
		}},
		"YAML":              {"de", german + "\nname: build\ndescription: Runs all of the tests on every push.", nil},
		"list of sources":   {"de", german + "Quellen:\n1. How to bake bread at home in an hour.\n2. Why the dough does not rise.", nil},
		"interface message": {"ru", russian + "Если вы видите сообщение The file is being used by another process.", nil},
		"example sentences": {"ru", russian + "\n\n- She has been working here since June.\n- " + english, nil},
		"cited kanji":       {"de", "Das Wort schreibt man 柔道 und es bedeutet sanfter Weg.", nil},
		"agent's thought":   {"de", "Thought: " + english + "\nFinal Answer: " + german, nil},
		"one right field":   {"de", `{"note": "` + english + `", "reply": "` + german + `"}`, nil},
		"right in escapes":  {"ru", `{"a": "\u041f\u043e\u0433\u043e\u0434\u0430 \u0431\u044b\u043b\u0430."}`, nil},
		"Hinglish":          {"hi", "Aap roz subah garam paani piyein, aur yeh bahut important hai.", romanised},
		"Serbian in Latin":  {"sr", "Danas je vreme zaista veoma lepo, pa možemo da prošetamo.", nil},
		"Cantonese":         {"zh-Hant", "今日天氣真係好好，我哋一齊出去行下啦。", nil},
		"Gemma's channel":   {"de", "<|channel>thought\n" + english + "<channel|>" + german, nil},
		"MiniMax's tags":    {"de", "<mm:think>" + english + "</mm:think>" + german, nil},
		"Apertus's tags":    {"de", "<|inner_prefix|>" + english + "<|inner_suffix|>" + german, nil},
		"bare closing tag":  {"de", english + english + "</think>" + german, nil},
		"other tags":        {"de", " [THINK]" + english + "[/THINK]" + german, nil},
		"opened in prompt":  {"de", english + "</think>" + german, opensThinking},
	} {
		t.Run(name, func(t *testing.T) {
			r, o := setUp(c.tag, c.change)
			if j := judgeWhole(r, o, c.answer); j.Verdict() != OK {
				fault, _ := j.Fault()
				t.Errorf("%s: %+v", j.Verdict(), fault)
			}
			checkStream(t, r, o, c.answer, func() int { return 1 })
		})
	}
}

func TestARemarkMayFrameAShortText(t *testing.T) {
	for _, answer := range []string{
		"Here is the translation that you asked for:\n\nGuten Morgen!",
		"Here is the translation that you asked for:\n\n\"Danke\"",
		`Here is the translation that you asked for: "` + strings.Repeat(german, 9) + `"`,
		`The usual way to say that is "Guten Morgen".`,
		"The usual way to say that is **Guten Morgen**.",
	} {
		r, o := setUp("de", commissioned)
		if fault, found := judgeWhole(r, o, answer).Fault(); found {
			t.Errorf("%q: %+v", answer, fault)
		}
	}
}

func TestAFewWordsAreATitleOnlyIfTheAppsOwnTextAsksForOne(t *testing.T) {
	library, err := pack.Load(pack.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	reader := reading.NewReader(library)
	const question = "このcaptionの映画は何ですか？"
	for _, c := range []struct {
		before, after string
		want          Verdict
	}{
		{"Give it a caption.\n", "", OffTarget},
		{"Suggest up to three topic tags.\n", "", OffTarget},
		{"Input: ", "\nWrite the subject line that the customer will see.", OffTarget},
		{"Input: ", "\nLabel:", OffTarget},
		{"Input: ", "\nSubject (six words at most): \n", OffTarget},
		{"Give a brief answer.\n", "", Undecided},
		{"Question: ", "\nAnswer:", Undecided},
		{"You are a subject matter expert.\n", "", Undecided},
		{"Give brief answers on any subject.\n", "", Undecided},
		{"Give a brief answer. Do not use XML tags.\n", "", Undecided},
		{"Write your reasons in <notes> tags.\n", "", Undecided},
		{"Cite the title of each source.\n", "", Undecided},
		{strings.Repeat("Be kind to the guests. ", 100) + "Give each table a caption.\n", "", Undecided},
		{"Give a brief answer\nTitle: ", "\nAnswer:", Undecided},
	} {
		text := c.before + question + c.after
		spans := []template.Span{{End: len(c.before)}, {Start: len(text) - len(c.after), End: len(text)}}
		r := reader.Read(chat(text), reading.Hints{Template: template.Match{ID: "app", Spans: spans}})
		if got := judgeWhole(&r, Options{}, "The Silence of the Lambs").Verdict(); got != c.want {
			t.Errorf("%q: got %s, want %s", text, got, c.want)
		}
	}
}

func TestTagsOfOneWordAreJudgedTogether(t *testing.T) {
	r, o := setUp("it", asking("Generate tags for this conversation."))
	for answer, want := range map[string]Verdict{
		`{"tags": ["Programmazione", "Errori", "Limiti"]}`: OK,
		`{"tags": ["Programming", "Errors", "Limits"]}`:    OffTarget,
	} {
		if got := judgeWhole(r, o, answer).Verdict(); got != want {
			t.Errorf("%s: got %s, want %s", answer, got, want)
		}
	}
}

func TestTooLittleProseIsUndecided(t *testing.T) {
	for _, answer := range []string{
		"", "OK", "42", "```\n" + english + "\n```", `["not sure", "in progress", "on hold"]`,
		"Cooking Perfect Rice", `{"input": "price of a ticket on the night train"}`, "<think>" + english, "<thi",
	} {
		if j := judgeWhole(expecting("de"), Options{}, answer); j.Verdict() != Undecided || j.Cleared() != len(answer) {
			t.Errorf("%q: %s with %d cleared", answer, j.Verdict(), j.Cleared())
		}
	}
	if j := judgeWhole(expecting("de"), Options{OpensThinking: true},
		english); j.Verdict() != Undecided || j.Started() {
		t.Errorf("reasoning that never closed: %s, started %v", j.Verdict(), j.Started())
	}
}

func TestOnlyWhatMayBeWrongIsHeld(t *testing.T) {
	for _, c := range []struct {
		text    string
		started bool
	}{
		{"✂OK!\n\n1. **", false},
		{"Natürlich✂!\n\n1. **", true},
		{`✂{"title": "`, false},
		{"✂```json\n{", false},
		{"✂\n<thi", false},
		{"<think>The user wants✂", false},
		{"<think>Hm</think>✂\n\nDas", false},
		{"```go\nfunc ma✂", true},
		{"Das Wetter ist heute wirklich ✂sch", true},
		{german + "✂Morgen", true},
		{german + "\n✂- The", true},
		{"Das Wetter ist heute wirklich schön, ✂becau", true},
		{"Das Wetter ist heute wirklich ✂非", true},
	} {
		j := lexicon().Judge(expecting("de"), Options{})
		j.Write(strings.Replace(c.text, cut, "", 1))
		if j.Cleared() != strings.Index(c.text, cut) || j.Started() != c.started {
			t.Errorf("%q: cleared %q, started %v", c.text, j.Text()[:j.Cleared()], j.Started())
		}
	}
}

func TestAWrongStartIsCalledBeforeTheAnswerEnds(t *testing.T) {
	const opening = "The weather in the north of the country is going to be rather cold. It "
	for _, c := range []struct {
		text   string
		change change
		called bool
	}{
		{opening, nil, true},
		{"面包之所以会膨胀是因为酵母分解面粉里的糖分。并且", nil, true},
		{opening, aboutEnglish, false},
		{opening, asking("Was heißt das? " + opening), false},
		{`"` + opening, nil, false},
		{strings.Repeat(opening, 6), commissioned, true},
	} {
		j := lexicon().Judge(setUp("de", c.change))
		j.Write(c.text)
		if fault, _ := j.Fault(); (fault.Kind == WrongStart) != c.called {
			t.Errorf("%q: got %+v", c.text, fault)
		}
	}
}

func TestABareClosingTagWithdrawsTheFault(t *testing.T) {
	j := lexicon().Judge(expecting("de"), Options{})
	j.Write(english + english + "`</think>` is a tag. ")
	if j.Verdict() != OffTarget || j.BareClosingTag() {
		t.Fatalf("before the tag: %s, bare %v", j.Verdict(), j.BareClosingTag())
	}
	j.Write("</think>")
	offset, begun := j.Answer()
	if j.Verdict() != Undecided || !j.BareClosingTag() || !begun || offset != len(j.Text()) || j.Cleared() != offset {
		t.Errorf("after the tag: %+v", outcomeOf(j))
	}
}

func TestEnglishThatTheRequestWantsIsUndecided(t *testing.T) {
	const question = `{"role": "user", "content": "Ich möchte ein Bild von einem Fuchs, der nachts im Schnee schläft."}`
	const field = `{"type": "object", "properties": {"scene": {"description": "Must be written in English."}}}`
	for name, c := range map[string]struct{ body, answer string }{
		"schema": {
			`{"messages": [` + question + `], "response_format": {"type": "json_schema", "json_schema": {"schema": ` + field + `}}}`,
			`{"scene": "` + english + `"}`,
		},
		"tool": {
			`{"messages": [` + question + `], "tools": [{"type": "function", "function": {"parameters": ` + field + `}}]}`,
			`{"scene": "` + english + `"}`,
		},
		"image": {
			`{"messages": [` + question + `, {"role": "user", "content": [{"type": "image_url", "image_url": {"url": "data:,"}}]}]}`,
			english,
		},
	} {
		r := expecting("de")
		r.Conversation = &must(wire.ParseChat([]byte(c.body))).Conversation
		if j := judgeWhole(r, Options{}, c.answer); j.Verdict() != Undecided || j.Cleared() != len(c.answer) {
			t.Errorf("%s: %+v", name, outcomeOf(j))
		}
		checkStream(t, r, Options{}, c.answer, func() int { return 1 })
		if j := judgeWhole(expecting("de"), Options{}, c.answer); j.Verdict() != OffTarget {
			t.Errorf("without the %s: %s", name, j.Verdict())
		}
	}
}

func TestAToleratedLanguageIsUndecidedAndNotHeld(t *testing.T) {
	r := expecting("en")
	r.Conversation = chat("Answer from the context. Question: Wie ist das Wetter heute?")
	j := lexicon().Judge(r, Options{})
	j.Write(german + "Morgen soll")
	if j.Verdict() != Undecided || j.Cleared() != len(j.Text()) {
		t.Errorf("got %+v", outcomeOf(j))
	}
}

func TestWithNoLanguageExpectedEverythingFlows(t *testing.T) {
	j := lexicon().Judge(&reading.Reading{}, Options{})
	j.Write("Hi")
	if j.Cleared() != len("Hi") || !j.Started() || j.Verdict() != Undecided {
		t.Errorf("got %+v", outcomeOf(j))
	}
}
