package bench

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// An entry is a contender in a contest: the program to start, and the load to give it.
type entry struct {
	name, program string
	load          workload
	proxy         *proxy
	// resting is its memory in MB before the load, and asked the number of requests that it has had.
	resting float64
	asked   int
}

func entries(contenders []string, w workload) (entrants []*entry) {
	for _, name := range contenders {
		entrants = append(entrants, &entry{name: name, program: name, load: w})
	}
	return entrants
}

// contest starts each entry afresh, so that no row depends on those before it. In each round they get the same new
// requests, and take turns to go first. The first rounds only warm connections, heaps and compilers.
func (s *session) contest(ctx context.Context, entrants []*entry, warmUps, rounds int, found figures) (err error) {
	for _, e := range entrants {
		e.proxy, err = s.launch(ctx, e.program, e.load.inFlight(e.load.count))
		if err != nil {
			return err
		}
		defer e.proxy.stop()
		e.resting, err = e.proxy.megabytes(resident)
		if err != nil {
			return err
		}
	}
	var failed error
	for round := 0; round < warmUps+rounds && failed == nil; round++ {
		kept, batches := found, map[string][]exchange{}
		if round < warmUps {
			kept = figures{}
		}
		for turn := range entrants {
			e := entrants[(round+turn)%len(entrants)]
			if batches[e.load.name] == nil {
				batches[e.load.name] = generate(s.corpus, e.load, round)
			}
			failed = errors.Join(failed, s.time(ctx, e, batches[e.load.name], kept))
		}
	}
	for _, e := range entrants {
		failed = errors.Join(failed, s.conclude(ctx, e, found))
	}
	return failed
}

// time sends one round, and notes what it cost.
func (s *session) time(ctx context.Context, e *entry, exchanges []exchange, found figures) error {
	before, err := cpuTime(e.proxy.process.PID())
	if err != nil {
		return err
	}
	lost, err := s.send(ctx, e.proxy, e.load, exchanges)
	e.asked += len(exchanges)
	found.add(failures, e.name, float64(lost))
	if err != nil {
		return err
	}
	after, err := cpuTime(e.proxy.process.PID())
	if err != nil {
		return err
	}
	if e.load.together { // or the next proxy's thousands of sockets could pass the limit on open files
		e.proxy.client.CloseIdleConnections()
	}
	each := milliseconds(after-before) / float64(e.load.units(len(exchanges)))
	found.add(cpuMilliseconds, e.name, each)
	found.add(cpuMicroseconds, e.name, 1000*each)
	return nil
}

func (s *session) conclude(ctx context.Context, e *entry, found figures) error {
	most, err := e.proxy.megabytes(peak)
	if err != nil {
		return err
	}
	found.add(peakMegabytes, e.name, most)
	found.add(addedMegabytes, e.name, most-e.resting)
	if e.program != glossa {
		return nil
	}
	proved, err := e.load.proof.await(ctx, e.proxy, e.asked)
	if err != nil {
		return fmt.Errorf("with %s: %w", e.load.name, err)
	}
	if proved < e.asked {
		s.note("With %s, Glossa %s in %d of %d requests.", e.load.name, e.load.proof, proved, e.asked)
	}
	return nil
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
