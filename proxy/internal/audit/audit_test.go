package audit

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"glossa/configs"
	"glossa/internal/testfiles"
	up "glossa/internal/testupstream"
	"glossa/policies/judge"
	"glossa/proxy"
	"glossa/proxy/config"
	"glossa/proxy/internal/audit/logs"
)

const (
	question  = "Warum ist der Himmel am Tag blau und am Abend rot?"
	order     = "Why is the sky blue? Reply in German."
	inGerman  = "Die Luft streut blaues Licht stärker als rotes, und deshalb sehen wir den Himmel blau."
	inEnglish = "The air scatters blue light more than red light, and that is why we see a blue sky."
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t testing.TB, upstream, settings string) *config.Config {
	t.Helper()
	path := filepath.Join(t.TempDir(), "glossa.yaml")
	must(t, os.WriteFile(path, []byte(settings), 0o600))
	cfg, err := config.Load(config.Sources{File: path, Upstream: upstream})
	must(t, err)
	return cfg
}

func filesOf(log string) []logs.File {
	return []logs.File{{Name: "log", Open: func() (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(log)), nil
	}}}
}

func run(t testing.TB, log string, options Options) *Audit {
	t.Helper()
	a, err := Run(t.Context(), filesOf(log), options)
	must(t, err)
	return a
}

func line(model, user, answer string) string {
	type object = map[string]any
	text, _ := json.Marshal(object{
		"request": object{"model": model, "messages": []object{{"role": "user", "content": user}}}, "response": answer,
	})
	return string(text) + "\n"
}

// written returns the page and the JSON.
func written(t testing.TB, r *Result) (html, result string) {
	t.Helper()
	dir := t.TempDir()
	must(t, r.Write(dir))
	page, err := os.ReadFile(filepath.Join(dir, ReportFile))
	must(t, err)
	figures, err := os.ReadFile(filepath.Join(dir, ResultFile))
	must(t, err)
	return string(page), string(figures)
}

func wantFields(t *testing.T, result string, fields map[string]string) {
	t.Helper()
	for path, want := range fields {
		if got := gjson.Get(result, path).String(); got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
	}
}

func TestFindingsAreCountedByCertaintyAndGroup(t *testing.T) {
	log := line("a", question, inGerman) + line("a", question, inEnglish) + "not JSON\n" + line("b", order, inEnglish) +
		line("b", question, "42") + `{"request":"Hallo","response":{"error":{"message":"down"}}}`
	var named []string
	onSkip := func(skip *logs.Skip) { named = append(named, skip.Place.String()) }
	_, result := written(t, run(t, log, Options{Config: load(t, "", ""), OnSkip: onSkip}).Result())
	wantFields(t, result, map[string]string{
		"version": "1", "answers": "4", "ok": "1", "undecided": "1", "off_target": "2", "rate.value": "0.5",
		"off_target_firm": "1", "off_target_guess": "1", "would_retry": "1", "would_ask": "1", "would_edit": "1",
		"failed_calls": "1", "skipped": "1", "skipped_entries.0.line": "3", "edits.0.policy": "reminder",
		"languages.0.name": "de", "languages.0.answers": "4", "models.1.name": "b", "models.1.off_target_firm": "1",
		"examples.0.line": "2", "examples.0.found": "en",
		"examples.0.action": "second_opinion", "examples.1.action": "retry",
	})
	if fmt.Sprint(named) != "[log:3]" {
		t.Errorf("named %v", named)
	}
	if strings.Contains(result, "Himmel") || strings.Contains(result, "scatters") {
		t.Error("the JSON quotes a message")
	}
}

func TestEachVerdictIsTheOneThatServeGivesUnderObserve(t *testing.T) {
	var replies []up.Reply
	for entry := range strings.Lines(configs.ExampleLog) {
		replies = append(replies, up.JSON(200, gjson.Get(entry, "response").Raw))
	}
	server := up.Start(t, replies...)
	server.Models = up.Owned("vllm")
	cfg := load(t, server.URL, "policy: observe")
	glossa, err := proxy.New(cfg, slog.New(slog.DiscardHandler))
	must(t, err)
	defer glossa.Close()
	planner := proxy.NewPlanner(cfg)
	var served, audited []string
	number := 0
	for entry := range strings.Lines(configs.ExampleLog) {
		number++
		_, r := glossa.Do(t.Context(), planner,
			proxy.Call{Path: "/v1/chat/completions", Body: []byte(gjson.Get(entry, "request").Raw)})
		if r.First == judge.OffTarget {
			served = append(served, fmt.Sprintln(number, r.LanguageTag(), r.Certainty, r.Template, r.Attempts[0].Fault))
		}
	}
	for _, e := range run(t, configs.ExampleLog, Options{Config: load(t, "", "")}).Result().Examples {
		audited = append(audited, fmt.Sprintln(e.Line, e.Expected, e.Certainty, e.Template, e.Fault))
	}
	if len(served) == 0 || fmt.Sprint(served) != fmt.Sprint(audited) {
		t.Errorf("served\n%v\naudited\n%v", served, audited)
	}
}

