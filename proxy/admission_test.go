package proxy

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
)

// raw sends bytes that an HTTP client would tidy or refuse, and returns the status.
func (r *rig) raw(request string) int {
	r.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(r.url, "http://"))
	must(r.T, err)
	defer conn.Close()
	_, err = conn.Write([]byte(request))
	must(r.T, err)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	must(r.T, err)
	defer response.Body.Close()
	return response.StatusCode
}

func (r *rig) rawPost(path, body string) int {
	r.Helper()
	return r.raw(fmt.Sprintf("POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s",
		path, len(body), body))
}

func TestOrdinaryEndpointsAndTheOperatorsPassThrough(t *testing.T) {
	r := start(t, "forward: [/tokenize, /v1/batches/*]", func(w http.ResponseWriter, call up.Call) {
		up.JSON(http.StatusCreated,
			call.Method+" "+call.RequestURI+" "+call.Header.Get("Content-Type")+" "+call.Raw)(w, call)
	})
	const form, upload = "multipart/form-data; boundary=b", "--b\r\nContent-Disposition: form-data; name=\"f\"\r\n\r\n\x00\xff\r\n--b--\r\n"
	for _, target := range []string{
		"GET /v1/models", "GET /v1/models/org%2Fname", "POST /v1/embeddings", "POST /v1/messages/count_tokens",
		"DELETE /v1/responses/r1", "POST /v1/audio/transcriptions", "POST /v1/images/edits", "POST /v1/moderations",
		"GET /v1/files?limit=1", "GET /v1/files/f/content",
		"OPTIONS /v1/chat/completions", "POST /tokenize", "POST /v1/batches/b/cancel",
	} {
		method, path, _ := strings.Cut(target, " ")
		equal(t, "echo", r.open(method, r.url+path, upload, "Content-Type", form).all().body,
			target+" "+form+" "+upload)
	}
}

func TestALargeDownloadPassesAndABrokenOneBreaks(t *testing.T) {
	file := strings.Repeat("0123456789", 100_000)
	r := start(t, "", up.JSON(http.StatusOK, file, "Content-Length", "1000000"),
		up.JSON(http.StatusOK, file), up.Steps(up.JSON(http.StatusOK, file), up.Die))
	for range 2 {
		equal(t, "file", r.open(http.MethodGet, r.url+"/v1/files/f/content", "").all().body, file)
	}
	if _, err := io.ReadAll(r.open(http.MethodGet, r.url+"/v1/files/f/content", "").reader); err == nil {
		t.Error("a broken download looked whole")
	}
}

func TestNoPathEscapesTheAllowList(t *testing.T) {
	r := start(t, "", up.Say(german))
	for _, path := range []string{
		"/", "/metrics", "/flush_cache", "/v1/load_lora_adapter",
		"/v1/modelsx", "/v1/../admin", "/v1/models/../../admin",
		"/v1/models/%2e%2e/%2e%2e/admin", "/v1/models/..%2f..%2fadmin",
		"/v1/models/%252e%252e/admin", `/v1/models/..\..\admin`,
		"/v1/models/..;/admin", "/v1/files/x/../../chat/completions",
		"/v1/models/%00", "/v1/models/%zz", "http://elsewhere.invalid/admin",
	} {
		if status := r.rawPost(path, "{}"); status != http.StatusNotFound && status != http.StatusBadRequest {
			t.Errorf("%s: status %d", path, status)
		}
	}
	r.wantCalls(0)
}

func TestEverySpellingOfTheChatPathIsGuarded(t *testing.T) {
	r := start(t, "forward: [/v1/*]\nlearn: false", obedient)
	for i, path := range []string{
		"/v1//chat/completions", "/v1/chat/%63ompletions",
		"/v1/chat%2Fcompletions", "/v1/chat/completions/", "/V1/Chat/Completions",
	} {
		equal(t, path, r.rawPost(path, chat(question, false)), http.StatusOK)
		equal(t, "path upstream", r.wantCalls(2*i + 2)[2*i].RequestURI, chatPath)
	}
}

func TestBadRequestsGetAnErrorThatNamesTheCause(t *testing.T) {
	r := start(t, "limits: {body: 1MiB}", up.Say(german))
	r.ask(`{"messages":[}`).wantError(http.StatusBadRequest, "invalid_json", "at byte 13")
	r.ask(``).wantError(http.StatusBadRequest, "invalid_json", "empty")
	r.ask(`{} {}`).wantError(http.StatusBadRequest, "invalid_json", "after top-level value")
	r.ask(strings.Repeat("[", 500_000)).wantError(http.StatusBadRequest, "invalid_json", "depth")
	r.ask(chat(strings.Repeat("x", 8<<20), false)).
		wantError(http.StatusRequestEntityTooLarge, "body_too_large", "1.0 MiB")
	r.ask("{}", "X-Big", strings.Repeat("x", 40_000)).
		wantError(http.StatusRequestHeaderFieldsTooLarge, "malformed_request", "32 KiB")
	for _, name := range []string{LanguageHeader, TaskHeader, PolicyHeader} {
		r.ask(chat(question, false), name, "klingon").
			wantError(http.StatusBadRequest, "invalid_header", name+`: "klingon"`)
	}
	endless := "POST " + chatPath + " HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n" +
		strings.Repeat("8000\r\n"+strings.Repeat(" ", 0x8000)+"\r\n", 40)
	equal(t, "a chunked body over the limit", r.raw(endless), http.StatusRequestEntityTooLarge)
	r.wantCalls(0)
}

