package judge

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

var (
	showMisses = flag.Bool("misses", false, "list the answers that TestTargets gets wrong")
	caseFiles  = flag.String("cases", "testdata/*.jsonl", "a pattern for the files of hard cases")
)

// A trial is a sample judged on the real reader's reading.
type trial struct {
	sample
	reading reading.Reading
	flagged bool
}

func try(samples []sample) []trial {
	trials := make([]trial, len(samples))
	for i, s := range samples {
		r := reader().Read(s.conversation, reading.Hints{})
		trials[i] = trial{s, r, judgeWhole(&r, Options{}, s.answer).Verdict() == OffTarget}
	}
	return trials
}

func (t trial) show() {
	fault, _ := judgeWhole(&t.reading, Options{}, t.answer).Fault()
	r := t.reading
	fmt.Printf("%s: expected %v or %v by %s, instruction %v, context %v, discussed %v, commissioned %v; %+v\n",
		t.id, r.Expected, r.Also, r.Rule, r.Instruction, r.Context, r.Discussed, r.Commissioned, fault)
	for _, message := range t.conversation.Messages {
		for _, part := range message.Parts {
			fmt.Printf("  < %.300q\n", part.String())
		}
	}
	fmt.Printf("  > %.500q\n", t.answer[:fault.Offset]+cut+t.answer[fault.Offset:])
}

func where(trials []trial, keep func(trial) bool) []trial {
	return slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return !keep(t) })
}

// report prints a row of the table. It returns the trials that went wrong, and whether they are too many.
func report(percent float64, measure string, trials []trial, wrong func(trial) bool) (ids []string, over bool) {
	for _, failed := range where(trials, wrong) {
		ids = append(ids, failed.id)
		if *showMisses {
			failed.show()
		}
	}
	share := 100 * float64(len(ids)) / float64(len(trials))
	fmt.Printf("| %-58s | %4d of %5d | %5.2f%% | at most %g%% |\n", measure, len(ids), len(trials), share, percent)
	return ids, len(trials) == 0 || share > percent
}

func atMost(t *testing.T, percent float64, measure string, trials []trial, wrong func(trial) bool) {
	t.Helper()
	if ids, over := report(percent, measure, trials, wrong); over {
		t.Errorf("%s: over the target; the first are %q", measure, ids[:min(len(ids), 20)])
	}
}

func isFlagged(t trial) bool { return t.flagged }
func isPassed(t trial) bool  { return !t.flagged }

// TestTargets prints the figures that docs/measurements.md gives.
func TestTargets(t *testing.T) {
	t.Run("hard cases", func(t *testing.T) {
		trials := try(hardCases(*caseFiles))
		atMost(t, 0.5, "Hard good answers flagged", where(trials, func(t trial) bool { return !t.bad }), isFlagged)
		atMost(t, 12, "Hard bad answers missed", where(trials, func(t trial) bool { return t.bad }), isPassed)
	})
	t.Run("human translations", func(t *testing.T) {
		atMost(t, 0.1, "FLORES and NTREX lines flagged", try(thinned(humanTranslations(t))), isFlagged)
	})
	t.Run("good answers", func(t *testing.T) {
		short := try(benchmarkAnswers(t, "gpt-4-turbo", "monolingual"))
		long := try(longAnswers(t))
		atMost(t, 0.2, "GPT-4 Turbo's and the long answers flagged wrongly",
			slices.Concat(short, long), func(t trial) bool {
				return t.flagged && !slices.Contains(wrongLongAnswers, t.id)
			})
		checkHold(t, where(slices.Concat(short, long), func(t trial) bool {
			return !t.flagged && t.reading.Expected != detect.Unknown
		}))
	})
	t.Run("wrong answers", func(t *testing.T) {
		samples := benchmarkAnswers(t, "llama-3-instruct", "monolingual", "crosslingual")
		trials := try(slices.DeleteFunc(samples, func(s sample) bool { return !isWhollyWrong(s) }))
		for i := range trials { // the language is the benchmark's, so that only the judge is measured
			r := &trials[i].reading
			r.Expected, r.Also, r.Firm = trials[i].wanted, nil, true
			trials[i].flagged = judgeWhole(r, Options{}, trials[i].answer).Verdict() == OffTarget
		}
		atMost(t, 5, "Llama 3's wholly wrong answers missed", trials, isPassed)
	})
}

// wrongLongAnswers are flagged answers that a model read and found to be wrong indeed.
var wrongLongAnswers = []string{
	"ja/Qwen/52/1",      // a sentence in Latin letters
	"ja/Qwen/60/1",      // in Chinese throughout
	"ja/Qwen/71/1",      // a Korean syllable in a poem
	"ja/lightblue/53/1", // Chinese words in a sentence
	"ja/lightblue/74/1", // an Arabic word in a sentence
}

// thinned keeps every tenth sample unless the table is being shown, so that plain runs stay quick.
func thinned(samples []sample) (kept []sample) {
	for i, s := range samples {
		if testing.Verbose() || i%10 == 0 {
			kept = append(kept, s)
		}
	}
	return kept
}

// isWhollyWrong labels an answer without the judge: it has a line of five words or more, and
// the detector finds neither the whole nor any such line to be in or near the wanted language.
// Lines that quote the prompt, as sorted headlines do, are left out.
func isWhollyWrong(s sample) bool {
	isRight := func(text string) bool {
		found := detect.Detect(text).Language
		return found == s.wanted || detect.Neighbours(found, s.wanted) ||
			found.Writes(detect.Han) && s.wanted.Writes(detect.Han)
	}
	lines := slices.DeleteFunc(strings.Split(s.answer, "\n"), func(line string) bool {
		return len(strings.Fields(line)) < 5 && !isRight(line) || len(line) < 15 || quotesRequest(s, line)
	})
	return len(lines) > 0 && !isRight(s.answer) && !slices.ContainsFunc(lines, isRight)
}

func quotesRequest(s sample, line string) bool {
	return slices.ContainsFunc(strings.Split(line, `"`)[1:], func(quoted string) bool {
		return len(quoted) > 20 && strings.Contains(s.conversation.Messages[0].Parts[0].String(),
			strings.TrimSpace(quoted))
	})
}

// heldAtStart returns how many characters have arrived when the first is released.
func heldAtStart(r *reading.Reading, answer string) int {
	j := lexicon().Judge(r, Options{})
	for _, piece := range tokens(answer) {
		j.Write(piece)
		if j.Started() {
			break
		}
	}
	return utf8.RuneCountInString(j.Text())
}

func checkHold(t *testing.T, trials []trial) {
	t.Helper()
	var held []int
	for _, trial := range trials {
		held = append(held, heldAtStart(&trial.reading, trial.answer))
	}
	slices.Sort(held)
	for _, target := range []struct{ percentile, most int }{{50, 10}, {95, 48}} {
		got := held[len(held)*target.percentile/100]
		measure := fmt.Sprintf("Characters held before the first release, percentile %d", target.percentile)
		fmt.Printf("| %-58s | %13d | %6d | at most %d |\n", measure, len(held), got, target.most)
		if got > target.most {
			t.Errorf("%s: over the target", measure)
		}
	}
}
