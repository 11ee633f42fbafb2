package proxy

import (
	"glossa/policies/reading"
	"glossa/proxy/config"
	"glossa/proxy/internal/loop"
	"glossa/proxy/internal/review"
)

// capture has the exchange kept for review if it ends up flagged, and if the settings ask for that.
// The playground's are not: it sets OnDrafts itself, and its text goes only to the browser.
func (r *request) capture(read *reading.Reading) {
	if r.config.Capture != config.CaptureFlagged || r.OnDrafts != nil {
		return
	}
	r.OnDrafts = func(drafts []loop.Draft) { r.drafts, r.read = drafts, read }
}

// keepCase must come while the request still holds its body, which the drafts and the reading point into.
func (r *request) keepCase() {
	s := r.proxy.Store()
	if s == nil || r.read == nil || !r.record.Flagged() {
		return
	}
	var answers []review.Answer
	for i, draft := range r.drafts[:min(len(r.drafts), len(r.record.Attempts))] {
		attempt := r.record.Attempts[i]
		answers = append(answers, review.NewAnswer(attempt, draft.Text, attempt.Offset-draft.Start, draft.Delivered))
	}
	s.Capture(review.NewCase(&r.record, r.read, answers))
}
