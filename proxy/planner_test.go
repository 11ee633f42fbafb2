package proxy

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"glossa/internal/wire"
	"glossa/proxy/config"
)

// BenchmarkRead times parsing and reading with and without learning. Each request has words of its own.
func BenchmarkRead(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	prose := func(source string, words int) string {
		vocabulary := strings.Fields(strings.NewReplacer(".", "", "?", "").Replace(source))
		var text strings.Builder
		for i := range words {
			text.WriteString(vocabulary[random.IntN(len(vocabulary))])
			text.WriteString(map[bool]string{true: ". ", false: " "}[i%14 == 13])
		}
		return text.String()
	}
	short, long := prose(english, 150), prose(english, 5000)
	for name, request := range map[string]func() string{
		"plain 1KB":    func() string { return chat(prose(german, 160), false) },
		"template 1KB": func() string { return chat(short+"\nQuestion: "+prose(german, 12), false) },
		"system 1KB":   func() string { return withSystem(short, prose(german, 12)) },
		"system 32KB":  func() string { return withSystem(long, prose(german, 12)) },
	} {
		bodies := make([][]byte, 2000)
		for i := range bodies {
			bodies[i] = []byte(request())
		}
		for _, learn := range []bool{false, true} {
			b.Run(fmt.Sprint(name, "/learn=", learn), func(b *testing.B) {
				cfg, err := config.Load(config.Sources{Overrides: map[string]any{"learn": learn}})
				must(b, err)
				planner := NewPlanner(cfg)
				for i := 0; b.Loop(); i++ {
					asked, err := wire.ParseChat(bodies[i%len(bodies)])
					must(b, err)
					planner.read(asked, &Controls{})
				}
			})
		}
	}
}
