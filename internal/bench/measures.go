package bench

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"time"
)

// A measure is some rows, and the way to get their figures for the named contenders.
type measure struct {
	rows []row
	take func(ctx context.Context, contenders []string, found figures) error
	// load is what to profile, if anything.
	load *workload
}

// A metric is a kind of figure.
type metric int

const (
	cpuMicroseconds metric = iota // for each request, chunk or sentence
	cpuMilliseconds
	waitMilliseconds
	idleMegabytes
	peakMegabytes
	addedMegabytes // the peak, less the memory before the load
	failures
	wrongPercent
	// pageMilliseconds is for the first page of the console, and the numbers after it for the others.
	pageMilliseconds
)

// linear is the most that ten times the input may cost.
// The extra 20% is for noise and the processor's cache; quadratic cost would show as 100.
const linear = 12

// measures is the whole table, in order.
func (s *session) measures() []measure {
	return slices.Concat(
		[]measure{s.starts()},
		s.headlines(),
		[]measure{s.manyStreams(), s.leaving(), s.consolePages()},
		s.detectors(),
		s.growths(),
		s.pacedStreams(),
		s.costs(otherRequests()),
	)
}

// matching keeps the rows whose title or peer matches, and the measures that still have a row.
func matching(measures []measure, only *regexp.Regexp) (kept []measure) {
	for _, m := range measures {
		m.rows = slices.DeleteFunc(m.rows, func(r row) bool {
			return only != nil && !only.MatchString(r.title) && !only.MatchString(r.peer)
		})
		if len(m.rows) > 0 {
			kept = append(kept, m)
		}
	}
	return kept
}

// beside makes a row for each peer. The target is that of the first.
func beside(title string, m metric, goal target, peers ...string) (rows []row) {
	for _, peer := range peers {
		rows = append(rows, row{title: title, metric: m, peer: peer})
	}
	rows[0].target = goal
	return rows
}

// headlines sets the usual kinds of request beside the routers, which a team that serves a model would run anyway.
func (s *session) headlines() []measure {
	request := func(w workload, goal target) measure {
		rows := beside(w.title(""), cpuMicroseconds, goal, vllmRouter, sglangRouter, nginx)
		return s.cost(w, append(rows, row{title: w.title(", bypass"), subject: bypass, peer: nginx})...)
	}
	const documents, agentTurn = 4 << 10, 100 << 10
	same := atMostTimes(1)
	return []measure{
		request(workload{name: "1 KB", count: 4000, size: small}, same),
		request(workload{name: "32 KB history", count: 600, size: large, shape: history}, atMostTimes(0.6)),
		request(workload{name: "template with documents", count: 2000, size: documents, shape: withDocuments}, same),
		request(workload{name: "task", count: 2000, size: small, shape: classification, proof: classified}, same),
		request(workload{
			name: "agent's 100 KB turn", count: 300, size: agentTurn,
			api: toolCall(), shape: agentStep, proof: forwarded,
		}, same),
	}
}

// pacedStreams measures a chunk on each API. The routers get chat alone, which all of them serve.
func (s *session) pacedStreams() (measures []measure) {
	for i, w := range eachAPI() {
		w.name += " stream"
		w.count, w.size = 20, small
		w.stream, w.pace = true, 4*time.Millisecond
		peers := []string{nginx}
		if i == 0 {
			peers = append(peers, vllmRouter, sglangRouter)
		}
		measures = append(measures, s.cost(w, beside(w.title(""), cpuMicroseconds, atMostTimes(1.7), peers...)...))
	}
	return measures
}

// costs sets each workload beside nginx, with no target.
func (s *session) costs(workloads []workload) (measures []measure) {
	for _, w := range workloads {
		measures = append(measures, s.cost(w, row{title: w.title(""), peer: nginx}))
	}
	return measures
}

func (s *session) cost(w workload, rows ...row) measure {
	w = w.divided(s.divisor)
	return measure{rows: rows, load: &w, take: func(ctx context.Context, contenders []string, found figures) error {
		return s.contest(ctx, entries(contenders, w), s.warmUps, s.Rounds, found)
	}}
}

// manyStreams holds thousands of streams open at once. They are slow, so that one core can keep up with them all.
func (s *session) manyStreams() measure {
	const streams, chunksPerSecond = 5000, 15000
	w := workload{count: streams / s.divisor, size: small, stream: true, chunks: 30, together: true}
	w.name = fmt.Sprintf("%d streams at once", w.count)
	w.pace = time.Second * time.Duration(w.count) / chunksPerSecond
	rows := []row{
		{title: "Failures, " + w.name, metric: failures, peer: nginx, target: none()},
		{title: "Peak memory, " + w.name + ", MB", metric: peakMegabytes, peer: nginx, target: under(600, "MB")},
		{title: w.title(""), peer: nginx},
	}
	return measure{rows: rows, load: &w, take: func(ctx context.Context, contenders []string, found figures) error {
		return s.contest(ctx, entries(contenders, w), 0, 1, found)
	}}
}

func (s *session) growths() (measures []measure) {
	for _, pair := range tenfold() {
		measures = append(measures, s.growth(pair[0].divided(s.divisor), pair[1].divided(s.divisor)))
	}
	return measures
}

// growth sets Glossa on a workload beside itself on a tenth of that, and beside nginx.
func (s *session) growth(tenth, whole workload) measure {
	title := "CPU per request, " + whole.name + ", ms"
	rows := []row{
		{title: title, metric: cpuMilliseconds, peer: nginx},
		{title: title, metric: cpuMilliseconds, peer: tenth.name, target: atMostTimes(linear)},
		{
			title: "Added memory, " + whole.name + ", MB", metric: addedMegabytes,
			peer: tenth.name, target: atMostTimes(linear),
		},
	}
	return measure{rows: rows, load: &whole, take: func(ctx context.Context, contenders []string, found figures) error {
		entrants := entries(contenders, whole)
		if i := slices.Index(contenders, tenth.name); i >= 0 {
			entrants[i].program, entrants[i].load = glossa, tenth
		}
		return s.contest(ctx, entrants, s.warmUps, s.Rounds, found)
	}}
}
