package upstream

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"glossa/internal/glob"
)

// Listing returns the whole pool's body for a path that lists models.
// It returns nil for any other path, and if no server lists any.
func (p *Pool) Listing(ctx context.Context, path string, header Header) []byte {
	var entries []json.RawMessage
	var listing map[string]any
	switch path {
	case "/v1/models":
		entries = p.gather("id", func(server *ModelServer) []json.RawMessage {
			listed, _ := server.list(ctx, header)
			return listed
		})
		listing = map[string]any{"object": "list", "data": entries}
	case "/api/tags", "/api/ps":
		entries = p.gather("name", func(server *ModelServer) []json.RawMessage {
			var listed struct{ Models []json.RawMessage }
			if server.Kind() == Ollama {
				server.get(ctx, path, header, &listed)
			}
			return listed.Models
		})
		listing = map[string]any{"models": entries}
	}
	if len(entries) == 0 {
		return nil
	}
	body, _ := json.Marshal(listing) // each entry has just been parsed
	return body
}

// gather joins the servers' lists, with one entry for each name.
// A server that stands in for other models under a name of its own adds nothing.
func (p *Pool) gather(nameKey string, list func(*ModelServer) []json.RawMessage) []json.RawMessage {
	lists := make([][]json.RawMessage, len(p.Servers))
	p.each(func(i int, server *ModelServer) {
		if !server.Healthy() || server.Model != "" {
			return
		}
		lists[i] = slices.DeleteFunc(list(server), func(entry json.RawMessage) bool {
			served := server.Serves.Models
			return len(served) > 0 && !glob.MatchAny(served, gjson.GetBytes(entry, nameKey).Str)
		})
	})
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Concat(lists...), func(entry json.RawMessage) bool {
		name := gjson.GetBytes(entry, nameKey).Str
		repeated := seen[name]
		seen[name] = true
		return repeated
	})
}
