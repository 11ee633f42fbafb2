package upstream

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"glossa/internal/detect"
	"glossa/internal/glob"
)

// maxAffinities bounds each of the two generations of remembered conversations.
const maxAffinities = 1 << 16

// A Pool chooses among model servers. It is safe for concurrent use.
type Pool struct {
	Servers []*ModelServer
	// OnChange, if set, is told when a server is ejected or restored.
	OnChange func(*ModelServer)

	turn     atomic.Int64
	affinity *affinity
}

// NewPool returns a pool of one server or more.
func NewPool(servers []*ModelServer) *Pool { return &Pool{Servers: servers, affinity: &affinity{}} }

// A Want describes a request. Its zero fields are not known.
type Want struct {
	Model    string
	Language detect.Language
	Task     string
	// Conversation identifies the earlier turns, which some server has in its cache.
	Conversation uint64
	// Home, if set, names the server that has them.
	Home string
	// Stateful is set for a request about something that one server stores, such as a file.
	// Such requests go to the server that is known to have it, and else to the servers in their configured order.
	Stateful bool
	// Ollama is set for a request in Ollama's own API, which goes to no other kind of server if the pool has that one.
	Ollama bool
}

// Candidates returns the servers that may take the request, in the order in which to try them:
// healthy ones first, then the best fit, then the conversation's own, then the least busy,
// then the one that has waited longest.
// The result is empty if every server is meant for other requests, and must not be changed.
func (p *Pool) Candidates(want Want) []*ModelServer {
	if len(p.Servers) == 1 && p.Servers[0].fit(want) >= 0 {
		return p.Servers
	}
	type ranked struct {
		server *ModelServer
		rank   [6]int
	}
	var all []ranked
	home := cmp.Or(want.Home, p.affinity.get(want.Conversation))
	listed := slices.ContainsFunc(p.Servers, func(m *ModelServer) bool {
		return m.lists(want.Model) && m.fit(want) >= 0
	})
	onlyOllama := want.Ollama && p.Has(Ollama)
	for i, server := range p.Servers {
		if onlyOllama && server.Kind() != Ollama {
			continue
		}
		fit, away := server.fit(want), ordinal(server.Name != home)
		rank := [...]int{0, ordinal(!server.Healthy()), -fit, away, server.Open(), int(server.lastTurn.Load())}
		if want.Stateful {
			rank[0], rank[4], rank[5] = away, i, 0
		}
		// One that lists only other models would refuse the request, or let another model answer it.
		unsuited := fit == 0 && listed && server.Model == "" && server.models.Load() != nil
		if fit >= 0 && !unsuited {
			all = append(all, ranked{server, rank})
		}
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return slices.Compare(a.rank[:], b.rank[:]) })
	servers := make([]*ModelServer, len(all))
	for i := range all {
		servers[i] = all[i].server
	}
	if len(servers) > 0 {
		servers[0].lastTurn.Store(p.turn.Add(1))
	}
	return servers
}

// Has reports whether some server is known to be of the kind.
func (p *Pool) Has(kind Kind) bool {
	return slices.ContainsFunc(p.Servers, func(m *ModelServer) bool { return m.Kind() == kind })
}

// fit says how well the server suits a request, or is negative if it is meant for others. One that
// is meant for the language or task comes first; then one that is meant for the model, or lists it.
func (m *ModelServer) fit(want Want) int {
	serves := &m.Serves
	if (len(serves.Models) > 0 && want.Model != "" && !glob.MatchAny(serves.Models, want.Model)) ||
		(len(serves.Languages) > 0 && !slices.Contains(serves.Languages, want.Language)) ||
		(len(serves.Tasks) > 0 && !slices.Contains(serves.Tasks, want.Task)) {
		return -1
	}
	hasModel := (want.Model != "" && len(serves.Models) > 0) || m.lists(want.Model)
	return 4*ordinal(len(serves.Languages) > 0) + 2*ordinal(len(serves.Tasks) > 0) + ordinal(hasModel)
}

func (m *ModelServer) lists(model string) bool {
	listed := m.models.Load()
	// Ollama lists "llama3" as "llama3:latest".
	named := func(name string) bool { return name == model || strings.TrimSuffix(name, ":latest") == model }
	return model != "" && listed != nil && slices.ContainsFunc(*listed, named)
}

func ordinal(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Remember notes that the server has a conversation in its cache, or in its store.
func (p *Pool) Remember(conversation uint64, server *ModelServer) {
	if conversation != 0 && len(p.Servers) > 1 {
		p.affinity.set(conversation, server.Name)
	}
}

// Inherit takes over what an earlier configuration's pool has learnt. It must come before any use.
func (p *Pool) Inherit(old *Pool) {
	p.affinity = old.affinity
	for _, server := range p.Servers {
		for _, before := range old.Servers {
			if server.SameOrigin(before.Server) && server.api == before.api {
				server.kind.CompareAndSwap(nil, before.kind.Load())
				server.models.Store(before.models.Load())
				server.ejected.Store(before.ejected.Load() && len(p.Servers) > 1)
			}
		}
	}
}

// affinity maps conversations to servers' names, and forgets the older half when it is full.
type affinity struct {
	mu            sync.Mutex
	recent, older map[uint64]string
}

func (a *affinity) get(conversation uint64) string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return cmp.Or(a.recent[conversation], a.older[conversation])
}

func (a *affinity) set(conversation uint64, server string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.recent == nil || len(a.recent) >= maxAffinities {
		a.recent, a.older = map[uint64]string{}, a.recent
	}
	a.recent[conversation] = server
}
