package loop

import (
	"net/http"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/proxy/internal/record"
	"glossa/proxy/upstream"
)

// A form is one way to put the question. A server that refuses one, or a model that says nothing
// to it, gets the next from then on.
type form uint8

const (
	// fullForm asks for log probabilities, and begins the reply where the server can continue it.
	fullForm form = iota
	// plainForm only turns reasoning off.
	plainForm
	// bareForm adds no optional field and no turn, and leaves room for reasoning.
	bareForm
)

func (f form) plainer() form {
	if f == fullForm {
		return plainForm
	}
	return bareForm
}

// These limit the reply's tokens. A name may take several, and come after some markup.
const prefilledTokens, replyTokens, reasoningTokens = 4, 8, 1024

// An opinion is one question that was put.
type opinion struct {
	call      *attempt
	question  policies.Question
	form      form
	prefilled bool
	vote      policies.Vote
}

// needsVote reports whether a's fault rests on a guess that the model has yet to confirm.
func (x *exchange) needsVote(a *attempt) bool {
	fault, _ := a.fault()
	return x.contradictsGuess(a) && !x.confirmed(fault.Found)
}

// contradictsGuess reports whether the attempt has a fault of language, where the language is only a guess.
func (x *exchange) contradictsGuess(a *attempt) bool {
	fault, faulty := a.fault()
	return faulty && x.Plan.Opinion != nil && fault.Kind != judge.Echo && fault.Kind != policies.BrokenForm
}

// confirmed reports whether the model has preferred the guess to the language.
func (x *exchange) confirmed(found detect.Language) bool {
	return slices.ContainsFunc(x.opinions, func(o opinion) bool {
		return o.question.Found == found && o.vote == policies.Agrees
	})
}

// callForVote asks the model that wrote a which of two languages is wanted.
// The prompt is a's without its reminder, which would give the answer away.
func (x *exchange) callForVote(a *attempt) *attempt {
	fault, _ := a.fault()
	step := policies.Step{Move: policies.Ask}
	q := x.newAttempt(step, a.server)
	q.model = a.model
	o := opinion{
		call:     q,
		question: x.Facts.Question(fault.Found),
		form:     x.History.questionForm(q.server, x.modelOf(q), x.API),
	}
	edits := x.edits(step, q.server)
	edits.Model = q.model
	header := append(slices.Clip(x.ownHeader()), upstream.Field{Name: wire.QuestionHeader, Value: o.question.Header()})
	phrased := x.phrase(o, a)
	o.prefilled = phrased.Prefill != ""
	phrased.Text = o.question.Text(o.prefilled)
	x.opinions = append(x.opinions, o)
	return x.call(q, header, x.Asked.Question(edits, phrased))
}

// phrase returns the question as a's server is to get it, but for its text.
func (x *exchange) phrase(o opinion, a *attempt) wire.Question {
	kind := a.server.KindFor(x.API)
	q := wire.Question{MaxTokens: replyTokens, LimitKey: "max_tokens"}
	if kind == upstream.OpenAI || (kind == upstream.Generic && o.form == bareForm) {
		q.LimitKey = "max_completion_tokens" // OpenAI's reasoning models refuse the other, and Ollama ignores this one
	}
	if x.API == wire.Completions {
		q.Prefill = o.question.Prefill()
	}
	if o.form == bareForm {
		q.MaxTokens = reasoningTokens
		return q
	}
	q.OwnTurn, q.Odds = true, o.form == fullForm
	// The switch changes the system turn of some templates, and so is left alone for a model that does not reason.
	if a.thinks() || x.Asked.SetsThinking {
		q.Fields = kind.ThinkingOff(x.API)
	}
	if o.form == fullForm && x.API.Prefills() && kind.Continues(x.API) {
		q.Prefill = o.question.Prefill()
		q.MaxTokens = prefilledTokens
		q.Fields = append(q.Fields, kind.Continuation(x.API, false)...)
	}
	return q
}

// countVote reads the reply to the last question, which was about a, and learns from how that went.
func (x *exchange) countVote(a, q *attempt) policies.Vote {
	o := &x.opinions[len(x.opinions)-1]
	reply := strings.TrimSpace(o.reply())
	switch {
	case !x.wrong(a) || x.stopped():
		o.vote = record.Withdrawn
		return o.vote
	case !q.ended:
		o.vote = record.TimedOut
	case q.broke():
		o.vote = record.Unanswered
	default:
		o.vote = o.question.Vote(reply, q.firstTokens())
	}
	refused := q.failed || slices.Contains(refusalsOfFields, q.status)
	if refused || (o.vote == policies.Unclear && reply == "") {
		x.History.setQuestionForm(q.server, x.modelOf(q), x.API, o.form.plainer())
	}
	answered := o.vote == policies.Agrees || o.vote == policies.Disagrees
	if x.History.noteAnswered(q.server, x.modelOf(q), x.API, answered) {
		x.Logger.Warn("the model gives no clear second opinions, so wrong answers to guessed languages are not retried",
			"model", x.modelOf(q), "upstream", q.server.Name, "vote", string(o.vote), "status", q.status)
	}
	return o.vote
}

// reply returns what the model said. A reply that Glossa began holds no reasoning, though a model may
// close a block of it after the name.
func (o *opinion) reply() string {
	if choices := o.call.choices; o.prefilled && len(choices) > 0 && choices[0].judge != nil {
		return choices[0].judge.Text()
	}
	return o.call.said(0).Text
}

// refusalsOfFields are the statuses with which servers refuse a field, or a template a turn.
var refusalsOfFields = []int{
	http.StatusBadRequest, http.StatusUnprocessableEntity, http.StatusInternalServerError, http.StatusNotImplemented,
}

// firstTokens returns the likeliest first tokens of an attempt of which nothing has been sent.
func (a *attempt) firstTokens() []wire.TokenLogprob {
	for i := range a.queue {
		if a.queue[i].text != "" {
			return a.queue[i].chunk.FirstTokens()
		}
	}
	return nil
}
