package reading_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"glossa/internal/detect"
	"glossa/internal/testfiles"
	"glossa/internal/wire"
	"glossa/policies/pack"
	"glossa/policies/reading"
)

var (
	showMisses = flag.Bool("misses", false, "list the conversations that TestTargets reads wrongly")
	moreCases  = flag.String("cases", "", "a pattern for further files of cases to measure")
)

var shippedReader = sync.OnceValue(func() *reading.Reader {
	library, err := pack.Load(pack.Builtin())
	if err != nil {
		panic(err)
	}
	return reading.NewReader(library)
})

// A sample is a conversation and its expected language: a tag, "zh" for either script, or "any".
type sample struct {
	id           string
	conversation *wire.Conversation
	expect       string
}

type record struct {
	ID, Kind, Expect, Answer, Verdict string
	line                              []byte
}

func readRecords(t *testing.T, path string) []record {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var records []record
	for line := range strings.Lines(string(data)) {
		r := record{line: []byte(line)}
		if err := json.Unmarshal(r.line, &r); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		records = append(records, r)
	}
	return records
}

func (r record) conversation(t *testing.T) *wire.Conversation {
	t.Helper()
	request, err := wire.ParseChat(r.line)
	if err != nil {
		t.Fatalf("%s: %v", r.ID, err)
	}
	return &request.Conversation
}

// chat makes a conversation of turns that alternate, the user's first. One that starts with "system: " is the system's.
func chat(turns ...string) *wire.Conversation {
	var conversation wire.Conversation
	role := wire.User
	for _, text := range turns {
		if rest, ok := strings.CutPrefix(text, "system: "); ok {
			conversation.Messages = append(conversation.Messages, wire.NewMessage(wire.System, rest))
			continue
		}
		conversation.Messages = append(conversation.Messages, wire.NewMessage(role, text))
		role = wire.User + wire.Assistant - role
	}
	return &conversation
}

func cases(t *testing.T, path string) (samples []sample) {
	for _, r := range readRecords(t, path) {
		samples = append(samples, sample{r.ID + " " + r.Kind, r.conversation(t), r.Expect})
	}
	return samples
}

func benchmarkPrompts(t *testing.T, half string) (samples []sample) {
	for _, prompt := range testfiles.BenchmarkPrompts(t, half) {
		samples = append(samples, sample{prompt.ID, chat(prompt.Text), prompt.Language})
	}
	return samples
}

// mtBench gives each question's first turn, and both its turns with a wordless answer between them.
func mtBench(t *testing.T) (samples []sample) {
	for _, language := range strings.Fields("en de fr id ja pl ru vi zh") {
		folder := strings.TrimPrefix(language+"_mt_bench", "en_")
		for i, r := range testfiles.Chats(t, "mt-bench/"+folder+"/question.jsonl") {
			id := fmt.Sprint(folder, ":", i)
			samples = append(samples, sample{id, chat(r.Turns[0]), language},
				sample{id + "+", chat(r.Turns[0], "…", r.Turns[1]), language})
		}
	}
	return samples
}

// mIFEval gives the prompts that, by their own annotation, ask for no language.
func mIFEval(t *testing.T) (samples []sample) {
	for _, language := range strings.Fields("en es fr ja") {
		for i, r := range testfiles.Chats(t, "m-ifeval/"+language+"_input_data.jsonl") {
			if !strings.Contains(strings.Join(r.Instructions, " "), "response_language") {
				samples = append(samples, sample{fmt.Sprint(language, ":", i), chat(r.Turns[0]), language})
			}
		}
	}
	return samples
}

// questionsOnParagraphs puts each paragraph before a question on it in each language, with nothing to mark either.
func questionsOnParagraphs(t *testing.T) (samples []sample) {
	type paragraph struct {
		Context string
		Qas     []struct{ Question string }
	}
	languages := strings.Fields("de en es th")
	paragraphs := map[string][]paragraph{}
	for _, language := range languages {
		var set struct {
			Data []struct{ Paragraphs []paragraph }
		}
		data, err := os.ReadFile(testfiles.Shared(t, "xquad/xquad."+language+".json"))
		if err := errors.Join(err, json.Unmarshal(data, &set)); err != nil {
			t.Fatal(err)
		}
		for _, article := range set.Data {
			paragraphs[language] = append(paragraphs[language], article.Paragraphs...)
		}
	}
	for _, written := range languages {
		for _, asked := range languages {
			for i, p := range paragraphs[written] {
				text := p.Context + "\n\n" + paragraphs[asked][i].Qas[0].Question
				samples = append(samples, sample{fmt.Sprint(written, ":", i), chat(text), asked})
			}
		}
	}
	return samples
}

func tagOf(language detect.Language) string {
	if language == detect.Unknown {
		return "any"
	}
	return language.String()
}

