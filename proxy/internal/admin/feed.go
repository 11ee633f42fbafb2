package admin

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"

	"glossa/internal/wire"
)

// A feed tells the playground's script of a trial, in one line of JSON for each update.
type feed struct {
	w      http.ResponseWriter
	logger *slog.Logger
}

// An update is for one part of the page: text to add to it, or markup from the console's own templates to fill it with.
type update struct {
	Part string `json:"part"`
	Text string `json:"text,omitempty"`
	HTML string `json:"html,omitempty"`
}

func (c *Console) newFeed(w http.ResponseWriter) feed {
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("X-Accel-Buffering", "no")
	return feed{w, c.Logger}
}

// send ignores a browser that has left, since that ends the trial through its context.
func (f feed) send(u update) {
	_ = json.NewEncoder(f.w).Encode(u)
	_ = http.NewResponseController(f.w).Flush()
}

func (f feed) say(part, text string) {
	if text != "" {
		f.send(update{Part: part, Text: text})
	}
}

func (f feed) show(part string, data any) {
	var html strings.Builder
	if err := templates().ExecuteTemplate(&html, part, data); err != nil {
		f.logger.Error("a part of the playground could not be drawn; please report it", "cause", err.Error())
		return
	}
	f.send(update{Part: part, HTML: html.String()})
}

// relay passes a response on as it arrives.
func (f feed) relay(status int, events bool, body io.Reader) {
	if !events {
		whole, _ := io.ReadAll(io.LimitReader(body, maxUpload)) // the record tells of any failure
		f.relayChunk(status, whole)
		return
	}
	for data, err := range wire.Events(body) {
		if err != nil {
			f.say("problem", "The answer broke off.")
			return
		}
		f.relayChunk(status, data)
	}
}

func (f feed) relayChunk(status int, data []byte) {
	chunk, _ := wire.ParseChunk(data)
	if chunk.Failed || status != http.StatusOK {
		f.say("problem", errorMessage(status, data))
		return
	}
	for _, delta := range chunk.Deltas {
		f.say("reasoning", delta.Reasoning)
		f.say("answer", delta.Content)
	}
}

func errorMessage(status int, body []byte) string {
	message := cmp.Or(wire.ErrorMessage(body), string(body))
	if status == http.StatusOK {
		return fmt.Sprintf("The answer ended with an error: %.500s", message)
	}
	return fmt.Sprintf("Status %d: %.500s", status, message)
}
