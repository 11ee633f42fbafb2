//go:build servers

package loop

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"glossa/internal/detect"
	up "glossa/internal/testupstream"
	"glossa/internal/wire"
	"glossa/policies/reading"
	"glossa/proxy/upstream"
)

// A serverCase is a request for .ci/check_servers.py. Parser, if set, names a reasoning parser to read Output with.
type serverCase struct {
	Server upstream.Kind   `json:"server"`
	Path   string          `json:"path"`
	Body   json.RawMessage `json:"body"`
	Parser string          `json:"parser"`
	Output string          `json:"output"`
}

// A serverVerdict is what the server's own code makes of that.
type serverVerdict struct {
	Problem, Answer string
	Continues       bool
}

func startServersCode(t *testing.T) func(serverCase) serverVerdict {
	script := exec.CommandContext(t.Context(),
		cmp.Or(os.Getenv("GLOSSATEST_SERVERS_PYTHON"), "python3"), "../../../.ci/check_servers.py")
	script.Stderr = os.Stderr
	input, _ := script.StdinPipe()
	output, _ := script.StdoutPipe()
	err := script.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = script.Wait() }) // the context has killed it
	cases, verdicts := json.NewEncoder(input), json.NewDecoder(output)
	return func(c serverCase) (verdict serverVerdict) {
		err := cmp.Or(cases.Encode(c), verdicts.Decode(&verdict))
		if err != nil {
			t.Fatalf("check_servers.py stopped (%v); run .ci/run servers", err)
		}
		return verdict
	}
}

// sent returns every call that the loop makes for the visit, if the model gives the turns in order.
func sent(t *testing.T, kind upstream.Kind, v visit, turns ...up.Turn) (calls []up.Call) {
	onBench(t, []upstream.Kind{kind}, func(b *bench) {
		var plays []play
		for _, each := range turns {
			plays = append(plays, turn(each))
		}
		b.script = inTurn(agree, plays...)
		b.visit(v)
		calls = slices.Concat(b.questions, b.calls)
	})
	return calls
}

func TestTheServersOwnCodeTakesWhatGlossaSends(t *testing.T) {
	check := startServersCode(t)
	t.Run("requests", func(t *testing.T) { checkRequests(t, check) })
	t.Run("reasoning", func(t *testing.T) { checkReasoning(t, check) })
	for _, field := range []string{`"continue_final_message":true,"add_generation_prompt":true`, `"guided_regex":"a"`} {
		c := serverCase{Server: upstream.VLLM, Path: wire.Chat.Path(), Body: []byte(chat(question, false, field))}
		equal(t, "a problem with "+field, check(c).Problem != "", true)
	}
}

// checkRequests covers questions, retries, constraints and repairs, with and without reasoning.
func checkRequests(t *testing.T, check func(serverCase) serverVerdict) {
	var all strings.Builder
	for _, kind := range []upstream.Kind{upstream.VLLM, upstream.SGLang} {
		for api, limit := range map[wire.API]string{
			wire.Chat: "max_tokens", wire.Messages: "max_tokens", wire.Responses: "max_output_tokens",
		} {
			for _, answer := range []up.Turn{{Text: english}, {Text: drifting}, {Reasoning: thought, Text: drifting}} {
				for _, call := range sent(t, kind, ask(api, false, `"`+limit+`":900`), answer) {
					verdict := check(serverCase{Server: kind, Path: api.Path(), Body: []byte(call.Raw)})
					equal(t, string(kind)+" "+call.Raw, verdict.Problem, "")
					equal(t, "continues "+call.Raw, verdict.Continues, api == wire.Responses && prefillOf(call) != "")
					all.WriteString(call.Raw)
				}
			}
		}
	}
	for _, field := range []string{
		"structured_outputs", `"regex"`, "continue_final_message", "incomplete", "top_logprobs", "enable_thinking",
	} {
		equal(t, "some request has "+field, strings.Contains(all.String(), field), true)
	}
}

func checkReasoning(t *testing.T, check func(serverCase) serverVerdict) {
	answerOf := func(kind upstream.Kind, body, parser, output string) string {
		verdict := check(serverCase{kind, wire.Chat.Path(), []byte(body), parser, output})
		equal(t, body, verdict.Problem, "")
		return verdict.Answer
	}
	calls := sent(t, upstream.SGLang, ask(wire.Chat, true),
		up.Turn{Reasoning: thought, Text: drifting}, up.Turn{Reasoning: goodEnd})
	plain, closed := calls[2].Raw, calls[3].Raw
	for _, parser := range []string{"deepseek-r1", "qwen3-thinking", "minimax"} {
		equal(t, parser+" with thinking off", answerOf(upstream.SGLang, plain, parser, goodEnd), "")
		equal(t, parser+" after the closing tag", answerOf(upstream.SGLang, closed, parser, goodEnd), goodEnd)
	}
	equal(t, "vLLM's R1 with thinking off", answerOf(upstream.VLLM, calls[1].Raw, "deepseek_r1", goodEnd), "")

	asked, _ := wire.ParseChat([]byte(chat(question, false)))
	facts := defaults().Knowledge.Read(asked, "m", reading.Hints{})
	for _, c := range []struct {
		kind   upstream.Kind
		parser string
		opened bool
	}{
		{upstream.SGLang, "qwen3", false}, {upstream.SGLang, "deepseek-r1", true},
		{upstream.VLLM, "deepseek_r1", false},
	} {
		var edits wire.Edits
		c.kind.BeginReasoning(&edits, facts.Packs.Get(detect.ByTag("de")).Reasoning, c.opened)
		answer := answerOf(c.kind, string(asked.Edit(edits)), c.parser, " das Licht.</think>"+goodEnd)
		equal(t, c.parser+" after begun reasoning", answer, goodEnd)
	}
}
