package safety

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"slices"

	"glossa/internal/standin"
	"glossa/proxy"
	"glossa/proxy/config"
)

// warmUp is how many of an app's conversations a learning proxy sees before any is counted.
const warmUp = 7

// A runningProxy is the real proxy with its default settings but for deadlines, on a loopback port.
// It takes one request at a time.
type runningProxy struct {
	url  string
	log  requestLog
	stop func()
}

// An outcome is the answer that the client got, and the proxy's log line about it.
type outcome struct {
	Text string `json:"-"`

	Language   string            `json:"language"`
	Rule       string            `json:"rule"`
	Task       string            `json:"task"`
	EditedBy   []string          `json:"edited_by"`
	Attempts   []json.RawMessage `json:"attempts"`
	FirstCheck string            `json:"first_check"`
}

// requestLog passes on the log's line for each request.
type requestLog chan []byte

func (l requestLog) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte(`"msg":"request"`)) {
		l <- bytes.Clone(line)
	}
	return len(line), nil
}

func startProxy(upstream string, learn bool) (*runningProxy, error) {
	const anyPort = "127.0.0.1:0"
	settings := map[string]any{"listen": anyPort, "admin.listen": anyPort, "learn": learn}
	// The figures must not depend on how busy the machine is.
	settings["sets.default.guard"] = map[string]any{"deadline": "1h", "opinion_deadline": "1h"}
	cfg, err := config.Load(config.Sources{Upstream: upstream, Overrides: settings})
	if err != nil {
		return nil, err
	}
	cfg.DropRecording()
	log := make(requestLog, 1)
	server, err := proxy.New(cfg, slog.New(slog.NewJSONHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug})))
	if err != nil {
		return nil, err
	}
	listeners, err := server.Listen()
	if err != nil {
		server.Close()
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx, listeners) }()
	stop := func() {
		http.DefaultClient.CloseIdleConnections()
		cancel()
		<-stopped
	}
	return &runningProxy{url: "http://" + listeners.API.Addr().String(), log: log, stop: stop}, nil
}

func (p *runningProxy) ask(body []byte) (result outcome, err error) {
	result.Text, err = chat(p.url, body)
	if err != nil {
		return result, err
	}
	err = json.Unmarshal(<-p.log, &result)
	return result, err
}

// chat returns the text of a server's whole answer.
func chat(server string, body []byte) (string, error) {
	response, err := http.Post(server+"/v1/chat/completions", "application/json", bytes.NewReader(body))
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil {
		return "", err
	}
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s answered %s: %s", server, response.Status, reply)
	}
	answer, err := standin.ReadAnswer(reply)
	return answer.Text, err
}

// steered reports whether the first attempt had a reminder.
func (o outcome) steered() bool { return slices.Contains(o.EditedBy, "reminder") }

// touchedByTask reports whether a task policy edited the request or turned the answer down.
func (o outcome) touchedByTask() bool {
	isTaskPolicy := func(name string) bool { return name != "reminder" }
	return o.FirstCheck == "failed" || slices.ContainsFunc(o.EditedBy, isTaskPolicy)
}

func (o outcome) String() string {
	return fmt.Sprintf("read %s by %s, task %s, edited by %v, attempts %s",
		o.Language, o.Rule, o.Task, o.EditedBy, o.Attempts)
}
