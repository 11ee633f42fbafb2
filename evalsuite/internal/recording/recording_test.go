package recording

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"glossa/internal/standin"
)

func callNumber(n int, text string) Call {
	return Call{Key: KeyOf([]byte(strconv.Itoa(n)), Draw{}, ""), Answer: standin.Answer{Text: text}}
}

func create(t *testing.T) (*Recording, string) {
	path := filepath.Join(t.TempDir(), "recording.jsonl")
	r, err := Create(path, Header{Model: "m"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = r.Close() })
	return r, path
}

func put(t *testing.T, r *Recording, call Call) {
	if err := r.Put(call); err != nil {
		t.Fatal(err)
	}
}

func TestCallsAreFoundAfterTheIndexGrowsAndAfterReopening(t *testing.T) {
	r, path := create(t)
	const calls = initialSlots/2 + 100
	for n := range calls {
		put(t, r, callNumber(n, strconv.Itoa(n)))
	}
	put(t, r, callNumber(0, "0 again"))
	reopened, err := OpenReadOnly(path, "m")
	if err != nil {
		t.Fatal(err)
	}
	defer reopened.Close()
	for _, one := range []*Recording{r, reopened} {
		for n, want := range map[int]string{0: "0 again", 1: "1", calls - 1: strconv.Itoa(calls - 1), calls: ""} {
			call, found, err := one.Get(callNumber(n, "").Key)
			if err != nil || call.Text != want || found != (want != "") {
				t.Errorf("call %d: %q, %v, %v", n, call.Text, found, err)
			}
		}
	}
}

func TestLineThatACrashCutShortIsDropped(t *testing.T) {
	r, path := create(t)
	put(t, r, callNumber(1, "kept"))
	_, _ = r.file.WriteString(`{"key":"00`)
	for n := 2; n < 4; n++ {
		reopened, err := Open(path, "m")
		if err != nil {
			t.Fatal(err)
		}
		put(t, reopened, callNumber(n, "new"))
		if call, _, err := reopened.Get(callNumber(2, "").Key); call.Text != "new" {
			t.Errorf("%+v, %v", call, err)
		}
		_ = reopened.Close()
	}
}

func TestOpenSaysWhatIsWrongWithAFile(t *testing.T) {
	const head = `{"format":"glossa-eval-recording","version":1,"model":"m"}` + "\n"
	for content, want := range map[string]string{
		"notes\n":                                "not a recording",
		strings.Replace(head, `"m"`, `"n"`, 1):   `answers of "n"`,
		strings.Replace(head, `n":1`, `n":2`, 1): "upgrade Glossa",
		head + "{}\n":                            "line 2 is damaged",
	} {
		path := filepath.Join(t.TempDir(), "file")
		_ = os.WriteFile(path, []byte(content), 0o600)
		_, err := Open(path, "m")
		after, _ := os.ReadFile(path)
		if err == nil || !strings.Contains(err.Error(), want) || string(after) != content {
			t.Errorf("%q: error %v, file %q", content, err, after)
		}
	}
}

func TestEachPartOfACallChangesItsKey(t *testing.T) {
	keys := map[Key]bool{KeyOf([]byte("b"), Draw{}, ""): true, KeyOf([]byte("a"), Draw{}, "set"): true}
	for _, draw := range []Draw{{}, {Seed: 1}, {Sample: 1}, {Attempt: 1}} {
		keys[KeyOf([]byte("a"), draw, "")] = true
	}
	if len(keys) != 6 {
		t.Errorf("%d keys for 6 calls", len(keys))
	}
}
