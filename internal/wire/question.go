package wire

import (
	"slices"

	"github.com/tidwall/gjson"
)

// QuestionHeader marks the call for a second opinion, and names the two languages that it asks about.
const QuestionHeader = "X-Glossa-Question"

// A Question is a short question of Glossa's own, to be put at the end of a request's prompt.
type Question struct {
	Text string
	// Prefill begins the reply. It is for a raw completion, or a chat on a server that can continue a turn.
	Prefill string
	// OwnTurn lets the question follow a tool's result as a user turn, which some chat templates refuse.
	// Otherwise it joins the last user turn, wherever that is.
	OwnTurn bool
	// Odds asks for the likeliest first tokens, at temperature 0.
	Odds bool
	// MaxTokens limits the reply. LimitKey names that field in a chat whose client set no limit.
	MaxTokens int
	LimitKey  string
	// Fields are a server's own extensions.
	Fields []Field
}

// answerOnly lists the fields that shape, store or name the client's answer, and so have no place in a question.
// All others stay, since they may shape the prompt, or say where it may be sent.
var answerOnly = []string{
	"stream", "stream_options", "n", "best_of", "store", "include", "prediction",
	"max_tokens", "max_completion_tokens", "max_output_tokens", "n_predict", "min_tokens", "ignore_eos",
	"stop", "stop_sequences", "logprobs", "top_logprobs", "logit_bias", "bad_words", "allowed_token_ids",
	"response_format", "output_format", "output_config", "text", "json_schema", "grammar", "regex", "ebnf",
	"structured_outputs", "guided_json", "guided_regex", "guided_choice", "guided_grammar",
	"tool_choice", "function_call", "thinking", "reasoning", "reasoning_effort",
}

const (
	// likeliestTokens is the most that OpenAI's completions give.
	likeliestTokens = 5
	// leastOutput is the lowest limit that the Responses API takes.
	leastOutput = 16
)

// Question returns the request, with edits applied, turned into the question. The reply is whole and is not stored.
// The tools stay, since they are part of the prompt that the server has cached, but none may be called.
// Ollama has no way to forbid that, so there they go.
func (r *Request) Question(edits Edits, q Question) []byte {
	if r.API == Completions {
		q.Text = joinParagraphs(q.Text, q.Prefill)
	} else {
		edits.Prefill = q.Prefill
	}
	body := r.edit(edits, r.placeQuestion(q))
	fields := r.questionFields(q, gjson.Parse(view(body)))
	return setFields(without(body, r.API.isAnswerOnly), append(fields, q.Fields...))
}

func (a API) isAnswerOnly(key string) bool {
	switch key {
	case "metadata": // it needs a stored answer
		return a != Messages
	case "format", "tools":
		return a.IsOllama()
	}
	return slices.Contains(answerOnly, key)
}

func (r *Request) placeQuestion(q Question) []patch {
	turn, last := r.Addressee(), &r.Messages[len(r.Messages)-1]
	switch {
	case turn == nil, turn == last && turn.Role != User, turn != last && q.OwnTurn:
		return []patch{insert(r.messagesEnd, []byte(","), encodeMessage(User, q.Text))}
	case turn.partsEnd > 0:
		return r.appendPart(turn, q.Text)
	}
	return r.surround(turn, "", q.Text)
}

// questionFields returns the question's own parameters. client is the body that they go into.
func (r *Request) questionFields(q Question, client gjson.Result) []Field {
	if r.API.IsOllama() {
		return r.ollamaQuestionFields(q)
	}
	no := []byte("false")
	none := Quote("none")
	odds := number(likeliestTokens)
	fields := []Field{r.questionLimit(q)}
	if r.API == Responses || client.Get("store").Exists() {
		fields = append(fields, Field{"store", no})
	}
	hasTools := client.Get("tools.0").Exists()
	switch {
	case hasTools && r.API == Messages:
		fields = append(fields, Field{"tool_choice", []byte(`{"type":"none"}`)})
	case hasTools:
		fields = append(fields, Field{"tool_choice", none})
	case client.Get("functions.0").Exists():
		fields = append(fields, Field{"function_call", none})
	}
	if !q.Odds || r.API == Messages {
		return fields
	}
	fields = append(fields, Field{"temperature", number(0)})
	switch r.API {
	case Completions:
		return append(fields, Field{"logprobs", odds})
	case Responses:
		return append(fields, Field{"include", []byte(`["message.output_text.logprobs"]`)}, Field{"top_logprobs", odds})
	}
	return append(fields, Field{"logprobs", []byte("true")}, Field{"top_logprobs", odds})
}

func (r *Request) questionLimit(q Question) Field {
	switch {
	case r.API == Responses:
		return Field{"max_output_tokens", number(max(q.MaxTokens, leastOutput))}
	case r.API != Chat, slices.Contains(r.limitKeys, "max_tokens"):
		return Field{"max_tokens", number(q.MaxTokens)}
	}
	return Field{q.LimitKey, number(q.MaxTokens)}
}
