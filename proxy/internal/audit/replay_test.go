package audit

import (
	"net/http"
	"strings"
	"testing"
	"time"

	up "glossa/internal/testupstream"
)

func replay(t *testing.T, log string, sample int, options ReplayOptions, reply up.Reply) (*Result, []up.Call, error) {
	server := up.Start(t, reply)
	server.Models = up.Owned("vllm")
	a := run(t, log, Options{Config: load(t, server.URL, ""), Sample: sample})
	if options.Timeout == 0 {
		options.Timeout = time.Minute
	}
	err := a.Replay(t.Context(), options)
	return a.Result(), server.Calls(), err
}

func TestAReplaySendsTheWholeConversationWithoutAndWithGlossa(t *testing.T) {
	for name, body := range map[string]string{
		"chat": `{"model":"m","tools":[{"type":"function","function":{"name":"f"}}],"messages":[` +
			`{"role":"system","content":"Be brief."},{"role":"user","content":"Hi"},{"role":"assistant","content":"Hello"},` +
			`{"role":"user","content":"` + order + `"}]}`,
		"a stream":  `{"model":"m","stream":true,"messages":[{"role":"user","content":"` + order + `"}]}`,
		"Responses": `{"model":"m","instructions":"Be brief.","input":"` + order + `"}`,
		"Messages":  `{"model":"m","system":"Be brief.","messages":[{"role":"user","content":"` + order + `"}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			obeysReminders := func(w http.ResponseWriter, call up.Call) {
				if call.Raw == body {
					up.Answer(inEnglish)(w, call)
				} else {
					up.Answer(inGerman)(w, call)
				}
			}
			result, calls,
				err := replay(t, `{"request":`+body+`,"response":"`+inEnglish+`"}`, 5, ReplayOptions{}, obeysReminders)
			must(t, err)
			if calls[0].Raw != body {
				t.Errorf("the server got %s", calls[0].Raw)
			}
			html, figures := written(t, result)
			wantFields(t, figures, map[string]string{
				"replay.flagged.compared": "1", "replay.flagged.off_target_without": "1",
				"replay.flagged.off_target_with": "0",
			})
			if !strings.Contains(html, inGerman) {
				t.Error("the page lacks the new answer")
			}
		})
	}
}

func TestALoggedPathOfOllamasIsReadAndReplayedInItsAPI(t *testing.T) {
	for path, body := range map[string]string{
		"/api/chat":     `{"model":"m","messages":[{"role":"user","content":"` + order + `"}]}`,
		"/api/generate": `{"model":"m","system":"Be brief.","prompt":"` + order + `"}`,
	} {
		log := `{"url":"http://localhost:11434` + path + `","request":` + body + `,"response":"` + inEnglish + `"}`
		result, calls, err := replay(t, log, 1, ReplayOptions{}, up.Answer(inGerman))
		must(t, err)
		if calls[0].URL.Path != path || result.Replay.Flagged != (ReplayCounts{Exchanges: 1, Compared: 1}) {
			t.Errorf("%s was sent to %s, and counted %+v", path, calls[0].URL.Path, result.Replay.Flagged)
		}
	}
}

func TestAnAnswerThatASecondOpinionLetsPassIsNoGain(t *testing.T) {
	server := up.Start(t, up.Say(inEnglish))
	server.Models = up.Owned("vllm")
	server.Opinion = up.Say("English")
	a := run(t, line("a", question, inEnglish), Options{Config: load(t, server.URL, ""), Sample: 1})
	must(t, a.Replay(t.Context(), ReplayOptions{Timeout: time.Minute}))
	_, figures := written(t, a.Result())
	wantFields(t, figures, map[string]string{
		"replay.flagged.off_target_without": "1", "replay.flagged.off_target_with": "1",
		"replay.exchanges.0.with.second_opinion": "disagrees",
	})
}

func TestTheSampleHasBothKindsAndNothingWithEffects(t *testing.T) {
	withEffects := `{"request":{"input":"` + order +
		`","tools":[{"type":"mcp"}]},"response":"` + inEnglish + `"}` + "\n"
	log := strings.Repeat(line("a", question, inGerman), 20) +
		strings.Repeat(withEffects+line("a", order, inEnglish), 4)
	result, calls, err := replay(t, log, 6, ReplayOptions{Model: "other", Concurrency: 3}, up.Say(inGerman))
	must(t, err)
	if result.Replay.Flagged.Compared != 3 || result.Replay.Others.Compared != 3 || len(calls) != 12 {
		t.Errorf("%+v in %d calls", result.Replay, len(calls))
	}
	for _, call := range calls {
		if call.Get("model").Str != "other" || call.Get("tools").Exists() {
			t.Errorf("the server got %s", call.Raw)
		}
	}
}

func TestAReplayThatFailsNamesTheCauseAndCountsNoGain(t *testing.T) {
	for want, reply := range map[string]up.Reply{
		"no such model":          up.JSON(404, `{"error":{"message":"no such model"}}`),
		"try pulling it":         up.JSON(404, `{"error":"try pulling it"}`),
		"did not accept the key": up.JSON(401, `{"error":{"message":"sk-123 is wrong"}}`),
		"no answer came":         up.Hang,
	} {
		var options ReplayOptions
		if want == "no answer came" {
			options.Timeout = 20 * time.Millisecond
		}
		result, _, err := replay(t, line("a", order, inEnglish), 1, options, reply)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if result.Replay.Flagged != (ReplayCounts{Exchanges: 1, FailedWithout: 1, FailedWith: 1}) {
			t.Errorf("counted %+v", result.Replay.Flagged)
		}
	}
}
