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

// A limiter counts wrong tokens by the address that they came from. The zero value is ready.
type limiter struct {
	mutex sync.Mutex
	since time.Time
	wrong map[netip.Prefix]int
}

// try calls right, unless the peer has been wrong too often. Then it says how long to wait,
// also to one who is right, since any other answer would tell a guesser when to stop.
func (l *limiter) try(peer string, now time.Time, right func() bool) (ok bool, wait time.Duration) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if now.Sub(l.since) >= guessWindow {
		l.since, l.wrong = now, map[netip.Prefix]int{}
	}
	guesser := networkOf(peer)
	if l.wrong[guesser] == 0 && len(l.wrong) >= mostGuessers {
		guesser = netip.Prefix{}
	}
	if l.wrong[guesser] >= mostGuesses {
		return false, guessWindow - now.Sub(l.since)
	}
	ok = right()
	if !ok {
		l.wrong[guesser]++
	}
	return ok, 0
}

func networkOf(peer string) netip.Prefix {
	parsed, _ := netip.ParseAddrPort(peer) // a listener's peers have addresses
	address := parsed.Addr().Unmap()
	network, _ := address.Prefix(min(siteBits, address.BitLen()))
	return network
}
