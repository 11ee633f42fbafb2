// Package bench measures what Glossa costs beside nginx, before a mock upstream on loopback.
// The product does not link it.
package bench

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"glossa/internal/child"
)

// timeLimit ends a run that has hung. A sound one takes about a minute, once Glossa is compiled.
const timeLimit = 10 * time.Minute

// Options are the command's flags.
type Options struct {
	Quick   bool           `help:"Run one small round, to see that the benchmark works. Its figures mean little."`
	Only    *regexp.Regexp `placeholder:"REGEXP" help:"Measure, or profile, only the rows whose title matches."`
	Rounds  int            `default:"5" help:"How many rounds to take the median of."`
	Profile string         `placeholder:"DIR" help:"Instead of comparing, save a CPU profile of Glossa for each workload in DIR."`
}

// A session is one run of the benchmark.
type session struct {
	dir      string
	only     *regexp.Regexp
	rounds   int
	divisor  int // of each workload's count
	corpus   *corpus
	upstream *upstream
	// pin goes before a proxy's command. It is empty where nothing can be pinned.
	pin []string
}

// Run builds Glossa, measures it, and writes a Markdown table to out.
func Run(ctx context.Context, options Options, out io.Writer) (err error) {
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	s := &session{only: options.Only, rounds: max(1, options.Rounds), divisor: 1}
	if options.Quick {
		s.rounds, s.divisor = 1, 5
	}
	if s.corpus, err = loadCorpus(); err != nil {
		return err
	}
	if s.dir, err = os.MkdirTemp("", "glossa-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(s.dir)
	if s.upstream, err = startUpstream(); err != nil {
		return err
	}
	defer s.upstream.close()
	if options.Profile != "" {
		return s.profile(ctx, options.Profile, out)
	}
	return s.compare(ctx, out)
}

func (s *session) wants(title string) bool { return s.only == nil || s.only.MatchString(title) }

func (s *session) binary() string { return filepath.Join(s.dir, "glossa") }

func (s *session) compare(ctx context.Context, out io.Writer) (err error) {
	if err := child.BuildGlossa(ctx, s.binary()); err != nil {
		return err
	}
	if s.pin, err = shareCores(); err != nil {
		return err
	}
	report := &table{}
	launchers := []launcher{s.nginx, s.glossa("default"), s.glossa("bypass")}
	if err := s.measureStarts(ctx, launchers, report); err != nil {
		return err
	}
	var proxies []*proxy
	for _, launch := range launchers {
		p, err := launch(ctx)
		if err != nil {
			return err
		}
		defer p.stop()
		proxies = append(proxies, p)
	}
	if err := s.measureCPU(ctx, proxies, report); err != nil {
		return err
	}
	if err := s.measureAfterLoad(ctx, proxies, report); err != nil {
		return err
	}
	report.write(out)
	fmt.Fprintf(out, "\nMedians of %d rounds. Each proxy pinned to one core: %t.\n", s.rounds, len(s.pin) > 0)
	fmt.Fprintf(out, "Answers that the guard judged in their own language: %d of %d.\n", proxies[1].judged.Load(), proxies[1].answered.Load())
	return nil
}
