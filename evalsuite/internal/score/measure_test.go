//go:build reference

package score

import (
	"encoding/csv"
	"os"
	"strings"
	"testing"

	"glossa/internal/stats"

	"glossa/internal/testfiles"
)

func floresFiles() map[string]string {
	return map[string]string{
		"cs": "ces_Latn", "de": "deu_Latn", "en": "eng_Latn", "fi": "fin_Latn", "fr": "fra_Latn", "id": "ind_Latn",
		"is": "isl_Latn", "ja": "jpn_Jpan", "ko": "kor_Hang", "nl": "nld_Latn", "pl": "pol_Latn", "ru": "rus_Cyrl",
		"es": "spa_Latn", "sv": "swe_Latn", "th": "tha_Thai", "uk": "ukr_Cyrl", "zh-Hans": "zho_Hans",
	}
}

func flores(t *testing.T, lang string) []string {
	return sharedLines(t, "flores200/devtest/"+floresFiles()[lang]+".devtest")
}

// meanOf logs and returns the mean of a measure over texts.
func meanOf(t *testing.T, name string, texts []string, measure func(i int, text string) float64) float64 {
	t.Helper()
	var mean stats.Clusters
	for i, text := range texts {
		mean.Add(measure(i, text), 1)
	}
	t.Logf("%s: %.4f of %d", name, mean.Mean(), mean.Units)
	return mean.Mean()
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func TestReferenceTranslationsAreOnTarget(t *testing.T) {
	id := newIdentifier(t)
	for lang := range floresFiles() {
		near(t, lang, meanOf(t, lang, flores(t, lang), func(_ int, s string) float64 {
			return oneIf(id.Identify(s).Is(lang))
		}), 1, 0.02)
	}
}

func TestReferenceTraditionalChineseIsToldApart(t *testing.T) {
	id := newIdentifier(t)
	lines := sharedLines(t, "ntrex/NTREX-128/newstest2019-ref.zho-TW.txt")
	near(t, "zh-Hant", meanOf(t, "zh-Hant", lines, func(_ int, s string) float64 {
		return oneIf(id.Identify(s).Tag == "zh-Hant")
	}), 1, 0.02)
}

func TestReferenceWordEntropyOfPureTextIsLow(t *testing.T) {
	id := newIdentifier(t)
	for pair, limit := range map[[2]string]float64{{"en", "th"}: 0.01, {"th", "th"}: 0.1, {"de", "de"}: 0.4} {
		entropy := meanOf(t, pair[0]+" text", flores(t, pair[0])[:300], func(_ int, s string) float64 {
			return id.WordEntropy(s, pair[1])
		})
		near(t, pair[0], entropy, 0, limit)
	}
}

func TestReferenceGroupingJoinsTranslationsAndPartsNeighbours(t *testing.T) {
	for _, s := range systems()[2:] {
		answers := sharedLines(t, s.answers)[:1000]
		references := sharedLines(t, s.references)
		joined := func(name string, shift int) float64 {
			return meanOf(t, s.lang+name, answers, func(i int, answer string) float64 {
				return oneIf(SemanticEntropy([]string{answer, references[i+shift]}, s.lang) == 0)
			})
		}
		near(t, "same sentence", joined(", same sentence", 0), 1, 0.35)
		near(t, "next sentence", joined(", next sentence", 1), 0, 0.1)
	}
}

// Marchisio et al. report these line pass rates, with fastText.
func TestReferenceLinePassRatesAreNearThePublishedOnes(t *testing.T) {
	for run, published := range map[[2]string]float64{
		{"gpt-4-turbo", "monolingual"}: 99.3, {"gpt-4-turbo", "crosslingual"}: 90.3,
		{"llama-3-instruct", "crosslingual"}: 30.3,
	} {
		got := linePassRate(t, run[0], run[1])
		t.Logf("%v: %.1f, published %.1f", run, got, published)
		near(t, run[0], got, published, 2)
	}
}

func linePassRate(t *testing.T, model, task string) float64 {
	rows, err := csv.NewReader(strings.NewReader(sharedText(t, "lcb/outputs/"+model+".csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	id, cells := newIdentifier(t), map[[2]string]stats.Clusters{}
	for _, row := range rows[1:] {
		answer, source, lang := row[2], row[4], row[5]
		if row[3] == task {
			verdict := id.Confusion(answer, lang, nil)
			cell := cells[[2]string{lang, source}]
			cell.Add(oneIf(verdict.LinePass), oneIf(verdict.LineScored))
			cells[[2]string{lang, source}] = cell
		}
	}
	sources := map[string]float64{}
	for key := range cells {
		sources[key[0]]++
	}
	total := 0.0
	for key, cell := range cells {
		total += cell.Mean() / sources[key[0]]
	}
	return 100 * total / float64(len(sources))
}

func sharedText(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(testfiles.Shared(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func sharedLines(t testing.TB, name string) []string {
	t.Helper()
	return strings.Split(strings.TrimSuffix(sharedText(t, name), "\n"), "\n")
}
