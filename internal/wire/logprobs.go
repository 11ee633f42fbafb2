package wire

import "github.com/tidwall/gjson"

// A TokenLogprob is a token that a model considered, with the natural logarithm of its probability.
type TokenLogprob struct {
	Token   string
	Logprob float64
}

// FirstTokens returns the likeliest first tokens of the chunk's text, if the server gave them.
func (k *Chunk) FirstTokens() (tokens []TokenLogprob) {
	data := gjson.Parse(view(k.Data))
	for _, path := range [...]string{
		"choices.0.logprobs.content.0.top_logprobs",
		`output.#(type=="message").content.0.logprobs.0.top_logprobs`,
		"logprobs.0.top_logprobs", // Ollama's
	} {
		for _, entry := range data.Get(path).Array() {
			if logprob := entry.Get("logprob"); logprob.Type == gjson.Number {
				tokens = append(tokens, TokenLogprob{entry.Get("token").Str, logprob.Num})
			}
		}
	}
	// A raw completion has an object, whose keys are the tokens.
	data.Get("choices.0.logprobs.top_logprobs.0").ForEach(func(token, logprob gjson.Result) bool {
		if logprob.Type == gjson.Number {
			tokens = append(tokens, TokenLogprob{token.Str, logprob.Num})
		}
		return true
	})
	return tokens
}
