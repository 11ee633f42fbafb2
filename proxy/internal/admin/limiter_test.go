package admin

import (
	"fmt"
	"testing"
	"time"
)

func TestEveryWayOfGuessingCounts(t *testing.T) {
	pass := func(t token) string { return cookieName + "=" + t.session(time.Now().Add(time.Hour).Unix()) }
	for name, request := range map[string]func(given token) (method, path, form string, header []string){
		"form": func(given token) (string, string, string, []string) {
			return "POST", signInPath, "token=" + string(given), nil
		},
		"bearer": func(given token) (string, string, string, []string) {
			return "GET", "/overview", "", []string{"Authorization", "Bearer " + string(given)}
		},
		"pass": func(given token) (string, string, string, []string) {
			return "GET", "/overview", "", []string{"Cookie", pass(given)}
		},
	} {
		console := consoleOn(":8741", "sesame")
		status := func(given token, peer string) int {
			method, path, form, header := request(given)
			return call(console, method, path, form, append(header, "Peer", peer)...).Code
		}
		for i := range mostGuesses {
			call(console, "GET", "/overview", "", "Peer", "[2001:db8::1]:1") // showing nothing is no guess
			if got := status("barley", fmt.Sprintf("[2001:db8::%d]:%d", i, i)); got != 401 {
				t.Errorf("%s: guess %d got %d", name, i+1, got)
			}
		}
		guesser := status("sesame", "[2001:db8::1]:1")
		other := status("sesame", "192.0.2.1:1")
		if guesser != 429 || other >= 400 {
			t.Errorf("%s: the right token got %d from the guesser, and %d from elsewhere", name, guesser, other)
		}
	}
}

func TestGuessesAreForgottenAndTakeBoundedMemory(t *testing.T) {
	var l limiter
	now, wait := time.Now(), time.Duration(0)
	for i := range 2 * mostGuessers {
		_, wait = l.try(fmt.Sprintf("10.0.%d.%d:1", i/256, i%256), now, func() bool { return false })
	}
	if wait != guessWindow || len(l.wrong) > mostGuessers+1 {
		t.Errorf("the last guesser waits %v, and %d are kept", wait, len(l.wrong))
	}
	if ok, _ := l.try("10.9.9.9:1", now.Add(guessWindow), func() bool { return true }); !ok {
		t.Error("the right token is refused after the window")
	}
}
