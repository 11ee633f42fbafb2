package discover

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"glossa/internal/input"
	"glossa/internal/wire"
)

// A Log is JSON Lines of request bodies, or an OpenAI batch file.
type Log struct {
	Name string
	// Read calls use with the whole log. It is called several times.
	Read func(use func(io.Reader) error) error
}

// A Tally counts the lines of the logs.
type Tally struct {
	Requests, Skipped int
	// FirstError says where the first skipped line is, and why. It never quotes the line.
	FirstError error
}

func eachRequest(ctx context.Context, logs []Log, use func(*wire.Conversation)) (tally Tally, err error) {
	for _, log := range logs {
		if err := log.Read(func(r io.Reader) error { return tally.scan(ctx, log.Name, r, use) }); err != nil {
			return tally, err
		}
	}
	if tally.Requests == 0 {
		return tally, fmt.Errorf("no request was found: %w; give JSON Lines of chat bodies, or an OpenAI batch file",
			cmp.Or(tally.FirstError, errors.New("the log is empty")))
	}
	return tally, nil
}

func (t *Tally) scan(ctx context.Context, name string, r io.Reader, use func(*wire.Conversation)) error {
	lines := input.Lines(r, input.MaxRequest)
	number := 1
	for ; lines.Scan() && ctx.Err() == nil; number++ {
		line := bytes.TrimSpace(lines.Bytes())
		if len(line) == 0 {
			continue
		}
		conversation, err := parse(line)
		if err == nil {
			t.Requests++
			use(conversation)
			continue
		}
		t.Skipped++
		if t.FirstError == nil {
			t.FirstError = fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	if errors.As(lines.Err(), new(input.TooLongError)) {
		return fmt.Errorf("%s:%d: %w; give one request a line", name, number, lines.Err())
	}
	if err := cmp.Or(lines.Err(), context.Cause(ctx)); err != nil {
		return fmt.Errorf("reading %s: %w", name, err)
	}
	return nil
}

// parse reads a chat body, or the body of a batch's line in the API that its url names.
// The conversation is valid only as long as the line is.
func parse(line []byte) (*wire.Conversation, error) {
	if !utf8.Valid(line) {
		return nil, errors.New("the line is not UTF-8")
	}
	if line[0] == '[' {
		return nil, errors.New("the line starts a JSON array, which `jq -c '.[]'` turns into lines")
	}
	request, err := wire.ParseChat(line)
	if err != nil || len(request.Messages) == 0 {
		if body := gjson.GetBytes(line, "body"); body.IsObject() && json.Valid(line) {
			api, _ := wire.APIAt(gjson.GetBytes(line, "url").Str)
			request, err = api.Parse([]byte(body.Raw))
		}
	}
	if errors.Is(err, wire.ErrUnreadable) || err == nil && len(request.Messages) == 0 {
		return nil, errors.New("the line has no messages")
	}
	if err != nil {
		return nil, err
	}
	return &request.Conversation, nil
}

// turnsOf returns the indexes of the turns of one role that the proxy matches:
// the last of the user's, or all of the system's.
func turnsOf(c *wire.Conversation, role wire.Role) (turns []int) {
	for i, message := range c.Messages {
		if message.Role == role && role == wire.User {
			turns = turns[:0]
		}
		if message.Role == role {
			turns = append(turns, i)
		}
	}
	return turns
}
