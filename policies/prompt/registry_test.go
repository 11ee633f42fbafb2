package prompt

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/reading"
)

func promptOf(name, text string) *Prompt {
	return &Prompt{
		Name: name, Task: reading.Extract, Wordings: map[detect.Language]*Wording{detect.English: {Text: text}},
	}
}

func mustRegister(t rapid.TB, prompts ...*Prompt) *Registry {
	t.Helper()
	registry, err := NewRegistry(prompts)
	if err != nil {
		t.Fatal(err)
	}
	return registry
}

func conversationOf(messages ...wire.Message) *wire.Conversation {
	return &wire.Conversation{Messages: messages}
}

func userSays(text string) *wire.Conversation {
	return conversationOf(wire.NewMessage(wire.User, text))
}

func TestTheMostSpecificWordingInTheRightTurnsWins(t *testing.T) {
	registry := mustRegister(t,
		promptOf("short", "Be helpful. {a}"), promptOf("long", "Be helpful. Text: {a} Question: {b}"),
		promptOf("rule", "Label each message."), promptOf("copy", "Label  each message."))
	system := func(texts ...string) wire.Message { return wire.NewMessage(wire.System, texts...) }
	user := func(texts ...string) wire.Message { return wire.NewMessage(wire.User, texts...) }
	for _, c := range []struct {
		name string
		in   *wire.Conversation
		want string
	}{
		{"general", userSays("Be helpful. x"), "short 0 0"},
		{"specific", userSays("Be helpful. Text: x Question: y"), "long 0 0"},
		{"ambiguous for the specific one", userSays("Be helpful. Text: x Question: y Question: z"), ""},
		{"a later prompt wins a tie", conversationOf(system("Label each message."), user("x")), "copy 0 0"},
		{"more than a wording without slots", userSays("Label each message. Label each message."), ""},
		{"second system turn and part",
			conversationOf(system("Hi"), system("Hi", "Be helpful. x"), user("x")), "short 1 1"},
		{"the user wins a tie", conversationOf(system("Be helpful. x"), user("Be helpful. y")), "short 1 0"},
		{"the system is more specific",
			conversationOf(system("Label each message."), user("Be helpful. y")), "copy 0 0"},
		{"other turns",
			conversationOf(user("Be helpful. x"), wire.NewMessage(wire.Assistant, "Be helpful. x"), user("")), ""},
		{"no turns", conversationOf(), ""},
	} {
		got := ""
		if m, ok := registry.Match(c.in); ok {
			got = fmt.Sprint(m.Prompt.Name, " ", m.Message, m.Part)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestRolesComeFromNamesOrFromThePrompt(t *testing.T) {
	for _, c := range []struct {
		wording string
		roles   map[string]string
		turn    wire.Role
		want    string // content, word and question
	}{
		{"Answer from {context}: {Query}", nil, wire.System, "{context},,{Query}"},
		{"Simplify {wort} in {satz}", map[string]string{Word: "wort"}, wire.User, "{satz},{wort},"},
		{"Simplify {text} in {context}", map[string]string{Word: "text"}, wire.User, "{context},{text},"},
		{"Simplify {x} in {y}", nil, wire.User, ",,"},
		{"Label reviews of {shop}.", nil, wire.System, ",,"},
	} {
		p := promptOf("p", c.wording)
		p.Roles = c.roles
		m, ok := mustRegister(t, p).Match(conversationOf(wire.NewMessage(c.turn, c.wording)))
		if got := m.Role(Content) + "," + m.Role(Word) + "," + m.Role(Question); !ok || got != c.want {
			t.Errorf("%s: got %q, want %q", c.wording, got, c.want)
		}
	}
}

func TestARegistryRefusesDuplicateNamesAndFaultyPrompts(t *testing.T) {
	first := promptOf("p", fields)
	first.File = "a.yaml:3"
	_, err := NewRegistry([]*Prompt{first, promptOf("p", inline), promptOf("q", "{a}")})
	for _, want := range []string{`prompt "p": name: a.yaml:3 already has`, `prompt "q": wordings: en`} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheIndexKeepsEveryTemplateThatFits(t *testing.T) {
	literal := textOf("ab", "Classify this", "b", " ", `"`, "「", "分類して", "é", "\n")
	rapid.Check(t, func(t *rapid.T) {
		opening := literal.Draw(t, "shared opening")
		var wordings []*Wording
		var templates []*template
		for range 3 * smallGroup {
			wording := Join([]string{
				opening + literal.Draw(t, "first"), "-" + literal.Draw(t, "middle"), literal.Draw(t, "last"),
			}, []string{"a", "b"})
			template := newTemplate(wording)
			wordings = append(wordings, wording)
			templates = append(templates, &template)
		}
		wording := rapid.SampledFrom(wordings).Draw(t, "wording")
		text := wording.Fill(map[string]string{"a": literal.Draw(t, "a"), "b": literal.Draw(t, "b")})
		text = strings.NewReplacer(" ", "\u3000", `"`, "»").Replace(text)
		found := make(idSet, 1)
		newIndex(templates).collect(text, found)
		for id, template := range templates {
			if _, fit := template.match(text); fit != noFit && !found.has(id) {
				t.Fatalf("%q fits %q, but the index leaves it out", text, wordings[id].Text)
			}
		}
	})
}

// families are the shapes of 1,000 prompts that differ only in a number.
func families() map[string]string {
	opening := strings.Repeat("You are a careful assistant who follows the house style. ", 8)
	return map[string]string{
		"own-opening":    "App %d: answer from the text.\nText: {a}\nQuestion: {b}\nAnswer:",
		"shared-opening": opening + "Follow rule %d.\nText: {a}\nQuestion: {b}\nAnswer:",
		"slot-first":     "{a}\nQuestion: {b}\nAnswer by rule %d:",
		"slots-at-ends":  "{a}\nAnswer by rule %d from the text above.\nQuestion: {b}",
		"short-middle":   "Answer from the text.\n{a}\n#%d: {b}\nAnswer:",
	}
}

func thousand(t rapid.TB, family string) *Registry {
	prompts := make([]*Prompt, 1000)
	for i := range prompts {
		prompts[i] = promptOf(fmt.Sprint(i), fmt.Sprintf(family, i))
	}
	return mustRegister(t, prompts...)
}

func requestOf(family string, number, size int) string {
	const sentence = "Die Brücke über den Fluss wurde nach acht Jahren Bauzeit eröffnet. "
	wording := &Wording{Text: fmt.Sprintf(family, number)}
	return wording.Fill(map[string]string{
		"a": strings.Repeat(sentence, (size-len(wording.Text))/len(sentence)) + "Ende.",
		"b": "Wann wurde sie eröffnet?",
	})
}

func TestEachOfAThousandSimilarPromptsIsFound(t *testing.T) {
	for name, family := range families() {
		registry := thousand(t, family)
		for number := 0; number < 1000; number += 37 {
			m, ok := registry.Match(userSays(requestOf(family, number, 4096)))
			if !ok || m.Prompt.Name != fmt.Sprint(number) {
				t.Errorf("%s: prompt %d is not found", name, number)
			}
		}
	}
}

func BenchmarkMatch(b *testing.B) {
	for name, family := range families() {
		registry, hit := thousand(b, family), requestOf(family, 617, 1024)
		for _, c := range []struct {
			name, text string
			want       bool
		}{
			{"hit", hit, true},
			{"respaced", strings.ReplaceAll(hit, "\n", "\r\n "), true},
			{"near-miss", strings.Replace(hit, "617", "X", 1), false},
			{"miss", requestOf("%d {a}", 1, 1024), false},
			{"hit-1MB", requestOf(family, 617, 1<<20), true},
		} {
			b.Run(name+"/"+c.name, func(b *testing.B) {
				conversation := userSays(c.text)
				for b.Loop() {
					if _, ok := registry.Match(conversation); ok != c.want {
						b.Fatal("matched:", ok)
					}
				}
			})
		}
	}
}
