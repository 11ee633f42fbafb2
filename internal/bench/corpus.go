package bench

import (
	_ "embed" // for the sentences
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

//go:embed sentences.yaml
var sentencesYAML []byte

// A language is an entry of sentences.yaml.
type language struct {
	Tag, Script, Space       string
	User, Questions, Answers []string
}

// A corpus makes requests and answers out of sentences. Each call of generate gives new ones.
type corpus struct {
	languages []language
	random    *rand.Rand
}

// An exchange is a request's body, and the body that the upstream answers it with.
type exchange struct {
	language        string
	stream          bool
	request, answer []byte
}

func loadCorpus() (*corpus, error) {
	c := &corpus{random: rand.New(rand.NewPCG(1, 1))}
	if err := yaml.Unmarshal(sentencesYAML, &c.languages); err != nil {
		return nil, fmt.Errorf("reading sentences.yaml: %w", err)
	}
	return c, nil
}

// generate takes the languages in turn, and alternates the encodings within each.
func (c *corpus) generate(w workload) []exchange {
	languages := slices.DeleteFunc(slices.Clone(c.languages), func(l language) bool { return w.script != "" && l.Script != w.script })
	exchanges := make([]exchange, w.count)
	for i := range exchanges {
		l := languages[i%len(languages)]
		encode := func(text string) string { return text }
		if w.encoding == escaped || (w.encoding == alternating && i/len(languages)%2 == 1) {
			encode = escape
		}
		exchanges[i] = exchange{language: l.Tag, stream: w.stream, request: c.request(w, l, encode), answer: c.answer(w, l)}
	}
	return exchanges
}

func (c *corpus) request(w workload, l language, encode func(string) string) []byte {
	const userTurn, assistantTurn, end = 300, 900, `"}]}`
	body := fmt.Appendf(nil, `{"model":"bench","stream":%t,"temperature":0.7,"max_tokens":1024,"messages":[`, w.stream)
	for w.history && len(body)+userTurn+assistantTurn+small < w.size {
		body = fmt.Appendf(body, `{"role":"user","content":"%s"},{"role":"assistant","content":"%s"},`,
			c.turn(l, userTurn, encode), c.prose(l.Answers, l.Space, assistantTurn, encode))
	}
	body = append(body, `{"role":"user","content":"`...)
	return append(body, c.turn(l, w.size-len(body)-len(end), encode)+end...)
}

// turn is what a user has to say, and then a question.
func (c *corpus) turn(l language, size int, encode func(string) string) string {
	question := encode(c.sentence(l.Questions))
	return c.prose(l.User, l.Space, size-len(question), encode) + l.Space + question
}

// prose returns the inside of a JSON string: whole sentences in paragraphs, as near to size bytes as they come.
func (c *corpus) prose(sentences []string, space string, size int, encode func(string) string) string {
	const sentencesPerParagraph = 5
	var text strings.Builder
	for i := 0; ; i++ {
		sentence := encode(c.sentence(sentences))
		switch {
		case i == 0:
		case text.Len()+len(sentence)/2 > size:
			return text.String()
		case i%sentencesPerParagraph == 0:
			text.WriteString(`\n\n`)
		default:
			text.WriteString(space)
		}
		text.WriteString(sentence)
	}
}

// sentence draws one, and fills its # with a number so that few are alike.
func (c *corpus) sentence(sentences []string) string {
	return strings.Replace(sentences[c.random.IntN(len(sentences))], "#", strconv.Itoa(2+c.random.IntN(998)), 1)
}

func (c *corpus) answer(w workload, l language) []byte {
	text := c.prose(l.Answers, l.Space, answerSize, func(text string) string { return text })
	id := c.random.Uint64()
	if w.stream {
		return events(id, strings.ReplaceAll(text, `\n`, "\n"))
	}
	return fmt.Appendf(nil, `{"id":"chatcmpl-%016x","object":"chat.completion","created":1800000000,"model":"bench",`+
		`"choices":[{"index":0,"message":{"role":"assistant","content":"%s"},"finish_reason":"stop"}],`+
		`"usage":{"prompt_tokens":250,"completion_tokens":150,"total_tokens":400}}`, id, text)
}

// events frames text as a stream: the role, the chunks, the finish and the end.
func events(id uint64, text string) (stream []byte) {
	event := func(delta, finish string) {
		stream = fmt.Appendf(stream, `data: {"id":"chatcmpl-%016x","object":"chat.completion.chunk","created":1800000000,"model":"bench",`+
			`"choices":[{"index":0,"delta":%s,"finish_reason":%s}]}`+"\n\n", id, delta, finish)
	}
	event(`{"role":"assistant","content":""}`, "null")
	runes := []rune(text)
	for i := range chunks {
		piece := string(runes[i*len(runes)/chunks : (i+1)*len(runes)/chunks])
		event(`{"content":"`+strings.ReplaceAll(piece, "\n", `\n`)+`"}`, "null")
	}
	event("{}", `"stop"`)
	return append(stream, "data: [DONE]\n\n"...)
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
