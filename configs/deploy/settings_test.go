// Package deploy holds examples for deployment. These tests check what they say about Glossa;
// ".ci/run deploy" has each ecosystem's own checker read them.
package deploy

import (
	"encoding/json"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"glossa/proxy/config"
)

// afterDrain is what a shutdown may take besides, to write the last records and spans.
const afterDrain = 15 * time.Second

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, file string) string {
	t.Helper()
	content, err := os.ReadFile(file)
	must(t, err)
	return string(content)
}

// parse reads the first document of a YAML or JSON file.
func parse(t *testing.T, file string) gjson.Result {
	t.Helper()
	var document any
	must(t, yaml.Unmarshal([]byte(read(t, file)), &document))
	encoded, err := json.Marshal(document)
	must(t, err)
	return gjson.ParseBytes(encoded)
}

// lineAfter returns the rest of the file's first line that starts with prefix.
func lineAfter(t *testing.T, file, prefix string) string {
	t.Helper()
	match := regexp.MustCompile(`(?m)^` + prefix + `(.+)`).FindStringSubmatch(read(t, file))
	if match == nil {
		t.Fatalf("%s has no line that starts with %s", file, prefix)
	}
	return match[1]
}

func imageEnvironment(t *testing.T) []string {
	return strings.Fields(lineAfter(t, "../../Dockerfile", "ENV "))
}

// load also checks that the process is given the time to shut down.
func load(t *testing.T, file string, environ []string, grace string) *config.Config {
	t.Helper()
	cfg, err := config.Load(config.Sources{File: file, Environ: environ})
	must(t, err)
	patience, err := time.ParseDuration(grace)
	must(t, err)
	if cfg.Pool == nil || patience < cfg.Drain+afterDrain {
		t.Errorf("%s: want an upstream, and a drain period (%s) well within %s", file, cfg.Drain, patience)
	}
	return cfg
}

func equal(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func TestThePackagesSettingsLoad(t *testing.T) {
	const unit = "debian/glossa.service"
	var environ []string
	for _, name := range regexp.MustCompile(`GLOSSA_\w+=`).FindAllString(read(t, "debian/environment"), -1) {
		environ = append(environ, name+"a-long-enough-secret")
	}
	cfg := load(t, "debian/glossa.yaml", environ, lineAfter(t, unit, "TimeoutStopSec=")+"s")
	equal(t, "the store's folder", path.Dir(cfg.Store.Path), "/var/lib/"+lineAfter(t, unit, "StateDirectory="))
}

func TestTheComposeFilesSettingsLoad(t *testing.T) {
	service := parse(t, "compose/compose.yaml").Get("services.glossa")
	environ := imageEnvironment(t)
	for name, value := range service.Get("environment").Map() {
		environ = append(environ, name+"="+value.String())
	}
	cfg := load(t, "compose/glossa/glossa.yaml", environ, service.Get("stop_grace_period").String())
	equal(t, "scraped",
		parse(t, "monitoring/prometheus.yaml").Get("scrape_configs.0.static_configs.0.targets.0").String(),
		strings.Replace(cfg.Admin.Listen, "0.0.0.0", "glossa", 1))
	if cfg.AdminToken == "" {
		t.Error("the console has no token, which it needs in a container")
	}
}

func TestTheManifestsSettingsLoad(t *testing.T) {
	pod := parse(t, "kubernetes/deployment.yaml").Get("spec.template.spec")
	environ := imageEnvironment(t)
	container := pod.Get("containers.0")
	for _, variable := range container.Get("env").Array() {
		value := variable.Get("value").String()
		if key := variable.Get("valueFrom.secretKeyRef.key").String(); key != "" {
			value = secretInTheDocs(t, key)
		}
		environ = append(environ, variable.Get("name").String()+"="+value)
	}
	grace := time.Duration(pod.Get("terminationGracePeriodSeconds").Int()-
		container.Get("lifecycle.preStop.sleep.seconds").Int()) * time.Second
	cfg := load(t, "kubernetes/glossa.yaml", environ, grace.String())
	equal(t, "store", cfg.Store.Location().String(), "PostgreSQL at postgres:5432/glossa")
	for name, address := range map[string]string{"api": cfg.Listen, "admin": cfg.Admin.Listen} {
		equal(t, name, "0.0.0.0:"+container.Get(`ports.#(name=="`+name+`").containerPort`).String(), address)
	}
}

// secretInTheDocs returns a key's value in the command that makes the Secret.
func secretInTheDocs(t *testing.T, key string) string {
	return strings.Trim(lineAfter(t, "../../docs/operations.md", ` *--from-literal=`+key+`=`), `"\ `)
}
