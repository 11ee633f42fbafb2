//go:build integration

package integration

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"glossa/internal/testfiles"
)

const clientsPage, documentedURL = "../docs/clients.md", "http://127.0.0.1:8740"

func TestTheGuidesProgramsRun(t *testing.T) {
	proxy := startGlossa(t, "")
	for _, program := range testfiles.Blocks(t, clientsPage, "python") {
		if !strings.Contains(program, documentedURL) {
			t.Fatalf("this program does not call %s:\n%s", documentedURL, program)
		}
		output, err := exec.CommandContext(t.Context(), sdkPython(), "-c",
			strings.ReplaceAll(program, documentedURL, proxy.url)).CombinedOutput()
		if err != nil || !strings.Contains(string(output), " cat") {
			t.Errorf("%s\nprinted no answer (%v):\n%s", program, err, output)
		}
	}
}

func TestTheGuidesBaseURLsLeadToTheGuard(t *testing.T) {
	for _, info := range []string{"sh open-webui", "yaml librechat", "yaml litellm"} {
		settings := testfiles.Blocks(t, clientsPage, info)[0]
		if err := yaml.Unmarshal([]byte(settings), new(any)); err != nil {
			t.Errorf("%s: %v", info, err)
		}
		path := regexp.MustCompile(regexp.QuoteMeta(documentedURL) + `(\S*)`).FindStringSubmatch(settings)
		if path == nil {
			t.Fatalf("%s does not name %s", info, documentedURL)
		}
		asked := chatCall("", inRussian(chat(1, maxTokens, true)))
		asked.BaseURL = startGlossa(t, "").url + path[1]
		wantEnglish(t, readAnswer(t, callGo(t, asked)))
	}
}
