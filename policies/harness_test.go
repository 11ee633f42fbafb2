package policies

import (
	"sync"
	"testing"

	"glossa/internal/wire"
	"glossa/policies/pack"
	"glossa/policies/prompt"
	"glossa/policies/table"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var shipped = sync.OnceValue(func() *Languages { return Compile(must(pack.Load(pack.Builtin()))) })

// knowledge returns what Glossa ships with, and the prompts of a file if one is given.
func knowledge(promptFile string) *Knowledge {
	prompts := prompt.Builtin(shipped().Packs)
	if promptFile != "" {
		prompts = append(prompts, must(prompt.Parse("prompts.yaml", []byte(promptFile)))...)
	}
	return &Knowledge{Languages: shipped(), Prompts: must(prompt.NewRegistry(prompts)), Table: must(table.Load())}
}

// chat returns a request of one user turn.
func chat(tb testing.TB, text string) *wire.Request {
	tb.Helper()
	request, err := wire.ParseChat(
		[]byte(`{"model":"m","messages":[{"role":"user","content":` + string(wire.Quote(text)) + `}]}`))
	if err != nil {
		tb.Fatal(err)
	}
	return request
}
