package upstream

import (
	"context"
	"sync"
	"time"
)

// Eject takes a server that has failed a request out of the rotation, until a check finds it
// alive. It is still tried when all others have failed, so a pool never refuses by itself.
func (p *Pool) Eject(server *ModelServer) { p.setHealth(server, false) }

func (p *Pool) setHealth(server *ModelServer, healthy bool) {
	if len(p.Servers) > 1 && server.ejected.Swap(!healthy) == healthy && p.OnChange != nil {
		p.OnChange(server)
	}
}

// Watch checks each server's health at intervals, until ctx ends. A pool of one server
// has no alternative, so it is not checked.
func (p *Pool) Watch(ctx context.Context, interval time.Duration) {
	if len(p.Servers) == 1 {
		return
	}
	p.each(func(_ int, server *ModelServer) {
		for {
			alive := server.alive(ctx)
			if ctx.Err() == nil {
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

// each calls visit for all the servers at once, and waits for it.
func (p *Pool) each(visit func(int, *ModelServer)) {
	var visits sync.WaitGroup
	for i, server := range p.Servers {
		visits.Go(func() { visit(i, server) })
	}
	visits.Wait()
}
