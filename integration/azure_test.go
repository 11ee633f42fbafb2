//go:build integration

package integration

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"golang.org/x/net/websocket"
)

const azureDeployment = "/openai/deployments/" + toyModel

// startAzure stands in for Azure. It takes only the paths, version and key that the driver's AzureOpenAI
// client sends, has the llama-server write the chats, and greets a realtime session.
func startAzure(t *testing.T) string {
	llama := httputil.NewSingleHostReverseProxy(must(url.Parse(rig.llama.url + "/v1")))
	paths := http.NewServeMux()
	paths.Handle(azureDeployment+"/chat/completions", http.StripPrefix(azureDeployment, llama))
	paths.Handle("/openai/realtime", websocket.Server{Handler: func(conn *websocket.Conn) {
		var event string
		_ = websocket.Message.Receive(conn, &event) // the test fails on what is sent back
		_ = websocket.Message.Send(conn,
			fmt.Sprintf(`{"type":"session.updated","event_id":%q}`, gjson.Get(event, "type").Str))
	}})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Api-Key") != "unused" || strings.Join(r.URL.Query()["api-version"], ",") != "2024-10-21" {
			http.NotFound(w, r)
			return
		}
		paths.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestAzuresClientAndDeploymentsAreGuarded(t *testing.T) {
	azure, client := startAzure(t), pythonSDK(t)
	for name, test := range map[string]struct{ upstream, method, base string }{
		"an Azure client before llama-server": {rig.llama.url, "azure.chat", ""},
		"an Azure client before Azure":        {azure, "azure.chat", ""},
		"an OpenAI client before a deployment": {azure + azureDeployment + "?api-version=2024-10-21",
			"chat.completions.create", "/v1"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, stream := range []bool{false, true} {
				proxy := startGlossaBefore(t, test.upstream, "")
				r := client.do(t, call{
					Method: test.method, BaseURL: proxy.url + test.base, Body: inRussian(chat(1, maxTokens, stream)),
				})
				answer, record := readAnswer(t, r), proxy.record(t, r)
				want(t, "the first verdict", record.Get("attempts.0.verdict").Str, "off_target")
				want(t, "the retry's status", record.Get("attempts.1.status").Int(), http.StatusOK)
				if test.upstream == rig.llama.url { // only there a grammar makes the toy obey
					wantEnglish(t, answer)
				}
			}
		})
	}
}

func TestAzuresRealtimeClientIsTunnelled(t *testing.T) {
	proxy := startGlossaBefore(t, startAzure(t)+"/openai", "")
	r := pythonSDK(t).do(t, call{Method: "azure.realtime", BaseURL: proxy.url, Body: body{"model": toyModel}})
	want(t, "the event that was answered", gjson.GetBytes(r.Objects[0], "event_id").Str, "session.update")
}
