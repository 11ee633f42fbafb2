package upstream

import (
	"io"
	"net/http"
	"testing"

	up "glossa/internal/testupstream"
)

func TestABaseURLIsUsedAsItIsGiven(t *testing.T) {
	for base, want := range map[string]string{
		"http://h":                         "/v1/models /tokenize",
		"http://h/team/v1":                 "/team/v1/models /team/tokenize",
		"https://r.openai.azure.com/":      "/openai/v1/models /tokenize",
		"http://h/v1/":                     "/v1/models /tokenize",
		"http://h/v1/chat/completions":     "/v1/models /tokenize",
		"http://h/team":                    "/team/models /team/tokenize",
		"https://h/v1beta/openai/":         "/v1beta/openai/models /v1beta/openai/tokenize",
		"https://h/openai/v1?api-version=": "/openai/v1/models?api-version= /openai/tokenize?api-version=",
	} {
		s, err := NewServer(base, "")
		if err != nil || s.HoldsKey() {
			t.Fatalf("%s: %v", base, err)
		}
		if got := s.target(&Request{Path: "/v1/models"}) + " " + s.target(&Request{Path: "/tokenize"}); got != want {
			t.Errorf("%s: got %s, want %s", base, got, want)
		}
	}
}

func TestAKindIsNamedOnlyWhenTheOwnersAgree(t *testing.T) {
	for want, owners := range map[Kind][]string{
		VLLM: {"vllm", "vllm"}, Ollama: {"someone", "library"},
		OpenAI: {"system", "openai"}, Generic: {"vllm", "sglang"},
	} {
		if got := kindOf(owners); got != want {
			t.Errorf("%v: got %s", owners, got)
		}
	}
}

// call returns the first bytes of a response, at most limit of them.
func call(t *testing.T, s *Server, limit int64) string {
	t.Helper()
	response, err := s.Do(t.Context(), Request{Method: http.MethodPost, Path: "/v1/x", Body: []byte("{}")})
	if err != nil {
		t.Fatal(err)
	}
	defer response.Close()
	body, _ := io.ReadAll(io.LimitReader(response, limit))
	return string(body)
}

func start(t *testing.T, replies ...up.Reply) (*up.Server, *Server) {
	script := up.Start(t, replies...)
	s, err := NewServer(script.URL, "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return script, s
}

func TestAConnectionIsUsedAgainOnlyIfItsBodyWasReadToTheEnd(t *testing.T) {
	script, s := start(t, up.Raw("whole"), up.Steps(up.Raw("one user's secret"), up.Hang), up.Raw("another's"))
	if got := call(t, s, 99) + call(t, s, 3) + call(t, s, 99); got != "wholeoneanother's" {
		t.Errorf("got %q", got)
	}
	calls := script.Calls()
	<-calls[1].Closed
	if calls[0].RemoteAddr != calls[1].RemoteAddr || calls[1].RemoteAddr == calls[2].RemoteAddr || s.open.Load() != 0 {
		t.Errorf("connections: %s %s %s", calls[0].RemoteAddr, calls[1].RemoteAddr, calls[2].RemoteAddr)
	}
}

func TestAConnectionThatTheServerDroppedWhileIdleCostsNoRequest(t *testing.T) {
	script, s := start(t, up.Raw("answer"))
	call(t, s, 99)
	script.CloseClientConnections()
	if got := call(t, s, 99); got != "answer" || len(script.Calls()) != 2 {
		t.Errorf("got %q after %d calls", got, len(script.Calls()))
	}
}

func TestAConnectionIdleForAsLongAsServersAllowIsNotUsed(t *testing.T) {
	script, s := start(t, up.Raw("answer"))
	call(t, s, 99)
	s.conns.mu.Lock()
	s.conns.idle[0].idleSince = s.conns.idle[0].idleSince.Add(-2 * maxIdle)
	s.conns.mu.Unlock()
	call(t, s, 99)
	if script.Calls()[0].RemoteAddr == script.Calls()[1].RemoteAddr {
		t.Error("the old connection was used")
	}
}
