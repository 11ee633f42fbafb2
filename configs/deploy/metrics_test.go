package deploy

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
	"glossa/proxy"
	"glossa/proxy/config"
)

const (
	question = "Warum ist der Himmel tagsüber blau?"
	english  = "The sky looks blue because the air scatters short wavelengths of light much more than long ones. "
	german   = "Der Himmel wirkt blau, weil die Luft kurzwelliges Licht viel stärker streut als langwelliges. "
)

// served has the values of each label of each metric.
type served map[string]map[string][]string

// has counts the labels that Prometheus adds too.
func (s served) has(metric, label string) bool {
	return label == "job" || label == "instance" || s[metric][label] != nil
}

// scrape returns what a proxy with a store reports after every kind of traffic.
func scrape(t *testing.T) served {
	metrics := served{"process_resident_memory_bytes": {}} // the latter is not served on every system
	for line := range strings.Lines(metricsAfterTraffic(t)) {
		name := regexp.MustCompile(`^\w*`).FindString(line)
		if metrics[name] == nil {
			metrics[name] = map[string][]string{}
		}
		for _, label := range matches(`(\w+)="([^"]*)"`, line) {
			metrics[name][label[1]] = append(metrics[name][label[1]], label[2])
		}
	}
	return metrics
}

func metricsAfterTraffic(t *testing.T) string {
	// The observed answer is the one cut short. Whether a retry that is cut short gets used depends on timing.
	model := up.Start(t, up.Say(english), up.Say(german),
		up.SayThen(english, "length"), up.Say(german+german+english+english), up.Say("positiv"))
	model.Models = up.Owned("somebody")
	cfg, err := config.Load(config.Sources{Upstream: model.URL, Overrides: map[string]any{
		"listen": "127.0.0.1:0", "admin.listen": "127.0.0.1:0", "store.path": filepath.Join(t.TempDir(), "glossa.db")}})
	must(t, err)
	server, err := proxy.New(cfg, slog.New(slog.DiscardHandler))
	must(t, err)
	counted := make(chan bool, 1)
	signalOn(&server.OnRecord, counted)
	listeners, err := server.Listen()
	must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx, listeners) }()
	defer func() { stop(); must(t, <-stopped) }()

	for _, c := range []struct{ policy, text string }{
		{"default", question}, {"observe", question}, {"default", question},
		{"default", "Klassifiziere die Stimmung als positiv oder negativ. Antworte nur mit dem Label.\n\nDas Essen war wunderbar."},
		{"no-such-set", question},
	} {
		ask(t, "http://"+listeners.API.Addr().String(), c.policy, c.text)
		<-counted
	}
	page := httptest.NewRecorder()
	server.AdminHandler().ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	return page.Body.String()
}

func ask(t *testing.T, server, policy, text string) {
	body := fmt.Sprintf(`{"model":"m","stream":true,"messages":[{"role":"user","content":%q}]}`, text)
	request, err := http.NewRequest(http.MethodPost, server+"/v1/chat/completions", strings.NewReader(body))
	must(t, err)
	request.Header.Set(proxy.PolicyHeader, policy)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	must(t, err)
}

func matches(pattern, text string) [][]string {
	return regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1)
}

// unknownIn lists the metrics, labels and exact values that a query names and that are not served.
// caption is a legend or a summary, with labels in double braces.
func (s served) unknownIn(query, caption string) (unknown []string) {
	selectors := matches(`\b((?:glossa|process|go)_\w+|up)\b(?:\{([^}]*)\})?`, query)
	for _, selector := range selectors {
		metric := selector[1]
		if s[metric] == nil {
			unknown = append(unknown, metric)
		}
		for _, m := range matches(`(\w+)(=~|!~|!=|=)"([^"]*)"`, selector[2]) {
			values, exact := s[metric][m[1]], strings.HasSuffix(m[2], "=")
			if !s.has(metric, m[1]) || (exact && values != nil && !slices.Contains(values, m[3])) {
				unknown = append(unknown, m[0])
			}
		}
	}
	for _, grouping := range matches(`by \(([^)]*)\) \((?:\w+\()?(\w+)`, query) {
		for label := range strings.SplitSeq(grouping[1], ", ") {
			if !s.has(grouping[2], label) {
				unknown = append(unknown, "by "+label)
			}
		}
	}
	for _, label := range matches(`\{\{ ?(?:\$labels\.)?(\w+)`, caption) {
		if len(selectors) == 0 || !s.has(selectors[0][1], label[1]) {
			unknown = append(unknown, label[0])
		}
	}
	return unknown
}

func TestEveryMetricAndLabelThatIsNamedExists(t *testing.T) {
	metrics := scrape(t)
	t.Run("the check finds each kind of mistake", func(t *testing.T) {
		unknown := metrics.unknownIn(`sum by (lang) (rate(glossa_answers_total{last="ok", first="wrong"}[5m])) / glossa_answers`, "{{set}}")
		equal(t, "unknown", strings.Join(unknown, "; "), `last="ok"; first="wrong"; glossa_answers; by lang; {{set`)
	})
	for file, path := range map[string]string{
		"alerts.yaml":    "groups.0.rules.#.[expr,annotations.summary]",
		"dashboard.json": "[panels.#.targets|@flatten|#.[expr,legendFormat],[[templating.list.1.query]]]|@flatten",
	} {
		queries := parse(t, "monitoring/"+file).Get(path).Array()
		if want := len(matches(`\bexpr"?:`, read(t, "monitoring/"+file))); len(queries) < want {
			t.Errorf("%s: found %d of its %d queries", file, len(queries), want)
		}
		for _, query := range queries {
			if unknown := metrics.unknownIn(query.Get("0").String(), query.Get("1").String()); unknown != nil {
				t.Errorf("%s: %q in %s", file, unknown, query)
			}
		}
	}
	t.Run("docs", func(t *testing.T) { metrics.matchDocs(t, read(t, "../../docs/operations.md")) })
}

// matchDocs checks that the page names only what is served, and that its table has every metric with all its labels.
func (s served) matchDocs(t *testing.T, page string) {
	family := func(name string) map[string][]string {
		if histogram := s[name+"_count"]; histogram != nil {
			return histogram
		}
		return s[name]
	}
	for _, name := range matches(`glossa_\w+`, page) {
		if family(name[0]) == nil {
			t.Errorf("%s is not served", name[0])
		}
	}
	for _, row := range matches("(?m)^\\| (`glossa_[^|]*)\\|([^|]*)\\|", page) {
		documented := regexp.MustCompile("`(\\w+)`").FindAllString(row[2], -1)
		labels := []string(nil)
		for _, name := range matches(`glossa_\w+`, row[1]) {
			for label := range family(name[0]) {
				labels = append(labels, "`"+label+"`")
			}
		}
		slices.Sort(documented)
		slices.Sort(labels)
		equal(t, row[1], fmt.Sprint(documented), fmt.Sprint(slices.Compact(labels)))
	}
	for name := range s {
		name = regexp.MustCompile(`_(bucket|sum|count)$`).ReplaceAllString(name, "")
		if strings.HasPrefix(name, "glossa_") && !strings.Contains(page, "`"+name+"`") {
			t.Errorf("%s is not documented", name)
		}
	}
}

// signalOn sets a hook, whose argument's type is internal to the proxy.
func signalOn[T any](hook *func(T), called chan<- bool) { *hook = func(T) { called <- true } }
