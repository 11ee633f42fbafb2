package admin

import (
	"net/netip"
	"sync"
	"time"
)

const (
	// mostGuesses in a guessWindow is more than anyone mistypes, and far too few for a search.
	mostGuesses = 10
	guessWindow = time.Minute
	// mostGuessers bounds the memory. Further addresses share one count.
	mostGuessers = 4096
	// siteBits is the prefix of an IPv6 address that its holder cannot change at will.
	siteBits = 64
)

// guesses counts wrong tokens by the address that they came from. The zero value is ready.
type guesses struct {
	mutex sync.Mutex
	since time.Time
	wrong map[netip.Prefix]int
}

// try calls right, unless the peer has been wrong too often. Then it says how long to wait,
// also to one who is right, since any other answer would tell a guesser when to stop.
func (g *guesses) try(peer string, now time.Time, right func() bool) (ok bool, wait time.Duration) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if now.Sub(g.since) >= guessWindow {
		g.since, g.wrong = now, map[netip.Prefix]int{}
	}
	guesser := networkOf(peer)
	if g.wrong[guesser] == 0 && len(g.wrong) >= mostGuessers {
		guesser = netip.Prefix{}
	}
	if g.wrong[guesser] >= mostGuesses {
		return false, guessWindow - now.Sub(g.since)
	}
	if ok = right(); !ok {
		g.wrong[guesser]++
	}
	return ok, 0
}

func networkOf(peer string) netip.Prefix {
	parsed, _ := netip.ParseAddrPort(peer) // a listener's peers have addresses
	address := parsed.Addr().Unmap()
	network, _ := address.Prefix(min(siteBits, address.BitLen()))
	return network
}