// A tally counts how a set of conversations is read.
type tally struct {
	all, right, open int
	// exposed counts the guesses under which a right answer would be put to the model's vote.
	exposed         int
	firm, firmWrong int
}

func (c *tally) add(s sample) {
	r := shippedReader().Read(s.conversation, reading.Hints{})
	got := tagOf(r.Expected)
	c.all++
	if r.Firm {
		c.firm++
	}
	if got == s.expect || strings.HasPrefix(got, s.expect+"-") {
		c.right++
		return
	}
	wanted, isLanguage := detect.Parse(s.expect)
	outcome := "harmless"
	switch {
	case got == "any":
		c.open++
	case r.Firm && !slices.Contains(r.Also, wanted):
		c.firmWrong++
		outcome = "FIRM"
	case isLanguage && !r.Tolerates(wanted):
		c.exposed++
		outcome = "EXPOSED"
	}
	if *showMisses {
		fmt.Printf("%s %s: want %s, got %s by %s: %.150q\n", outcome, s.id, s.expect, got, r.Rule, r.Evidence.Text)
	}
}

// measure fails if fewer than leastRight percent are right, or more than mostExposed percent expose a right answer.
func measure(t *testing.T, samples []sample, leastRight, mostExposed float64) tally {
	var c tally
	for _, s := range samples {
		c.add(s)
	}
	percent := func(n int) float64 { return 100 * float64(n) / float64(c.all) }
	fmt.Printf("| %-14s | %5d | %5.1f%% right | %4.1f%% open | %4.2f%% exposed | %d of %d firm wrong |\n",
		filepath.Base(t.Name()), c.all, percent(c.right), percent(c.open), percent(c.exposed), c.firmWrong, c.firm)
	if c.all == 0 || percent(c.right) < leastRight || percent(c.exposed) > mostExposed {
		t.Errorf("want at least %v%% right and at most %v%% exposed; -misses lists them", leastRight, mostExposed)
	}
	return c
}

func casesOf(t *testing.T, pattern string) (samples []sample) {
	files, _ := filepath.Glob(pattern)
	for _, path := range files {
		samples = append(samples, cases(t, path)...)
	}
	return samples
}

func TestTargets(t *testing.T) {
	if *moreCases != "" {
		measure(t, casesOf(t, *moreCases), 0, 100)
		return
	}
	var firm, firmWrong int
	run := func(name string, samples func(*testing.T) []sample, leastRight, mostExposed float64) {
		t.Run(name, func(t *testing.T) {
			c := measure(t, samples(t), leastRight, mostExposed)
			firm, firmWrong = firm+c.firm, firmWrong+c.firmWrong
		})
	}
	run("hard", func(t *testing.T) []sample { return casesOf(t, "testdata/reply*.jsonl") }, 90, 0.5)
	run("probes", func(t *testing.T) []sample { return casesOf(t, "testdata/probes.jsonl") }, 75, 1.5)
	run("XQuAD", questionsOnParagraphs, 96, 0.5)
	run("monolingual", func(t *testing.T) []sample { return benchmarkPrompts(t, "monolingual") }, 99, 0.1)
	run("cross-lingual", func(t *testing.T) []sample { return benchmarkPrompts(t, "crosslingual") }, 98, 0.1)
	run("MT-Bench", mtBench, 97, 0.5)
	run("M-IFEval", mIFEval, 98, 0.5)
	if 200*firmWrong > firm {
		t.Errorf("%d of %d firm readings are wrong, where 5 in 1,000 may be", firmWrong, firm)
	}
}

func TestAReadingAllowsGoodAnswersAndNamesALanguageForBadOnes(t *testing.T) {
	for _, c := range readRecords(t, "testdata/answer_verdict.jsonl") {
		r := shippedReader().Read(c.conversation(t), reading.Hints{})
		if c.Verdict == "off_target" && r.Expected == detect.Unknown {
			t.Errorf("%s: any language is allowed, by %s", c.ID, r.Rule)
		}
		// The other kinds of good answer are foreign in ways that only the judge can excuse.
		if !slices.Contains([]string{
			"requested_translation", "requested_language", "follows_the_text",
			"no_single_language", "close_language_correct", "vocabulary_lesson",
		}, c.Kind) {
			continue
		}
		var scorer detect.Scorer
		scorer.Add(c.Answer)
		allowed := slices.Concat([]detect.Language{r.Expected}, r.Also, r.Discussed)
		if r.Expected != detect.Unknown && !r.Romanised && !slices.ContainsFunc(allowed, func(l detect.Language) bool {
			return scorer.Versus(scorer.Best().Language, l) < 5
		}) {
			t.Errorf("%s: a good answer in %s is not among %v, by %s", c.ID, scorer.Best().Language, allowed, r.Rule)
		}
	}
}
