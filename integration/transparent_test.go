//go:build integration

package integration

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

func TestModelsAreListed(t *testing.T) {
	forEachSDK(t, func(t *testing.T, client sdk) {
		r := client.do(t, call{Method: "models.list", BaseURL: startGlossa(t, "").url + "/v1"})
		if len(r.Objects) != 1 {
			t.Fatalf("got %s and error %+v, want one model", r.Objects, r.Error)
		}
		want(t, "id", gjson.GetBytes(r.Objects[0], "id").String(), toyModel)
		want(t, "owner", gjson.GetBytes(r.Objects[0], "owned_by").String(), "llamacpp")
	})
}

func TestAnswerEqualsTheDirectOneWhenNoPolicyFires(t *testing.T) {
	const tokens = 8
	english, _ := rig.llama.seedFor(t, `^((?: [a-z]+){8})`)
	russian, _ := rig.llama.seedFor(t, russianStart)
	cases := []struct {
		name    string
		seed    int
		headers map[string]string
	}{
		{"a right answer", english, nil},
		{"any language", russian, map[string]string{"X-Glossa-Language": "any"}},
		{"observe", russian, map[string]string{"X-Glossa-Policy": "observe"}},
		{"bypass", russian, map[string]string{"X-Glossa-Policy": "bypass"}},
	}
	forEachClient(t, func(t *testing.T, client sdk, stream bool) {
		proxy := startGlossa(t, "")
		for _, c := range cases {
			request := chat(c.seed, tokens, stream)
			through := chatCall(proxy.url, request)
			through.Headers = c.headers
			direct := client.do(t, chatCall(rig.llama.url, request))
			proxied := client.do(t, through)
			want(t, c.name, readAnswer(t, proxied), readAnswer(t, direct))
			want(t, c.name+": objects", len(proxied.Objects), len(direct.Objects))
		}
	})
}

func TestStreamHasAUsageChunkOnlyIfAsked(t *testing.T) {
	const tokens = 30
	forEachSDK(t, func(t *testing.T, client sdk) {
		proxy, request := startGlossa(t, ""), inRussian(chat(1, tokens, true)) // so that the usage is a retry's
		asked := client.do(t, chatCall(proxy.url, request))
		want(t, "completion tokens", readAnswer(t, asked).completionTokens, tokens)
		want(t, "the last chunk's choices", gjson.GetBytes(asked.Objects[len(asked.Objects)-1], "choices").Raw, "[]")

		delete(request, "stream_options")
		unasked := client.do(t, chatCall(proxy.url, request))
		want(t, "chunks", len(unasked.Objects), len(asked.Objects)-1)
		for _, chunk := range unasked.Objects {
			want(t, "usage", gjson.GetBytes(chunk, "usage").String(), "")
		}
	})
}

func TestContextOverflowIsTheSDKsOwnError(t *testing.T) {
	forEachClient(t, func(t *testing.T, client sdk, stream bool) {
		request := chat(1, 8, stream)
		// A token a byte, or so.
		request["messages"] = userTurn(strings.Repeat(question+" ", 2*slotContext/len(question)))
		r := client.do(t, chatCall(startGlossa(t, "").url, request))
		if r.Error == nil {
			t.Fatalf("got %s, want an error", r.Objects)
		}
		want(t, "error", *r.Error, sdkError{client.badRequest, http.StatusBadRequest, "exceed_context_size_error"})
	})
}

func TestLeavingFreesTheServersSlots(t *testing.T) {
	const endless = slotContext - 1000
	forEachClient(t, func(t *testing.T, client sdk, stream bool) {
		proxy := startGlossa(t, "")
		client.do(t, call{Method: "models.list", BaseURL: proxy.url + "/v1"}) // the driver has loaded
		leaving := chatCall(proxy.url, inRussian(chat(1, endless, stream)))   // a stream is left after its retries
		leaving.LeaveAfter = 1000
		if r := client.do(t, leaving); !r.Left {
			t.Fatalf("the call ended before the client left: error %+v, %d objects", r.Error, len(r.Objects))
		}
		// The server looks for a closed connection once a second when it is not streaming.
		eventually(t, 15*time.Second, "every slot to be free", func() bool {
			time.Sleep(1200 * time.Millisecond)
			return rig.llama.busySlots(t) == 0
		})
		if tokens := rig.llama.mostTokens(t); tokens < 100 || tokens >= endless {
			t.Errorf("the longest answer has %d tokens of %d; want one that was stopped part way", tokens, endless)
		}
	})
}
