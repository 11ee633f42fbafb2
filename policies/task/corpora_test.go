package task_test

import (
	"runtime/debug"
	"slices"
	"testing"

	"glossa/internal/testfiles"
)

func skipUnderRace(t *testing.T) {
	t.Helper()
	info, ok := debug.ReadBuildInfo()
	if ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the public data takes too long under the race detector, and runs on one goroutine")
	}
}

// chatPrompts returns the conversations of MT-Bench or M-IFEval, up to each user turn.
func chatPrompts(t *testing.T, pattern string) (conversations [][]string) {
	skipUnderRace(t)
	for _, chat := range testfiles.Chats(t, pattern) {
		conversations = append(conversations, chat.Turns[:1])
		if len(chat.Turns) > 1 {
			conversations = append(conversations, []string{chat.Turns[0], "…", chat.Turns[1]})
		}
	}
	return conversations
}

// confusionPrompts returns one half of the Language Confusion Benchmark.
func confusionPrompts(t *testing.T, half string) (conversations [][]string) {
	skipUnderRace(t)
	for _, prompt := range testfiles.BenchmarkPrompts(t, half) {
		conversations = append(conversations, []string{prompt.Text})
	}
	return conversations
}
