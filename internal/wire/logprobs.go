package wire

// A TokenLogprob is a token that a model considered, with the natural logarithm of its probability.
type TokenLogprob struct {
	Token   string
	Logprob float64
}
