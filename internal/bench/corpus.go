package bench

import (
	"cmp"
	"embed"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/cespare/xxhash/v2"
	"go.yaml.in/yaml/v3"
)

// sentences has a file of model-written sentences for each language. Each # becomes a number.
// Answers share no sentence with the user, since the judge excuses text quoted from the request.
// No sentence has a character that JSON must escape.
//
//go:embed sentences
var sentences embed.FS

// A language is a file of sentences.
type language struct {
	Tag, Space               string
	User, Questions, Answers []string
}

// An exchange is a request's body, and the body that the upstream answers it with.
type exchange struct {
	language, path  string
	request, answer []byte
}

// englishAt is the place of English in the corpus.
const englishAt = 4

// loadCorpus puts a language of each script first, so that even four requests cover them.
func loadCorpus() (corpus []language, err error) {
	for _, tag := range []string{"de", "ru", "th", "ja", "en", "zh-Hans", "fr", "uk", "ko", "es"} {
		l := language{Tag: tag}
		file, err := sentences.ReadFile("sentences/" + tag + ".yaml")
		if err == nil {
			err = yaml.Unmarshal(file, &l)
		}
		if err != nil {
			return nil, fmt.Errorf("reading the sentences in %s: %w", tag, err)
		}
		corpus = append(corpus, l)
	}
	return corpus, nil
}

// generate makes a round's exchanges, which are new in each round and the same in each run.
// It takes the languages in turn, and alternates the encodings within each.
func generate(corpus []language, w workload, round int) []exchange {
	random := rand.New(rand.NewPCG(xxhash.Sum64String(w.name), uint64(round)))
	form, compose := cmp.Or(w.api, chat()), w.shape
	if compose == nil {
		compose = lastTurn
	}
	limit := max(1024, 2*w.answerTokens())
	settings := strings.NewReplacer("<stream>", strconv.FormatBool(w.stream), "<limit>", strconv.Itoa(limit))
	before, after, _ := strings.Cut(settings.Replace(form.request), "<input>")
	exchanges := make([]exchange, w.count)
	for i := range exchanges {
		a := author{
			language: corpus[i%len(corpus)], random: random,
			answerSize: w.answerTokens() * tokenSize, overhead: len(before + after),
		}
		a.english = corpus[englishAt]
		a.escapes = w.encoding == escaped || w.encoding == alternating && i/len(corpus)%2 == 1
		input, text := compose(a, w.size)
		exchanges[i] = exchange{a.Tag, form.path, []byte(before + input + after), form.answer(w, random.Uint64(), text)}
	}
	return exchanges
}

// An author writes the text of one exchange, as the insides of JSON strings.
type author struct {
	language
	// english is for the documents and prompts of apps.
	english language
	random  *rand.Rand
	escapes bool
	// verbatim keeps to whole sentences, as a model's answer must for the judge's sake.
	verbatim bool
	// overhead is the size of the request without its input.
	overhead, answerSize int
}

// turn is what a user has to say, and then a question.
func (a author) turn(size int) string {
	question := a.sentence(a.Questions)
	return a.prose(a.User, size-len(question)) + a.Space + question
}

// answer is a model's text. Servers do not escape it.
func (a author) answer(size int) string {
	a.escapes, a.verbatim = false, true
	return a.prose(a.Answers, size)
}

// prose returns whole sentences in paragraphs, as near to size bytes as they come.
func (a author) prose(sentences []string, size int) string {
	const sentencesPerParagraph = 5
	return fill(size, func(i int) string {
		switch {
		case i == 0:
			return a.sentence(sentences)
		case i%sentencesPerParagraph == 0:
			return `\n\n` + a.sentence(sentences)
		}
		return a.Space + a.sentence(sentences)
	})
}

// fill joins one piece or more, as near to size bytes as they come.
func fill(size int, piece func(i int) string) string {
	var text strings.Builder
	for i := 0; ; i++ {
		next := piece(i)
		if i > 0 && text.Len()+len(next)/2 > size {
			return text.String()
		}
		text.WriteString(next)
	}
}

// sentence draws one, and fills each # with a number. Unless the author is verbatim, each quarter of it comes from
// another. Real users seldom repeat each other, and Glossa takes what recurs for an app's template.
func (a author) sentence(sentences []string) string {
	draw := func() string { return sentences[a.random.IntN(len(sentences))] }
	text := draw()
	if !a.verbatim {
		text = quarter(text, 0) + quarter(draw(), 1) + quarter(draw(), 2) + quarter(draw(), 3)
	}
	text = strings.ReplaceAll(text, "#", strconv.Itoa(2+a.random.IntN(998)))
	if a.escapes {
		return escape(text)
	}
	return text
}

// quarter returns a quarter of a sentence's words, or of its letters if it has too few spaces.
func quarter(sentence string, which int) string {
	pieces := strings.SplitAfter(sentence, " ")
	if len(pieces) < 4 {
		pieces = strings.Split(sentence, "")
	}
	return strings.Join(pieces[which*len(pieces)/4:(which+1)*len(pieces)/4], "")
}

// escape spells all but ASCII as \uXXXX, as Python's json.dumps does.
func escape(text string) string {
	const hex = "0123456789abcdef"
	var result []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if unit < utf8.RuneSelf {
			result = append(result, byte(unit))
		} else {
			result = append(result, '\\', 'u', hex[unit>>12], hex[unit>>8&15], hex[unit>>4&15], hex[unit&15])
		}
	}
	return string(result)
}
