//go:build integration

package integration

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	up "glossa/internal/testupstream"
)

// The toy model calls no tools, so the agent frameworks get a scripted one, which writes English until it is reminded.

const (
	agentQuestion = "Wie ist das Wetter heute in Berlin, und brauche ich einen Schirm?"
	germanStart   = "Ich sehe zuerst nach, wie das Wetter heute in Berlin ist. "
	germanAdvice  = "Heute regnet es in Berlin, deshalb solltest du einen Schirm mitnehmen."
)

func agentModel(w http.ResponseWriter, call up.Call) {
	start, advice, city := "First I will look up what the weather is like in Berlin today. ",
		"It is raining in Berlin today, so you should take an umbrella with you.", "Berlin"
	if strings.Contains(call.Raw, "auf Deutsch") {
		start, advice, city = germanStart, germanAdvice, "a city that the first answer did not name"
	}
	switch {
	case strings.Contains(call.Raw, `"final_result"`):
		up.Turn{Tool: "final_result", Arguments: fmt.Sprintf(`{"advice": %q}`, advice)}.Reply(w, call)
	case strings.Contains(call.Raw, `"rain"`):
		up.Turn{Text: advice}.Reply(w, call)
	default:
		up.Turn{Text: start, Tool: "weather", Arguments: fmt.Sprintf(`{"city": %q}`, city)}.Reply(w, call)
	}
}

// TestAgentsAnswerInTheUsersLanguage has each driver reply with what its user saw, as "text",
// and with the argument of each run of its tool, as "cities".
func TestAgentsAnswerInTheUsersLanguage(t *testing.T) {
	g := startGlossaBefore(t, up.Start(t, agentModel).URL, `language: ""`)
	python := startDriver(t, sdkPython(), "python/agents_driver.py")
	node := startDriver(t, "node", "node/agents_driver.ts")
	for _, framework := range []struct {
		name         string
		do           func(*testing.T, call) reply
		text, cities string
	}{
		{"openai-agents", python, germanStart + germanAdvice, `["Berlin"]`},
		{"pydantic-ai", python, germanAdvice, ""},
		{"vercel-ai", node, germanStart + germanAdvice, `["Berlin"]`},
	} {
		for _, api := range []string{"chat", "responses"} {
			for _, stream := range []bool{false, true} {
				t.Run(fmt.Sprint(framework.name, " ", api, " ", stream), func(t *testing.T) {
					run := body{"api": api, "stream": stream, "question": agentQuestion}
					got := gjson.ParseBytes(framework.do(t, call{
						Method: framework.name, BaseURL: g.url + "/v1", Body: run,
					}).Objects[0])
					if got.Get("text").Str != framework.text || got.Get("cities").Raw != framework.cities {
						t.Errorf("got %s, want the text %q and the cities %s",
							got.Raw, framework.text, framework.cities)
					}
				})
			}
		}
	}
}
