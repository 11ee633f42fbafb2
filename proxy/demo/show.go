package demo

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"glossa/internal/wire"
)

// Show asks each scene's question of the stand-in and of the proxy, at their base URLs, and
// writes both answers as they stream.
func (s *Script) Show(ctx context.Context, out io.Writer, modelURL, proxyURL string) error {
	fmt.Fprintln(out, "This is the real proxy before a scripted stand-in: the answers are written in advance, not by a live model.")
	for _, scene := range s.Scenes {
		fmt.Fprintf(out, "\n%s\n  Question:        %s\n", scene.Title, scene.Question)
		for _, side := range [][2]string{{"Without Glossa:", modelURL}, {"With Glossa:", proxyURL}} {
			fmt.Fprintf(out, "  %-17s", side[0])
			if err := ask(ctx, out, side[1], scene.Question); err != nil {
				return fmt.Errorf("asking the demo's question: %w", err)
			}
		}
	}
	fmt.Fprintf(out, "\nThe proxy stays up until you press Ctrl-C. Try it in any language:\n\n  curl -i %s/chat/completions -d '%s'\n\n",
		proxyURL, strings.Replace(string(request("¿Por qué es salado el mar?")), `"stream":true,`, "", 1))
	return nil
}

func request(question string) []byte {
	return fmt.Appendf(nil, `{"model":%q,"stream":true,"messages":[{"role":"user","content":%s}]}`, modelName, wire.Quote(question))
}

func ask(ctx context.Context, out io.Writer, baseURL, question string) error {
	call, err := http.NewRequestWithContext(ctx, http.MethodPost, baseURL+"/chat/completions", bytes.NewReader(request(question)))
	if err != nil {
		return err
	}
	response, err := new(http.Transport).RoundTrip(call) // a transport of its own ignores HTTP_PROXY
	if err != nil {
		return err
	}
	defer response.Body.Close()
	for reader := wire.NewEventReader(response.Body); err == nil; {
		var events []wire.Event
		events, err = reader.Next()
		for _, event := range events {
			if chunk, _ := wire.ParseChunk(event.Data); len(chunk.Deltas) > 0 {
				fmt.Fprint(out, chunk.Deltas[0].Content)
			}
		}
	}
	if fmt.Fprintln(out); errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
