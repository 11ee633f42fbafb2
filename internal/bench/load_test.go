package bench

import (
	"strings"
	"testing"
	"time"

	"github.com/valyala/fasthttp"
)

func TestAnAnswerMayGainHeartbeatsAndNothingElse(t *testing.T) {
	want := string(chat().answer(workload{stream: true, chunks: 2}, 1, "Guten Tag"))
	for _, c := range []struct {
		name, got string
		same      bool
	}{
		{"a heartbeat", ": ping\n\n" + want, true},
		{"rewritten", strings.ReplaceAll(want, `"model":"bench",`, ""), false},
		{"other text", strings.Replace(want, "Tag", "Weg", 1), false},
		{"no finish", strings.Replace(want, `"stop"`, "null", 1), false},
		{"nothing", "", false},
	} {
		if got := sameAnswer([]byte(c.got), []byte(want)); got != c.same {
			t.Errorf("%s: same is %t", c.name, got)
		}
	}
}

func TestEveryChangedStreamIsCounted(t *testing.T) {
	mock, err := startUpstream()
	if err != nil {
		t.Fatal(err)
	}
	defer mock.close()
	s := &session{upstream: mock}
	w := workload{count: 6, size: small, stream: true, chunks: 3, pace: time.Millisecond, together: true}
	direct := &proxy{client: &fasthttp.HostClient{Addr: mock.address()}}
	defer direct.client.CloseIdleConnections()
	exchanges := generate(testCorpus(t), w, 0)
	if lost, err := s.send(t.Context(), direct, w, exchanges); lost != 0 || err != nil {
		t.Errorf("with no proxy, %d were lost: %v", lost, err)
	}
	direct.client.Transport = firstAnswerOnly{}
	if lost, err := s.send(t.Context(), direct, w, exchanges); lost != 5 || err == nil {
		t.Errorf("with answers mixed up, %d were lost: %v", lost, err)
	}
}

func TestAProofCountsOnlyItsOwnSeries(t *testing.T) {
	const metrics = `glossa_answers_total{delivered="ok",language="de"} 1e+03
glossa_answers_total{delivered="ok",language="ja"} 5
glossa_answers_total{delivered="undecided",first="ok"} 70
`
	got := judged.count([]byte(metrics))
	other := classified.count([]byte(metrics))
	if got != 1005 || other != 0 {
		t.Errorf("got %d and %d, want 1005 and 0", got, other)
	}
}

// firstAnswerOnly asks the mock for the first exchange's answer, whichever request it carries.
type firstAnswerOnly struct{}

func (firstAnswerOnly) RoundTrip(c *fasthttp.HostClient, r *fasthttp.Request, w *fasthttp.Response) (bool, error) {
	r.Header.Set(indexHeader, "0")
	return fasthttp.DefaultTransport.RoundTrip(c, r, w)
}
