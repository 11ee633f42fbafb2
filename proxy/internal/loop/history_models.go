package loop

import (
	"net/http"
	"strconv"
	"time"

	"glossa/internal/glob"
	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

// This file has what a History learns about models and servers. history.go has what it learns about prompts.

// A questionState is how a model takes the second opinion's question.
type questionState struct {
	form       form
	formSince  time.Time
	unanswered int
}

// A prefill is how a model goes on from its text, and since when.
type prefill struct {
	form  prefillForm
	since time.Time
}

type thinkerKey struct {
	client uint64
	thinker
}

func (h ClientHistory) textStart(of thinker) textStart {
	h.mu.Lock()
	defer h.mu.Unlock()
	opens, seen := h.thinkers[thinkerKey{h.client, of}]
	switch {
	case opens:
		return inReasoning
	case !seen && !of.turnedOff && h.isListed(of.model):
		return inEither
	}
	return inAnswer
}

func (h *History) isListed(model string) bool {
	listed, known := h.listed[model]
	if !known {
		listed = glob.MatchAny(h.thinking, model)
		put(h.listed, model, listed)
	}
	return listed
}

func (h ClientHistory) noteThinking(of thinker, opens bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	key := thinkerKey{h.client, of}
	if !opens && !h.isListed(of.model) {
		delete(h.thinkers, key)
	} else if h.learns {
		put(h.thinkers, key, opens)
	}
}

func (h ClientHistory) isSigner(of thinker) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.signers[thinkerKey{h.client, of}]
}

func (h ClientHistory) noteSigner(of thinker) {
	h.mu.Lock()
	defer h.mu.Unlock()
	put(h.signers, thinkerKey{h.client, of}, true)
}

func (h ClientHistory) prefillForm(server *upstream.ModelServer, model string, api wire.API) prefillForm {
	h.mu.Lock()
	defer h.mu.Unlock()
	known, seen := h.prefills[modelAPIKey{modelKey{h.client, server.Name, model}, api}]
	if !seen || time.Since(known.since) > formLifetime {
		return thinkingOff
	}
	return known.form
}

func (h ClientHistory) setPrefillForm(server *upstream.ModelServer, model string, api wire.API, form prefillForm) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.learns {
		put(h.prefills, modelAPIKey{modelKey{h.client, server.Name, model}, api}, prefill{form, time.Now()})
	}
}

func (h ClientHistory) noteStatus(server *upstream.ModelServer, model string, response *upstream.Response) {
	busy := response.Status == http.StatusTooManyRequests || response.Status == http.StatusServiceUnavailable
	if !busy || h.History == nil {
		return
	}
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	pause := max(time.Duration(min(seconds, int(longestOverload.Seconds())))*time.Second, shortestOverload)
	h.mu.Lock()
	defer h.mu.Unlock()
	put(h.overloadedUntil, modelKey{h.client, server.Name, model}, time.Now().Add(pause))
}

func (h ClientHistory) overloaded(server *upstream.ModelServer, model string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return time.Now().Before(h.overloadedUntil[modelKey{h.client, server.Name, model}])
}

// updateQuestions changes, and returns, what is known of how a model takes questions.
func (h ClientHistory) updateQuestions(
	at *upstream.ModelServer, model string, api wire.API, change func(*questionState),
) questionState {
	h.mu.Lock()
	defer h.mu.Unlock()
	key := modelAPIKey{modelKey{h.client, at.Name, model}, api}
	state := h.questions[key]
	if time.Since(state.formSince) > formLifetime {
		state.form = fullForm
	}
	change(&state)
	put(h.questions, key, state)
	return state
}

func (h ClientHistory) questionForm(server *upstream.ModelServer, model string, api wire.API) form {
	return h.updateQuestions(server, model, api, func(*questionState) {}).form
}

func (h ClientHistory) setQuestionForm(server *upstream.ModelServer, model string, api wire.API, next form) {
	h.updateQuestions(server, model, api, func(state *questionState) { state.form, state.formSince = next, time.Now() })
}

// noteAnswered counts the questions in a row that got no clear vote, and reports whether it is time to say so.
func (h ClientHistory) noteAnswered(server *upstream.ModelServer, model string, api wire.API, answered bool) bool {
	return h.updateQuestions(server, model, api, func(state *questionState) {
		state.unanswered++
		if answered {
			state.unanswered = 0
		}
	}).unanswered == unansweredInARow
}
