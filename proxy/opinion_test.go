package proxy

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
)

// odds answers a question in chat with the guess's name, and with the log probabilities of German and English.
func odds(german, english float64) up.Reply {
	const body = `{"choices":[{"message":{"content":"German"},"finish_reason":"length","logprobs":{"content":[{"top_logprobs":` +
		`[{"token":" German","logprob":%g},{"token":" English","logprob":%g}]}]}}]}`
	return up.JSON(http.StatusOK, fmt.Sprintf(body, german, english))
}

func TestOnlyAClearVoteLetsAGuessOverruleTheModel(t *testing.T) {
	for name, c := range map[string]struct {
		opinion up.Reply
		vote    string
	}{
		"agrees":           {up.Agree, "agrees"},
		"by clear odds":    {odds(-0.1, -4), "agrees"},
		"after reasoning":  {up.Say("<think>English?</think>German"), "agrees"},
		"disagrees":        {up.Disagree, "disagrees"},
		"by close odds":    {odds(-0.69, -0.7), "unclear"},
		"rambles":          {up.Say(french), "unclear"},
		"refuses":          {up.JSON(http.StatusBadRequest, "{}"), "failed"},
		"dies":             {up.Die, "failed"},
		"an error for 200": {up.JSON(http.StatusOK, `{"error":{"message":"German"}}`), "failed"},
	} {
		t.Run(name, func(t *testing.T) {
			bothWays(t, func(t *testing.T, stream bool) {
				r := start(t, "", up.Say(english), up.Say(german))
				r.upstream.Opinion = c.opinion
				if a := r.ask(chat(question, stream)); c.vote == "agrees" {
					a.wantText(german).wantHeader("X-Glossa-Verdict", "ok", "X-Glossa-Attempts", "2")
				} else {
					a.wantText(english).wantHeader("X-Glossa-Verdict", "undecided", "X-Glossa-Attempts", "1")
				}
				equal(t, "vote", string(r.record().Vote()), c.vote)
				contains(t, "metrics", r.metrics(), `glossa_second_opinions_total{model="m",policy="default",vote="`+c.vote+`"} 1`)
				contains(t, "log", r.log.String(), `"vote":"`+c.vote+`"`)
			})
		})
	}
}

func TestNoQuestionIsPutWhereNoneIsNeededOrWanted(t *testing.T) {
	for name, c := range map[string]struct{ settings, want string }{
		"firm":       {"language: de", "firm off_target ok"},
		"observed":   {"policy: observe", "guess off_target off_target"},
		"turned off": {"sets: {default: {guard: {second_opinion: false}}}", "guess undecided undecided"},
		"open":       {"language: any", "open undecided undecided"},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, c.settings, up.Say(english), up.Say(german))
			r.ask(chat(question, true))
			record := r.record()
			equal(t, "record", fmt.Sprint(record.Certainty, " ", record.First, " ", record.Delivered), c.want)
			equal(t, "questions", len(r.upstream.Questions()), 0)
		})
	}
}

func TestDriftAndStrayWordsNeedAVoteOnceForEachLanguage(t *testing.T) {
	again := "\n\n" + goodEnd + "\n\n"
	for found, want := range map[string]string{english: "en", french: "en fr"} {
		r := startKind(t, "vllm", "", up.Say(drifted), up.Say(again+found), up.Say(again))
		r.ask(chat(question, true))
		var asked []string
		for _, opinion := range r.record().Opinions {
			asked = append(asked, opinion.Found)
		}
		equal(t, "languages asked about", strings.Join(asked, " "), want)
	}
	r := startKind(t, "vllm", "", up.Say(beforeStray+" 转移"+afterStray))
	r.upstream.Opinion = up.Disagree
	r.ask(chat(russianQuestion, false)).
		wantText(beforeStray+" 转移"+afterStray).wantHeader("X-Glossa-Verdict", "undecided")
	r.wantCalls(1)
}

func TestTheQuestionEndsTheSamePromptAndCanDoNothingElse(t *testing.T) {
	const fields = `"store":true,"metadata":{"a":"b"},"stop":["\n"],"n":1,"rid":"r1","cache_salt":"s","max_tokens":900,` +
		`"tools":[{"type":"function"}],"tool_choice":"required","response_format":{"type":"json_object"},"stream_options":{}`
	const common = "cache_salt tools messages max_tokens store tool_choice temperature logprobs top_logprobs"
	for kind, extensions := range map[string]string{
		"generic": "", "openai": "", "ollama": "", "sglang": " continue_final_message",
		"vllm":     " continue_final_message add_generation_prompt",
		"llamacpp": " continue_final_message add_generation_prompt",
	} {
		t.Run(kind, func(t *testing.T) {
			r := startKind(t, kind, "", up.Say(`{"a":"`+english+`"}`))
			r.ask(chat(question, true, fields), "Idempotency-Key", "once", "Authorization", "Bearer mine")
			q := r.upstream.Questions()[0]
			var keys []string
			for _, key := range q.Get("@keys").Array()[1:] {
				keys = append(keys, key.Str)
			}
			equal(t, "fields", strings.Join(keys, " "), common+extensions)
			equal(t, "values", q.Get("[store,tool_choice,temperature]").Raw, `[false,"none",0]`)
			equal(t, "the prompt goes on", strings.HasPrefix(q.LastUser(), question+"\n\n"), true)
			equal(t, "a begun reply", q.Get("messages.1.role").Str == "assistant",
				kind != "generic" && kind != "openai")
			equal(t, "headers",
				q.Header.Get(wire.QuestionHeader)+"|"+q.Header.Get("Idempotency-Key")+"|"+q.Header.Get("Authorization"),
				"de=German, en=English||Bearer mine")
		})
	}
}

