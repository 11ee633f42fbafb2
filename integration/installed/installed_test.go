//go:build installed

// Package installed tests Glossa as users get it, away from the checkout. ".ci/run install" runs it:
// it needs root, the .deb installed, a file:// URL of the repository in GLOSSATEST_REPOSITORY, and the
// folder of the release's archives in GLOSSATEST_DIST.
package installed

import (
	"context"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"glossa/internal/child"
	"glossa/internal/testfiles"
	up "glossa/internal/testupstream"
)

const (
	request = `{"model":"m","messages":[{"role":"user","content":"Warum ist der Himmel tagsüber blau?"}]}`
	english = "The sky looks blue because the air scatters short wavelengths of light much more than long ones."
	german  = "Der Himmel wirkt blau, weil die Luft kurzwelliges Licht viel stärker streut als langwelliges."
	unit    = "/usr/lib/systemd/system/glossa.service"
)

func TestThePackagesFilesAreInPlace(t *testing.T) {
	t.Chdir(t.TempDir())
	version := strings.TrimSpace(shell(t, `dpkg-query --show --showformat '${Version}' glossa`))
	for script, want := range map[string]string{
		"/usr/bin/glossa --version":                            "glossa " + strings.Replace(version, "~", "-", 1) + " ",
		`dpkg-query --show --showformat '${Conffiles}' glossa`: "/etc/glossa/glossa.yaml",
		"stat --format %a /etc/glossa/environment":             "600",
		// It ends well after a mere warning, such as that of an unknown key.
		"systemd-analyze verify " + unit + ` 2>&1 | { grep glossa || echo clean; }`: "clean",
		"systemd-analyze security --offline=true --threshold=15 " + unit:            "OK",
	} {
		contains(t, script, shell(t, script), want)
	}
}

func TestEachArchiveHasItsBuildAndAllThatItsDocsLinkTo(t *testing.T) {
	localLink := regexp.MustCompile(`\]\(([^):#]+)[)#]`)
	for archive, edition := range map[string]string{"glossa": "full", "glossa-serveonly": "serveonly"} {
		t.Run(edition, func(t *testing.T) {
			t.Chdir(t.TempDir())
			shell(t, `tar --extract --file "${GLOSSATEST_DIST:?}"/`+archive+"_*.tar")
			shell(t, "ls LICENSE completion/glossa.bash")
			contains(t, "the version", shell(t, "./glossa --version"), edition)
			start(t, nil, "./glossa", "serve").wantRetry(t, "")
			for _, page := range strings.Fields(shell(t, "ls *.md docs/*.md")) {
				for _, link := range localLink.FindAllStringSubmatch(shell(t, "cat "+page), -1) {
					if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
						t.Errorf("%s has a dead link: %v", page, err)
					}
				}
			}
		})
	}
}

func TestEachShellCompletesByThePackagesScript(t *testing.T) {
	for _, script := range []string{
		`. /usr/share/bash-completion/completions/glossa; COMP_WORDS=(glossa serve --up) COMP_CWORD=2; _glossa; echo "${COMPREPLY[@]}"`,
		`fish -c 'complete --do-complete "glossa serve --up"'`,
		// Only the line editor may call the real compadd.
		`zsh -fc 'autoload compinit; compinit -uD; compadd() { print -r -- ${(P)2} }; words=(glossa serve --up) CURRENT=3; $_comps[glossa]'`,
	} {
		contains(t, script, shell(t, "PATH=/usr/bin:/bin; "+script), "--upstream\n")
	}
}

// There is no systemd to ask, so this runs the unit's own commands, as a user with no rights.
func TestTheUnitsCommandsServeAndReload(t *testing.T) {
	state, err := os.MkdirTemp("/tmp", "glossa-state") // that user cannot enter the test's own folder
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(state) })
	t.Chdir(state)
	shell(t, "chown nobody .")
	nobody := []string{"setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups", "--no-new-privs"}
	service := start(t, []string{"GLOSSA_STORE_PATH=" + filepath.Join(state, "glossa.db")},
		slices.Concat(nobody, strings.Fields(shell(t, "sed -n 's/^ExecStart=//p' "+unit)))...)
	service.wantRetry(t, "")

	shell(t, "MAINPID="+strconv.Itoa(service.PID())+"\n"+shell(t, "sed -n 's/^ExecReload=//p' "+unit))
	deadline := time.Now().Add(time.Minute)
	for ; !strings.Contains(service.Output(), "was reloaded"); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("no reload in the log:\n%s", service.Output())
		}
	}
}

func TestACloneInstallsAndCanBeImported(t *testing.T) {
	install := testfiles.Blocks(t, "../../docs/operations.md", "sh source")[0]
	mount := testfiles.Blocks(t, "../../docs/clients.md", "sh mount")[0]
	bin := t.TempDir()
	t.Setenv("GOBIN", bin)
	t.Chdir(t.TempDir())
	shell(t, `git clone --quiet "${GLOSSATEST_REPOSITORY:?}" glossa`)
	shell(t, "cd glossa\n"+install)
	shell(t, mount)
	shell(t, "rm -rf glossa")

	t.Run("command", func(t *testing.T) { start(t, nil, filepath.Join(bin, "glossa"), "serve").wantRetry(t, "") })
	t.Run("mounted", func(t *testing.T) {
		app := start(t, nil, "app/app")
		app.wantRetry(t, "/llm")
		contains(t, "the app's route", app.fetch(t, http.MethodGet, "/", ""), "The app's own page.")
		contains(t, "metrics", app.fetch(t, http.MethodGet, "/metrics", ""), "glossa_open_requests")
	})
}

// A server is a process before a model that answers in English, and then in German.
type server struct {
	*child.Process
	url string
}

func start(t *testing.T, env []string, command ...string) server {
	t.Helper()
	model := up.Start(t, up.Say(english), up.Say(german))
	model.Models = up.Owned("somebody")
	addresses, err := child.FreeAddresses(2)
	if err != nil {
		t.Fatal(err)
	}
	env = append(env, "GLOSSA_UPSTREAM="+model.URL, "GLOSSA_LISTEN="+addresses[0], "GLOSSA_ADMIN_LISTEN="+addresses[1])
	process, err := child.Start(filepath.Join(t.TempDir(), "log"), env, command...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := process.Stop(); err != nil {
			t.Errorf("%v\n%s", err, process.Output())
		}
	})
	return server{process, "http://" + addresses[0]}
}

// wantRetry is Glossa's main job: a wrong-language answer is caught, and the client gets the next.
func (s server) wantRetry(t *testing.T, prefix string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if err := s.Await(ctx, s.url+prefix+"/v1/models", 20*time.Millisecond); err != nil {
		t.Fatal(err)
	}
	response := s.fetch(t, http.MethodPost, prefix+"/v1/chat/completions", request)
	for _, want := range []string{german, "X-Glossa-Attempts: 2", "X-Glossa-Verdict: ok"} {
		contains(t, "response", response, want)
	}
}

// fetch returns a response's header and body.
func (s server) fetch(t *testing.T, method, path, body string) string {
	t.Helper()
	asked, _ := http.NewRequestWithContext(t.Context(), method, s.url+path, strings.NewReader(body))
	asked.Close = true
	response, err := http.DefaultClient.Do(asked)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var text strings.Builder
	_ = response.Header.Write(&text)
	if _, err := io.Copy(&text, response.Body); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func shell(t *testing.T, script string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), "bash", "-euo", "pipefail", "-c", script).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, output)
	}
	return string(output)
}

func contains(t *testing.T, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s: %q is not in\n%s", what, want, got)
	}
}
