package bench

const (
	// small and large are the sizes of request bodies as sent.
	small, large = 1 << 10, 32 << 10
	// answerSize is the size of an answer's text in UTF-8.
	answerSize = 600
	// chunks is the number of pieces that a streamed answer's text comes in.
	chunks = 100
)

// A workload is a kind of request, and how many of it make a round.
type workload struct {
	name        string
	count, size int
	// history spreads the size over many turns. Otherwise it is all in the last.
	history, stream bool
	// script, if set, keeps to the languages written in it.
	script   string
	encoding encoding
}

// An encoding says how a request spells what is not ASCII.
type encoding int

const (
	alternating encoding = iota
	raw
	escaped
)

func workloads() []workload {
	const part = 1200 // for the rows that only break the first one down
	return []workload{
		{name: "1 KB", count: 6000, size: small},
		{name: "1 KB, Latin", count: part, size: small, script: "Latin"},
		{name: "1 KB, Cyrillic", count: part, size: small, script: "Cyrillic"},
		{name: "1 KB, Thai", count: part, size: small, script: "Thai"},
		{name: "1 KB, CJK", count: part, size: small, script: "CJK"},
		{name: "1 KB, raw UTF-8", count: part, size: small, encoding: raw},
		{name: "1 KB, escaped", count: part, size: small, encoding: escaped},
		{name: "32 KB history", count: 600, size: large, history: true},
		{name: "32 KB last turn", count: 600, size: large},
		{name: "paced streams", count: 50, size: small, stream: true},
	}
}

func (w workload) title() string {
	if w.stream {
		return "CPU per chunk, " + w.name + ", µs"
	}
	return "CPU per request, " + w.name + ", µs"
}

// units is what a round's CPU time is divided by.
func (w workload) units() int {
	if w.stream {
		return w.count * chunks
	}
	return w.count
}
