//go:build !serveonly

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"glossa/internal/testupstream"
	"glossa/internal/wire"
)

// scriptedGerman is what the scripted model writes for the example shop, and what it makes of each sentence.
func scriptedGerman() map[string]string {
	answers := map[string]string{
		"synonym":  "Nenne ein einfacheres Synonym für das Wort. Schreibe nur das Synonym.",
		"Classify": "Ordne die Bewertung als {0} oder {1} ein. Antworte mit einem Wort.",

		"Fasse dich um Himmels willen kurz.": "For heaven's sake, be brief.",
		"For heaven's sake, be brief.":       "Sei doch bitte endlich knapp.",

		"Give one simpler synonym for the word. Write only the synonym.": "Nenne ein einfacheres Synonym für das Wort. Schreibe nur das Synonym.",

		"Sentence": "Satz", "Word": "Wort", "Review": "Bewertung",
	}
	for german, english := range map[string]string{
		"Nenne ein einfacheres Synonym für das Wort.": "Give one simpler synonym for the word.",
		"Ordne die Bewertung als {0} oder {1} ein.":   "Classify the review as {0} or {1}.",
		"Schreibe nur das Synonym.":                   "Write only the synonym.",
		"Antworte mit einem Wort.":                    "Answer with one word.",
		"Schreibe eine kurze Antwort.":                "Write a short answer.",
		"Satz:":                                       "Sentence:", "Wort:": "Word:", "Bewertung:": "Review:",
	} {
		answers[german], answers[english] = english, german
	}
	return answers
}

// scriptedModel plays every part of the workshop's model, and echoes any other request.
func scriptedModel(w http.ResponseWriter, call testupstream.Call) {
	answers := scriptedGerman()
	text := call.LastUser()
	order := call.Get("messages.0.content").Str
	switch {
	case strings.Contains(text, "same meaning"):
		text = "Yes."
	case strings.HasPrefix(order, "You are an editor"):
		answers[text] = "Schreibe eine kurze Antwort."
	case strings.HasPrefix(text, "Translate the text between the tags"):
		_, text, _ = strings.Cut(strings.TrimSuffix(text, "</text>"), "<text>")
	case strings.HasPrefix(text, "Translate the quoted"):
		_, text, _ = strings.Cut(strings.TrimSuffix(text, `"`), `"`)
	case strings.HasPrefix(text, "Say the quoted points in German"):
		text = answers[regexp.MustCompile(`synonym|Classify`).FindString(text)]
	}
	testupstream.Say(cmp.Or(answers[text], text))(w, call)
}

func runWithModel(t *testing.T, params testscript.Params) {
	server := testupstream.Start(t, scriptedModel)
	server.Models = testupstream.Owned("test")
	params.RequireExplicitExec = true
	params.Setup = func(env *testscript.Env) error {
		env.Vars = append(env.Vars, "URL="+server.URL+"/v1", "MODEL=my-model",
			"XDG_CACHE_HOME="+filepath.Join(env.WorkDir, ".cache"))
		return os.CopyFS(env.WorkDir, os.DirFS("../../configs/examples/shop"))
	}
	testscript.Run(t, params)
}

func TestPromptCommandsWithAModel(t *testing.T) {
	runWithModel(t,
		testscript.Params{Dir: "testdata/prompt", Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				if err := ts.Exec(args[1], args[2:]...); fmt.Sprint(err) != "exit status "+args[0] {
					ts.Fatalf("got %v, want exit status %s", err, args[0])
				}
			},
		}})
}

// The worked example's commands become a script, its output blocks are expected, and its YAML is the configuration.
func TestTheGuideWorks(t *testing.T) {
	page, err := os.ReadFile("../../docs/prompts.md")
	if err != nil {
		t.Fatal(err)
	}
	guide, _, _ := strings.Cut(string(page), "\n## Registered prompts\n")
	var script, files string
	for _, block := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(guide, -1) {
		switch block[1] {
		case "sh":
			script += strings.ReplaceAll("\n"+block[2], "\nglossa", "\nexec glossa")
		case "text":
			for line := range strings.Lines(block[2]) {
				script += "stderr '" + regexp.QuoteMeta(strings.TrimSpace(line)) + "'\n"
			}
		case "yaml":
			files = "-- glossa.yaml --\n" + block[2]
		}
	}
	address := freeAddress(t)
	script = strings.TrimSpace(script) + " --listen " + address + " --admin-listen 127.0.0.1:0 &\n" + `
		send 0
		stdout 'Nenne ein einfacheres Synonym.*Wort: unverzüglich'
		send 1
		stdout 'Classify the review'
		! grep 48213 prompts.yaml
		kill -INT
		wait
` + files
	path := filepath.Join(t.TempDir(), "guide.txtar")
	if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	runWithModel(t, testscript.Params{
		Files: []string{path}, Cmds: map[string]func(*testscript.TestScript, bool, []string){"send": sendTo(address)},
	})
}

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

// sendTo returns a command that sends a line of the log through the proxy. The model's echo shows what it was asked.
func sendTo(address string) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, _ bool, args []string) {
		body := strings.Split(ts.ReadFile("requests.jsonl"), "\n")[args[0][0]-'0']
		for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
			response, err := http.Post("http://"+address+wire.Chat.Path(),
				"application/json", bytes.NewBufferString(body))
			if err == nil {
				_, err = io.Copy(ts.Stdout(), response.Body)
				ts.Check(cmp.Or(err, response.Body.Close()))
				return
			}
			if time.Now().After(deadline) {
				ts.Fatalf("the proxy did not start: %v", err)
			}
		}
	}
}
