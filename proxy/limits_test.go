package proxy

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
	"glossa/proxy/config"
)

// A trial takes the proxy to one of its limits, or past it.
type trial struct {
	name string
	// body is a short question if nil. header has fields as name, value, name, value.
	body    func() string
	header  []string
	chunked bool
	// reply is a right answer if nil. The client leaves after enough bytes of it, unless that is 0.
	reply  up.Reply
	enough int
	// want is the outcome, as try words it.
	want string
}

// padded returns a body of exactly size bytes, with as many units between start and end as fit.
func padded(size int, start, unit, end string) func() string {
	return func() string {
		room := size - len(start) - len(end)
		return start + strings.Repeat(unit, room/len(unit)) + end + strings.Repeat(" ", room%len(unit))
	}
}

func constant(text string) func() string { return func() string { return text } }

// bomb returns some 400 KB that inflate to 400 MB.
func bomb() string {
	var member bytes.Buffer
	zipper := gzip.NewWriter(&member)
	_, _ = zipper.Write(bytes.Repeat([]byte(" "), 1<<20))
	zipper.Close()
	return strings.Repeat(member.String(), 400)
}

func numbered(format string, count int) (items []string) {
	for i := range count {
		items = append(items, fmt.Sprintf(format, i))
	}
	return items
}

// fields returns count header fields, less the four that a trial's request has anyway.
func fields(count int) (header []string) {
	for _, name := range numbered("F%d", count-4) {
		header = append(header, name, "x")
	}
	return header
}

func requestTrials(size int) []trial {
	const turn, last = `{"messages":[{"role":"user","content":`, `{"role":"user","content":"` + question + `"}]}`
	text := padded(size, turn+`"`, german+`\n`, question+`"}]}`)
	nested := func(depth int) func() string {
		return constant(chat(question, false, `"x":`+strings.Repeat("[", depth-1)+strings.Repeat("]", depth-1)))
	}
	keys := func(count int) func() string { return constant(chat(question, false, numbered(`"k%d":0`, count-3)...)) }
	return []trial{
		{name: "text at the limit", body: text, want: "200 ok"},
		{name: "text at the limit, in chunks", body: text, chunked: true, want: "200 ok"},
		{name: "text at the limit, answered wrongly", body: text, reply: up.Say(english), want: "200 off_target"},
		{
			name: "an image at the limit", body: padded(size, turn+`[{"type":"image_url","image_url":{"url":"`,
				"QUJD", `"}},{"type":"text","text":"`+question+`"}]}]}`), want: "200 ok",
		},
		{name: "a body past the limit", body: padded(size+1, "{", " ", "}"), want: "413 body_too_large"},
		{
			name: "a body past the limit, in chunks", body: padded(size+1, "{", " ", "}"),
			chunked: true, want: "413 body_too_large",
		},
		{name: "a compressed body", body: bomb, header: []string{"Content-Encoding", "gzip"}, want: "200 undecided"},
		{
			name: "tiny messages",
			body: padded(size, `{"messages":[`, `{"role":"user","content":"a"},`, last), want: "200",
		},
		{name: "empty messages", body: padded(size, `{"messages":[`, `{},`, last), want: "200"},
		{name: "messages that are no objects", body: padded(size, `{"messages":[`, `0,`, last), want: "200"},
		{name: "parts that are no objects", body: padded(size, turn+"[", `"",`, `{}]},`+last), want: "200"},
		{name: "tiny parts", body: padded(size, turn+"[", `{"type":"text","text":"a"},`, `{}]},`+last), want: "200"},
		{name: "empty tools", body: padded(size, `{"tools":[`, `{},`, `{}],"messages":[`+last), want: "200"},
		{name: "short lines", body: padded(size, turn+`"`, `a\n`, question+`"}]}`), want: "200"},
		{name: "a long model name", body: padded(size, `{"model":"`, "M", `","messages":[`+last), want: "200 ok"},
		{name: "nesting at the limit", body: nested(10_000), want: "200 ok"},
		{name: "nesting past the limit", body: nested(10_001), want: "400 invalid_json"},
		{name: "keys at the limit", body: keys(256), want: "200 ok"},
		{name: "keys past the limit", body: keys(257), want: "200 undecided"},
		{
			name:   "a header near the limit",
			header: []string{"X-Big", strings.Repeat("x", maxHeader-500)}, want: "200 ok",
		},
		{
			name: "cookies past the limit", header: []string{"Cookie", strings.Repeat("a=b;", 8000)},
			want: "431 malformed_request",
		},
		{
			name: "a header past the limit", header: []string{"X-Big", strings.Repeat("x", maxHeader)},
			want: "431 malformed_request",
		},
		{name: "fields at the limit", header: fields(maxFields), want: "200 ok"},
		{name: "fields past the limit", header: fields(maxFields + 1), want: "431 malformed_request"},
	}
}

