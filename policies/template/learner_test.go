package template

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/cespare/xxhash/v2"
	"pgregory.net/rapid"

	"glossa/internal/wire"
)

// questions are model-written. No two begin or end alike.
var questions = []string{
	"Darf ich mein Fahrrad im Nachtzug mitnehmen?", "返品の方法を教えてください。", "¿Cuánto cuesta el envío a Chile?",
	"Где мой заказ", "comment changer mon mot de passe", "พัสดุจะมาถึงเมื่อไหร่", "我可以带宠物上车吗？",
	"Waar kan ik mijn factuur vinden?", "환불은 언제 되나요?", "Czy sklep jest otwarty w niedzielę?", "Kargo ne zaman gelir",
	"Posso pagare alla consegna?",
}

// filler returns made-up words that differ for each seed.
func filler(seed, words int) string {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	var text []byte
	for word := range words {
		for range 3 + random.IntN(5) {
			text = append(text, 'a'+byte(random.IntN(26)))
		}
		if word%9 == 8 {
			text = append(text, '.')
		}
		text = append(text, ' ')
	}
	return string(text[:len(text)-1])
}

// An app is a list of messages, each a role's initial, a colon and a text with {q} and {doc} in it.
type app []string

func (a app) with(question, doc string) *wire.Conversation {
	roles := map[byte]wire.Role{'s': wire.System, 'u': wire.User, 'a': wire.Assistant, 't': wire.Tool}
	c := new(wire.Conversation)
	for _, message := range a {
		text := strings.NewReplacer("{q}", question, "{doc}", doc).Replace(message[2:])
		c.Messages = append(c.Messages, wire.NewMessage(roles[message[0]], text))
	}
	return c
}

func (a app) request(n int) *wire.Conversation {
	if n < len(questions) {
		return a.with(questions[n], filler(n, 50))
	}
	return a.with(filler(-n, 7)+"?", filler(n, 50))
}

// teach sends so many conversations, and returns the last one's match.
func (a app) teach(l *Learner, conversations int) (match Match) {
	for n := range conversations {
		match = l.Learn("", a.request(n))
	}
	return match
}

// left returns the words of the system and user messages that are not template.
func left(c *wire.Conversation, match Match) string {
	var texts []string
	for i := range c.Messages {
		if role := c.Messages[i].Role; role != wire.System && role != wire.User {
			continue
		}
		text := []byte(c.Messages[i].Text())
		for _, span := range match.Spans {
			if span.Message == i {
				copy(text[span.Start:span.End], strings.Repeat(" ", span.End-span.Start))
			}
		}
		texts = append(texts, string(text))
	}
	return words(strings.Join(texts, " "))
}

func words(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return strings.ContainsRune(" \n.?？。\"'`」", r)
	}), " ")
}

var (
	retrieval = app{"u:Answer from the context alone, and say so if it has no answer.\nContext:\n{doc}\n\nQuestion: {q}\nAnswer:"}
	inSystem  = app{"s:You explain search results. The customer asked: '{q}'\nThe search found:\n{doc}", "u:Sum up the results in two sentences."}
	support   = app{"s:You are the support bot of a railway. Be brief and polite.\nThe customer's file:\n{doc}", "u:{q}"}

	apps = map[string]app{
		"fields": retrieval, "question in the system prompt": inSystem, "plain turn": support,
		"inside a sentence": {"u:Write a short title for the message {q} and keep it under five words."},
		"inside quotes":     {`u:Several helpers have replied to "{q}" already. Merge their replies.` + "\n\n{doc}"},
		"Chinese":           {"u:请为下面的请求{q}写一个简短的标题并使用相同的语言。"},
		"tags":              {"s:You name coding sessions.", "u:<session>\n{q}\n</session>"},
		"question first":    {"u:{q}\n\nGuess what this person will ask next, and give a JSON list."},
		"tool wrapper":      {"u:{q}", "a:lookup", "u:LOOKUP OUTPUT:\n{doc}\n\nNow reply to my earlier message."},
		"nudge": {"s:You are a coding agent with tools.",
			"u:{q}", "a:Hm.", "u:You did not use a tool. Try again."},
		"summary": {"u:The chat no longer fits in memory. The user wrote:\n{q}\nCarry on from there.", "a:ls", "t:a.txt"},
		"example turns": {"s:You name chats.", "u:Wie koche ich ein Ei?",
			"a:Eier kochen", "u:今日は雨ですか", "a:天気", "u:{q}"},
		"shared heading 1": {"u:### Task:\nMake a title for the chat below.\n### Chat history:\n{q}"},
		"shared heading 2": {"u:### Task:\nMake three broad tags for the chat below.\n### Chat history:\n{q}"},
		"shared heading 3": {"u:### Task:\nSuggest a web search for the chat below.\n### Chat history:\n{q}"},
	}
)

