package bench

import (
	"strings"
	"testing"
	"time"

	"github.com/valyala/fasthttp"
)

func TestOnlyAGatewayMayRewriteAnAnswerAndNoneMayCutIt(t *testing.T) {
	want := string(chat().answer(workload{stream: true, chunks: 2}, 1, "Guten Tag"))
	rewritten := strings.ReplaceAll(want, `"model":"bench",`, "")
	for _, c := range []struct {
		name, got     string
		gateway, same bool
	}{
		{"a heartbeat", ": ping\n\n" + want, false, true},
		{"rewritten by a proxy", rewritten, false, false},
		{"rewritten by a gateway", rewritten, true, true},
		{"other text", strings.Replace(rewritten, "Tag", "Weg", 1), true, false},
		{"no finish", strings.Replace(rewritten, `"stop"`, "null", 1), true, false},
		{"nothing", "", true, false},
	} {
		if got := sameAnswer([]byte(c.got), []byte(want), c.gateway); got != c.same {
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
	direct.headers = map[string]string{indexHeader: "0"} // all get the first one's answer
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
