package store

import (
	"errors"
	"testing"
	"time"
)

func TestFeedbackCountsOnceWhicheverIdItCameBy(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		r := newRecord(e, 1, 1)
		s.Add(r)
		s.add(nil, 2, 3)
		for _, feedback := range []Feedback{
			{r.ID, "stars", 1}, {r.ID, "stars", 1}, {r.Completion, "stars", 4.5}, {idOf(2), "stars", 2},
		} {
			if id, err := s.AddFeedback(t.Context(), feedback); err != nil || (id == r.ID) == (feedback.ID == idOf(2)) {
				t.Fatalf("%+v: %s, %v", feedback, id, err)
			}
		}
		got := s.wantRequests(1).Metric("feedback.stars").Arms[r.Assignment.Index]
		if got.Observations != 1 || *got.Mean != 4.5 {
			t.Errorf("got %+v", got)
		}
	})
}

func TestFeedbackWaitsForARecordAtAnotherReplica(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		serving, e := running(t, p.Location)
		other, _ := running(t, p.Location)
		time.AfterFunc(50*time.Millisecond, func() { serving.add(e, 1, 2) })
		_, err := other.AddFeedback(t.Context(), Feedback{idOf(1), "helpful", 1})
		must(t, err)
		if other.rows("glossa_feedback") != 1 {
			t.Error("it was acknowledged, and is not stored")
		}
	})
}

func TestFeedbackIsRefusedForAnUnknownOrRepeatedId(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		s.add(e, 1, 2)
		s.flush()
		serving := s
		if p.URL != "" {
			serving, _ = running(t, p.Location)
		}
		// Only the older of the two is in the database when the feedback comes.
		repeat := newRecord(e, 2, 2)
		repeat.Completion = "chatcmpl-1"
		serving.Add(repeat)
		for id, want := range map[string]error{"chatcmpl-1": ErrAmbiguous, idOf(3): ErrNotFound} {
			_, err := s.AddFeedback(t.Context(), Feedback{id, "helpful", 1})
			if !errors.Is(err, want) || s.rows("glossa_feedback") > 0 {
				t.Errorf("%s: got %v, want %v", id, err, want)
			}
		}
	})
}
