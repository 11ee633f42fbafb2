package judge

import (
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/policies/reading"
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
		r.Conversation, r.Task, r.Context = chat(text), reading.Translate, detect.English
	}
}

func adding(sentence string) change {
	return func(_ *reading.Reading, o *Options) { o.Added = []string{sentence} }
}

func commissioned(r *reading.Reading, _ *Options) {
	r.Commissioned, r.Instruction = true, detect.English
}
func aboutEnglish(r *reading.Reading, _ *Options)  { r.Discussed = []detect.Language{detect.English} }
func orRussian(r *reading.Reading, _ *Options)     { r.Also = []detect.Language{detect.Russian} }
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
		"whole answer":               {"de", "✂1. **Sure!** " + english, WrongStart, nil},
		"after reasoning":            {"de", "<think>" + german + "</think>✂\n\n" + english, WrongStart, nil},
		"after code":                 {"de", "```\nx\n```\n✂" + english, WrongStart, nil},
		"in quotation marks":         {"de", "✂\"" + english + "\"", WrongStart, nil},
		"JSON value":                 {"de", "✂```json\n{\"a\": \"" + english + "\"}\n```", WrongStart, nil},
		"Latin letters for Hindi":    {"hi", "✂Aap roz subah garam paani piyein aur thodi der dhoop mein zaroor tahlein", WrongStart, nil},
		"words left out":             {"ko", "✂, Cisco . , , , .\n", WrongStart, nil},
		"Chinese for Japanese":       {"ja", "✂请先关闭电源，然后再打开外壳。", WrongStart, nil},
		"copy of the source":         {"de", "✂" + english, WrongStart, translating(english)},
		"frame and nothing else":     {"de", "✂Here is the letter that you asked for:", WrongStart, commissioned},
		"two framing lines":          {"de", "✂Here is the letter that you asked for:\n" + english + "\n" + german, WrongStart, commissioned},
		"frame with no commission":   {"de", "✂Here is the answer that you asked for:\n" + german, WrongStart, nil},
		"foreign line in a letter":   {"de", german + "\n✂" + english + "\n" + german, Drift, commissioned},
		"later sentence":             {"de", german + "✂" + english, Drift, nil},
		"list item":                  {"ru", russian + "\n✂2. " + english, Drift, nil},
		"rest of a sentence":         {"ru", "Сегодня хорошая погода, ✂and you should go for a walk.", Drift, nil},
		"the same in one script":     {"de", "Das Wetter ist heute wirklich schön, ✂and you should go for a walk.", Drift, nil},
		"neighbour":                  {"uk", "Сьогодні дуже гарна погода. ✂Если хотите, можно пойти гулять в ближайший парк.", Drift, nil},
		"Malay for Indonesian":       {"id", "Sila ambil nombor giliran dahulu kerana kaunter kami dibuka pada waktu pagi sahaja, ✂iaitu pukul lapan.", WrongStart, nil},
		"title for a chat":           {"de", `✂{"title": "Cooking Perfect Rice"}`, WrongStart, asking("Generate a short title for this conversation.")},
		"short copy":                 {"de", "✂Good morning, everyone.", WrongStart, translating("Good morning, everyone.")},
		"two cited sentences":        {"de", german + "So geht es:\n✂" + english + english, Drift, nil},
		"inside wrapping quotes":     {"de", `"` + german + "✂" + english + `"`, Drift, nil},
		"other Chinese script":       {"zh-Hant", "今天的天氣真的很好。✂我们应该出门走走，顺便买点东西。", Drift, nil},
		"Han in Thai":                {"th", "การนอนหลับช่วย✂减少ความเครียด", StrayWord, nil},
		"Han in German":              {"de", "Das Wetter ist heute wirklich ✂非常 schön.", StrayWord, nil},
		"Chinese word in Japanese":   {"ja", "これはとても難しい✂问题です。", StrayWord, nil},
		"English in Russian":         {"ru", "Сегодня хорошая погода, ✂although немного ветрено.", StrayWord, nil},
		"English in German":          {"de", "Das Wetter ist heute wirklich schön, ✂although es etwas windig ist.", StrayWord, nil},
		"half foreign":               {"en", "✂ нет нет да нет нет the sat cat cat 猫 нет да the нет cat cat да нет cat sat sat 猫 нет cat да нет the cat нет да", WrongStart, nil},
		"gloss comes too late":       {"de", "Das Wetter ist heute wirklich ✂非常 schön. Man nennt das „Kaiserwetter“.", StrayWord, nil},
		"item among right ones":      {"de", "- " + german + "\n✂- Take a coat with you in the evening\n", Drift, nil},
		"nothing but a list":         {"de", "✂- Take a coat with you\n- Leave the car at home\n", WrongStart, nil},
		"words left out in brackets": {"ko", "✂Cisco (, 3), Intel (, 6), Sony (, 2), Dell (, 9)\n", WrongStart, nil},
		"echo":                       {"de", german + "\n✂(Answer in German.)", Echo, adding("Answer in German.")},
		"echo in the language":       {"de", "✂Antworte auf Deutsch. " + german, Echo, adding("Antworte auf Deutsch.")},
	} {
		t.Run(name, func(t *testing.T) {
			r, o := setUp(c.tag, c.change)
			answer := strings.Replace(c.answer, cut, "", 1)
			if fault, _ := judgeWhole(r, o, answer).Fault(); fault.Kind != c.kind || fault.Offset != strings.Index(c.answer, cut) {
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
		"word asked about":    {"ru", russian + "\n- I used to walk to school.", asking("Что значит used to?")},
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
		"bare closing tag": {"de", english + english + "</think>" + german, nil},
		"other tags":       {"de", " [THINK]" + english + "[/THINK]" + german, nil},
		"opened in prompt": {"de", english + "</think>" + german, opensThinking},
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

func TestTooLittleProseIsUndecided(t *testing.T) {
	for _, answer := range []string{"", "OK", "42", "```\n" + english + "\n```", `["not sure", "in progress", "on hold"]`, "Cooking Perfect Rice", "<think>" + english, "<thi"} {
		if j := judgeWhole(expecting("de"), Options{}, answer); j.Verdict() != Undecided || j.Cleared() != len(answer) {
			t.Errorf("%q: %s with %d cleared", answer, j.Verdict(), j.Cleared())
		}
	}
	if j := judgeWhole(expecting("de"), Options{OpensThinking: true}, english); j.Verdict() != Undecided || j.Started() {
		t.Errorf("reasoning that never closed: %s, started %v", j.Verdict(), j.Started())
	}
}

func TestOnlyWhatIsInDoubtIsHeld(t *testing.T) {
	for _, c := range []struct {
		text    string
		started bool
	}{
		{"✂Natürlich!\n\n1. **", false},
		{`✂{"title": "`, false},
		{"✂```json\n{", false},
		{"✂\n<thi", false},
		{"<think>The user wants✂", false},
		{"<think>Hm</think>✂\n\nDas", false},
		{"```go\nfunc ma✂", true},
		{"Das Wetter ist heute wirklich sch✂", true},
		{german + "✂Morgen", true},
		{german + "\n✂- The", true},
		{"Das Wetter ist heute wirklich schön, ✂becau", true},
		{"Das Wetter ist heute wirklich ✂非", true},
	} {
		j := panel().Judge(expecting("de"), Options{})
		j.Write(strings.Replace(c.text, cut, "", 1))
		if j.Cleared() != strings.Index(c.text, cut) || j.Started() != c.started {
			t.Errorf("%q: cleared %q, started %v", c.text, j.Text()[:j.Cleared()], j.Started())
		}
	}
}

func TestAWrongStartIsCalledBeforeTheAnswerEnds(t *testing.T) {
	const opening = "The weather in the north of the country is going to be "
	for _, c := range []struct {
		text   string
		change change
		called bool
	}{
		{opening, nil, true},
		{"面包之所以会膨胀是因为酵母分解面粉里的糖分并且", nil, true},
		{opening, aboutEnglish, false},
		{opening, asking("Was heißt das? " + opening + "fine."), false},
		{`"` + opening, nil, false},
		{strings.Repeat(opening, 6), commissioned, true},
	} {
		j := panel().Judge(setUp("de", c.change))
		j.Write(c.text)
		if fault, _ := j.Fault(); (fault.Kind == WrongStart) != c.called {
			t.Errorf("%q: got %+v", c.text, fault)
		}
	}
}

func TestABareClosingTagWithdrawsTheFault(t *testing.T) {
	j := panel().Judge(expecting("de"), Options{})
	j.Write(english + english + "`</think>` is a tag. ")
	if j.Verdict() != OffTarget || j.BareClosingTag() {
		t.Fatalf("before the tag: %s, bare %v", j.Verdict(), j.BareClosingTag())
	}
	j.Write("</think>")
	if offset, begun := j.Answer(); j.Verdict() != Undecided || !j.BareClosingTag() || !begun || offset != len(j.Text()) || j.Cleared() != offset {
		t.Errorf("after the tag: %+v", outcomeOf(j))
	}
}

func TestWithNoLanguageExpectedEverythingFlows(t *testing.T) {
	j := panel().Judge(&reading.Reading{}, Options{})
	j.Write("Hi")
	if j.Cleared() != len("Hi") || !j.Started() || j.Verdict() != Undecided {
		t.Errorf("got %+v", outcomeOf(j))
	}
}
