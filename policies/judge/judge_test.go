package judge

import (
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"glossa/internal/detect"
	"glossa/policies/pack"
	"glossa/policies/reading"
)

var (
	library = sync.OnceValue(func() *pack.Library { return must(pack.Load(pack.Builtin())) })
	lexicon = sync.OnceValue(func() *Lexicon { return NewLexicon(library()) })
	reader  = sync.OnceValue(func() *reading.Reader { return reading.NewReader(library()) })
)

func expecting(tag string) *reading.Reading {
	return &reading.Reading{
		Conversation: chat("?"), Expected: language(tag), Instruction: language(tag), Task: reading.Chat,
	}
}

func judgeWhole(r *reading.Reading, o Options, answer string) *Judge {
	j := lexicon().Judge(r, o)
	j.Write(answer)
	j.Close()
	return j
}

// outcome is all that must not depend on how an answer is cut.
type outcome struct {
	verdict         Verdict
	fault           Fault
	cleared, answer int
	bare, started   bool
}

func outcomeOf(j *Judge) outcome {
	fault, _ := j.Fault()
	answer, _ := j.Answer()
	return outcome{j.Verdict(), fault, j.Cleared(), answer, j.BareClosingTag(), j.Started()}
}

type failer interface {
	Fatalf(format string, args ...any)
}

// checkStream writes an answer in pieces, checks the invariants after each, and compares the end with the whole.
func checkStream(t failer, r *reading.Reading, o Options, answer string, size func() int) {
	j, cleared := lexicon().Judge(r, o), 0
	check := func() {
		fault, found := j.Fault()
		text := j.Text()
		switch {
		case j.Cleared() < cleared || j.Cleared() > len(text):
			t.Fatalf("cleared went from %d to %d in %q", cleared, j.Cleared(), text)
		case found && fault.Offset != j.Cleared():
			t.Fatalf("%+v, but %d cleared of %q", fault, j.Cleared(), text)
		case found && fault.Kind != Echo && (fault.Found == detect.Unknown || fault.Found == r.Expected):
			t.Fatalf("%+v names no other language in %q", fault, text)
		case found && splitsWord(text, fault.Offset):
			t.Fatalf("%+v splits a word of %q", fault, text)
		}
		cleared = j.Cleared()
	}
	for rest := answer; rest != ""; check() {
		n := min(size(), len(rest))
		j.Write(rest[:n])
		rest = rest[n:]
	}
	j.Close()
	check()
	if _, found := j.Fault(); !found && cleared != len(answer) {
		t.Fatalf("only %d cleared of %q", cleared, answer)
	}
	got, want := outcomeOf(j), outcomeOf(judgeWhole(r, o, answer))
	if got != want {
		t.Fatalf("%q in pieces: %+v, whole: %+v", answer, got, want)
	}
}

// splitsWord reports whether an offset is inside a rune, or between ASCII letters of a word of sane length.
func splitsWord(text string, offset int) bool {
	if offset == 0 || offset == len(text) {
		return false
	}
	endless := offset > 100 && !strings.Contains(text[offset-100:offset], " ")
	return utf8.ValidString(text) && !utf8.RuneStart(text[offset]) ||
		!endless && endsInWord(text[:offset], text[offset:])
}

var fragments = []string{
	"Das ist ein ganz gewöhnlicher deutscher Satz",
	"This is just an ordinary sentence in English", "Это обычное русское предложение",
	"这是一个很普通的句子", "這是一個很普通的句子", "これはごく普通の文です", "이것은 평범한 문장입니다", "นี่คือประโยคธรรมดา",
	"because", "the", "und", "Python", "Sure", "是", "问题", " 问题 ", "のりかえ",
	"слово", "коштує", "Answer in German", "Answer in", "请用中文回答",
	" ", " ", " ", " ", ". ", ". ", "。", "\n", "\n\n", "    ", ": ",
	", ", " - ", "1. ", "**", "*", `"`, "«", "»", "(", ")", "|", "> ",
	"`", "```", "```json\n", `{"title": "`, `"}`, `["`, "$$", "x_y",
	"https://a.example/b", "<think>", "</think>", "<", "\xe4", "'", "-",
	`\u0441`, `\u95ee`, `\u00`, `\n`, `\"`, `", "query": "`,
	"<ask_user>", "<text>", "</text>", "Thought:", "name: ", "=",
}

var variety = []string{"de", "en", "ru", "zh-Hans", "zh-Hant", "ja", "ko", "th"}

// varied returns a reading and options that the bits of a number choose.
func varied(bits uint16) (*reading.Reading, Options) {
	r, o := expecting(variety[int(bits)%len(variety)]), Options{}
	if bits&8 != 0 {
		r.Commissioned, r.Instruction = true, detect.English
	}
	if bits&48 == 48 {
		r.Discussed = []detect.Language{detect.English}
	}
	if bits&192 == 192 {
		r.Conversation = chat(fragments[1])
	}
	if bits&256 != 0 {
		o.Added = []string{"Answer in German.", "请用中文回答。"}
	}
	r.Romanised = bits>>12&3 == 3
	o.OpensThinking = bits>>9&7 == 7
	return r, o
}

func TestCutsNeverChangeTheOutcome(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, o := varied(rapid.Uint16().Draw(t, "request"))
		answer := strings.Join(rapid.SliceOfN(rapid.SampledFrom(fragments), 4, 60).Draw(t, "answer"), "")
		checkStream(t, r, o, answer, func() int { return 1 })
		checkStream(t, r, o, answer, func() int { return rapid.IntRange(1, 30).Draw(t, "size") })
	})
}

func TestHardCasesStreamAsTheyRead(t *testing.T) {
	for _, s := range hardCases("testdata/*.jsonl") {
		r := reader().Read(s.conversation, reading.Hints{})
		for _, size := range []int{1, 7} {
			checkStream(t, &r, Options{}, s.answer, func() int { return size })
		}
	}
}

func FuzzCutsNeverChangeTheOutcome(f *testing.F) {
	for i := range fragments {
		f.Add(strings.Join(fragments[i:min(i+12, len(fragments))], " ")+fragments[i%8], uint16(i*37), uint8(i))
	}
	f.Fuzz(func(t *testing.T, answer string, request uint16, size uint8) {
		r, o := varied(request)
		checkStream(t, r, o, answer, func() int { return 1 + int(size)%16 })
	})
}