func TestBodiesTogetherHaveACap(t *testing.T) {
	finish := make(chan struct{})
	r := start(t, "limits: {body: 100KB, memory: 400KB}",
		up.Steps(up.Role, up.Text(german), up.Until(finish), up.Finish("stop"), up.Done))
	large := chat(question, true, `"padding":"`+strings.Repeat("x", 90_000)+`"`)
	first, second := r.begin(large), r.begin(large)
	r.ask(large).wantHeader("Retry-After", "1").wantError(http.StatusServiceUnavailable, "memory_full", "limits.memory")
	close(finish)
	first.all().wantText(german)
	second.all().wantText(german)
}

func startHoldingKey(t *testing.T, reply up.Reply, environ ...string) *rig {
	upstream := up.Start(t, reply)
	url := strings.Replace(upstream.URL, "//", "//user:password-marker@", 1) + "/v1?key=query-marker"
	return startWith(t, upstream, fmt.Sprintf("upstreams: [{url: %q, kind: generic}]", url),
		append(environ, "GLOSSA_UPSTREAM_KEY=upstream-marker")...)
}

func TestAWebPageCannotSpendAHeldKey(t *testing.T) {
	r := startHoldingKey(t, up.Say(german))
	for _, header := range [][]string{
		{"Origin", "https://example.com"}, {"Origin", "null"},
		{"Sec-Fetch-Site", "cross-site"}, {"Host", "rebound.example.com:8740"},
	} {
		r.ask(chat(question, false), header...).wantError(http.StatusForbidden, "browser_refused", "web pages")
	}
	r.ask(chat(question, false), "Authorization", "Bearer anything", "Sec-Fetch-Mode", "cors").wantText(german)
	equal(t, "key", r.wantCalls(1)[0].Header.Get("Authorization"), "Bearer upstream-marker")
}

func TestClientKeysAreCheckedAndNeverForwarded(t *testing.T) {
	upstream := up.Start(t, up.Say(german))
	r := startWith(t, upstream, fmt.Sprintf("upstreams: [{url: %q, kind: generic}]", upstream.URL),
		"GLOSSA_CLIENT_KEY=client-key")
	for _, key := range []string{"", "Bearer ", "Bearer client-ke", "Bearer client-key2", "client-key"} {
		r.ask(chat(question, false), "Authorization", key).
			wantError(http.StatusUnauthorized, "invalid_api_key", "client keys")
	}
	r.ask(chat(question, false), "Authorization", "bearer client-key").wantText(german)
	equal(t, "key", r.wantCalls(1)[0].Header.Get("Authorization"), "")
}

func TestNoKeyOrMessageTextShowsInErrorsLogsOrMetrics(t *testing.T) {
	r := startHoldingKey(t, func(w http.ResponseWriter, call up.Call) {
		switch call.Number {
		case 1:
			up.JSON(http.StatusUnauthorized,
				"bad key "+call.Header.Get("Authorization")+" at "+call.RequestURI)(w, call)
		case 2:
			conn, _, _ := http.NewResponseController(w).Hijack()
			fmt.Fprint(conn, "garbage "+call.RequestURI+call.Raw+"\r\n\r\n")
			conn.Close()
		default:
			up.Say(english+" answer-marker")(w, call)
		}
	}, "GLOSSA_CLIENT_KEY=client-marker")
	key := []string{"Authorization", "Bearer client-marker"}
	request := chat(question+" text-marker", false)
	shown := r.ask(request, key...).body
	shown += r.ask(request, key...).body
	shown += r.ask(`{"text-marker":text-marker}`, key...).body
	shown += r.open(http.MethodGet, r.url+"/path-marker", "", key...).all().body
	shown += r.ask(request, "Authorization", "Bearer wrong-marker").body
	r.ask(request, key...)
	r.upstream.Close()
	shown += r.ask(request, key...).body + r.metrics() + r.log.String()
	contains(t, "output", shown, "bad key Bearer [redacted]")
	lacks(t, "output", shown, "marker")
}

func TestMetricsCountWhatHappenedWithBoundedLabels(t *testing.T) {
	r := start(t, "learn: false", obedient)
	r.ask(chat(question, true))
	r.record()
	metrics := r.metrics()
	for _, line := range []string{
		`glossa_requests_total{endpoint="/v1/chat/completions",policy="default",status="200"} 1`,
		`glossa_answers_total{delivered="ok",first="off_target",language="de",model="m",policy="default",task="chat"} 1`,
		`glossa_retries_total{move="retry",policy="default",result="used"} 1`,
		`glossa_tokens_total{estimated="true",kind="completion",policy="default",use="dropped"}`,
		`glossa_hold_seconds_count{policy="default"} 1`,
		`glossa_request_duration_seconds_count{endpoint="/v1/chat/completions"} 1`,
	} {
		contains(t, "metrics", metrics, line)
	}
	for i := range 100 {
		r.ask(strings.Replace(chat(question, false), `"m"`, fmt.Sprintf(`"m%d"`, i), 1))
	}
	equal(t, "series", strings.Count(r.metrics(), "\nglossa_answers_total{"), 33)
}
