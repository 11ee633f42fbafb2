package proxy

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing/iotest"
	"time"

	"github.com/tidwall/gjson"

	"glossa/internal/wire"
)

// A visit is one request of the soak.
type visit struct {
	*soak
	*rand.Rand
	marker, set, body string
	api               wire.API
	stream            bool
	choices           int
	ctx               context.Context
	leave             context.CancelFunc
}

func (s *soak) visit(number int) {
	v := &visit{
		soak: s, Rand: rand.New(rand.NewPCG(1, uint64(number))), marker: fmt.Sprintf("4711%09d", number), choices: 1,
	}
	v.compose()
	v.ctx, v.leave = context.WithCancel(s.Context())
	defer v.leave()
	s.visits.Store(v.marker, v.leave)
	defer s.visits.Delete(v.marker)
	if v.set == "patient" {
		s.slots.Store(v.marker, new(sync.Mutex))
		defer s.slots.Delete(v.marker)
	}
	manners := []fault{
		{"leaves in its upload", func() { v.upload().Close() }},
		{"never finishes its upload", func() { s.keepOpen(v.upload()) }},
		{"leaves at any time", func() {
			defer time.AfterFunc(time.Duration(v.IntN(1<<v.IntN(16)))*time.Microsecond, v.leave).Stop()
			v.call(io.ReadAll)
		}},
		{"leaves in the answer", func() {
			v.call(func(r io.Reader) ([]byte, error) { return io.ReadAll(iotest.TimeoutReader(r)) })
		}},
		{"reads slowly", func() {
			v.call(func(r io.Reader) ([]byte, error) {
				time.Sleep(20 * time.Millisecond)
				return io.ReadAll(iotest.OneByteReader(r))
			})
		}},
		{"sends ahead", v.sendAhead},
	}
	manner := fault{"is polite", func() { v.call(io.ReadAll) }}
	if v.IntN(4) == 0 {
		manner = manners[v.IntN(len(manners))]
	}
	s.count("client " + manner.name)
	manner.play()
}

// compose makes a body that is full of the marker, in many sizes.
func (v *visit) compose() {
	v.api, v.stream = wire.API(max(0, v.IntN(6)-2)), v.IntN(2) == 0
	v.set = []string{"default", "default", "observe", "bypass"}[v.IntN(4)]
	if v.IntN(200) == 0 { // seldom, since it takes seconds
		v.set = "patient"
	}
	v.body = chat(question+" "+v.marker, v.stream)
	if v.api != wire.Chat {
		v.body = fmt.Sprintf(otherAPIs[v.api.Path()], wire.Quote(question+" "+v.marker), v.stream)
	} else if v.stream && v.IntN(3) == 0 {
		v.choices, v.body = 2, `{"n":2,`+v.body[1:]
	}
	v.body = `{"user":"` + strings.Repeat(v.marker+" ", v.IntN(1<<v.IntN(14))) + `",` + v.body[1:]
}

func (v *visit) request() *http.Request {
	request := v.rig.request(v.ctx, http.MethodPost, v.url+v.api.Path(),
		v.body, PolicyHeader, v.set, markerHeader, v.marker)
	if v.IntN(10) == 0 {
		request.ContentLength = -1
	}
	return request
}

func (v *visit) call(read func(io.Reader) ([]byte, error)) {
	if response, err := v.client.Do(v.request()); err == nil {
		v.check(response, read)
	}
}

// dial returns a connection of the visit's own, which is closed already if the proxy has stopped.
func (v *visit) dial() net.Conn {
	conn, err := net.Dial("tcp", strings.TrimPrefix(v.url, "http://"))
	if err != nil {
		conn, _ = net.Pipe()
		conn.Close()
	}
	return conn
}

// upload sends a part of the request, which ends in its header or in its body.
func (v *visit) upload() net.Conn {
	var whole strings.Builder
	_ = v.request().Write(&whole)
	conn := v.dial()
	_, _ = io.WriteString(conn, whole.String()[:v.IntN(whole.Len()-len("0\r\n\r\n"))])
	return conn
}

// sendAhead begins a second request while the first is served, so that the proxy's watcher reads it.
func (v *visit) sendAhead() {
	conn := v.dial()
	defer context.AfterFunc(v.ctx, func() { conn.Close() })()
	defer conn.Close()
	_ = v.request().Write(conn)
	time.Sleep(time.Duration(v.IntN(15)) * time.Millisecond)
	fmt.Fprint(conn, "GET /v1/models HTTP/1.1\r\nHost: localhost\r\n\r\n")
	reader := bufio.NewReader(conn)
	if first, err := http.ReadResponse(reader, nil); err != nil || !v.check(first, io.ReadAll) {
		return
	}
	if second, err := http.ReadResponse(reader, nil); err == nil {
		second.Body.Close()
		if second.StatusCode/100 == 4 {
			v.Errorf("the request after %s was spoilt: status %d", v.marker, second.StatusCode)
		}
	}
}

// check reads the response, and reports whether it passes for a whole answer. Then it must be one.
func (v *visit) check(response *http.Response, read func(io.Reader) ([]byte, error)) bool {
	defer response.Body.Close()
	got, err := read(response.Body)
	a := &answer{t: v.T, header: response.Header, body: string(got)}
	v.wantOnly(v.marker, "response", response.Header.Get(markerHeader)+" "+a.body)
	if err != nil || response.StatusCode != http.StatusOK || (v.stream && a.joined("error") != "") {
		return false
	}
	for choice := range v.choices {
		textPath, finishPath := v.paths(choice)
		text := a.joined(textPath)
		v.wantOnly(v.marker, "text", text)
		said, ended := strings.CutSuffix(text, " "+v.marker+".")
		if !ended || !slices.Contains(soakTexts, said) ||
			len(a.values(finishPath)) != 1 || (!v.stream && !gjson.Valid(a.body)) {
			v.Errorf("a cut-off or garbled answer looks whole at %s under %s: %q in\n%.4000s", v.api.Path(), v.set, text, got)
		}
	}
	v.count("whole answers")
	v.count(fmt.Sprintf("whole at %s under %s", v.api.Path(), v.set))
	return true
}

// paths says where the chunks have a choice's text and its finish.
func (v *visit) paths(choice int) (text, finish string) {
	at := fmt.Sprintf("choices.#(index==%d).", choice)
	switch {
	case v.api == wire.Completions:
		return at + "text", at + "finish_reason"
	case v.api == wire.Chat && v.stream:
		return at + "delta.content", at + "finish_reason"
	case v.api == wire.Chat:
		return at + "message.content", at + "finish_reason"
	case v.api == wire.Responses && v.stream:
		return "delta", "response.status"
	case v.api == wire.Responses:
		return "output.0.content.0.text", "status"
	case v.stream:
		return "delta.text", "delta.stop_reason"
	}
	return "content.0.text", "stop_reason"
}
