package detect

import (
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"glossa/internal/testfiles"
)

// sample is a text and the tag of its language. The tag "zh" stands for either form of Chinese.
type sample struct{ tag, text string }

func (s sample) isIn(l Language) bool {
	return l.String() == s.tag || s.tag == "zh" && strings.HasPrefix(l.String(), "zh-")
}

func readLines(tb testing.TB, name string) []string {
	tb.Helper()
	info, ok := debug.ReadBuildInfo()
	if ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		tb.Skip("measuring on public data uses one goroutine, and is slow under the race detector")
	}
	data, err := os.ReadFile(testfiles.Shared(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
}

// languageID reads one kind of Lingua's test data: "sentences", "word-pairs" or "single-words".
func languageID(tb testing.TB, kind string) []sample {
	tb.Helper()
	var samples []sample
	for _, line := range readLines(tb, "language-id/"+kind+".tsv") {
		tag, text, _ := strings.Cut(line, "\t")
		samples = append(samples, sample{tag, text})
	}
	return samples
}

// oddLines returns the held-out half of the samples. The settings were chosen on the even lines, counting from 0.
func oddLines(samples []sample) []sample {
	var picked []sample
	for i := 1; i < len(samples); i += 2 {
		picked = append(picked, samples[i])
	}
	return picked
}

var floresFiles = map[string]string{
	"cs": "ces_Latn", "de": "deu_Latn", "en": "eng_Latn", "fi": "fin_Latn", "fr": "fra_Latn", "id": "ind_Latn",
	"is": "isl_Latn", "ja": "jpn_Jpan", "ko": "kor_Hang", "nl": "nld_Latn", "pl": "pol_Latn", "ru": "rus_Cyrl",
	"es": "spa_Latn", "sv": "swe_Latn", "th": "tha_Thai", "uk": "ukr_Cyrl", "zh-Hans": "zho_Hans",
}

func labelled(tag string, texts []string) []sample {
	samples := make([]sample, len(texts))
	for i, text := range texts {
		samples[i] = sample{tag, text}
	}
	return samples
}

// flores reads the FLORES-200 sentences of the given languages, or of all that there are files for.
func flores(tb testing.TB, tags ...string) []sample {
	tb.Helper()
	if len(tags) == 0 {
		tags = slices.Sorted(maps.Keys(floresFiles))
	}
	var samples []sample
	for _, tag := range tags {
		samples = append(samples, labelled(tag, readLines(tb, "flores200/devtest/"+floresFiles[tag]+".devtest"))...)
	}
	return samples
}

func ntrex(tb testing.TB, tag, file string) []sample {
	tb.Helper()
	return labelled(tag, readLines(tb, "ntrex/NTREX-128/newstest2019-ref."+file+".txt"))
}

// drcd reads the questions of DRCD, which are short and in Traditional Chinese.
func drcd(tb testing.TB) []sample {
	tb.Helper()
	var samples []sample
	file := strings.Join(readLines(tb, "drcd/DRCD_test.json"), "")
	for _, question := range gjson.Get(file, "data.#.paragraphs.#.qas.#.question|@flatten:{\"deep\":true}").Array() {
		samples = append(samples, sample{"zh-Hant", question.Str})
	}
	return samples
}

// share returns the percentage of samples that pass.
func share(samples []sample, pass func(sample) bool) float64 {
	passed := 0
	for _, s := range samples {
		if pass(s) {
			passed++
		}
	}
	return 100 * float64(passed) / float64(len(samples))
}

func isDetected(s sample) bool { return s.isIn(Detect(s.text).Language) }

func score(text string) *Scorer {
	var s Scorer
	s.Add(text)
	return &s
}
