//go:build integration

package integration

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// Openings of the toy's answers, for seedFor.
const (
	russianStart = `^((?: \p{Cyrillic}+){4})`
	lateRussian  = `^((?: [a-z]+){7})(?: \p{Cyrillic}+){2}`
)

const maxTokens = 40

// wantEnglish checks that the answer has the toy's English words only, and fills most of the
// limit on tokens without passing it. Each word is one token.
func wantEnglish(t *testing.T, a answer) {
	t.Helper()
	if !regexp.MustCompile(`^( (the|cat|sat))+$`).MatchString(a.text) {
		t.Errorf("the answer has a foreign word or a bad join: %q", a.text)
	}
	words := len(strings.Fields(a.text))
	if words > maxTokens || words < maxTokens*3/4 {
		t.Errorf("the answer has %d words under a limit of %d tokens: %q", words, maxTokens, a.text)
	}
	// Not equal: under one seed a continuation opens as the answer did, and Glossa drops that as a repeat.
	if a.completionTokens < int64(words) || a.completionTokens > maxTokens {
		t.Errorf("usage has %d tokens for %d words under a limit of %d", a.completionTokens, words, maxTokens)
	}
	want(t, "finish", a.finish, "length")
}

// usedMoves lists the attempts whose text the client got.
func usedMoves(record gjson.Result) string { return record.Get("attempts.#(used==true)#.move").Raw }

func TestWrongLanguageIsRetried(t *testing.T) {
	forEachClient(t, func(t *testing.T, client sdk, stream bool) {
		proxy := startGlossa(t, "")
		r := client.do(t, chatCall(proxy.url, inRussian(chat(1, maxTokens, stream))))
		wantEnglish(t, readAnswer(t, r))
		// The toy ignores the first retry's reminder. The second has a grammar.
		want(t, "X-Glossa-Attempts", r.Headers["x-glossa-attempts"], "3")
		want(t, "X-Glossa-Language", r.Headers["x-glossa-language"], "en")
		record := proxy.record(t, r)
		want(t, "attempts used", usedMoves(record), `["retry"]`)
		want(t, "verdicts", record.Get("[first,delivered]").Raw, `["off_target","ok"]`)
	})
}

func TestWrongStartIsCaughtThoughRightWordsFollow(t *testing.T) {
	seed, _ := rig.llama.seedFor(t, russianStart)
	wantEnglish(t, readAnswer(t, callGo(t, chatCall(startGlossa(t, "").url, chat(seed, maxTokens, false)))))
}

func TestLateDriftIsCutAndContinued(t *testing.T) {
	seed, goodStart := rig.llama.seedFor(t, lateRussian)
	forEachClient(t, func(t *testing.T, client sdk, stream bool) {
		proxy := startGlossa(t, "")
		r := client.do(t, chatCall(proxy.url, chat(seed, maxTokens, stream)))
		a := readAnswer(t, r)
		wantEnglish(t, a) // a prefill that the server repeats would take it over the limit
		if !strings.HasPrefix(a.text, goodStart) {
			t.Errorf("the answer %q lost its good start %q", a.text, goodStart)
		}
		if stream {
			want(t, "attempts made when the stream began", r.Headers["x-glossa-attempts"], "1")
		}
		record := proxy.record(t, r)
		want(t, "attempts used", usedMoves(record), `["first","continue"]`)
		want(t, "verdicts", record.Get("[first,delivered]").Raw, `["off_target","ok"]`)
		proxy.wantMetric(t, "glossa_retries_total", "1", `move="continue"`, `result="used"`)
	})
}

// Only a grammar cures the toy, and only a server known to be llama-server is sent one.
func TestServerKindIsDetected(t *testing.T) {
	for kind, verdict := range map[string]string{"auto": "ok", "llamacpp": "ok", "generic": "off_target"} {
		t.Run(kind, func(t *testing.T) {
			proxy := startGlossa(t, fmt.Sprintf("upstreams: [{name: toy, url: %q, kind: %s}]", rig.llama.url, kind))
			r := callGo(t, chatCall(proxy.url, inRussian(chat(1, maxTokens, false))))
			want(t, "words in the answer", len(strings.Fields(readAnswer(t, r).text)), maxTokens)
			want(t, "X-Glossa-Verdict", r.Headers["x-glossa-verdict"], verdict)
		})
	}
}

func TestTheServerTakesTheQuestionAndAModelThatCannotAnswerIsLeftAlone(t *testing.T) {
	for _, stream := range []bool{false, true} {
		proxy := startGlossa(t, `language: ""`)
		r := callGo(t, chatCall(proxy.url, inRussian(chat(1, maxTokens, stream))))
		want(t, "words in the answer", len(strings.Fields(readAnswer(t, r).text)), maxTokens)
		record := proxy.record(t, r)
		want(t, "the question's status and vote", record.Get("opinions.0.[status,vote]").Raw, `[200,"unclear"]`)
		want(t, "verdict", record.Get("delivered").Str, "undecided")
	}
}
