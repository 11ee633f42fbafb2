package proxy

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/websocket"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
)

const realtimeKey, realtimeClientKey = "sk-the-operators-own-key", "the-key-of-the-app"

// echo accepts a WebSocket, and sends each message back until one is "bye".
func echo(w http.ResponseWriter, call up.Call) {
	websocket.Server{Handler: func(conn *websocket.Conn) {
		var message string
		for websocket.Message.Receive(conn, &message) == nil && message != "bye" {
			_ = websocket.Message.Send(conn, message)
		}
	}}.ServeHTTP(w, call.Request)
}

func startRealtime(t *testing.T, settings string, reply up.Reply) *rig {
	upstream := up.Start(t, reply)
	const format = "upstreams: [{url: %q, kind: generic, key_env: KEY}]\nclients: [{name: app, key_env: APP}]\n%s"
	return startWith(t, upstream, fmt.Sprintf(format, upstream.URL, settings),
		"KEY="+realtimeKey, "APP="+realtimeClientKey)
}

// dial opens a WebSocket as a browser does, and returns the connection below it too.
func (r *rig) dial(path string) (*websocket.Conn, net.Conn) {
	r.Helper()
	config, err := websocket.NewConfig("ws"+strings.TrimPrefix(r.url, "http")+path, r.url)
	must(r.T, err)
	config.Protocol = []string{"realtime", "openai-insecure-api-key." + realtimeClientKey}
	config.Header.Set("Sec-WebSocket-Extensions", "permessage-deflate")
	raw, err := net.Dial("tcp", config.Location.Host)
	must(r.T, err)
	r.Cleanup(func() { raw.Close() })
	must(r.T, raw.SetDeadline(time.Now().Add(patience)))
	conn, err := websocket.NewClient(config, raw)
	must(r.T, err)
	return conn, raw
}

func roundTrip(t *testing.T, conn *websocket.Conn, message string) (reply string) {
	t.Helper()
	must(t, websocket.Message.Send(conn, message))
	must(t, websocket.Message.Receive(conn, &reply))
	return reply
}

// handshake returns the response to a handshake that is refused.
func (r *rig) handshake(path, key string) *answer {
	r.Helper()
	return r.open(http.MethodGet, r.url+path, "", "Connection", "Upgrade", "Upgrade", "websocket", "Api-Key", key).all()
}

func TestAWebSocketIsTunnelledUnderGlossasKeyWhichStaysHidden(t *testing.T) {
	for path, want := range map[string]string{
		"/v1/realtime?model=m": "/v1/realtime?model=m",
		"/v1/responses":        "/v1/responses", "/openai/realtime": "/v1/realtime",
	} {
		r := startRealtime(t, "", echo)
		conn, _ := r.dial(path)
		// Each size of header, and an end that could be the start of the key.
		for _, message := range []string{"", "sk-", strings.Repeat("猫", 100), strings.Repeat("long ", 40_000)} {
			equal(t, "echo", roundTrip(t, conn, message), message)
		}
		equal(t, "a key", roundTrip(t, conn, "bad: "+realtimeKey), "bad: [redacted]**************")
		must(t, websocket.Message.Send(conn, "bye"))
		equal(t, "the end", websocket.Message.Receive(conn, new(string)), io.EOF)

		call := r.wantCalls(1)[0]
		equal(t, "call", call.RequestURI+" "+call.Header.Get("Authorization"), want+" Bearer "+realtimeKey)
		equal(t, "protocols",
			call.Header.Get("Sec-WebSocket-Protocol")+call.Header.Get("Sec-WebSocket-Extensions"), "realtime")
		record := r.record()
		equal(t, "record", fmt.Sprint(record.Status, record.Client, record.Failure), "101app")
	}
}

func TestAHandshakeIsRefusedLikeAnyRequest(t *testing.T) {
	r := startRealtime(t, "", up.JSON(http.StatusForbidden, `{"error":{"message":"not `+realtimeKey+`"}}`))
	r.handshake("/v1/realtime", "wrong").wantError(http.StatusUnauthorized, "invalid_api_key", "key")
	r.handshake("/v1/other", realtimeClientKey).wantError(http.StatusNotFound, "unknown_path", "path")
	r.wantCalls(0)
	r.handshake("/v1/realtime", realtimeClientKey).wantError(http.StatusForbidden, "", "not [redacted]")
}

func TestAWebSocketCountsAsAnOpenRequestUntilItsClientLeaves(t *testing.T) {
	ended := make(chan struct{})
	r := startRealtime(t, "limits: {requests: 1}", up.Steps(echo, func(http.ResponseWriter, up.Call) { close(ended) }))
	_, raw := r.dial("/v1/realtime")
	r.handshake("/v1/realtime", realtimeClientKey).wantError(http.StatusTooManyRequests, "too_many_requests", "limits")
	must(t, raw.Close())
	within(t, ended, "the upstream's connection to close")
	eventually(t, "the request to end", func() bool { return r.proxy.open.Load() == 0 })
}

func TestGlossaSaysWhyItClosesAWebSocket(t *testing.T) {
	r := startRealtime(t, "limits: {body: 1KiB}\ndrain: 10ms", echo)
	conn, raw := r.dial("/v1/realtime")
	for range 2 {
		roundTrip(t, conn, strings.Repeat("a", 1<<10))
	}
	must(t, websocket.Message.Send(conn, strings.Repeat("a", 1<<10+1)))
	rest, _ := io.ReadAll(raw)
	equal(t, "frame", string(rest), string(wire.CloseFrame(wire.MessageTooBig, "body_too_large")))
	must(t, raw.Close())

	_, raw = r.dial("/v1/realtime")
	r.stop()
	rest, _ = io.ReadAll(raw)
	equal(t, "frame", string(rest), "\x88\x0f\x03\xe9shutting_down")
}
