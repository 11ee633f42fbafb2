package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"glossa/policies/reading"
	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/review"
)

const private = "my card ends in 4242"

func (s *testStore) capture(e *experiment.Experiment, from, to int) {
	for n := from; n < to; n++ {
		s.Capture(&review.Case{
			Finding: review.Finding{ID: idOf(n), Digest: e.Digest, Certainty: reading.Guess, Opening: private},
			Exchange: review.Exchange{
				Messages: []review.Message{{Role: "user", Content: strings.Repeat(private+"\x00", n%300)}},
			},
		})
	}
	s.flush()
}

func TestAReviewCountsOnceAndOutlivesTheText(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		s.capture(e, 0, 3)
		for _, verdict := range []review.Finding{
			{ID: idOf(0), WasRight: review.Model}, {ID: idOf(0), WasRight: review.Glossa},
			{ID: idOf(1), WasRight: review.Model},
		} {
			must(t, s.Review(t.Context(), verdict.ID, verdict.WasRight))
		}
		must(t, s.EraseCases(t.Context(), idOf(0)))
		kept, err := s.Case(t.Context(), idOf(1))
		must(t, err)
		if kept.WasRight != review.Model || kept.Messages[0].Content != private+"\x00" {
			t.Errorf("got %+v", kept)
		}
		for _, id := range []string{idOf(0), "", "\x00"} {
			if err := s.Review(t.Context(), id, review.Model); !errors.Is(err, ErrNotFound) {
				t.Errorf("a review of %q: %v", id, err)
			}
		}
		reviews, err := s.Reviews(t.Context())
		want := (experiment.Review{Glossa: 1, Model: 1})
		if err != nil || reviews[reading.Guess] != want || s.report().Review != want {
			t.Errorf("got %+v, %v", reviews, err)
		}
	})
}

func TestCasesAreBoundedAndErasingThemLeavesNoTextInTheFiles(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		s.capture(e, 0, 200)
		s.capture(e, 200, 200+MaxCases)
		if _, err := s.Case(t.Context(), idOf(199)); !errors.Is(err, ErrNotFound) ||
			s.rows("glossa_cases") != MaxCases {
			t.Errorf("%d cases are kept; one of the oldest gives %v", s.rows("glossa_cases"), err)
		}
		must(t, s.EraseCases(t.Context(), ""))
		if left := s.rows("glossa_cases"); left > 0 {
			t.Errorf("%d are left", left)
		}
		if p.URL != "" {
			return
		}
		files, err := os.ReadDir(filepath.Dir(p.Path))
		must(t, err)
		for _, file := range files {
			content, err := os.ReadFile(filepath.Join(filepath.Dir(p.Path), file.Name()))
			must(t, err)
			if strings.Contains(string(content), private) {
				t.Errorf("%s still holds the text", file.Name())
			}
		}
	})
}

func TestCasesExpireEvenIfRecordsDoNot(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		s.capture(e, 0, 2)
		s.exec("UPDATE glossa_cases SET captured = captured - 7200000")
		s.capture(e, 2, 3)
		must(t, s.close())
		s = open(t, p.Location, func(o *Options) { o.CaseRetention = time.Hour })
		s.flush()
		if findings, err := s.Findings(t.Context()); err != nil || len(findings) != 1 || findings[0].ID != idOf(2) {
			t.Errorf("got %+v, %v", findings, err)
		}
	})
}