// wantLeft is what a request of the app has of its own.
func (a app) wantLeft(question, doc string) string {
	text := strings.Join(a, "\n")
	at := strings.Index(text, "{doc}")
	switch {
	case at < 0:
		return words(question)
	case at < strings.Index(text, "{q}"):
		return words(doc + " " + question)
	}
	return words(question + " " + doc)
}

func TestAppsAreLearntWithinFiveConversationsAmidOtherTraffic(t *testing.T) {
	l, ids := NewLearner(), map[string]string{}
	names := slices.Sorted(maps.Keys(apps))
	for n := range 40 {
		for k, name := range names {
			l.Learn("", app{"u:{doc}"}.request(1000+100*n+k))
			question, doc := filler(-100*n-k, 7)+"?", filler(100*n+k, 50)
			if n < len(questions) && k%4 == 0 {
				question = questions[(n+k)%len(questions)]
			}
			request := apps[name].with(question, doc)
			match := l.Learn("", request)
			if n < Conversations {
				continue
			}
			got, want := left(request, match), apps[name].wantLeft(question, doc)
			if got != want {
				t.Errorf("%s, request %d: left %q, want %q", name, n, got, want)
			}
			if n == 39 && match.ID != apps[name].teach(NewLearner(), Conversations).ID {
				t.Errorf("%s has another id on a replica of its own", name)
			}
			if match.ID == "" || cmp.Or(ids[match.ID], name) != name {
				t.Fatalf("%s, request %d: the id %q is also that of %q", name, n, match.ID, ids[match.ID])
			}
			ids[match.ID] = name
		}
	}
	if len(ids) != len(apps) {
		t.Errorf("%d apps had %d ids: %v", len(apps), len(ids), ids)
	}
}

func TestUsersOfSeveralAppsAreNoTemplate(t *testing.T) {
	l := NewLearner()
	for _, name := range slices.Sorted(maps.Keys(apps)) {
		a := apps[name]
		want := a.teach(NewLearner(), Conversations).ID
		for n := range 8 {
			request := a.request(n)
			match := l.Learn("", request)
			if n >= Conversations &&
				(!strings.Contains(left(request, match), words(questions[n])) || match.ID != want) {
				t.Errorf("%s, request %d: left %.80q, with the id %q for %q",
					name, n, left(request, match), match.ID, want)
			}
		}
	}
}

func TestEveryAppIsLearntInEveryScript(t *testing.T) {
	for name, a := range apps {
		l := NewLearner()
		if early := a.teach(l, Conversations-1); early.ID != "" || early.Spans != nil {
			t.Errorf("%s was learnt from four conversations: %v", name, early)
		}
		for n := Conversations - 1; n < len(questions); n++ {
			request := a.request(n)
			got := left(request, l.Learn("", request))
			want := a.wantLeft(questions[n], filler(n, 50))
			if got != want && n >= Conversations {
				t.Errorf("%s, request %d: left %q, want %q", name, n, got, want)
			}
		}
	}
}

