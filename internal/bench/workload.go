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
	// tokenSize is the UTF-8 of one token of an answer. Real ones have about 4 bytes in English, and more in other scripts.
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
	// script, if set, keeps to the languages written in it.
	script   string
	encoding encoding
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

// scripts breaks the 1 KB requests down.
func scripts() (workloads []workload) {
	const count = 1200
	for _, script := range []string{"Latin", "Cyrillic", "Thai", "CJK"} {
		workloads = append(workloads, workload{name: "1 KB, " + script, count: count, size: small, script: script})
	}
	return append(workloads,
		workload{name: "1 KB, raw UTF-8", count: count, size: small, encoding: raw},
		workload{name: "1 KB, escaped", count: count, size: small, encoding: escaped})
}

func otherAPIs() (workloads []workload) {
	for _, w := range []workload{
		{name: "Responses", api: responses(), shape: history},
		{name: "Messages", api: messages(), shape: history},
		{name: "completions", api: completions(), shape: bareText},
	} {
		workloads = append(workloads, smallAndLarge(w, small)...)
		w.name, w.stream, w.pace = w.name+" streams", true, 4*time.Millisecond
		for _, streamed := range smallAndLarge(w, small) {
			streamed.count = 20 // as many chunks a second as in the paced streams of chat, in less time
			workloads = append(workloads, streamed)
		}
	}
	return append(workloads, smallAndLarge(workload{name: "embeddings", api: embeddings(), shape: bareText, proof: forwarded}, small)...)
}

func chatShapes() (workloads []workload) {
	for _, w := range []workload{
		{name: "foreign context", shape: foreignContext, proof: reminded},
		{name: "code", shape: withCode},
		{name: "tool call", api: toolCall(), shape: withTools, proof: forwarded},
		{name: "classification", shape: classification, proof: classified},
	} {
		workloads = append(workloads, smallAndLarge(w, 2*small)...)
	}
	return workloads
}

func smallAndLarge(w workload, least int) []workload {
	sized := func(size, count int) workload {
		result := w
		result.name, result.size, result.count = fmt.Sprintf("%s, %d KB", w.name, size>>10), size, count
		return result
	}
	return []workload{sized(least, 1200), sized(large, 200)}
}

// tenfold pairs each of the largest workloads with a tenth of itself.
func tenfold() (pairs [][2]workload) {
	add := func(tenth, whole string, w workload) {
		w.name, w.alone = tenth, true
		grown := w
		if grown.name = whole; w.tokens > 0 {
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
	add("10,000 tokens", "streamed answer of 100,000 tokens", workload{count: eachScript, size: small, tokens: 10_000, stream: true})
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
