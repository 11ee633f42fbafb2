package bench

import (
	"context"
	"fmt"
	"net"
	"slices"
	"time"
)

const (
	// settle is how long a proxy rests before its memory counts as idle.
	settle = 300 * time.Millisecond
	// maxStarts limits the rounds, since a router takes seconds to start.
	maxStarts = 3
	// disconnectTimeout is how long an upstream call may outlive its client before the run fails.
	disconnectTimeout = 10 * time.Second
)

func (s *session) starts() measure {
	rows := slices.Concat(
		beside("Time to the first answer, ms", waitMilliseconds, under(200, "ms"), nginx, vllmRouter),
		beside("Resident memory when idle, MB", idleMegabytes, under(60, "MB"), nginx, vllmRouter),
	)
	return measure{rows: rows, take: func(ctx context.Context, contenders []string, found figures) error {
		for round := range min(s.Rounds, maxStarts) {
			for _, name := range contenders {
				if err := s.start(ctx, name, round, found); err != nil {
					return err
				}
			}
		}
		return nil
	}}
}

// start counts a proxy as ready once it has answered a chat request, so that loading put off until the
// first one counts too.
func (s *session) start(ctx context.Context, name string, round int, found figures) error {
	w := workload{count: 1, size: small}
	first := generate(s.corpus, w, round)
	began := time.Now()
	p, err := s.launch(ctx, name, 1)
	if err != nil {
		return err
	}
	defer p.stop()
	if _, err := s.send(ctx, p, w, first); err != nil {
		return err
	}
	found.add(waitMilliseconds, name, milliseconds(time.Since(began)))
	time.Sleep(settle)
	idle, err := p.megabytes(resident)
	if err == nil {
		found.add(idleMegabytes, name, idle)
	}
	return err
}

func (s *session) leaving() measure {
	rows := []row{{title: "Upstream closed after the client leaves, ms", metric: waitMilliseconds, peer: nginx}}
	return measure{rows: rows, take: func(ctx context.Context, contenders []string, found figures) error {
		exchanges := generate(s.corpus, workload{count: 4 * s.Rounds, size: small, stream: true}, 0)
		for _, name := range contenders {
			p, err := s.launch(ctx, name, 1)
			if err != nil {
				return err
			}
			defer p.stop()
			for _, e := range exchanges {
				delay, err := s.leave(ctx, p, e)
				if err != nil {
					return fmt.Errorf("leaving %s: %w", name, err)
				}
				found.add(waitMilliseconds, name, milliseconds(delay))
			}
		}
		return nil
	}}
}

// leave hangs up before the first token, and returns how long the upstream's connection stayed open.
func (s *session) leave(ctx context.Context, p *proxy, e exchange) (time.Duration, error) {
	conn, err := net.Dial("tcp", p.client.Addr)
	if err != nil {
		return 0, err
	}
	defer conn.Close()
	_, err = fmt.Fprintf(conn,
		"POST %s HTTP/1.1\r\nHost: %s\r\nContent-Type: application/json\r\n%s: 1\r\nContent-Length: %d\r\n\r\n%s",
		e.path, p.client.Addr, stallHeader, len(e.request), e.request)
	if err != nil {
		return 0, err
	}
	ctx, cancel := context.WithTimeout(ctx, disconnectTimeout)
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
