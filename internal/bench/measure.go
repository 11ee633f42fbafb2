package bench

import (
	"context"
	"fmt"
	"net"
	"time"
)

const (
	// settle is how long a proxy rests before its memory counts as idle.
	settle = 300 * time.Millisecond
	// leavePatience is how long an upstream call may outlive its client before the run fails.
	leavePatience = 2 * time.Second
)

// measureStarts starts each proxy afresh. It is ready once it has answered a chat request,
// so that loading put off until the first one counts too.
func (s *session) measureStarts(ctx context.Context, launchers []launcher, report *table) error {
	if !s.wants("Time to the first answer, ms") && !s.wants("Resident memory when idle, MB") {
		return nil
	}
	first := s.corpus.generate(workload{count: 1, size: small})
	for range s.rounds {
		for column, launch := range launchers {
			start := time.Now()
			p, err := launch(ctx)
			if err != nil {
				return err
			}
			err = s.send(ctx, p, first)
			report.add("Time to the first answer, ms", column, milliseconds(time.Since(start)))
			if err == nil {
				time.Sleep(settle)
				err = addMemory(report, "Resident memory when idle, MB", column, p)
			}
			if p.stop(); err != nil {
				return err
			}
		}
	}
	return nil
}

// measureCPU gives the proxies the same new requests in each round, and rotates who goes first.
// Round 0 only warms connections and heaps.
func (s *session) measureCPU(ctx context.Context, proxies []*proxy, report *table) error {
	for round := range 1 + s.rounds {
		for _, w := range workloads() {
			if !s.wants(w.title()) {
				continue
			}
			if w.count /= s.divisor; round == 0 {
				w.count = min(w.count, 100)
			}
			exchanges := s.corpus.generate(w)
			for turn := range proxies {
				column := (round + turn) % len(proxies)
				spent, err := s.cpuFor(ctx, proxies[column], exchanges)
				if err != nil {
					return fmt.Errorf("%s: %w", w.name, err)
				}
				if round > 0 {
					report.add(w.title(), column, 1000*milliseconds(spent)/float64(w.units()))
				}
			}
		}
	}
	return nil
}

func (s *session) cpuFor(ctx context.Context, p *proxy, exchanges []exchange) (time.Duration, error) {
	before, err := cpuTime(p.process.PID())
	if err != nil {
		return 0, err
	}
	if err := s.send(ctx, p, exchanges); err != nil {
		return 0, err
	}
	after, err := cpuTime(p.process.PID())
	return after - before, err
}

func (s *session) measureAfterLoad(ctx context.Context, proxies []*proxy, report *table) error {
	for column, p := range proxies {
		if err := addMemory(report, "Resident memory after the load, MB", column, p); err != nil {
			return err
		}
	}
	if !s.wants("Upstream closed after the client leaves, ms") {
		return nil
	}
	for _, e := range s.corpus.generate(workload{count: 4 * s.rounds, size: small, stream: true}) {
		for column, p := range proxies {
			delay, err := s.leave(ctx, p, e)
			if err != nil {
				return fmt.Errorf("leaving %s: %w", p.name, err)
			}
			report.add("Upstream closed after the client leaves, ms", column, milliseconds(delay))
		}
	}
	return nil
}

// leave hangs up before the first token, and returns how long the upstream's connection stayed open.
func (s *session) leave(ctx context.Context, p *proxy, e exchange) (time.Duration, error) {
	conn, err := net.Dial("tcp", p.client.Addr)
	if err != nil {
		return 0, err
	}
	defer conn.Close()
	if _, err := fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: %s\r\nContent-Type: application/json\r\n%s: 1\r\nContent-Length: %d\r\n\r\n%s",
		chatPath, p.client.Addr, stallHeader, len(e.request), e.request); err != nil {
		return 0, err
	}
	ctx, cancel := context.WithTimeout(ctx, leavePatience)
	defer cancel()
	select {
	case closed := <-s.upstream.stalled:
		left := time.Now()
		conn.Close()
		select {
		case at := <-closed:
			return at.Sub(left), nil
		case <-ctx.Done():
			return 0, fmt.Errorf("the upstream call stayed open: %w", ctx.Err())
		}
	case <-ctx.Done():
		return 0, fmt.Errorf("the request did not reach the upstream: %w", ctx.Err())
	}
}

func addMemory(report *table, title string, column int, p *proxy) error {
	bytes, err := residentBytes(p.process.PID())
	report.add(title, column, float64(bytes)/1e6)
	return err
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