func TestSettingsAndLoggedHeadersApply(t *testing.T) {
	cutOff := `{"request":{"model":"deep","messages":[{"role":"user","content":"` + question + `"}]},` +
		`"response":{"choices":[{"message":{"content":"` + inEnglish + `"},"finish_reason":"length"}]}}`
	beside := func(member string) string {
		return `{"request":{"messages":[{"role":"user","content":"` + order + `"}],"tools":[{"type":"function"}]},` +
			`"response":{"role":"assistant","content":"` + inEnglish + `",` + member + `}}`
	}
	for name, test := range map[string]struct{ settings, log, firm, guess, retry string }{
		"text beside a call":    {"", beside(`"tool_calls":[{"function":{"name":"look"}}]`), "1", "0", "1"},
		"text beside a refusal": {"", beside(`"refusal":"No."`), "1", "0", "0"},
		"a rule's language": {"rules: [{when: {model: a}, language: en}]",
			line("a", question, inGerman), "1", "0", "1"},
		"a rule's policy": {"rules: [{when: {model: a}, policy: observe}]",
			line("a", order, inEnglish), "1", "0", "0"},
		"a header": {"",
			`{"headers":{"x-glossa-language":"fr"},` + line("a", question, inGerman)[1:], "1", "0", "1"},
		"no thinking model": {"", cutOff, "0", "1", "0"},
		"a listed thinker":  {"thinking_models: [deep]", cutOff, "0", "0", "0"},
		"a learnt thinker":  {"", line("deep", question, inEnglish+"</think>"+inGerman) + cutOff, "0", "0", "0"},
	} {
		t.Run(name, func(t *testing.T) {
			_, result := written(t, run(t, test.log, Options{Config: load(t, "", test.settings)}).Result())
			wantFields(t, result, map[string]string{
				"off_target_firm": test.firm, "off_target_guess": test.guess, "would_retry": test.retry,
			})
		})
	}
}

func TestATaskIsEditedOnlyOnceItsAnswersHaveShownIt(t *testing.T) {
	cfg := load(t, "", "policy: tasks\nsets: {tasks: {labels: true}}")
	for answer, wantEdits := range map[string]bool{"gut": true, "Die Lampe ist wohl eher schlecht.": false} {
		var log strings.Builder
		for _, thing := range strings.Fields("Lampe Kanne Schere Pfanne Tasse Uhr Bürste Waage Säge Zange Leiter Matte") {
			log.WriteString(line("m",
				"Classify the review as gut or schlecht.\nReview: "+thing+" kam heute an.", answer))
		}
		result := run(t, log.String(), Options{Config: cfg}).Result()
		if (result.Edited > 0) != wantEdits || result.Edited > result.Answers-5 {
			t.Errorf("after %q, %d requests are edited", answer, result.Edited)
		}
	}
}

func TestALongLogGivesTheSameBoundedReportOnEveryRun(t *testing.T) {
	const models = 2 * maxGroups
	var log strings.Builder
	for i := range models {
		log.WriteString(line(fmt.Sprint("model", i), fmt.Sprint(question, i), inEnglish) + "?\n?\n")
	}
	log.WriteString(configs.ExampleLog)
	result := run(t, log.String(), Options{Config: load(t, "", "")}).Result()
	if len(result.Models) != maxGroups+1 || result.Models[0].Name != otherGroups ||
		len(result.SkippedEntries) != maxNamedSkips || result.Skipped != 2*models || len(result.Examples) >= models {
		t.Errorf("%d models, %d named skips, %d examples",
			len(result.Models), len(result.SkippedEntries), len(result.Examples))
	}
	html, figures := written(t, result)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	htmlAgain, figuresAgain := written(t, run(t, log.String(), Options{Config: load(t, "", "")}).Result())
	if html != htmlAgain || figures != figuresAgain {
		t.Error("two runs differ")
	}
}