func TestTheIDIgnoresDatesNamesAndPopularDocuments(t *testing.T) {
	for _, prompt := range []string{
		"s:Today is {day}.\nYou are the support bot of a railway. You are talking to {name}. Be brief.",
		"s:You are the support bot of a railway, and answer from these notes:\n{doc}\nBe brief.",
		"s:Context information is below.\n---\n{doc}\n---\nAnswer from it alone.",
	} {
		ids := map[string]bool{}
		for replica, day := range []string{"Monday, 4 January 2027", "Friday, 12 March 2027"} {
			l := NewLearner()
			for n := range 200 {
				person := n + 1000*replica
				if n%2 == 0 {
					person = replica
				}
				system := strings.NewReplacer("{day}", day, "{name}", filler(person, 1)).Replace(prompt)
				match := l.Learn("", app{system, "u:{q}"}.with(filler(-n, 7), filler(person, 50)+"."))
				if n >= Conversations {
					ids[match.ID] = true
				}
			}
		}
		if len(ids) != 1 || ids[""] {
			t.Errorf("%q had the ids %v", prompt, ids)
		}
	}
}

func TestAPopularQuestionStaysTheUsers(t *testing.T) {
	const popular = "Wie kann ich mein Passwort für das Kundenkonto zurücksetzen?"
	for name, a := range apps {
		l, want := NewLearner(), a.teach(NewLearner(), Conversations).ID
		for n := range 300 {
			question, doc := popular, filler(n, 50)
			if n%3 == 0 {
				question = filler(-n, 7) + "?"
			}
			request := a.with(question, doc)
			match := l.Learn("", request)
			if got := left(request, match); n > 15 && (got != a.wantLeft(question, doc) || match.ID != want) {
				t.Errorf("%s, request %d: left %q, with the id %q for %q", name, n, got, match.ID, want)
				break
			}
		}
	}
}

func TestOneConversationTeachesNothing(t *testing.T) {
	const system = "s:You are the support bot of a railway. Be brief."
	const first = "u:Darf ich mein Fahrrad im Nachtzug mitnehmen, bitte?"
	turns := func(n int, wrap string) (a app) {
		for i := range n {
			a = append(a, "a:Ja.", "u:"+filler(i, 12))
		}
		a = append(app{first}, a...)
		a[len(a)-1] += wrap
		return a
	}
	for name, request := range map[string]func(n int) app{
		"sent again":          func(int) app { return app{system, first} },
		"with a clock":        func(n int) app { return app{fmt.Sprintf("%s It is 12:%d.", system, n), first} },
		"growing":             func(n int) app { return append(app{system}, turns(n, "")...) },
		"with new documents":  func(n int) app { return append(app{system + "\n" + filler(-n, 30)}, turns(n, "")...) },
		"in a sliding window": func(n int) app { return append(app{system}, turns(n, "")[max(0, 2*n-8):]...) },
		"calling tools": func(n int) app {
			return append(app{system, first}, slices.Repeat(app{"a:ls", "t:a"}, n)...)
		},
		"inside one text":    func(n int) app { return app{"u:" + strings.Join(turns(n, ""), "\n") + "\nAssistant:"} },
		"wrapped while last": func(n int) app { return append(app{system}, turns(n, "\n"+filler(-n, 30))...) },
	} {
		l := NewLearner()
		for n := range 30 {
			if match := l.Learn("", request(n).request(0)); match.Spans != nil {
				t.Errorf("%s: request %d has the template %v", name, n, match)
				break
			}
		}
	}
}

func TestAFloodNeitherEvictsNorStopsLearning(t *testing.T) {
	l := NewLearner()
	want := retrieval.teach(l, Conversations)
	for n := range 3 * buckets * ways / 100 {
		flood := app{"u:" + filler(n+100, 900)}.request(0)
		if match := l.Learn("", flood); match.Spans != nil {
			t.Fatalf("a distinct prompt has the template %v", match)
		}
		if n%500 == 0 {
			l.Learn("", support.request(n+20))
		}
	}
	got := l.Learn("", retrieval.request(Conversations-1))
	if got.ID != want.ID || !slices.Equal(got.Spans, want.Spans) {
		t.Errorf("after the flood the match is %v, want %v", got, want)
	}
	if l.Learn("", support.request(0)).ID == "" {
		t.Error("an app that came during the flood was not learnt")
	}
}

func TestFullCountsKeepTheirProportions(t *testing.T) {
	table := &table{needed: Conversations}
	for n := range 200_000 {
		c := conversation(n%1000 + 1)
		table.count(1<<40, c)
		if n%2 == 0 {
			table.count(2<<40, c)
		}
	}
	all, half := table.find(1<<40).count, table.find(2<<40).count
	if !rarer(half, all) || half < all/3 {
		t.Errorf("the counts are %d and %d", all, half)
	}
}

