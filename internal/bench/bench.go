// Package bench measures what Glossa costs beside its peers, before a mock upstream on loopback.
// The product does not link it.
package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"glossa/internal/child"
)

const (
	// timeLimit ends a run that has hung. A sound one takes about four minutes.
	timeLimit = 30 * time.Minute
	// quickDivisor shrinks the counts of a quick run.
	quickDivisor = 10
	// proxyOnly builds Glossa as its image has it.
	proxyOnly = "-tags=serveonly"
)

// Options are the command's flags.
type Options struct {
	Only     *regexp.Regexp `placeholder:"REGEXP" help:"Measure, or profile, only the rows whose title or peer matches."`
	Rounds   int            `default:"5" help:"How many rounds to take the median of."`
	Quick    bool           `help:"Run one small round, to see that the benchmark works. Its figures mean little."`
	Gateways *bool          `negatable:"" help:"Install and measure vllm-router and sglang-router. On, unless --only or --quick is given."`
	Data     string         `placeholder:"DIR" env:"GLOSSATEST_DATA" help:"The folder of public data, for the detector's sentences."`
	Profile  string         `placeholder:"DIR" help:"Instead of comparing, save a CPU profile of Glossa for each workload in DIR."`
}

func (o Options) wantsGateways() bool {
	if o.Gateways != nil {
		return *o.Gateways
	}
	return o.Only == nil && !o.Quick
}

// A session is one run of the benchmark.
type session struct {
	Options
	dir      string
	divisor  int // of each workload's count
	warmUps  int // rounds that do not count
	corpus   []language
	upstream *upstream
	// pin goes before a proxy's command. It is empty where nothing can be pinned.
	pin []string
	// calls counts the requests to Glossa under its default policies, and how many more calls it made upstream.
	calls struct{ asked, extra int }
	notes []string
}

// Run builds Glossa, measures it, and writes a Markdown table to out.
// A missed target is no error; a measure that fails is.
// For the routers' sake it may start this program again, with the same arguments, in a network of its own.
func Run(ctx context.Context, options Options, out io.Writer) (err error) {
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	s := &session{Options: options, divisor: 1, warmUps: 1}
	s.Rounds = max(1, s.Rounds)
	if s.Quick {
		s.Rounds, s.warmUps, s.divisor = 1, 0, quickDivisor
	}
	measures := matching(s.measures(), s.Only)
	if len(measures) == 0 {
		return fmt.Errorf("no row matches %q; --quick shows them all", s.Only)
	}
	s.corpus, err = loadCorpus()
	if err != nil {
		return err
	}
	s.dir, err = os.MkdirTemp("", "glossa-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(s.dir)
	if s.Profile != "" {
		return s.profile(ctx, measures, out)
	}
	if err := child.BuildGlossa(ctx, s.binary(), proxyOnly); err != nil {
		return err
	}
	if s.wantsGateways() {
		ran, err := prepareRouters(ctx, out)
		if ran || err != nil {
			return err
		}
	}
	return s.compare(ctx, measures, out)
}

func (s *session) binary() string { return filepath.Join(s.dir, "glossa") }

// setUp readies this process to make the load. The caller closes the upstream.
func (s *session) setUp() (err error) {
	if err := raiseFileLimit(); err != nil {
		return err
	}
	s.pin, err = shareCores()
	if err != nil {
		return err
	}
	s.upstream, err = startUpstream()
	return err
}

// compare prints each measure's rows as soon as it has them, and goes on after one that fails.
func (s *session) compare(ctx context.Context, measures []measure, out io.Writer) error {
	if err := s.setUp(); err != nil {
		return err
	}
	defer s.upstream.close()
	var failures []error
	report := newTable(out)
	for _, m := range measures {
		found := figures{}
		if err := m.take(ctx, s.contenders(m.rows), found); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", m.rows[0].title, err))
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		report.add(m.rows, found)
	}
	s.note("Rounds in each median: %d. Each proxy pinned to one core: %t.", s.Rounds, len(s.pin) > 0)
	s.note("Glossa asked again for a right answer %d times in %d requests.", s.calls.extra, s.calls.asked)
	report.end(s.notes)
	return errors.Join(failures...)
}

// contenders lists those that the rows name, less the routers if they are left out.
func (s *session) contenders(rows []row) (names []string) {
	for _, r := range rows {
		for _, name := range []string{cmp.Or(r.subject, glossa), r.peer} {
			if (name == vllmRouter || name == sglangRouter) && !s.wantsGateways() {
				s.note("The routers were left out; --gateways measures them.")
			} else if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// note adds a line below the table, once.
func (s *session) note(format string, arguments ...any) {
	if line := fmt.Sprintf(format, arguments...); !slices.Contains(s.notes, line) {
		s.notes = append(s.notes, line)
	}
}
