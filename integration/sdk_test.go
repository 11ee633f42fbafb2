//go:build integration

package integration

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"testing"
	"time"
)

// body is a request in the API's own JSON.
type body map[string]any

// A call is one use of an SDK. Drivers only translate it, so that each test is written once.
type call struct {
	// Method is the SDK's, as Python spells it.
	Method  string            `json:"method"`
	BaseURL string            `json:"base_url"`
	Headers map[string]string `json:"headers,omitempty"`
	Body    body              `json:"body,omitempty"`
	// LeaveAfter, in milliseconds, is when to abandon the call in the SDK's own way. Zero is never.
	LeaveAfter int `json:"leave_after_ms,omitempty"`
}

// A reply is what the SDK gave its caller.
type reply struct {
	// Headers have lower-case names.
	Headers map[string]string `json:"headers"`
	// Objects holds the response, or each event of a stream.
	Objects []json.RawMessage `json:"objects"`
	Error   *sdkError         `json:"error"`
	// Left is set if the call was abandoned before its end.
	Left bool `json:"left"`
}

// An sdkError is an error of the SDK's own type for API errors. Any other fails the test.
type sdkError struct {
	Class  string `json:"class"`
	Status int    `json:"status"`
	// Type is the field of that name in the error's body, or else Ollama's message.
	Type string `json:"type"`
}

// An sdk is an official client library, with its own retries off.
type sdk struct {
	name string
	// badRequest is the class of its errors for status 400.
	badRequest string
	do         func(*testing.T, call) reply
}

// forEachSDK runs test with each official OpenAI SDK.
func forEachSDK(t *testing.T, test func(*testing.T, sdk)) {
	for _, client := range []sdk{{"go", "*apierror.Error", callGo}, pythonSDK(t), nodeSDK(t)} {
		t.Run(client.name, func(t *testing.T) { test(t, client) })
	}
}

// sdkPython returns the interpreter that has python/requirements.txt.
func sdkPython() string { return cmp.Or(os.Getenv("GLOSSATEST_SDK_PYTHON"), "python3") }

func pythonSDK(t *testing.T) sdk {
	return sdk{"python", "BadRequestError", startDriver(t, sdkPython(), "python/driver.py")}
}

func nodeSDK(t *testing.T) sdk {
	return sdk{"node", "BadRequestError", startDriver(t, "node", "node/driver.ts")}
}

// forEachClient runs test with each SDK, streaming and not.
func forEachClient(t *testing.T, test func(t *testing.T, client sdk, stream bool)) {
	forEachSDK(t, func(t *testing.T, client sdk) {
		t.Run("whole", func(t *testing.T) { test(t, client, false) })
		t.Run("stream", func(t *testing.T) { test(t, client, true) })
	})
}

// startDriver runs a program that reads a call from each line of its input, and writes a reply for it.
func startDriver(t *testing.T, command ...string) func(*testing.T, call) reply {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	driver := exec.CommandContext(ctx, command[0], command[1:]...)
	driver.Stderr = os.Stderr
	calls := json.NewEncoder(must(driver.StdinPipe()))
	replies := json.NewDecoder(must(driver.StdoutPipe()))
	if err := driver.Start(); err != nil {
		t.Fatalf("%v; docs/contributing.md lists what these tests need", err)
	}
	t.Cleanup(func() {
		cancel()
		_ = driver.Wait() // killed
	})
	return func(t *testing.T, c call) (r reply) {
		t.Helper()
		if err := cmp.Or(calls.Encode(c), replies.Decode(&r)); err != nil {
			t.Fatalf("%s stopped (%v); its error is above, and docs/contributing.md lists what it needs", driver, err)
		}
		return r
	}
}