func TestUsersTextStaysTextAndTheFaultIsMarked(t *testing.T) {
	const markup = `</div><script>alert(1)</script>`
	log := line(markup+"\x1b[2J", markup+"\n\n"+question, inGerman+"\n\n"+inEnglish+"\n\n"+markup) +
		line("b", question, inGerman)
	result := run(t, log, Options{Config: load(t, "", "")}).Result()
	html, _ := written(t, result)
	if strings.Contains(html, "<script") || !strings.Contains(html, "&lt;script&gt;") {
		t.Error("the markup is not shown as text")
	}
	_, marked, _ := strings.Cut(html, "<mark>")
	if !strings.HasPrefix(strings.TrimSpace(marked), inEnglish) {
		t.Errorf("the mark starts at %.60q", marked)
	}
	var summary strings.Builder
	must(t, result.WriteSummary(&summary))
	if strings.Contains(summary.String(), "\x1b") || !strings.Contains(summary.String(), "1 of 2 answers") {
		t.Errorf("the summary is %q", summary.String())
	}
}

func TestTheDocsExamples(t *testing.T) {
	var summary strings.Builder
	must(t, run(t, configs.ExampleLog, Options{Config: load(t, "", "")}).Result().WriteSummary(&summary))
	shown := testfiles.Blocks(t, "../../../README.md", "text audit")[0]
	if !strings.HasPrefix(summary.String(), shown) {
		t.Errorf("the README shows\n%s\nand the command\n%s", shown, &summary)
	}
	log := testfiles.Blocks(t, "../../../docs/audit.md", "json")[0]
	_, result := written(t, run(t, log, Options{Config: load(t, "", "")}).Result())
	wantFields(t, result, map[string]string{"answers": "2", "off_target": "1", "skipped": "0"})
	page, err := os.ReadFile("../../../docs/audit.md")
	must(t, err)
	for key := range gjson.Parse(result).ForEach {
		if !strings.Contains(string(page), "`"+key.Str+"`") {
			t.Errorf("docs/audit.md lacks the field %s", key.Str)
		}
	}
}

func TestAnAuditWithNoAnswerSaysWhy(t *testing.T) {
	cfg := load(t, "", "")
	for log, want := range map[string]string{"": "the input is empty", "\n{}": "log:2: it has no"} {
		_, err := Run(t.Context(), filesOf(log), Options{Config: cfg})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", log, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Run(ctx, filesOf(configs.ExampleLog), Options{Config: cfg})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted audit gave %v", err)
	}
}

func TestAForcedCallsArgumentsAreJudgedAsInTheProxy(t *testing.T) {
	const asks = `[{"role":"user","content":"` + order + `"}]`
	for path, request := range map[string]string{
		"/v1/chat/completions": `"tools":[{"type":"function","function":{"name":"say"}}],"messages":` + asks,
		"/v1/responses":        `"tools":[{"type":"function","name":"say"}],"input":` + asks,
		"/v1/messages":         `"tools":[{"name":"say"}],"messages":` + asks,
	} {
		for _, c := range []struct{ choice, text, value, wrong string }{
			{"required", "", inEnglish, "1"}, {"required", "", inGerman, "0"},
			{"auto", "", inEnglish, "0"}, {"required", inGerman, inEnglish, "0"},
		} {
			for _, stream := range []bool{false, true} {
				body := fmt.Sprintf(`{"stream":%t,"tool_choice":%q,%s}`, stream, c.choice, request)
				response := httptest.NewRecorder()
				turn := up.Turn{Text: c.text, Tool: "say", Arguments: `{"answer": "` + c.value + `"}`}
				post := httptest.NewRequestWithContext(t.Context(), http.MethodPost, path, nil)
				turn.Reply(response, up.Call{Request: post, Raw: body})
				log := fmt.Sprintf(`{"path":%q,"request":%s,"response":%q}`, path, body, response.Body)
				t.Run(fmt.Sprint(path, c, stream), func(t *testing.T) {
					html, result := written(t, run(t, log, Options{Config: load(t, "", "")}).Result())
					wantFields(t, result, map[string]string{
						"answers": "1", "off_target": c.wrong, "would_retry": c.wrong,
					})
					if c.wrong == "1" && !strings.Contains(html, "scatters") {
						t.Error("the report does not show the arguments")
					}
				})
			}
		}
	}
}
