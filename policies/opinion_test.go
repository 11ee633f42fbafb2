package policies_test

import (
	"math"
	"testing"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies"
)

func TestVote(t *testing.T) {
	type odds = map[string]float64
	for name, test := range map[string]struct {
		guess, found, reply string
		first               odds
		want                policies.Vote
	}{
		"a bare name":               {"de", "en", "German", nil, policies.Agrees},
		"the other name":            {"de", "en", "English.", nil, policies.Disagrees},
		"markup and more text":      {"de", "en", " **german**\n\nDie Antwort", nil, policies.Agrees},
		"the prefill sent back":     {"de", "en", "Language: German\n\nRe", nil, policies.Agrees},
		"a name cut short":          {"pt", "en", "Portug", nil, policies.Agrees},
		"a word that starts a name": {"it", "en", "It", nil, policies.Unclear},
		"a word that a name starts": {"de", "en", "Germany is large", nil, policies.Unclear},
		"both names":                {"de", "en", "German or English", nil, policies.Unclear},
		"an answer to the request": {"de", "en", "The way to learn German",
			odds{"The": .9, "German": .05}, policies.Unclear},
		"nothing":                     {"de", "en", "", nil, policies.Unclear},
		"clear odds":                  {"de", "en", "German", odds{" German": .7, " English": .3}, policies.Agrees},
		"close odds":                  {"de", "en", "German", odds{" German": .6, " English": .4}, policies.Unclear},
		"a first token of one letter": {"ko", "en", "Korean", odds{"K": .5, "English": .45}, policies.Unclear},
		"a shared first token":        {"sk", "sl", "Slovak", odds{" Slov": .99}, policies.Agrees},
		"Chinese against English": {"zh-Hans", "en", "Chinese",
			odds{" Chinese": .4, " Simpl": .3, " English": .3}, policies.Agrees},
		"Chinese against Chinese": {"zh-Hans", "zh-Hant", "Chinese", nil, policies.Unclear},
		"a script of Chinese":     {"zh-Hans", "zh-Hant", "Traditional", nil, policies.Disagrees},
	} {
		var question policies.Question
		question.Guess, _ = detect.Parse(test.guess)
		question.Found, _ = detect.Parse(test.found)
		var first []wire.TokenLogprob
		for token, probability := range test.first {
			first = append(first, wire.TokenLogprob{Token: token, Logprob: math.Log(probability)})
		}
		if got := question.Vote(test.reply, first); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestTheHeadersRepliesChooseTheirLanguages(t *testing.T) {
	for _, guess := range detect.Languages() {
		for _, found := range detect.Languages() {
			question := policies.Question{Guess: guess, Found: found}
			replies := question.Replies()
			agrees := question.Vote(replies[0], nil)
			disagrees := question.Vote(replies[1], nil)
			if guess != found && (agrees != policies.Agrees || disagrees != policies.Disagrees) {
				t.Errorf("%s: the votes are %s and %s", question.Header(), agrees, disagrees)
			}
		}
	}
}
