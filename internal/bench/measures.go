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
)

// linear is the most that ten times the input may cost. The fifth above ten is for noise and the processor's cache; quadratic cost would show as 100.
const linear = 12

// measures is the whole table, in order.
func (s *session) measures() []measure {
	return slices.Concat(
		[]measure{s.starts()},
		s.headlines(),
		[]measure{s.crowd(), s.leaving()},
		s.detectors(),
		s.growths(),
		s.costs(scripts()), s.costs(otherAPIs()), s.costs(chatShapes()),
	)
}

// matching keeps the rows whose title or peer matches, and the measures that still have a row.
func matching(measures []measure, only *regexp.Regexp) (kept []measure) {
	for _, m := range measures {
		m.rows = slices.DeleteFunc(m.rows, func(r row) bool { return only != nil && !only.MatchString(r.title) && !only.MatchString(r.peer) })
		if len(m.rows) > 0 {
			kept = append(kept, m)
		}
	}
	return kept
}

// besideAll makes a row for each peer. The target is that of the first, nginx.
func besideAll(title string, m metric, goal target) []row {
	return []row{{title: title, metric: m, peer: nginx, target: goal}, {title: title, metric: m, peer: portkey}, {title: title, metric: m, peer: litellm}}
}

func (s *session) headlines() []measure {
	request := func(w workload) []row {
		return []row{
			{title: w.title(""), peer: nginx, target: atMostTimes(2.5)},
			{title: w.title(", bypass"), subject: bypass, peer: nginx, target: atMostTimes(1.5)},
			{title: w.title(""), peer: portkey, target: timesLess(20)},
			{title: w.title(""), peer: litellm, target: timesLess(80)},
		}
	}
	short := workload{name: "1 KB", count: 6000, size: small}
	long := workload{name: "32 KB history", count: 600, size: large, shape: history}
	pasted := workload{name: "32 KB last turn", count: 600, size: large}
	paced := workload{name: "paced streams", count: 50, size: small, stream: true, pace: 10 * time.Millisecond}
	return []measure{
		s.cost(short, request(short)...),
		s.cost(long, request(long)...),
		s.cost(pasted, append(request(pasted), besideAll("Peak memory, 32 KB last turn, MB", peakMegabytes, target{})...)...),
		s.cost(paced, slices.Insert(besideAll(paced.title(""), cpuMicroseconds, atMostTimes(2)), 1,
			row{title: paced.title(", bypass"), subject: bypass, peer: nginx})...),
	}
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

// crowd holds thousands of streams open at once. They are slow, so that one core can keep up with them all.
func (s *session) crowd() measure {
	const streams, chunksPerSecond = 5000, 15000
	w := workload{count: streams / s.divisor, size: small, stream: true, chunks: 30, together: true}
	w.name, w.pace = fmt.Sprintf("%d streams at once", w.count), time.Second*time.Duration(w.count)/chunksPerSecond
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
		{title: "Added memory, " + whole.name + ", MB", metric: addedMegabytes, peer: tenth.name, target: atMostTimes(linear)},
	}
	return measure{rows: rows, load: &whole, take: func(ctx context.Context, contenders []string, found figures) error {
		field := entries(contenders, whole)
		if i := slices.Index(contenders, tenth.name); i >= 0 {
			field[i].program, field[i].load = glossa, tenth
		}
		return s.contest(ctx, field, s.warmUps, s.Rounds, found)
	}}
}
