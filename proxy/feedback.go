package proxy

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"time"

	"glossa/internal/wire"
	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/loop"
	"glossa/proxy/internal/store"
	"glossa/proxy/upstream"
)

const (
	feedbackPath = "/v1/feedback"
	// maxFeedback is far more than the three fields take.
	maxFeedback = 64 << 10
	// feedbackTimeout covers the wait for a record from another replica, and the write.
	feedbackTimeout = 5 * time.Second
	// feedbackShare keeps feedback to a quarter of limits.requests, so that a slow store cannot crowd out chat.
	feedbackShare = 4
)

var (
	errNoStore = &wire.Error{Status: http.StatusNotFound, Code: "feedback_off",
		Message: "Glossa keeps no records, so it takes no feedback; " +
			"declare an experiment, or set store.path (GLOSSA_STORE_PATH) or store.url"}
	errFeedbackMethod = &wire.Error{
		Status: http.StatusMethodNotAllowed, Code: "method_not_allowed", Message: "send feedback by POST",
	}
	errUnknownAnswer = &wire.Error{Status: http.StatusNotFound, Code: "unknown_id",
		Message: "no stored answer has this id; " +
			"it may be unfinished, past store.retention, or still buffered at another replica"}
	errAmbiguousAnswer = &wire.Error{Status: http.StatusConflict, Code: "ambiguous_id",
		Message: "the model server gave this id to several answers; send the response's X-Glossa-Id header instead"}
	errStoreAway = &wire.Error{Status: http.StatusServiceUnavailable, Code: "store_unavailable",
		Message: "Glossa's store did not confirm the feedback; send it again, which is safe"}
)

// feedback answers 200 only once the feedback is stored.
func (r *request) feedback() (loop.Reply, error) {
	s := r.proxy.Store()
	switch {
	case r.Method != http.MethodPost:
		return loop.Reply{}, errFeedbackMethod
	case s == nil:
		return loop.Reply{}, errNoStore
	}
	feedback, err := parseFeedback(r.Body)
	if err == nil {
		feedback.ID, err = r.storeFeedback(s, feedback)
	}
	if err != nil {
		return loop.Reply{}, err
	}
	body, err := json.Marshal(feedback)
	return loop.Reply{Status: http.StatusOK, Header: upstream.JSONHeader(), Body: body}, err
}

func (r *request) storeFeedback(s *store.Store, feedback store.Feedback) (id string, err error) {
	waiting := &r.proxy.recording.feedback
	defer waiting.Add(-1)
	if waiting.Add(1) > int64(max(1, r.config.Limits.Requests/feedbackShare)) {
		return "", errStoreAway
	}
	ctx, cancel := context.WithTimeout(r.ctx, feedbackTimeout)
	defer cancel()
	id, err = s.AddFeedback(ctx, feedback)
	switch {
	case err == nil:
		return id, nil
	case errors.Is(err, store.ErrNotFound):
		return "", errUnknownAnswer
	case errors.Is(err, store.ErrAmbiguous):
		return "", errAmbiguousAnswer
	case r.ctx.Err() != nil:
		return "", context.Cause(r.ctx)
	}
	r.proxy.logger.Warn("feedback could not be stored", "id", r.record.ID, "cause", err.Error())
	return "", errStoreAway
}

// parseFeedback quotes nothing in its errors, since they are logged.
func parseFeedback(body []byte) (store.Feedback, error) {
	var given struct {
		ID, Metric string
		Value      any
	}
	if len(body) > maxFeedback || json.Unmarshal(body, &given) != nil {
		return store.Feedback{}, badFeedback(
			`the body must be JSON like {"id": "...", "metric": "helpful", "value": true}`)
	}
	value, valid := given.Value.(float64)
	if yes, isFlag := given.Value.(bool); isFlag {
		valid = true
		if yes {
			value = 1
		}
	}
	err := experiment.CheckName(given.Metric)
	switch {
	case given.ID == "":
		return store.Feedback{}, badFeedback("id: give the response's X-Glossa-Id header, or the answer's own id")
	case err != nil:
		return store.Feedback{}, badFeedback("metric: " + err.Error())
	case !valid || math.Abs(value) > experiment.MaxValue:
		return store.Feedback{}, badFeedback("value: it must be true, false or a number between -1e15 and 1e15")
	}
	return store.Feedback{ID: given.ID, Metric: given.Metric, Value: value}, nil
}

func badFeedback(message string) error {
	return &wire.Error{Status: http.StatusBadRequest, Code: "invalid_feedback", Message: message}
}
