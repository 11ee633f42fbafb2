package proxy

import (
	"fmt"
	"net/http"
	"testing"

	up "glossa/internal/testupstream"
)

const azureChat = "/openai/deployments/prod/chat/completions?api-version=2024-10-21"

// startAzure runs a proxy before an upstream whose entry goes on from its host with rest.
func startAzure(t *testing.T, rest, settings string, replies ...up.Reply) *rig {
	upstream := up.Start(t, replies...)
	upstream.Models = http.NotFound
	settings = fmt.Sprintf(`upstreams: [{url: "%s%s}]`+"\n%s", upstream.URL, rest, settings)
	return startWith(t, upstream, settings, "KEY=the-operators-own-key", "TOKEN=eyJa.b.c", "APP=the-key-of-the-app")
}

func TestEachKindOfClientReachesEachKindOfUpstream(t *testing.T) {
	const deployment = `/openai/deployments/d?api-version=V"`
	const dated = "/openai/deployments/d/chat/completions?api-version=V"
	azureKey, bearer := []string{"Api-Key", "k"}, []string{"Authorization", "Bearer k"}
	for _, test := range []struct {
		upstream, path string
		header         []string
		// want is the upstream's path, its Api-Key and its Authorization.
		want string
	}{
		{`"`, azureChat, azureKey, azureChat + "|k|"},
		{`", key_env: KEY`, azureChat, azureKey, azureChat + "|the-operators-own-key|"},
		{`/gw/openai"`, azureChat, bearer, "/gw" + azureChat + "||Bearer k"},
		{`/openai"`, "/openai/v1/chat/completions", azureKey, "/openai/v1/chat/completions|k|"},
		{`/openai"`, "/openai/responses?api-version=1", azureKey, "/openai/responses?api-version=1|k|"},
		{`", kind: vllm`, azureChat, azureKey, chatPath + "||Bearer k"},
		{`/openai/v1", kind: generic, key_env: KEY`, azureChat, azureKey,
			"/openai" + chatPath + "||Bearer the-operators-own-key"},
		{deployment, azureChat, azureKey, dated + "|k|"},
		{deployment, chatPath, bearer, dated + "|k|"},
		{deployment, "/v1/responses", bearer, "/openai/responses?api-version=V|k|"},
		{deployment + ", key_env: KEY", chatPath, bearer, dated + "|the-operators-own-key|"},
		{deployment + ", key_env: TOKEN", azureChat, azureKey, dated + "||Bearer eyJa.b.c"},
		{dated + `"`, "/v1/embeddings", bearer, "/openai/deployments/d/embeddings?api-version=V|k|"},
	} {
		r := startAzure(t, test.upstream, "", up.Say(german))
		r.post(test.path, chat(question, false), test.header...)
		call := r.wantCalls(1)[0]
		got := call.RequestURI + "|" + call.Header.Get("Api-Key") + "|" + call.Header.Get("Authorization")
		equal(t, test.upstream+" for "+test.path, got, test.want)
		equal(t, "body", call.Raw, chat(question, false))
	}
}

func TestAnAzureClientIsAdmittedByItsKeyAndGuarded(t *testing.T) {
	bothWays(t, func(t *testing.T, stream bool) {
		r := startAzure(t, `/openai", key_env: KEY`,
			"clients: [{name: app, key_env: APP}]", up.Say(english), up.Say(german))
		equal(t, "a wrong key", r.post(azureChat, chat(question, stream), "Api-Key", "no").status,
			http.StatusUnauthorized)
		r.record()
		r.post(azureChat, chat(question, stream), "Api-Key", "the-key-of-the-app").wantText(german)
		for _, call := range append(r.wantCalls(2), r.upstream.Questions()...) {
			equal(t, "call", call.RequestURI+" "+call.Header.Get("Api-Key"), azureChat+" the-operators-own-key")
		}
		record := r.record()
		equal(t, "record", record.Endpoint+" "+record.Model+" "+record.Client, chatPath+" prod app")
	})
}

func TestADeploymentStandsForTheModel(t *testing.T) {
	const body = `{"messages":[{"role":"user","content":"` + question + `"}]}`
	r := startAzure(t, `/v1"`, "", up.Say(german))
	r.post(azureChat, body)
	equal(t, "model", r.wantCalls(1)[0].Get("model").Str, "prod")

	r = startAzure(t, `/openai"`, "fallback: {model: big}", up.Say(english))
	r.post(azureChat, body)
	calls := r.upstream.Calls()
	equal(t, "the fallback", calls[len(calls)-1].URL.Path, "/openai/deployments/big/chat/completions")
}

func TestAzuresPathsOpenNothingThatIsClosed(t *testing.T) {
	r := startAzure(t, `/openai"`, "", up.Say(german))
	for _, path := range []string{
		"/openai/deployments", "/openai/fine_tuning/jobs", "/openai/deployments/d/load_lora_adapter",
		"/openai/deployments/../chat/completions", "/openai/deployments/a%2Fb/chat/completions",
		"/openai/realtime/client_secrets",
	} {
		equal(t, path+" is refused", r.post(path, "{}").status >= http.StatusBadRequest, true)
	}
	r.wantCalls(0)
}

func TestAnAzureClientsKeyShowsThatAServerIsNotAzure(t *testing.T) {
	upstream := up.Start(t, up.Say(german))
	upstream.Models = func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") == "Bearer k" {
			up.Owned("vllm")(w, r)
		}
	}
	r := startWith(t, upstream, fmt.Sprintf("upstreams: [{url: %q}]", upstream.URL))
	eventually(t, "a call to OpenAI's path", func() bool {
		r.post(azureChat, chat(question, false), "Api-Key", "k")
		r.record()
		calls := upstream.Calls()
		return calls[len(calls)-1].RequestURI == chatPath
	})
}