// endless repeats a part of a stream until the caller hangs up.
func endless(part string) up.Reply {
	many := up.Raw(strings.Repeat(part, 1+(32<<10)/len(part)))
	return func(w http.ResponseWriter, call up.Call) {
		for call.Context().Err() == nil {
			many(w, call)
		}
	}
}

// lazily makes a whole answer when it is first needed.
func lazily(body func() string, header ...string) up.Reply {
	made := sync.OnceValue(body)
	return func(w http.ResponseWriter, call up.Call) {
		up.JSON(http.StatusOK, made(),
			append([]string{"Content-Length", fmt.Sprint(len(made()))}, header...)...)(w, call)
	}
}

func answerTrials(size int) []trial {
	const start, end = `{"choices":[{"message":{"content":"`, `"},"finish_reason":"stop"}]}`
	const chunk = `data: {"choices":[{"index":%d,"delta":{"content":%q}}]}` + "\n\n"
	stream := constant(chat(question, true))
	ending := up.Steps(up.Finish("stop"), up.Done)
	comment := func(size int) up.Reply {
		line := sync.OnceValue(padded(size-2, ":", "x", ""))
		return func(w http.ResponseWriter, call up.Call) { up.Steps(up.Raw(line()), up.Raw("\n\n"))(w, call) }
	}
	choices := func(count int) up.Reply {
		return up.Steps(up.Raw(strings.Join(numbered(`data: {"choices":[{"index":%d,"delta":{"content":"`+
			german+`"},"finish_reason":"stop"}]}`+"\n\n", count), "")), up.Done)
	}
	headed := func(size int) up.Reply { return lazily(constant(start+german+end), "X-Big", strings.Repeat("x", size)) }
	return []trial{
		// A long text is not judged either.
		{name: "an answer at the limit", reply: lazily(padded(size, start, german+" ", end)), want: "200"},
		{
			name:  "an answer past the limit",
			reply: lazily(padded(size+1, start, german+" ", end)), want: "200 undecided",
		},
		{
			name:  "an answer of empty choices",
			reply: lazily(padded(size, `{"choices":[`, "{},", "{}]}")), want: "200 undecided",
		},
		{
			name: "a compressed answer", reply: lazily(bomb, "Content-Encoding", "gzip"),
			enough: size + size/4, want: "200 undecided",
		},
		{name: "an answer's header near the limit", reply: headed(maxHeader - 500), want: "200 ok"},
		{name: "an answer's header past the limit", reply: headed(maxHeader), want: "502 upstream_failed"},
		{
			name: "an event at the limit", body: stream,
			reply: up.Steps(up.Text(german), comment(wire.MaxEvent), ending), want: "200 ok",
		},
		{
			name: "an endless line", body: stream,
			reply: up.Steps(up.Text(german), endless("x")), want: "200 upstream_failed",
		},
		{
			name: "an endless line under bypass", body: stream,
			header: []string{PolicyHeader, "bypass"}, reply: endless("x"), want: "200 upstream_failed",
		},
		{
			name: "endless text", body: stream, reply: endless(fmt.Sprintf(chunk, 0, strings.Repeat(german+" ", 40))),
			enough: size / 4, want: "200 ok",
		},
		{
			name: "endless wrong text", body: stream, reply: endless(fmt.Sprintf(chunk, 0, english+" ")),
			enough: size / 4, want: "200 off_target",
		},
		{
			name: "endless blank lines", body: stream,
			reply: up.Steps(up.Text("The"), endless("\n")), enough: 64 << 10, want: "200",
		},
		{
			name: "choices at the limit", body: constant(chat(question, true, `"n":128`)),
			reply: choices(128), want: "200 ok",
		},
		{
			name: "choices past the limit", body: constant(chat(question, true, `"n":1e12`)),
			reply: choices(5000), want: "200",
		},
	}
}

