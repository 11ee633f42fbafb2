package discover

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"glossa/evalsuite/internal/model"
	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/pack"
	"glossa/policies/prompt"
	"glossa/policies/template"
)

var packs = sync.OnceValue(func() *pack.Library {
	library, err := pack.Load(pack.Builtin())
	if err != nil {
		panic(err)
	}
	return library
})

// A writer makes up what users type, from so few words that chance gives their texts phrases in common.
type writer struct{ *rand.Rand }

func newWriter(seed uint64) writer { return writer{rand.New(rand.NewPCG(seed, 1))} }

func (w writer) oneOf(list string) string {
	choices := strings.Split(list, "|")
	return choices[w.IntN(len(choices))]
}

func (w writer) sentence(length int) string {
	words := make([]string, length)
	for i := range words {
		words[i] = w.oneOf("the|the|of|and|a|to|in|was|river|lamp|cold|old|town|ran|bought|never|green|door|small|dog|year|road|under|late|with")
	}
	return strings.Join(words, " ") + "."
}

func (w writer) fill(template string) string {
	return (&prompt.Wording{Text: template}).Fill(map[string]string{
		"text": w.sentence(5 + w.IntN(20)), "long": w.sentence(150 + w.IntN(50)),
		"ask":      strings.TrimSuffix(w.sentence(6), ".") + "?",
		"word":     w.oneOf("river|lamp|cold|old|town|green|door"),
		"language": w.oneOf("French|German|Korean"), "id": fmt.Sprint(w.IntN(1e6)),
		"stock": w.oneOf("It broke after one day of light use.|Lovely colour and a very fast delivery.|Too small, so I sent it back at once."),
		"han":   w.oneOf("味道|价格|包装|服务") + w.oneOf("很好|太差|一般|不错") + w.oneOf("，下次再来|，已经退货|，值得推荐") + w.oneOf("。|！"),
	})
}

func line(messages ...model.Message) string {
	return string(model.Chat{Model: "m", Messages: messages}.Body()) + "\n"
}

// traffic takes the templates in turn, and makes every fifth request free chat.
func (w writer) traffic(requests int, templates ...string) string {
	var log strings.Builder
	for i := range requests {
		if i%5 == 4 {
			log.WriteString(line(model.User(w.fill("{text}"))))
		} else {
			log.WriteString(line(model.User(w.fill(templates[(i-i/5)%len(templates)]))))
		}
	}
	return log.String()
}

func logOf(text string) []Log {
	return []Log{{Name: "log", Read: func(use func(io.Reader) error) error { return use(strings.NewReader(text)) }}}
}

