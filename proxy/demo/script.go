// Package demo shows the real proxy at work before a scripted stand-in for a model.
package demo

import (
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

// Model returns a stand-in that gets the language wrong until it is reminded in the packs' words.
// It passes for vLLM, so that Glossa asks it to continue an answer.
func (s *Script) Model(packs *pack.Library) *standin.Model {
	return &standin.Model{Name: modelName, Owner: "vllm", Pace: 15 * time.Millisecond,
		Answer: func(request standin.Request) (standin.Answer, error) {
			if replies := standin.Replies(request.HTTP.Header); replies != nil {
				return standin.Answer{Text: replies[0], PromptTokens: len(request.Body) / 4, CompletionTokens: 1}, nil
			}
			answer := s.answer(text(request.Addressee()), packs)
			if last := &request.Messages[len(request.Messages)-1]; last.Role == wire.Assistant {
				answer = strings.TrimPrefix(answer, text(last))
			}
			return standin.Answer{Text: answer, PromptTokens: len(request.Body) / 4, CompletionTokens: len(standin.Pieces(answer))}, nil
		}}
}

func (s *Script) answer(question string, packs *pack.Library) string {
	reminded := remindedOf(question, packs)
	for _, scene := range s.Scenes {
		switch {
		case !strings.Contains(question, scene.Question):
		case reminded == "":
			return scene.Wrong
		default:
			return scene.Right
		}
	}
	if answer, ok := s.Otherwise[reminded]; ok {
		return answer
	}
	return s.Otherwise["en"]
}

// remindedOf returns the tag of the pack whose steering sentence is in the question, or "".
func remindedOf(question string, packs *pack.Library) string {
	for _, p := range packs.All() {
		inferred, requested := p.Steering.Inferred, p.Steering.Requested
		for _, sentence := range []string{inferred.Reminder, inferred.Firm, requested.Reminder, requested.Firm} {
			if strings.Contains(question, strings.ReplaceAll(sentence, "{language}", p.Language.Name())) {
				return p.Language.String()
			}
		}
	}
	return ""
}

func text(message *wire.Message) (all string) {
	for i := 0; message != nil && i < len(message.Parts); i++ {
		all += message.Parts[i].String()
	}
	return all
}
