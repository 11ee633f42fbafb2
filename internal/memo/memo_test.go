package memo

import (
	"strconv"
	"testing"
)

func TestAKnownTextIsNotComputedAgain(t *testing.T) {
	var cache Cache[int]
	calls := 0
	length := func(text string) int {
		calls++
		return len(text)
	}
	first := cache.Get("four", length)
	second := cache.Get("four", length)
	if first != 4 || second != 4 || calls != 1 {
		t.Errorf("the function was called %d times, or its result was changed", calls)
	}
}

func TestTextsThatShareASlotGetTheirOwnResults(t *testing.T) {
	var cache Cache[string]
	for i := range 4 * slots {
		text := strconv.Itoa(i % (2 * slots))
		if got := cache.Get(text, func(text string) string { return text }); got != text {
			t.Fatalf("got the result of %s for %s", got, text)
		}
	}
}
