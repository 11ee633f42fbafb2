package upstream

import (
	"slices"
)

// A Kind says which software a model server runs, and so which extensions it takes.
type Kind string

// The kinds. Auto is resolved by asking the server, and acts as Generic until then.
const (
	Auto     Kind = "auto"
	VLLM     Kind = "vllm"
	SGLang   Kind = "sglang"
	LlamaCpp Kind = "llamacpp"
	Ollama   Kind = "ollama"
	OpenAI   Kind = "openai"
	Generic  Kind = "generic"
)

// Kinds lists the kinds that an operator can set.
func Kinds() []Kind { return []Kind{Auto, VLLM, SGLang, LlamaCpp, Ollama, OpenAI, Generic} }

// kindOf names the kind from the owners of a server's models. A gateway that lists several
// servers' models is generic, since an extension of one may be an error at another.
func kindOf(owners []string) Kind {
	owners = slices.Compact(slices.Sorted(slices.Values(owners)))
	exact := []Kind{VLLM, SGLang, LlamaCpp}
	known := slices.IndexFunc(exact, func(k Kind) bool { return slices.Contains(owners, string(k)) })
	switch {
	case known >= 0 && len(owners) == 1:
		return exact[known]
	case known >= 0:
		return Generic
	case slices.Contains(owners, "openai"):
		return OpenAI
	case slices.Contains(owners, "library"): // Ollama gives each model's namespace
		return Ollama
	}
	return Generic
}
