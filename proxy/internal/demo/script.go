// Package demo shows the real proxy at work before a stand-in that replays a real model's answers.
package demo

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"glossa/configs"
	"glossa/internal/standin"
	"glossa/internal/wire"
	"glossa/policies/pack"
)

const modelName = "stand-in"

// A Script is what the stand-in says.
type Script struct {
	Scenes []scene
	// Otherwise is the answer to other questions, by language tag.
	Otherwise map[string]string
}

type scene struct{ Title, Question, Wrong, Right string }

// LoadScript returns the bundled script.
func LoadScript() (*Script, error) {
	var script Script
	content, err := configs.Files.ReadFile("demo.yaml")
	if err == nil {
		err = yaml.Unmarshal(content, &script)
	}
	if err != nil {
		return nil, fmt.Errorf("loading the demo's script: %w", err)
	}
	return &script, nil
}

// Model returns the stand-in. It gives a scene's wrong answer to the bare question, and the right one once Glossa has
// edited the request. Other questions get English until it is reminded in the packs' words.
func (s *Script) Model(packs *pack.Library) *standin.Model {
	answer := func(request standin.Request) (standin.Answer, error) {
		said := s.answer(request, packs)
		tokens := len(standin.Pieces(said))
		return standin.Answer{Text: said, PromptTokens: len(request.Body) / 4, CompletionTokens: tokens}, nil
	}
	return &standin.Model{Name: modelName, Pace: 15 * time.Millisecond, Answer: answer}
}

func (s *Script) answer(request standin.Request, packs *pack.Library) string {
	if replies := standin.Replies(request.HTTP.Header); replies != nil {
		return replies[0]
	}
	question := cmp.Or(request.Addressee(), new(wire.Message)).Text()
	for _, scene := range s.Scenes {
		switch {
		case question == scene.Question:
			return scene.Wrong
		case strings.Contains(question, scene.Question):
			return scene.Right
		}
	}
	if answer, ok := s.Otherwise[remindedOf(question, packs)]; ok {
		return answer
	}
	return s.Otherwise["en"]
}

// remindedOf returns the tag of the pack whose steering sentence is in the question, or "".
func remindedOf(question string, packs *pack.Library) string {
	for _, p := range packs.All() {
		inferred, requested := p.Steering.Inferred, p.Steering.Requested
		for _, sentence := range []string{inferred.Reminder, inferred.Firm, requested.Reminder, requested.Firm} {
			if strings.Contains(question, strings.ReplaceAll(sentence, pack.LanguageSlot, p.Language.Name())) {
				return p.Language.String()
			}
		}
	}
	return ""
}