func TestEveryAPIIsAskedInItsOwnShape(t *testing.T) {
	eachAPI(t, func(t *testing.T, path string, request func(string) string) {
		r := start(t, "completions: default", up.Answer(english))
		r.upstream.Opinion = up.Disagree
		r.post(path, request(question)).wantHeader("X-Glossa-Verdict", "undecided")
		q := r.upstream.Questions()[0]
		want := map[string]string{
			"/v1/completions": `{"max_tokens":8,"logprobs":5}`,
			"/v1/responses":   `{"max_output_tokens":16,"store":false,"top_logprobs":5,"instructions":"Sei hilfsbereit."}`,
			"/v1/messages":    `{"max_tokens":8}`,
			ollamaChat:        `{"stream":false,"logprobs":true,"top_logprobs":5}`,
			ollamaGenerate:    `{"stream":false,"logprobs":true,"top_logprobs":5}`,
		}
		equal(t, "fields", q.Get("{stream,max_tokens,max_output_tokens,store,logprobs,top_logprobs,instructions}").Raw, want[path])
		equal(t, "path and vote", q.URL.Path+" "+string(r.record().Vote()), path+" disagrees")
	})
}

func TestThinkingIsTurnedOffOnlyForAModelThatThinks(t *testing.T) {
	for kind, path := range map[string]string{
		"vllm": "chat_template_kwargs.enable_thinking", "ollama": "reasoning_effort", "openai": "reasoning_effort",
	} {
		r := startKind(t, kind, "", up.Say(english), up.Say("<think>Hm.</think>"+english))
		r.upstream.Opinion = up.Disagree
		for i := range 2 {
			r.ask(chat(question, false))
			equal(t, kind, r.upstream.Questions()[i].Get(path).Exists(), i == 1)
		}
	}
}

func TestAServerThatRefusesAFieldGetsAPlainerQuestionNextTime(t *testing.T) {
	r := start(t, "", obedient)
	r.upstream.Opinion = func(w http.ResponseWriter, call up.Call) { // as OpenAI's reasoning models do
		switch {
		case call.Get("logprobs").Exists():
			up.JSON(http.StatusBadRequest, "{}")(w, call)
		case call.Get("max_completion_tokens").Int() < 100:
			up.SayThen("", "length")(w, call)
		default:
			up.Agree(w, call)
		}
	}
	for _, want := range []string{"failed", "unclear", "agrees", "agrees"} {
		r.ask(chat(question, false))
		equal(t, "vote", string(r.record().Vote()), want)
	}
}

func TestAModelThatCannotAnswerIsHarmlessAndIsLoggedOnce(t *testing.T) {
	r := start(t, "", up.Say(english))
	r.upstream.Opinion = up.Say(english)
	for range 8 {
		r.ask(chat(question, false)).wantText(english).wantHeader("X-Glossa-Attempts", "1")
	}
	equal(t, "warnings", strings.Count(r.log.String(), "no clear second opinions"), 1)
}

func TestOnAGuessOnlyConfirmedFailuresOfALearntTemplateEarnAReminder(t *testing.T) {
	const system = "You are the assistant of the Acme observatory. Use the notes to help each visitor, and keep to the point."
	subjects := strings.Fields("Himmel Mond Ozean Regenbogen Nebel Schnee Sand Komet Planet Horizont Gletscher Vulkan")
	for name, c := range map[string]struct {
		system   string
		opinion  up.Reply
		reminded bool
	}{
		"confirmed":   {system, up.Agree, true},
		"unconfirmed": {system, up.Say("Hm."), false},
		"no template": {"", up.Agree, false},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, "", obedient)
			r.upstream.Opinion = c.opinion
			body := func(text string) string {
				return fmt.Sprintf(`{"messages":[{"role":"system","content":%q},{"role":"user","content":%q}]}`, c.system, text)
			}
			for _, subject := range subjects {
				r.ask(body(map[bool]string{
					true: question, false: "Warum hat der " + subject + " eigentlich diese Farbe?",
				}[c.system == ""]))
			}
			for key, want := range map[string]bool{"": c.reminded, "another": false} {
				before := len(r.upstream.Calls())
				r.ask(body(question), "X-Api-Key", key)
				equal(t, "reminded, with the key "+key,
					strings.Contains(r.upstream.Calls()[before].Raw, "Deutsch"), want)
			}
		})
	}
}

func TestAClosingTagAfterABegunReplyDoesNotHideTheVote(t *testing.T) {
	r := startKind(t, "llamacpp", "", obedient)
	r.upstream.Opinion = up.Say("Language: German\n</think>\n")
	r.ask(chat(question, false)).wantText(german)
}