func TestClientsLearnApart(t *testing.T) {
	l := NewLearner()
	retrieval.teach(l, 9)
	if match := l.Learn("other", retrieval.request(9)); match.Spans != nil {
		t.Errorf("another client has the template %v", match)
	}
}

func TestBothEndsOfALongTextAreLearnt(t *testing.T) {
	l := NewLearner()
	for n := range 7 {
		doc := filler(n, 20_000)
		request := retrieval.with(questions[n], doc)
		got := left(request, l.Learn("", request))
		if n >= Conversations && got != retrieval.wantLeft(questions[n], doc) {
			t.Errorf("left %.80q … %q", got, got[len(got)-80:])
		}
	}
}

func TestAKnownSystemPromptKeepsItsMatchWithoutBeingSplit(t *testing.T) {
	long, l := app{"s:" + filler(-1, 2000), "u:{q}"}, NewLearner()
	want := long.teach(l, Conversations)
	if got := l.Learn("", long.request(9)); got.ID != want.ID ||
		!slices.Equal(got.Spans, []Span{{End: len(long[0]) - 2}}) {
		t.Errorf("got %v, want %v", got, want)
	}
	s := &session{Learner: l, client: mix(l.salt, xxhash.Sum64String(""))}
	s.split(long.request(9))
	if got := s.parts[0].to; got != openingClauses {
		t.Errorf("%d clauses are counted, want the opening alone", got)
	}
}

func TestConcurrentRequestsGetOneID(t *testing.T) {
	l := NewLearner()
	want := inSystem.teach(l, Conversations).ID
	var work sync.WaitGroup
	for worker := range 4 {
		work.Go(func() {
			for n := range 100 {
				if got := l.Learn("", inSystem.request(100*worker+n+20)).ID; got != want {
					t.Errorf("the id is %q, want %q", got, want)
				}
			}
		})
	}
	work.Wait()
}

func TestSpansAreInOrderAndCutNoLetter(t *testing.T) {
	pieces := []string{
		"word", "Wört", " ", "\n", ".", ":", "'", "<a>", "。", "「", "漢", "ที่", "7", "a long row of ordinary words",
	}
	text := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12), func(p []string) string {
		return strings.Join(p, "")
	})
	l := NewLearner()
	rapid.Check(t, func(t *rapid.T) {
		frame := text.Draw(t, "before") + "{q}" + text.Draw(t, "after")
		for range 8 {
			request := app{"s:" + frame, "u:" + frame}.with(text.Draw(t, "value"), "")
			previous := Span{End: -1}
			for _, span := range l.Learn(frame, request).Spans {
				inOrder := span.Message > previous.Message || span.Start > previous.End
				if !inOrder || span.End <= span.Start ||
					!utf8.ValidString(request.Messages[span.Message].Text()[span.Start:span.End]) {
					t.Fatalf("%v follows %v", span, previous)
				}
				previous = span
			}
		}
	})
}

func BenchmarkLearn(b *testing.B) {
	for _, shape := range []struct {
		name     string
		app      app
		docWords int
	}{
		{"plain 1KB", app{"u:{doc}"}, 170},
		{"template 1KB", retrieval, 150},
		{"known system 1KB", app{"s:" + filler(-1, 160), "u:{q}"}, 1},
		{"known system 32KB", app{"s:" + filler(-1, 5300), "u:{q}"}, 1},
		{"document 128KB", retrieval, 21_000},
	} {
		b.Run(shape.name, func(b *testing.B) {
			l := NewLearner()
			requests := make([]*wire.Conversation, min(20_000, 2_000_000/shape.docWords, 2_000_000/len(shape.app[0])))
			for n := range requests {
				requests[n] = shape.app.with(filler(-n-2, 7), filler(n, shape.docWords))
			}
			b.ReportAllocs()
			for n := 0; b.Loop(); n++ {
				l.Learn("", requests[n%len(requests)])
			}
		})
	}
}
