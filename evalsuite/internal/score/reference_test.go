//go:build reference

package score

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// exact allows for rounding only, which is far inside the 0.01 that is promised.
const exact = 1e-9

// reference runs a metric of the Python packages, and returns its result and CPU time in seconds.
func reference[T any](t testing.TB, metric string, answers, references []string, options ...string) ([]T, float64) {
	t.Helper()
	python := os.Getenv("GLOSSATEST_PYTHON")
	if python == "" {
		t.Fatal("set GLOSSATEST_PYTHON to an interpreter that has .ci/requirements-reference.txt installed")
	}
	job, err := json.Marshal(map[string][]string{"answers": answers, "references": references, "options": options})
	if err != nil {
		t.Fatal(err)
	}
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), python, "../../../.ci/reference_scores.py", metric)
	cmd.Stdin = bytes.NewReader(job)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	var reply struct {
		Result  []T
		Seconds float64
	}
	if err != nil || json.Unmarshal(out, &reply) != nil || len(reply.Result) == 0 {
		t.Fatalf("%s gave no result: %v\n%s", metric, err, &complaints)
	}
	return reply.Result, reply.Seconds
}

// agreeOnEach compares every pair's score.
func agreeOnEach(
	t *testing.T, metric string, score func(answer, reference string) float64,
	answers, references []string, options ...string,
) {
	t.Helper()
	want, _ := reference[float64](t, metric, answers, references, options...)
	for i, answer := range answers {
		near(t, fmt.Sprintf("%s of %q against %q", metric, answer, references[i]),
			score(answer, references[i]), want[i], exact)
	}
}

// editedPairs makes random texts from pieces, and copies with a fifth of the pieces changed, dropped or doubled.
func editedPairs(separator string, pieces ...string) (answers, references []string) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func() string { return pieces[random.IntN(len(pieces))] }
	for range 2000 {
		var answer, reference []string
		for range random.IntN(30) {
			piece := pick()
			reference = append(reference, piece)
			if random.IntN(5) > 0 {
				answer = append(answer, piece)
			} else {
				answer = append(answer, []string{pick(), piece}[:random.IntN(3)]...)
			}
		}
		answers = append(answers, strings.Join(answer, separator))
		references = append(references, strings.Join(reference, separator))
	}
	return answers, references
}

func alone(m Metric) func(answer, reference string) float64 {
	return func(answer, reference string) float64 { return m.Score(m.Count(answer, reference)) }
}

func TestReferenceSacreBLEUAgreesOnAwkwardText(t *testing.T) {
	answers, references := editedPairs("", "a", "Bé", " ", " ", "\n",
		"\u00a0", "\x1c", "1", "20", ".", ",", "-", "'", "(", "/",
		"&amp;", "&quot;", "lt;", "<skipped>", "猫", "，", "“", "—", "の", "𠀀", "😀")
	agreeOnEach(t, "chrf-each", alone(ChrF()), answers, references)
	for _, lang := range []string{"en", "zh"} {
		agreeOnEach(t, "bleu-each", alone(BLEU(lang)), answers, references, lang)
	}
}

type system struct{ lang, answers, references string }

func systems() []system {
	const alma, llama, flores = "mt-outputs/alma/", "mt-outputs/contradecode/", "flores200/devtest/"
	return []system{
		{"is", alma + "GPT-4-1106-preview/enis/test.en-is.is", alma + "wmt-testset/enis/test.en-is.is"},
		{"is", alma + "ALMA-13B-LoRA/enis/test.en-is.is", alma + "wmt-testset/enis/test.en-is.is"},
		{"zh", alma + "ALMA-13B-LoRA/enzh/test.en-zh.zh", alma + "wmt-testset/enzh/test.en-zh.zh"},
		{"fr", llama + "en-fr/Llama-2-7b-chat-0shot-baseline.fr", flores + "fra_Latn.devtest"},
		{"de", llama + "en-de/Llama-2-7b-chat-0shot-baseline.de", flores + "deu_Latn.devtest"},
		{"de", llama + "en-de/Llama-2-13b-chat-1shot-baseline.de", flores + "deu_Latn.devtest"},
	}
}

func TestReferenceSacreBLEUAgreesOnRealTranslations(t *testing.T) {
	for _, s := range systems() {
		answers := sharedLines(t, s.answers)
		references := sharedLines(t, s.references)
		for name, m := range map[string]Metric{"chrf": ChrF(), "bleu": BLEU(s.lang)} {
			want, _ := reference[float64](t, name, answers, references, s.lang)
			got := corpusScore(m, answers, references)
			near(t, name+" of "+s.answers, got, want[0], exact)
			t.Logf("%s %.4f, off by %.0e: %s", name, got, math.Abs(got-want[0]), s.answers)
		}
	}
}

func TestReferenceRougeScoreAgrees(t *testing.T) {
	answers, references := editedPairs("", "a", "The", "the",
		" ", " ", "\n", "1", ".", ",", "'", "-", "_", ":", "$", "+")
	agreeOnEach(t, "rouge1-each", func(a, r string) float64 { return Rouge1(a, r, "en") }, answers, references)
}

func TestReferenceScikitLearnAgrees(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	all := []string{"good", "bad", "mixed", "no label"}
	var predicted, gold []string
	for range 500 {
		predicted = append(predicted, all[random.IntN(4)])
		gold = append(gold, all[random.IntN(5)/3])
	}
	for _, labels := range [][]string{all[:2], all[:3]} {
		want, _ := reference[float64](t, "macro-f1", predicted, gold, labels...)
		near(t, "macro-F1", corpusScore(MacroF1(labels...), predicted, gold), want[0], exact)
	}
}

func TestReferenceJiwerAgrees(t *testing.T) {
	answers, references := editedPairs(" ", "a", "the", "one", "слово", "sana")
	slices.Reverse(answers[:500]) // unrelated texts too
	agreeOnEach(t, "wer-each", func(a, r string) float64 { return errorRate(r, a, "") }, answers, references)
}

func TestReferenceThaiWordsAreCloseToPyThaiNLP(t *testing.T) {
	lines := sharedLines(t, "flores200/devtest/tha_Thai.devtest")
	theirs, _ := reference[[]string](t, "thai-words", lines, nil)
	notThai := func(word string) bool { return !strings.ContainsFunc(word, isThai) }
	total := 0.0
	for i, line := range lines {
		total += sharedWords(slices.DeleteFunc(Words(line, "th"), notThai), slices.DeleteFunc(theirs[i], notThai))
	}
	t.Logf("mean word F1 %.3f", total/float64(len(lines)))
	near(t, "mean word F1", total/float64(len(lines)), 1, 0.1)
}

func BenchmarkChrFAgainstSacreBLEU(b *testing.B) {
	var answers, references []string
	for _, s := range systems() {
		lines := sharedLines(b, s.answers)
		answers = append(answers, lines...)
		references = append(references, sharedLines(b, s.references)[:len(lines)]...)
	}
	_, seconds := reference[float64](b, "chrf", answers, references)
	for b.Loop() {
		corpusScore(ChrF(), answers, references)
	}
	b.ReportMetric(seconds*float64(b.N)/b.Elapsed().Seconds(), "times-as-fast")
	b.ReportMetric(float64(len(answers)*b.N)/b.Elapsed().Seconds(), "segments/s")
}
