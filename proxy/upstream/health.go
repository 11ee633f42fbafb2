package upstream

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"glossa/internal/glob"

	"github.com/tidwall/gjson"
)

// Eject takes a server that has failed a request out of the rotation, until a check finds it
// alive. It is still tried when all others have failed, so a pool never refuses by itself.
func (p *Pool) Eject(server *ModelServer) { p.setHealth(server, false) }

func (p *Pool) setHealth(server *ModelServer, healthy bool) {
	if len(p.Servers) > 1 && server.ejected.Swap(!healthy) == healthy && p.OnChange != nil {
		p.OnChange(server)
	}
}

// Watch checks each server's health at intervals, until ctx ends. A lone server has no other
// to give way to, so it is left in peace.
func (p *Pool) Watch(ctx context.Context, interval time.Duration) {
	if len(p.Servers) == 1 {
		return
	}
	p.each(func(_ int, server *ModelServer) {
		for {
			if alive := server.alive(ctx); ctx.Err() == nil {
				p.setHealth(server, alive)
			}
			select {
			case <-time.After(interval):
			case <-ctx.Done():
				return
			}
		}
	})
}

// Models returns the body of /v1/models for the whole pool, or nil if no server lists any.
// A server that stands in for other models under a name of its own adds nothing.
func (p *Pool) Models(ctx context.Context, header Header) []byte {
	lists := make([][]json.RawMessage, len(p.Servers))
	p.each(func(i int, server *ModelServer) {
		if server.Healthy() && server.Model == "" {
			lists[i], _ = server.list(ctx, header)
			lists[i] = slices.DeleteFunc(lists[i], func(entry json.RawMessage) bool {
				return len(server.Serves.Models) > 0 && !glob.MatchAny(server.Serves.Models, gjson.GetBytes(entry, "id").Str)
			})
		}
	})
	seen := map[string]bool{}
	entries := slices.DeleteFunc(slices.Concat(lists...), func(entry json.RawMessage) bool {
		id := gjson.GetBytes(entry, "id").Str
		repeated := seen[id]
		seen[id] = true
		return repeated
	})
	if len(entries) == 0 {
		return nil
	}
	body, _ := json.Marshal(map[string]any{"object": "list", "data": entries}) // each entry has just been parsed
	return body
}

// each calls visit for all the servers at once, and waits for it.
func (p *Pool) each(visit func(int, *ModelServer)) {
	var visits sync.WaitGroup
	for i, server := range p.Servers {
		visits.Go(func() { visit(i, server) })
	}
	visits.Wait()
}