// upstream starts a server that keeps nothing of what it is sent.
func (c trial) upstream(t *testing.T) string {
	reply := c.reply
	if reply == nil {
		reply = up.Say(german)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		call := up.Call{Request: r, Closed: r.Context().Done()}
		if r.Header.Get(wire.QuestionHeader) != "" {
			up.Agree(w, call)
		} else {
			reply(w, call)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func (c trial) text() string {
	if c.body == nil {
		return chat(question, false)
	}
	return c.body()
}

var errorCode = regexp.MustCompile(`"code":"(\w+)"`)

// try returns the response's status and then its error's code, or else its verdict.
func (c trial) try(r *rig, body string) string {
	request := r.request(r.Context(), http.MethodPost, r.url+chatPath, body, c.header...)
	if c.chunked {
		request.ContentLength = -1
	}
	response, err := r.client.Do(request)
	if err != nil {
		return "no response"
	}
	defer response.Body.Close()
	var end tail
	if _, err := io.Copy(&end, io.LimitReader(response.Body, int64(cmp.Or(c.enough, math.MaxInt)))); err != nil {
		return "a broken response"
	}
	if code := errorCode.FindSubmatch(end); code != nil {
		return fmt.Sprint(response.StatusCode, " ", string(code[1]))
	}
	return fmt.Sprint(response.StatusCode, " ", response.Header.Get("X-Glossa-Verdict"))
}

// allows reports whether the outcome is the wanted one. A status alone stands for any verdict.
func (c trial) allows(outcome string) bool {
	return outcome == c.want ||
		slices.Contains([]string{c.want + " ok", c.want + " off_target", c.want + " undecided"}, outcome)
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const kept = 512
	*t = append((*t)[max(0, len(*t)-kept):], p[max(0, len(p)-kept):]...)
	return len(p), nil
}

func TestAtEachLimitARequestIsServedAndPastItTheCauseIsNamed(t *testing.T) {
	const size = 512 << 10
	r := start(t, "", up.Say(german))
	for _, c := range slices.Concat(requestTrials(size), answerTrials(size)) {
		t.Run(c.name, func(t *testing.T) {
			r.sources.Upstream = c.upstream(t)
			r.sources.Overrides["limits.body"] = "512KiB"
			must(t, r.proxy.Reload(config.Load(r.sources)))
			if outcome := c.try(r, c.text()); !c.allows(outcome) {
				t.Errorf("got %s, want %s", outcome, c.want)
			}
		})
	}
}

func TestALargeEventCountsAgainstTheCapOnMemory(t *testing.T) {
	r := start(t, "limits: {body: 100KB, memory: 1MB}", up.Steps(up.Text(german), endless("x")))
	for _, set := range []string{"default", "bypass"} {
		r.ask(chat(question, true), PolicyHeader, set).wantError(http.StatusOK, "memory_full", "limits.memory")
	}
}

func TestReadingCountsAgainstTheCapOnMemory(t *testing.T) {
	r := start(t, "limits: {body: 100KB, memory: 1MB}", up.Say(german), up.Steps(up.Role, up.Text(german), up.Hang))
	many := `{"messages":[` + strings.Repeat(`{},`, 10_000) + `{"role":"user","content":"` + question + `"}]}`
	r.ask(many).wantText(german).wantHeader("X-Glossa-Verdict", "undecided")
	r.record()
	a := r.begin(chat(question, true, `"user":"`+strings.Repeat("{", 3000)+`"`))
	defer a.source.Close()
	// Only a request that was read has a language. The verdict depends on how much of the stream has arrived.
	a.wantHeader(LanguageHeader, "de")
	if used := r.proxy.memory.Used(); used > 100_000 {
		t.Errorf("%d bytes are still held for braces that were no messages", used)
	}
}

func TestALargeAnswerCountsUntilItsClientHasTakenIt(t *testing.T) {
	const size = 24 << 20 // more than the sockets' buffers take
	r := start(t, "", lazily(padded(size, `{"x":"`, "x", `"}`)))
	a := r.begin(chat(question, false))
	if used := r.proxy.memory.Used(); used < size {
		t.Errorf("only %d bytes are counted", used)
	}
	equal(t, "size", len(a.all().body), size)
}

func TestAnErrorTooLargeToHoldIsRedactedAsItPasses(t *testing.T) {
	r := startHoldingKey(t, up.JSON(http.StatusUnauthorized, strings.Repeat("upstream-marker ", 30_000)))
	a := r.ask(chat(question, false))
	equal(t, "status", a.status, http.StatusUnauthorized)
	equal(t, "body", a.body, strings.Repeat("[redacted]***** ", 30_000))
}

// crowd opens count connections that send nothing, and one more. It returns them, and the error that the last one got.
func (r *rig) crowd(count int) (conns []net.Conn, code string) {
	for range count + 1 {
		conn, err := net.Dial("tcp", strings.TrimPrefix(r.url, "http://"))
		must(r.T, err)
		r.Cleanup(func() { conn.Close() })
		conns = append(conns, conn)
	}
	must(r.T, conns[count].SetDeadline(time.Now().Add(patience)))
	response, err := http.ReadResponse(bufio.NewReader(conns[count]), nil)
	must(r.T, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(r.T, err)
	return conns, gjson.GetBytes(body, "error.code").Str
}

func TestConnectionsHaveACap(t *testing.T) {
	r := start(t, "limits: {requests: 1}", up.Say(german))
	conns, code := r.crowd(1 + spareConnections)
	equal(t, "error", code, "too_many_connections")
	conns[len(conns)-2].Close()
	eventually(t, "room for another", func() bool { return r.ask(chat(question, false)).status == http.StatusOK })
}

// A shortListener runs out of file descriptors once.
type shortListener struct {
	net.Listener
	recovered bool
}

func (l *shortListener) Accept() (net.Conn, error) {
	if !l.recovered {
		l.recovered = true
		return nil, &net.OpError{Op: "accept", Err: os.NewSyscallError("accept4", syscall.EMFILE)}
	}
	near, _ := net.Pipe()
	return near, nil
}

func TestRunningOutOfSocketsDoesNotEndTheListener(t *testing.T) {
	conn, err := WatchClients(&shortListener{}).Accept()
	must(t, err)
	conn.Close()
}
