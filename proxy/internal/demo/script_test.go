package demo

import (
	"context"
	"log/slog"
	"net/http/httptest"
	"strings"
	"testing"

	"glossa/proxy"
	"glossa/proxy/config"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheProxyTurnsEachScenesWrongAnswerIntoItsRightOne(t *testing.T) {
	script := must(LoadScript())
	model := httptest.NewUnstartedServer(nil)
	defer model.Close()
	modelURL := "http://" + model.Listener.Addr().String() + "/v1"
	ports := map[string]any{"listen": "127.0.0.1:0", "admin.listen": "127.0.0.1:0", "drain": "0s"}
	cfg := must(config.Load(config.Sources{Upstream: modelURL, Overrides: ports}))
	model.Config.Handler = script.Model(cfg.Knowledge.Packs)
	model.Start()

	server := must(proxy.New(cfg, slog.New(slog.DiscardHandler)))
	listeners := must(server.Listen())
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- server.Serve(ctx, listeners) }()
	defer func() { stop(); <-served }()

	var shown strings.Builder
	if err := script.Show(ctx, &shown, modelURL, "http://"+listeners.API.Addr().String()+"/v1"); err != nil {
		t.Fatal(err)
	}
	for _, scene := range script.Scenes {
		want := "Without Glossa:  " + scene.Wrong + "\n  With Glossa:     " + scene.Right + "\n"
		if !strings.Contains(shown.String(), want) {
			t.Errorf("%s: the demo shows\n%s", scene.Title, &shown)
		}
	}
}
