package wire

// An API is one of the formats in which a client can ask for a generation. Each is a codec between
// its own bytes and a Request or a Chunk. Nothing is translated from one to another.
type API uint8

// The APIs.
const (
	Chat API = iota
	Completions
	Responses
	// Messages is Anthropic's.
	Messages
	// OllamaChat and OllamaGenerate are Ollama's own.
	OllamaChat
	OllamaGenerate
)

var paths = [...]string{
	Chat: "/v1/chat/completions", Completions: "/v1/completions", Responses: "/v1/responses", Messages: "/v1/messages",
	OllamaChat: "/api/chat", OllamaGenerate: "/api/generate",
}

// Path returns the API's endpoint.
func (a API) Path() string { return paths[a] }

// APIAt returns the API whose endpoint is path. For any other path it returns Chat and false.
func APIAt(path string) (API, bool) {
	for api, endpoint := range paths {
		if path == endpoint {
			return API(api), true
		}
	}
	return Chat, false
}

// Splices reports whether a stream that has begun can go on with another attempt's events. The
// Responses and Messages APIs number their parts and repeat their text, and a completion has no
// turn to continue, so there only whole attempts are replaced.
func (a API) Splices() bool { return a == Chat || a.IsOllama() }

// Prefills reports whether a server that continues a turn takes every field of a question in the API.
func (a API) Prefills() bool { return a == Chat || a == OllamaChat }

// HasTurns reports whether a request has a list of turns, and not one prompt.
func (a API) HasTurns() bool { return a != Completions && a != OllamaGenerate }

// IsOllama reports whether the API is one of Ollama's own, whose streams have a JSON object on each line.
func (a API) IsOllama() bool { return a == OllamaChat || a == OllamaGenerate }

// namesEvents reports whether each event has a type, in an "event:" line and in its data.
func (a API) namesEvents() bool { return a == Responses || a == Messages }