func run(t testing.TB, log string) *Result {
	t.Helper()
	result, err := Run(t.Context(), logOf(log), Options{Packs: packs()})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func blanked(text string) string {
	texts, _ := (&prompt.Wording{Text: text}).Split()
	return strings.Join(texts, "_")
}

func wordings(result *Result) (texts []string) {
	for _, template := range result.Templates {
		texts = append(texts, blanked(template.Prompt.Wordings[template.Prompt.Languages()[0]].Text))
	}
	slices.Sort(texts)
	return texts
}

func TestTemplatesAreFoundExactly(t *testing.T) {
	const preamble = "You work for a large shop, and you are always polite and brief.\n\n"
	for name, templates := range map[string][]string{
		"fields": {"Answer from the passage.\nPassage: {long}\nQuestion: {ask}\nAnswer:", "Summarize: {text}", "Translate: {text}"},
		"few values": {"Translate the following into {language}:\n{text}",
			"Is the review good or bad?\nItem: {word}\nReview: {stock}"},
		"inline slots": {`Give a simpler word for "{word}" in this sentence: "{text}"`,
			"Write a {word} poem about a {id} for children."},
		"slot first": {"{long}\n\nSummarise the text above in one sentence.",
			"{text}\n\nIs that good or bad? Say one word."},
		"slots at ends": {"{long}\n\nGoing by the text above, answer this question: {ask}"},
		"shared preamble": {preamble + "Classify the review: {text}", preamble + "Summarise this: {text}",
			preamble + "Find the answer.\nText: {text}\nQuestion: {ask}"},
		"shared ending":     {"Name the topic of the text.\n{text}\nAnswer with one word and nothing else.", "Classify its tone.\n{text}\nAnswer with one word and nothing else."},
		"one adds a field":  {"Read the text and do as it says.\nText: {text}", "Read the text and do as it says.\nText: {text}\nNote for you: {ask}"},
		"tags and JSON":     {"Rate this review.\n<review>{text}</review>\nReply as {\"stars\": 3} and keep \\{name} as it is."},
		"values with heads": {"Summarise the mail in a few words.\nMail: {word} says: {text}"},
		"no spaces":         {"请判断下面的评论是好还是差，只回答一个字。\n评论：{han}\n答案："},
	} {
		t.Run(name, func(t *testing.T) {
			var want []string
			for _, template := range templates {
				want = append(want, blanked(template))
			}
			slices.Sort(want)
			result := run(t, newWriter(1).traffic(600, templates...))
			if got := wordings(result); !slices.Equal(got, want) {
				t.Fatalf("got  %q\nwant %q", got, want)
			}
			for _, template := range result.Templates {
				if template.Requests != 480/len(templates) {
					t.Errorf("%s has %d requests, want %d", template.Prompt.Name, template.Requests, 480/len(templates))
				}
			}
		})
	}
}

func TestAStrayRequestAddsNoSlot(t *testing.T) {
	const template = "Say what the message is about, in one word.\nMessage: {text}\nTopic:"
	for _, stray := range []string{
		"Hey! " + template, template + " lamps", strings.Replace(template, "what", "who", 1),
	} {
		w := newWriter(1)
		got := wordings(run(t, w.traffic(40, template)+line(model.User(w.fill(stray)))))
		if !slices.Equal(got, []string{blanked(template)}) {
			t.Errorf("%q: got %q", stray, got)
		}
	}
}

func TestATemplateHasItsTaskLanguageLabelsAndRoles(t *testing.T) {
	p := run(t, newWriter(1).traffic(50, "Ist die Bewertung positiv oder negativ? Antworte nur mit einem Wort.\nBewertung: {text}")).Templates[0].Prompt
	got := fmt.Sprintf("%s %s %v %v %s %v\n",
		p.Name, p.Task, p.Languages()[0], p.Labels, p.Slot(prompt.Content), p.Wordings[detect.ByTag("de")].Scores)
	want := "app/classify-1 classify de map[de:[positiv negativ]] bewertung map[requests:40 share:0.8]\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSystemPromptsAndBatchFilesAreRead(t *testing.T) {
	w, log := newWriter(1), ""
	for range 30 {
		system := model.Message{Role: "system", Content: w.fill("You help customer {id}. Summarise what they write in one sentence.")}
		batch, _ := json.Marshal(map[string]any{
			"custom_id": "a", "url": "/v1/chat/completions",
			"body": json.RawMessage(line(system, model.User(w.fill("{text}")))),
		})
		log += string(batch) + "\r\n\r\n"
	}
	got := wordings(run(t, log))
	want := []string{"You help customer _. Summarise what they write in one sentence."}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTextThatFewRequestsShareEntersNoTemplate(t *testing.T) {
	known := compile(packs())
	rapid.Check(t, func(rt *rapid.T) {
		w := newWriter(rapid.Uint64().Draw(rt, "seed"))
		const secret = "my card is Zx81 and I live at Quince Lane in the old town"
		log := w.traffic(rapid.IntRange(10, 40).Draw(rt, "requests"), "Summarise this message: {text}")
		form := rapid.SampledFrom([]string{"Summarise this message: %s", "%s", "Please note: %s {text}"}).Draw(rt,
			"form")
		for range rapid.IntRange(1, minDistinct-1).Draw(rt, "sharers") {
			log += strings.Repeat(line(model.User(w.fill(fmt.Sprintf(form, secret)))),
				rapid.IntRange(1, 20).Draw(rt, "repeats"))
		}
		turns := []model.Message{{Role: "system", Content: "The user says that " + secret}}
		for range 8 {
			turns = append(turns, model.User(w.fill("{text}")))
			log += line(turns...)
		}
		result, err := known.run(t.Context(), logOf(log), Options{MinRequests: minDistinct})
		if err != nil {
			rt.Fatal(err)
		}
		found := strings.Join(wordings(result), "\n")
		if strings.Contains(found, "Zx81") || !strings.Contains(found, "Summarise this message") {
			rt.Fatalf("the templates are\n%s", found)
		}
	})
}

func TestBadLinesAreCountedAndNeverQuoted(t *testing.T) {
	result := run(t,
		newWriter(1).traffic(20, "Summarise this message: {text}")+"{\"messages\": hush\n{\"input\": 1}\n\xff\n")
	fault := fmt.Sprint(result.FirstError)
	if result.Requests != 20 || result.Skipped != 3 ||
		!strings.HasPrefix(fault, "log:21: ") || strings.Contains(fault, "hush") {
		t.Errorf("got %+v", result.Tally)
	}
	for log, want := range map[string]string{
		"": "the log is empty", "[{}]": "JSON array", "{}": "log:1: the line has no messages",
	} {
		_, err := Run(t.Context(), logOf(log), Options{Packs: packs()})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", log, err, want)
		}
	}
}

func TestTheSampleIsBoundedAndSharesStayExact(t *testing.T) {
	padding := strings.Repeat("x", 4000)
	s := newSample()
	log := newWriter(1).traffic(2000, "Summarise this: {text}"+padding+"{text}", "Translate this into Finnish: {text}")
	for text := range strings.Lines(log + log[:len(log)/2] + newWriter(2).traffic(1000, "{id}"+padding)) {
		if conversation, err := parse([]byte(text)); err == nil {
			s.add(conversation, wire.User, template.Match{Spans: []template.Span{{End: 1}}})
		}
	}
	if s.size > sampleBytes || s.scale(1000) >= 500 {
		t.Errorf("the sample has %d bytes, and a scale of %d in 1000", s.size, s.scale(1000))
	}
	got := run(t, log+newWriter(2).traffic(1000, "{id}"+padding)).Templates
	if len(got) != 2 || got[0].Requests != 800 || got[1].Requests != 800 {
		t.Errorf("got %+v, want two templates of 800 requests", got)
	}
}

// alike returns templates that differ only in their first sentence.
func alike(content string) (templates []string) {
	for verb := range strings.SplitSeq("Summarise Describe Classify Explain", " ") {
		for object := range strings.SplitSeq("tone topic aim risks facts", " ") {
			templates = append(templates,
				verb+" its "+object+". Keep the answer short and polite.\nText: "+content+"\nQuestion: {ask}")
		}
	}
	return templates
}

func TestManyTemplatesThatDifferInAFewWordsAreOne(t *testing.T) {
	got := wordings(run(t, newWriter(1).traffic(500, alike("{text}")...)))
	if len(got) != 1 || got[0] != "_ its _. Keep the answer short and polite.\nText: _\nQuestion: _" {
		t.Errorf("got %q, want one template", got)
	}
}

func BenchmarkRun(b *testing.B) {
	templates := alike("{long}")
	log := newWriter(1).traffic(100_000, templates...)
	b.SetBytes(int64(len(log)))
	for b.Loop() {
		b.ReportMetric(float64(len(run(b, log).Templates)), "templates")
	}
}
