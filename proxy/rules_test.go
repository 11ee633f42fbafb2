package proxy

import (
	"fmt"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
	"glossa/proxy/config"
)

const promptHeader = "X-Glossa-Prompt"

// inTemplate returns the nth conversation of an app that wraps its users' words.
func inTemplate(n int) string {
	things := strings.Fields("Fahrrad Koffer Kinderwagen Klavier Zelt Kajak Sofa Regal Pferd Boot Fass Schaf")
	return chat("Acme support needs a reply to the message below.\nMessage: "+
		things[n]+" im Zug mitnehmen, geht das "+things[n]+"?", false)
}

func withSystem(system, user string) string {
	const form = `{"model":"m","messages":[{"role":"system","content":%s},{"role":"user","content":%s}]}`
	return fmt.Sprintf(form, wire.Quote(system), wire.Quote(user))
}

// teach sends the first five conversations, and returns the template's id.
func (r *rig) teach(header ...string) (id string) {
	for n := range 5 {
		id = r.ask(inTemplate(n), header...).header.Get(promptHeader)
	}
	return id
}

func (r *rig) reloadWith(settings string) {
	r.Helper()
	sources := config.Sources{File: tempFile(r.T, "glossa.yaml", settings), Upstream: r.upstream.URL}
	cfg, err := config.Load(sources)
	must(r, err)
	running := r.proxy.current.Load().config
	cfg.Listen, cfg.Admin, cfg.Log = running.Listen, running.Admin, running.Log
	must(r, r.proxy.Reload(cfg, nil))
}

func TestATemplateKeepsItsIDOverReplicasAndReloadsAndARuleCanNameIt(t *testing.T) {
	r := start(t, "", up.Say(german))
	id := r.teach()
	if id == "" {
		t.Fatal("five conversations taught nothing")
	}
	equal(t, "the id on another replica", start(t, "", up.Say(german)).teach(), id)
	equal(t, "the id without learning", start(t, "learn: false", up.Say(german)).teach(), "")

	r.reloadWith("rules: [{when: {prompt: " + id + "}, policy: observe}]")
	r.ask(inTemplate(5)).wantHeader(promptHeader, id, PolicyHeader, "observe")
	r.ask(chat(question, false)).wantHeader(promptHeader, "", PolicyHeader, "default")
}

func TestClientsHaveTheirOwnTemplatesAndRules(t *testing.T) {
	const settings = "clients: [{name: a, key_env: A}, {name: b, key_env: B}]\nrules: [{when: {client: b}, language: any}]"
	upstream := up.Start(t, up.Say(german))
	r := startWith(t, upstream, settings, "GLOSSA_UPSTREAM="+upstream.URL, "A=key-a", "B=key-b")
	if r.teach("Authorization", "Bearer key-a") == "" {
		t.Fatal("five conversations taught nothing")
	}
	r.ask(inTemplate(5), "Authorization", "Bearer key-b").wantHeader(promptHeader, "", LanguageHeader, "any")
	r.ask(chat(question, false), "Authorization", "Bearer key-a").wantHeader(LanguageHeader, "de")
}

func TestTheFirstRuleThatFitsCountsAndHeadersOutrankIt(t *testing.T) {
	r := start(t, `
policy: bypass
language: it
rules:
  - {when: {contains: Acme support, endpoint: /v1/responses}, language: es}
  - {when: {contains: Acme support}, language: fr, task: summarize, policy: observe}
  - {when: {model: "m*"}, policy: english}
`, up.Say(german))
	app := withSystem("You are Acme support.", question)
	r.ask(app).wantHeader(LanguageHeader, "fr", TaskHeader, "summarize", PolicyHeader, "observe")
	r.ask(app, LanguageHeader, "de", TaskHeader, "chat", PolicyHeader, "target").
		wantHeader(LanguageHeader, "de", TaskHeader, "chat", PolicyHeader, "target")
	r.ask(chat("Ist das der Acme support?", false)).wantHeader(LanguageHeader, "it", PolicyHeader, "english")
	r.ask(strings.Replace(chat(question, false), `"m"`, `"n"`, 1)).wantHeader(PolicyHeader, "bypass")
	r.teach()
	r.ask(inTemplate(5)).wantHeader(LanguageHeader, "fr")
}

func explained(t *testing.T, settings string, header map[string]string, bodies ...string) (last Explanation) {
	t.Helper()
	cfg, err := config.Load(config.Sources{File: tempFile(t, "glossa.yaml", "listen: 127.0.0.1:1\n"+settings)})
	must(t, err)
	planner := NewPlanner(cfg)
	controls, err := planner.Controls(wire.Chat, nil, func(name string) string { return header[name] })
	must(t, err)
	for _, body := range bodies {
		last, err = planner.Explain(wire.Chat, []byte(body), controls)
		must(t, err)
	}
	return last
}

