package evalsuite

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"

	"glossa/evalsuite/internal/learn"
	"glossa/evalsuite/internal/recording"
	"glossa/evalsuite/internal/report"
	"glossa/evalsuite/internal/results"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/standin"
	"glossa/proxy/config"
)

// FuzzRunFiles tries the input as each file of a run's folder. What opens must be fit for all that follows.
func FuzzRunFiles(f *testing.F) {
	for _, name := range []string{recordingName, results.FileName, samples.FileName} {
		content, err := os.ReadFile(filepath.Join("testdata/v1", name))
		check(f, err)
		f.Add(content)
	}
	const answers = `,"samples":[{"prompt":"english","set":"bypass","text":"1","calls":1,"scores":{"score":1}},{"prompt":"en_en_en","set":"default","text":"2"}]}`
	for name, item := range map[string]string{
		"translate": `"target":"en","text":"1","answers":["1"]`,
		"classify":  `"text":"1","label":"positive"`, "commas": `"text":"1, 2"`,
		"extract": `"text":"1","question":"1","answers":["1"]`, "simplify": `"text":"1","word":"1","answers":["1"]`,
		"mixed": `"kind":"choice","label":"A","versions":{"en":{"context":"1","options":["1","2"]}}`,
	} {
		f.Add([]byte(`{"format":"glossa-eval-samples","version":1,"model":"m","parts":[{"suite":"` + name + `","items":1,"settings":{"languages":["en","th"]}}]}` + "\n" +
			`{"item":{"suite":"` + name + `","set":"s","id":"1","language":"de",` + item + `}` + answers + "\n"))
	}
	cfg, err := loadConfig(config.Sources{})
	check(f, err)
	path := filepath.Join(f.TempDir(), "file")
	f.Fuzz(func(t *testing.T, content []byte) {
		check(t, os.WriteFile(path, content, 0o600))
		if other, err := results.Read(path); err == nil {
			check(t, report.WriteHTML(io.Discard, exampleOfTranslation(), []*results.Results{other}))
		}
		if file, err := samples.Open(path); err == nil {
			checkSamples(t, cfg, file)
		}
		_, _ = readCOMET(path)
		checkRecording(t, path, content)
	})
}

func exampleOfTranslation() *results.Results {
	builder := results.NewBuilder(samples.Run{Model: "m", Parts: []samples.Part{{Suite: "translate", Items: 1}}})
	entry := &samples.Entry{
		Samples: []samples.Sample{
			{Arm: samples.Arm{Prompt: "plain", Set: suite.Bypass}, Scores: map[string]float64{suite.Score: 1}},
		},
	}
	entry.Item.Suite = "translate"
	entry.Item.Language = "de"
	entry.Item.Target = "en"
	entry.Item.Answers = []string{"1"}
	builder.Add(entry)
	return builder.Results()
}

// checkSamples wants samples that read to the end to give a report, and to be fit for learning, export and replay.
func checkSamples(t *testing.T, cfg *config.Config, file *samples.File) {
	composer, err := suite.NewComposer(cfg.Knowledge.Packs)
	check(t, err)
	for entry, err := range file.Entries() {
		if err != nil {
			return
		}
		composer.Trials("m", entry.Item, &file.Part(entry.Item.Suite).Settings)
	}
	_ = ExportCOMET(io.Discard, file.Entries())
	_, _ = learn.Recommend(&file.Run, file.Entries(), cfg.Knowledge.Table)
	out := t.TempDir()
	found, err := publisher{out: out, packs: cfg.Knowledge.Packs}.publish(t.Context(), file.Run, file.Entries())
	if err != nil {
		return
	}
	check(t, report.WriteSummary(io.Discard, found))
	if written, err := results.Read(out); err != nil || written.Samples != found.Samples {
		t.Fatalf("the results do not read back: %v", err)
	}
}

// checkRecording wants a recording that opens to keep its whole lines, and to find a call that is added.
func checkRecording(t *testing.T, path string, content []byte) {
	r, err := recording.Open(path, "fake")
	if err != nil {
		return
	}
	call := recording.Call{Key: recording.KeyOf(content, recording.Draw{}, ""), Answer: standin.Answer{Text: "new"}}
	check(t, r.Put(call))
	check(t, r.Close())
	r, err = recording.OpenReadOnly(path, "fake")
	check(t, err)
	defer r.Close()
	got, _, err := r.Get(call.Key)
	now, _ := os.ReadFile(path)
	if err != nil || got.Text != "new" || !bytes.HasPrefix(now, content[:bytes.LastIndexByte(content, '\n')+1]) {
		t.Fatalf("got %+v and %v", got, err)
	}
}
