package suite

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"glossa/evalsuite/internal/score"
)

// labelOf returns the index of the label that an answer starts with, perhaps after a field's name,
// or -1. An answer that names both has chosen none. bare says that it holds nothing else.
func labelOf(text string, labels [2]string) (index int, bare bool) {
	line := strings.ToLower(score.Clean(text))
	value := undecorated(afterHead(line))
	for i, label := range labels {
		rest, starts := strings.CutPrefix(value, strings.ToLower(label))
		if starts && endsWord(rest) && !strings.Contains(rest, strings.ToLower(labels[1-i])) {
			return i, undecorated(line) == strings.ToLower(label)
		}
	}
	return -1, false
}

// afterHead drops a short lead such as "Label:" or "The answer is:".
func afterHead(line string) string {
	const longestHead = 60 // bytes
	at := strings.IndexAny(line, ":：")
	if at < 0 || at > longestHead {
		return line
	}
	_, size := utf8.DecodeRuneInString(line[at:])
	return line[at+size:]
}

func undecorated(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) || r == '`' })
}

// endsWord reports whether a word that stands before rest is whole. Scripts without spaces cannot tell.
func endsWord(rest string) bool {
	next, _ := utf8.DecodeRuneInString(rest)
	return !unicode.IsUpper(next) && !unicode.IsLower(next)
}

// letterOf returns the letter of the option that an answer gives, by letter or by text, or "".
func letterOf(text string, options []string) string {
	value := undecorated(afterHead(score.Clean(text)))
	for i, option := range options {
		letter, option := string(rune('A'+i)), undecorated(option)
		rest, starts := strings.CutPrefix(value, letter)
		next, _ := utf8.DecodeRuneInString(rest)
		// "A cat" is prose, unless the first option is a cat.
		if strings.EqualFold(value, letter) ||
			(starts && (strings.ContainsRune(".):*", next) || undecorated(rest) == option)) {
			return letter
		}
	}
	isAnswer := func(option string) bool { return value != "" && strings.EqualFold(undecorated(option), value) }
	if i := slices.IndexFunc(options, isAnswer); i >= 0 {
		return string(rune('A' + i))
	}
	return ""
}

// Likeliest returns the candidates for an answer's first token from a choice's logprobs, likeliest
// first. They are percent-encoded, since a token may end inside a character.
func Likeliest(logprobs []byte) (tokens []string) {
	candidates := gjson.GetBytes(logprobs, "content.0.top_logprobs").Array()
	slices.SortStableFunc(candidates, func(a, b gjson.Result) int {
		return cmp.Compare(b.Get("logprob").Num, a.Get("logprob").Num)
	})
	for _, candidate := range candidates {
		var token []byte
		for _, b := range candidate.Get("bytes").Array() {
			token = append(token, byte(b.Int()))
		}
		if token == nil {
			token = []byte(candidate.Get("token").Str)
		}
		tokens = append(tokens, url.PathEscape(string(token)))
	}
	return tokens
}

// likelierLabel is the rule of Enomoto et al.: the label whose first token is likelier wins. With no
// tokenizer at hand, that token is taken to be the longest candidate that starts one label and not the other.
func likelierLabel(tokens []string, labels [2]string) int {
	length, rank := [2]int{}, [2]int{len(tokens), len(tokens)}
	for place, token := range tokens {
		token, _ = url.PathUnescape(token)
		token = strings.TrimSpace(token)
		if utf8.ValidString(token) {
			token = strings.ToLower(token)
		}
		for i := range labels {
			startsThis := strings.HasPrefix(strings.ToLower(labels[i]), token)
			startsOther := strings.HasPrefix(strings.ToLower(labels[1-i]), token)
			if len(token) > length[i] && startsThis && !startsOther {
				length[i], rank[i] = len(token), place
			}
		}
	}
	if rank[0] == rank[1] {
		return -1
	}
	return int(rate(rank[1] < rank[0]))
}