func TestExplainLearnsAndNamesTheRule(t *testing.T) {
	got := explained(t, "rules: [{when: {model: x}}, {when: {contains: Acme}, language: de}]", nil,
		inTemplate(0), inTemplate(1), inTemplate(2), inTemplate(3), inTemplate(4))
	equal(t, "rule", got.MatchedRule, "rules[1]")
	equal(t, "certainty", got.Reading.Certainty, "firm")
	equal(t, "template", got.Template.Texts[0].Text, "Acme support needs a reply to the message below.\nMessage: ")
}

func TestAUserOfAnUnsupportedLanguageGetsTheFallback(t *testing.T) {
	const settings = "languages: {supported: [ja, pt-BR, zh-TW], fallback: en}"
	for text, want := range map[string]string{
		question: "en firm true",
		"ሰላም፣ ያዘዝኩትን እቃ መመለስ እፈልጋለሁ። ምን ማድረግ አለብኝ?":             "en firm true",
		"注文した商品を返品したいのですが、どうすればいいですか？":                          "ja guess false",
		"How do I send back the product that I ordered?":        "en guess false",
		"我想退回我订购的商品，应该怎么办？":                                     "any open false",
		"Übersetze ins Französische: Der Zug kommt heute spät.": "fr",
		"Why is the sky blue? Reply in German.":                 "de",
	} {
		got := explained(t, settings, nil, chat(text, false))
		summary := fmt.Sprint(got.Reading.Language, " ", got.Reading.Certainty, " ", got.Plan.First.Reminder != "")
		if !strings.HasPrefix(summary, want) {
			t.Errorf("%s: got %s, want %s", text, summary, want)
		}
	}
}

func TestVarietiesAreAskedForByName(t *testing.T) {
	for tag, want := range map[string][2]string{
		"pt-BR":  {"pt", "Brazilian Portuguese"},
		"es-419": {"es", "Latin American Spanish"}, "zh-TW": {"zh-Hant", "Taiwan"},
		"sr_latn": {"sr", "Serbian (in Latin script)"}, "hi-Latn": {"hi", "Hindi (in Latin script)"},
		"zh-Hant-HK": {"zh-Hant", "Hong Kong"}, "sr-Cyrl": {"sr", "Cyrillic"}, "en-GB": {"en", "British English"},
	} {
		got := explained(t, "", map[string]string{LanguageHeader: tag}, chat(question, false))
		equal(t, "the language of "+tag, got.Reading.Language, want[0])
		contains(t, "the reminder for "+tag, got.Plan.First.Reminder, want[1])
	}
	got := explained(t, "languages: {supported: [pt-BR]}", nil,
		chat("Como faço para devolver o produto que comprei?", false))
	contains(t, "the retry for a supported variety", got.Plan.Ladder[0].Reminder, "Brazilian Portuguese")
}

func TestAnAnswerInTheScriptThatWasAskedForStands(t *testing.T) {
	for tag, text := range map[string]string{
		"hi-Latn": "Aasmaan neela isliye dikhta hai kyunki hawa neeli roshni ko sabse zyada bikherti hai, aur yeh har taraf se aati hai.",
		"sr-Latn": "Nebo je plavo zato što se plava svetlost u vazduhu rasipa mnogo više nego crvena, pa nam stiže sa svih strana.",
	} {
		start(t, "", up.Say(text)).
			ask(chat(question, false), LanguageHeader, tag).wantText(text).wantHeader("X-Glossa-Attempts", "1")
	}
}

func TestTheLocaleAndTheUserRuleReachTheReader(t *testing.T) {
	locale := map[string]string{LocaleHeader: "ja"}
	equal(t, "a short turn", explained(t, "", locale, chat("返品方法", false)).Reading.Language, "ja")
	equal(t, "a whole question", explained(t, "", locale, chat(question, false)).Reading.Language, "de")
	got := explained(t, "rules: [{language: user}]", nil, withSystem("Always reply in English.", question))
	equal(t, "under language: user", fmt.Sprint(got.Reading.Language, " ", got.Reading.Certainty), "de firm")
	contains(t, "its reminder", got.Plan.First.Reminder, "Deutsch")
}

func TestTheLocaleIsTheBestLikedLanguage(t *testing.T) {
	for header, want := range map[string]string{
		"ja,en-US;q=0.9": "ja", "en;q=0.5, zh-TW": "zh-Hant", "*": "und", "": "und", "de;q=x": "und", "fr;q=0": "und",
	} {
		equal(t, "the locale of "+header, locale(header).String(), want)
	}
}
