package demo

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"

	"glossa/internal/wire"
)

// Show asks each scene's question of the stand-in and of the proxy, at their base URLs, and
// writes both answers as they stream.
func (s *Script) Show(ctx context.Context, out io.Writer, modelURL, proxyURL string) error {
	fmt.Fprintln(out, "This is the real proxy. No model is running: a stand-in replays SmolLM3-3B's real answers.")
	for _, scene := range s.Scenes {
		quoted := strings.ReplaceAll("\n"+scene.Question, "\n", "\n  | ")
		fmt.Fprintf(out, "\n%s%s\n", scene.Title, quoted)
		for _, side := range [][2]string{{"Without Glossa:", modelURL}, {"With Glossa:", proxyURL}} {
			fmt.Fprintf(out, "  %-17s", side[0])
			if err := ask(ctx, out, side[1], scene.Question); err != nil {
				return fmt.Errorf("asking the demo's question: %w", err)
			}
		}
	}
	fmt.Fprintln(out, "\nThe proxy stays up until you press Ctrl-C. Other questions get a scripted answer. Try one:")
	body := strings.Replace(string(request("¿Por qué es salado el mar?")), `"stream":true,`, "", 1)
	fmt.Fprintf(out, "\n  curl -i %s/chat/completions -d '%s'\n\n", proxyURL, body)
	return nil
}

func request(question string) []byte {
	const body = `{"model":%q,"stream":true,"messages":[{"role":"user","content":%s}]}`
	return fmt.Appendf(nil, body, modelName, wire.Quote(question))
}

func ask(ctx context.Context, out io.Writer, baseURL, question string) error {
	body := bytes.NewReader(request(question))
	call, err := http.NewRequestWithContext(ctx, http.MethodPost, baseURL+"/chat/completions", body)
	if err != nil {
		return err
	}
	response, err := new(http.Transport).RoundTrip(call) // a transport of its own ignores HTTP_PROXY
	if err != nil {
		return err
	}
	defer response.Body.Close()
	defer fmt.Fprintln(out)
	for data, err := range wire.Events(response.Body) {
		if err != nil {
			return err
		}
		if chunk, _ := wire.ParseChunk(data); len(chunk.Deltas) > 0 {
			fmt.Fprint(out, chunk.Deltas[0].Content)
		}
	}
	return nil
}
