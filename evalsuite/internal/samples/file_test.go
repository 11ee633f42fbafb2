package samples

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFaultyFileIsRefusedWithItsCause(t *testing.T) {
	const head = `{"format":"glossa-eval-samples","version":1,"parts":[{"suite":"commas","items":2}]}` + "\n"
	const entry = `{"item":{"suite":"commas"},"samples":[]}` + "\n"
	for content, want := range map[string]string{
		head + entry + entry:                     "",
		head + entry:                             "holds 1 of its run's 2 items",
		head + entry + "{\n":                     "samples.jsonl:3",
		head + `{"item":{"suite":"mixed"}}`:      `no suite "mixed"`,
		strings.Replace(head, `n":1`, `n":9`, 1): "upgrade Glossa",
		entry:                                    "does not hold the samples",
	} {
		dir := t.TempDir()
		_ = os.WriteFile(filepath.Join(dir, FileName), []byte(content), 0o600)
		file, err := Open(dir)
		if err == nil {
			err = file.read(func(*Entry) bool { return true })
		}
		if (err == nil) != (want == "") || (err != nil && !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: error %v, want %q", content, err, want)
		}
	}
}

func TestSignatureFollowsModelSeedSettingsAndDataButNotTheDate(t *testing.T) {
	signatures := map[string]bool{}
	for _, run := range []Run{
		{Parts: []Part{{}}}, {Date: "2000-01-01", Parts: []Part{{}}},
		{Model: "m", Parts: []Part{{}}}, {Parts: []Part{{Data: "d"}}},
		{Parts: []Part{{Proxy: "p"}}}, {Parts: []Part{{Settings: Settings{Seed: 1}}}},
		{Parts: []Part{{Settings: Settings{Repeats: 2}}}},
	} {
		run.Sign()
		signatures[run.Signature] = true
	}
	if len(signatures) != 6 {
		t.Errorf("%d signatures, want 6", len(signatures))
	}
}
