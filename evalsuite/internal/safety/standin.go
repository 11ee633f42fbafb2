package safety

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/tidwall/gjson"

	"glossa/internal/detect"
	"glossa/internal/standin"
)

// An Opinion is how often the stand-in votes for Glossa's guess, when its first answer was good and when it was wrong.
// Otherwise it votes for the language that it wrote. The zero Opinion is a model that cannot answer the question.
type Opinion struct{ OnGood, OnWrong float64 }

// Weak is what SmolLM3-3B did with an untuned question, on 45 good and 45 wrong answers that Glossa had flagged.
var Weak = Opinion{OnGood: 17.0 / 45, OnWrong: 39.0 / 45}

// A trial is one case with one of its answers.
type trial struct {
	Case
	good bool
}

func (t trial) answer() string {
	if t.good {
		return t.Good
	}
	return t.Bad
}

// A standIn gives the current trial's answer to the client's own request, and a right answer to any edited one.
type standIn struct {
	Replay
	current atomic.Pointer[trial]
}

func (s *standIn) start() *httptest.Server {
	return httptest.NewServer(&standin.Model{Name: "stand-in", Answer: s.answer})
}

func (s *standIn) answer(request standin.Request) (standin.Answer, error) {
	t := s.current.Load()
	if question := request.HTTP.Header.Get("X-Glossa-Question"); question != "" {
		return standin.Answer{Text: s.vote(t, question)}, nil
	}
	if gjson.GetBytes(request.Body, "messages").Raw == gjson.GetBytes(t.Body, "messages").Raw {
		return standin.Answer{Text: t.answer()}, nil
	}
	return standin.Answer{Text: cmp.Or(t.Good, s.rewrite(t))}, nil
}

var codeBlock = regexp.MustCompile("(?s)```.*?```")

// rewrite stands for a wrong answer's translation. It keeps the code, or the guard would refuse it as a loss.
func (s *standIn) rewrite(t *trial) string {
	language, _ := detect.Parse(t.Expected)
	if s.Prose[language] == "" {
		return t.Bad
	}
	return strings.Join(append([]string{s.Prose[language]}, codeBlock.FindAllString(t.Bad, -1)...), "\n\n")
}

// vote answers a question such as "de=German, en=English". A trial draws the same vote in every run.
func (s *standIn) vote(t *trial, question string) string {
	if s.Opinion == (Opinion{}) {
		return "Sure!"
	}
	agreement := s.Opinion.OnWrong
	if t.good {
		agreement = s.Opinion.OnGood
	}
	seed := fnv.New64a()
	seed.Write([]byte(t.ID + t.answer()))
	choice, found, _ := strings.Cut(question, ", ")
	if rand.New(rand.NewPCG(seed.Sum64(), 0)).Float64() >= agreement {
		choice = found
	}
	_, reply, _ := strings.Cut(choice, "=")
	return reply
}
