package bench

import (
	"cmp"
	"fmt"
	"time"
)

const (
	// small and large are the sizes of request bodies as sent.
	small, large = 1 << 10, 32 << 10
	megabyte     = 1 << 20
	// tokenSize is the UTF-8 of one token of an answer.
	// Real ones have about 4 bytes in English, and more in other scripts.
	tokenSize = 6
	// usualTokens is the length of an answer, and usualConnections how many whole answers are in flight.
	usualTokens, usualConnections = 100, 16
)

// A workload is a kind of request, and how many of it make a round. What is left out is as in plain chat.
type workload struct {
	name string
	// size is of the body as sent, unless the shape says otherwise.
	count, size int
	api         api
	shape       shape
	encoding    encoding
	// tokens is the length of the answer. A stream has a chunk for each, unless chunks is set.
	tokens, chunks int
	stream         bool
	// pace is the time between chunks. Paced streams all run at once. Without it a stream goes as fast as it can.
	pace time.Duration
	// together keeps each stream from ending until all are open. alone sends one request at a time.
	together, alone bool
	proof           proof
}

// An encoding says how a request spells what is not ASCII.
type encoding int

const (
	alternating encoding = iota
	raw
	escaped
)

// eachAPI has a workload for each API that generates text, chat first. They lack a size and a count.
func eachAPI() []workload {
	return []workload{
		{name: "chat"},
		{name: "Responses", api: responses(), shape: history},
		{name: "Messages", api: messages(), shape: history},
		{name: "completions", api: completions(), shape: bareText},
		{name: "Ollama chat", api: ollamaChat(), shape: history},
		{name: "Ollama generate", api: ollamaGenerate(), shape: bareText},
	}
}

// otherRequests has a small and a large request of each kind that is not among the headlines.
func otherRequests() (workloads []workload) {
	kinds := eachAPI()[1:]
	kinds = append(kinds,
		workload{name: "embeddings", api: embeddings(), shape: bareText, proof: forwarded},
		workload{name: "one turn"},
		workload{name: "documents in the system prompt", shape: documentsInSystem},
		workload{name: "code", shape: withCode},
	)
	for _, kind := range kinds {
		short, long := kind, kind
		short.name, short.size, short.count = kind.name+", 2 KB", 2*small, 1000
		long.name, long.size, long.count = kind.name+", 32 KB", large, 150
		workloads = append(workloads, short, long)
	}
	return workloads
}

// tenfold pairs each of the largest workloads with a tenth of itself.
func tenfold() (pairs [][2]workload) {
	add := func(tenth, whole string, w workload) {
		w.name, w.alone = tenth, true
		grown := w
		grown.name = whole
		if w.tokens > 0 {
			grown.tokens *= 10
		} else {
			grown.size *= 10
		}
		pairs = append(pairs, [2]workload{w, grown})
	}
	const eachScript = 4 // the corpus starts with a language of each
	add("1 MB", "10 MB of raw text", workload{count: eachScript, size: megabyte, encoding: raw})
	add("1 MB", "10 MB of escaped text", workload{count: eachScript, size: megabyte, encoding: escaped})
	add("1 MB", "10 MB image", workload{count: eachScript, size: megabyte, shape: withImage})
	add("100 turns", "1,000 turns", workload{count: 40, size: 100, shape: turns})
	add("10,000 tokens", "whole answer of 100,000 tokens", workload{count: eachScript, size: small, tokens: 10_000})
	add("10,000 tokens", "streamed answer of 100,000 tokens",
		workload{count: eachScript, size: small, tokens: 10_000, stream: true})
	return pairs
}

// divided makes a round smaller, but leaves enough for more than one language.
func (w workload) divided(divisor int) workload {
	w.count = max(2, w.count/divisor)
	return w
}

func (w workload) title(variant string) string {
	unit := "request"
	if w.pace > 0 {
		unit = "chunk"
	}
	return fmt.Sprintf("CPU per %s, %s%s, µs", unit, w.name, variant)
}

func (w workload) answerTokens() int { return cmp.Or(w.tokens, usualTokens) }

func (w workload) answerChunks() int { return cmp.Or(w.chunks, w.answerTokens()) }

// units is what the CPU time for so many requests is divided by.
func (w workload) units(requests int) int {
	if w.pace > 0 {
		return requests * w.answerChunks()
	}
	return requests
}

// inFlight is how many of so many requests are open at a time.
func (w workload) inFlight(requests int) int {
	switch {
	case w.alone:
		return 1
	case w.pace > 0:
		return requests
	}
	return usualConnections
}
