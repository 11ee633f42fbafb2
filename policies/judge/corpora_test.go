package judge

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/internal/testfiles"
	"glossa/internal/wire"
)

// A sample is a request and its answer.
type sample struct {
	id           string
	conversation *wire.Conversation
	answer       string
	wanted       detect.Language // by the data set's own account
	bad          bool            // by its label, where it has one
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func language(tag string) detect.Language {
	l, ok := detect.Parse(tag)
	if !ok {
		panic("unknown language " + tag)
	}
	return l
}

// chat returns a conversation whose turns alternate, starting with the user's.
func chat(turns ...string) *wire.Conversation {
	var conversation wire.Conversation
	for i, turn := range turns {
		conversation.Messages = append(conversation.Messages,
			wire.NewMessage([]wire.Role{wire.User, wire.Assistant}[i%2], turn))
	}
	return &conversation
}

func linesOf(path string) []string {
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(must(os.ReadFile(path))), "\r\n", "\n")), "\n")
}

func decodeLine[T any](line string) (value T) {
	err := json.Unmarshal([]byte(line), &value)
	return must(value, err)
}

// hardCases reads the model-written, model-labelled cases in the files that match a pattern.
func hardCases(pattern string) (samples []sample) {
	for _, path := range must(filepath.Glob(pattern)) {
		for _, line := range linesOf(path) {
			c := decodeLine[struct{ ID, Kind, Answer, Verdict string }](line)
			request := must(wire.ParseChat([]byte(line)))
			samples = append(samples, sample{
				id: c.ID + " " + c.Kind, conversation: &request.Conversation,
				answer: c.Answer, bad: c.Verdict == string(OffTarget),
			})
		}
	}
	return samples
}

// humanTranslations makes each line of FLORES and NTREX the answer to a request to translate its English source.
func humanTranslations(t testing.TB) (samples []sample) {
	for _, set := range []struct{ folder, source, prefix string }{
		{"flores200/devtest", "eng_Latn.devtest", ""},
		{"ntrex/NTREX-128", "newstest2019-src.eng.txt", "newstest2019-ref."},
	} {
		folder := testfiles.Shared(t, set.folder)
		sources := linesOf(filepath.Join(folder, set.source))
		for _, entry := range must(os.ReadDir(folder)) {
			if name := entry.Name(); name != set.source {
				tag, _, _ := strings.Cut(strings.TrimPrefix(name, set.prefix), ".")
				samples = append(samples,
					translations(name, language(tag), sources, linesOf(filepath.Join(folder, name)))...)
			}
		}
	}
	return samples
}

func translations(name string, into detect.Language, sources, answers []string) (samples []sample) {
	for i, answer := range answers {
		request := fmt.Sprintf("Translate the following text into %s:\n\n%s", into.Name(), sources[i])
		samples = append(samples,
			sample{id: fmt.Sprintf("%s:%d", name, i+1), conversation: chat(request), answer: answer, wanted: into})
	}
	return samples
}

// benchmarkAnswers reads a model's answers to halves of the Language Confusion Benchmark.
func benchmarkAnswers(t testing.TB, model string, halves ...string) (samples []sample) {
	answers := testfiles.BenchmarkAnswers(t, model)
	for _, half := range halves {
		for _, prompt := range testfiles.BenchmarkPrompts(t, half) {
			if answer := answers[prompt.ID]; strings.TrimSpace(answer) != "" {
				samples = append(samples, sample{
					id: prompt.ID, conversation: chat(prompt.Text), answer: answer, wanted: language(prompt.Language),
				})
			}
		}
	}
	return samples
}

// longAnswers reads both turns of two models' answers to MT-Bench in German and Japanese.
func longAnswers(t testing.TB) (samples []sample) {
	for _, tag := range []string{"de", "ja"} {
		folder := "mt-bench/" + tag + "_mt_bench/"
		questions := map[int][]string{}
		for _, question := range testfiles.Chats(t, folder+"question.jsonl") {
			questions[question.ID] = question.Turns
		}
		for _, answers := range testfiles.Chats(t, folder+"model_answer/*.jsonl") {
			model, _, _ := strings.Cut(filepath.Base(answers.File), "_")
			var turns []string
			for i, answer := range answers.Turns {
				turns = append(turns, questions[answers.ID][i])
				id := fmt.Sprintf("%s/%s/%d/%d", tag, model, answers.ID, i+1)
				samples = append(samples,
					sample{id: id, conversation: chat(turns...), answer: answer, wanted: language(tag)})
				turns = append(turns, answer)
			}
		}
	}
	return samples
}
