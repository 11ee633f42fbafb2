package upstream

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A Kind says which software a model server runs, and so which extensions it takes.
type Kind string

// The kinds. Auto is resolved by asking the server, and acts as Generic until then.
const (
	Auto     Kind = "auto"
	VLLM     Kind = "vllm"
	SGLang   Kind = "sglang"
	LlamaCpp Kind = "llamacpp"
	Ollama   Kind = "ollama"
	OpenAI   Kind = "openai"
	Generic  Kind = "generic"
)

// Kinds lists the kinds that an operator can set.
func Kinds() []Kind { return []Kind{Auto, VLLM, SGLang, LlamaCpp, Ollama, OpenAI, Generic} }

// A ModelServer is a Server with the OpenAI API.
type ModelServer struct {
	*Server
	Name string

	kind     atomic.Pointer[Kind] // nil until known
	asking   sync.Mutex           // held while a question is out; guards the next two
	askAfter time.Time
	pause    time.Duration
}

// NewModelServer returns server as a model server of the given kind.
func NewModelServer(name string, server *Server, kind Kind) *ModelServer {
	m := &ModelServer{Server: server, Name: name}
	if kind != Auto {
		m.kind.Store(&kind)
	}
	return m
}

// Kind returns the server's kind as far as it is known.
func (m *ModelServer) Kind() Kind {
	if kind := m.kind.Load(); kind != nil {
		return *kind
	}
	return Generic
}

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
		if kind, ok := m.ask(ctx, header); ok {
			m.kind.Store(&kind)
		}
		// The first failure costs no pause, so that the first client's key gets its chance.
		m.askAfter, m.pause = time.Now().Add(m.pause), min(max(2*m.pause, time.Second/4), 30*time.Second)
	}()
}

func (m *ModelServer) ask(ctx context.Context, header Header) (Kind, bool) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	response, err := m.Do(ctx, Request{Method: http.MethodGet, Path: "/v1/models", Header: header.keys()})
	if err != nil {
		return "", false
	}
	defer response.Close()
	response.reusable = false // the first chat request may be a while, and should not meet a stale connection
	var list struct {
		Data []struct {
			Owner string `json:"owned_by"`
		}
	}
	if response.Status != http.StatusOK || json.NewDecoder(io.LimitReader(response, 8<<20)).Decode(&list) != nil {
		return "", false
	}
	var owners []string
	for _, model := range list.Data {
		owners = append(owners, model.Owner)
	}
	return kindOf(owners), len(owners) > 0
}

// kindOf names the kind from the owners of a server's models. A gateway that lists several
// servers' models is generic, since an extension of one may be an error at another.
func kindOf(owners []string) Kind {
	owners = slices.Compact(slices.Sorted(slices.Values(owners)))
	exact := []Kind{VLLM, SGLang, LlamaCpp}
	switch known := slices.IndexFunc(exact, func(k Kind) bool { return slices.Contains(owners, string(k)) }); {
	case known >= 0 && len(owners) == 1:
		return exact[known]
	case known >= 0:
		return Generic
	case slices.Contains(owners, "openai"):
		return OpenAI
	case slices.Contains(owners, "library"): // Ollama gives each model's namespace
		return Ollama
	}
	return Generic
}
