package bench

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"glossa/internal/detect"
)

// CLD2 comes with two sets of tables. The full one has twice the languages, and is larger.
const cld2, cld2Full = "CLD2", "CLD2, full"

// detectors compares the detector with each build of CLD2, on each set of sentences.
func (s *session) detectors() (measures []measure) {
	for _, set := range sampleSets() {
		for _, peer := range []string{cld2, cld2Full} {
			rows := []row{
				{title: "Detector, CPU per sentence, " + set.name + ", µs", peer: peer, target: timesLess(2)},
				{
					title:  "Detector, wrong sentences, " + set.name + ", %",
					metric: wrongPercent, peer: peer, target: lessThanPeer(),
				},
			}
			take := func(ctx context.Context, _ []string, found figures) error {
				return s.compareDetectors(ctx, set, peer, found)
			}
			measures = append(measures, measure{rows: rows, take: take})
		}
	}
	return measures
}

func (s *session) compareDetectors(ctx context.Context, set sampleSet, peer string, found figures) error {
	files, err := publicFiles(s.Data, set.pattern)
	optional := set.fix == "" || s.Quick && s.Data == ""
	if err != nil && optional {
		s.note("%s was left out: %v.", set.name, err)
		return nil
	}
	if err != nil {
		return fmt.Errorf("%w; %s", err, set.fix)
	}
	samples, err := set.load(files)
	if err != nil {
		return err
	}
	// Languages are mixed, as in real traffic, so that no part of a table stays warm.
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(samples), func(i, j int) {
		samples[i], samples[j] = samples[j], samples[i]
	})
	theirs, err := s.buildCLD2(ctx, peer)
	if err != nil {
		return err
	}
	guesses, _, err := theirs(texts(samples))
	if err != nil {
		return err
	}
	samples, languages, unknown := inKnownLanguages(samples, guesses)
	s.note("%s with %s: %d sentences in the %d languages that both know. CLD2's %d unknown count as wrong.",
		set.name, peer, len(samples), languages, unknown)
	for range s.Rounds {
		err := errors.Join(detector(ourDetector).score(glossa, samples, found), theirs.score(peer, samples, found))
		if err != nil {
			return err
		}
	}
	return nil
}

// A detector names the language of each line, twice over, and returns the CPU time of the second pass.
type detector func(lines string) ([]detect.Language, time.Duration, error)

func (d detector) score(name string, samples []sample, found figures) error {
	guesses, spent, err := d(texts(samples))
	if err != nil {
		return err
	}
	wrong := 0
	for i, s := range samples {
		if guesses[i].InFirstScript() != s.language {
			wrong++
		}
	}
	found.add(cpuMicroseconds, name, 1000*milliseconds(spent)/float64(len(samples)))
	found.add(wrongPercent, name, 100*float64(wrong)/float64(len(samples)))
	return nil
}

func texts(samples []sample) string {
	lines := make([]string, len(samples))
	for i, s := range samples {
		lines[i] = s.text
	}
	return strings.Join(lines, "\n")
}

// inKnownLanguages keeps the samples of the languages that CLD2 named rightly even once.
// It counts those languages, and its unknowns in them.
func inKnownLanguages(samples []sample, guesses []detect.Language) (kept []sample, languages, unknown int) {
	known := map[detect.Language]bool{}
	for i, s := range samples {
		if guesses[i] == s.language {
			known[s.language] = true
		}
	}
	for i, s := range samples {
		if known[s.language] {
			kept = append(kept, s)
			if guesses[i] == detect.Unknown {
				unknown++
			}
		}
	}
	return kept, len(known), unknown
}

func ourDetector(text string) ([]detect.Language, time.Duration, error) {
	lines := strings.Split(text, "\n")
	guesses := make([]detect.Language, len(lines))
	pass := func() (time.Duration, error) {
		for i, line := range lines {
			guesses[i] = detect.Detect(line).Language
		}
		return cpuTime(os.Getpid())
	}
	runtime.GC() // or the load generator's garbage would be charged to it
	first, firstErr := pass()
	second, err := pass()
	return guesses, second - first, errors.Join(firstErr, err)
}

// buildCLD2 compiles a program around the system's library, so that it is timed natively.
func (s *session) buildCLD2(ctx context.Context, peer string) (detector, error) {
	source, err := peers.ReadFile("peers/cld2/main.cc")
	if err != nil {
		return nil, err
	}
	binary := filepath.Join(s.dir, "cld2")
	libraries := []string{"-lcld2"}
	if peer == cld2Full { // its tables take the place of the others
		libraries = []string{"-Wl,--no-as-needed", "-lcld2_full", "-lcld2"}
	}
	compile := exec.CommandContext(ctx, "c++",
		slices.Concat([]string{"-O2", "-o", binary, "-x", "c++", "-"}, libraries)...)
	compile.Stdin = bytes.NewReader(source)
	if output, err := compile.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("install a C++ compiler and CLD2 (Debian's g++ and libcld2-dev): %w\n%s", err, output)
	}
	return func(text string) ([]detect.Language, time.Duration, error) {
		run := exec.CommandContext(ctx, binary)
		run.Stdin = strings.NewReader(text)
		output, err := run.Output()
		if err != nil {
			return nil, 0, fmt.Errorf("running CLD2: %w", err)
		}
		return readCLD2(string(output))
	}, nil
}

// readCLD2 takes the first of each line's guesses that Glossa knows, so that CLD2 loses less by choosing
// among more languages.
func readCLD2(output string) (guesses []detect.Language, spent time.Duration, err error) {
	nanoseconds, lines, _ := strings.Cut(output, "\n")
	for line := range strings.Lines(lines) {
		guess := detect.Unknown
		for code := range strings.FieldsSeq(line) {
			guess = cmp.Or(guess, parseLanguage(code))
		}
		guesses = append(guesses, guess)
	}
	spent, err = time.ParseDuration(nanoseconds + "ns")
	return guesses, spent, err
}
