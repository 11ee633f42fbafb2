package upstream

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"

	"glossa/internal/detect"
	"glossa/internal/wire"
)

const askTimeout = 5 * time.Second

// A ModelServer is a Server with the OpenAI API. Its exported fields must not change once it is in use.
type ModelServer struct {
	*Server
	Name string
	// Serves limits the requests that it gets.
	Serves Specialty
	// Model, if set, replaces the name of the model in every request.
	Model string

	kind     atomic.Pointer[Kind]     // nil until known
	models   atomic.Pointer[[]string] // nil until known
	ejected  atomic.Bool
	lastTurn atomic.Int64 // when its pool last chose it

	asking   sync.Mutex // held while a question is out; guards the next two
	askAfter time.Time
	pause    time.Duration
}

// A Specialty says which requests a server is for. An empty list fits any.
type Specialty struct {
	// Models are patterns.
	Models    []string
	Languages []detect.Language
	Tasks     []string
}

// NewModelServer returns server as a model server of the given kind.
func NewModelServer(name string, server *Server, kind Kind) *ModelServer {
	m := &ModelServer{Server: server, Name: name}
	if kind == Auto && server.azure {
		kind = Generic // its list of models has no owners
	}
	if kind != Auto {
		m.kind.Store(&kind)
	}
	return m
}

// Do is Server.Do, in the dialect that the server speaks. A server at a bare URL is taken to be the one that
// an Azure client called before Glossa, until it lists its models at /v1, which Azure does not.
func (m *ModelServer) Do(ctx context.Context, request Request) (*Response, error) {
	speaksAzure := m.azure || (m.bare && m.kind.Load() == nil)
	if request.AzurePrefix != "" && !speaksAzure {
		request = request.forOpenAI()
	}
	return m.Server.Do(ctx, request)
}

// Kind returns the server's kind as far as it is known.
func (m *ModelServer) Kind() Kind {
	if kind := m.kind.Load(); kind != nil {
		return *kind
	}
	return Generic
}

// KindFor is Kind for a call in the API. Whatever serves Ollama's own API takes Ollama's fields.
func (m *ModelServer) KindFor(api wire.API) Kind {
	if api.IsOllama() {
		return Ollama
	}
	return m.Kind()
}

// Provider returns the value of OpenTelemetry's gen_ai.provider.name, or the kind where that has none for the server.
func (m *ModelServer) Provider() string {
	switch {
	case m.azure || azureHost.MatchString(m.host):
		return "azure.ai.openai"
	case m.host == "api.anthropic.com":
		return "anthropic"
	}
	return string(m.Kind())
}

// Healthy reports whether the server is in its pool's rotation.
func (m *ModelServer) Healthy() bool { return !m.ejected.Load() }

// Open returns the number of calls in progress.
func (m *ModelServer) Open() int { return int(m.open.Load()) }

// Identify asks for the server's kind in the background, unless that is known or was asked
// recently. header may be a client's, for servers that list their models only to a key.
func (m *ModelServer) Identify(ctx context.Context, header Header) {
	if m.kind.Load() != nil || !m.asking.TryLock() {
		return
	}
	if time.Now().Before(m.askAfter) {
		m.asking.Unlock()
		return
	}
	go func() {
		defer m.asking.Unlock()
		m.list(ctx, header)
		// The first failure costs no pause, so that the first client's key gets its chance.
		m.askAfter = time.Now().Add(m.pause)
		m.pause = min(max(2*m.pause, time.Second/4), 30*time.Second)
	}()
}

// list asks for the server's models, and learns their names and the server's kind. The entries
// are nil unless it got a list, and the status is 0 if there was no response.
func (m *ModelServer) list(ctx context.Context, header Header) (entries []json.RawMessage, status int) {
	var list struct{ Data []json.RawMessage }
	status = m.get(ctx, "/v1/models", header, &list)
	if len(list.Data) == 0 {
		return nil, status
	}
	var names, owners []string
	for _, entry := range list.Data {
		names = append(names, gjson.GetBytes(entry, "id").Str)
		owners = append(owners, gjson.GetBytes(entry, "owned_by").Str)
	}
	m.models.Store(&names)
	if m.kind.Load() == nil {
		kind := kindOf(owners)
		if kind == Generic && m.hasOllamaVersion(ctx, header) {
			kind = Ollama
		}
		m.kind.Store(&kind)
	}
	return list.Data, status
}

// hasOllamaVersion tells Ollama by a path of its own, since the owners of its models can be anyone.
func (m *ModelServer) hasOllamaVersion(ctx context.Context, header Header) bool {
	var reply struct{ Version string }
	m.get(ctx, "/api/version", header, &reply)
	return reply.Version != ""
}

// get returns the status of a path, or 0, and decodes a good response into result unless that is nil.
func (m *ModelServer) get(ctx context.Context, path string, header Header, result any) int {
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	header = header.keys()
	if header.Get("Authorization") == "" {
		header = append(header, withBearerKey(header).only("Authorization")...) // the client may be Azure's
	}
	response, err := m.Do(ctx, Request{Method: http.MethodGet, Path: path, Header: header, probe: true})
	if err != nil {
		return 0
	}
	defer response.Close()
	response.reusable = false // the next generation may be a while, and should not meet a stale connection
	if response.Status == http.StatusOK && result != nil {
		_ = json.NewDecoder(io.LimitReader(response, 8<<20)).Decode(result) // what is not a list lists nothing
	}
	return response.Status
}

// alive asks whether the server can take requests. A refusal for want of a key shows that it can.
// vLLM lists its models even after its engine has died, and SGLang's /health runs a generation.
func (m *ModelServer) alive(ctx context.Context) bool {
	_, status := m.list(ctx, nil)
	if kind := m.Kind(); status != 0 && !Unavailable(status) && (kind == VLLM || kind == LlamaCpp) {
		status = m.get(ctx, "/health", nil, nil)
	}
	return status != 0 && status < http.StatusInternalServerError
}

// Unavailable reports whether a status means that the server did no work, and can do none for now.
func Unavailable(status int) bool {
	return status == http.StatusBadGateway || status == http.StatusServiceUnavailable
}
