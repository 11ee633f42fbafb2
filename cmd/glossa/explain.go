package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"github.com/mattn/go-isatty"

	"glossa/internal/wire"
	"glossa/proxy"
	"glossa/proxy/config"
)

type explainCommand struct {
	inputArgument
	Policy   string `placeholder:"SET" help:"Act as if X-Glossa-Policy named this set."`
	Language string `placeholder:"TAG" help:"Act as if X-Glossa-Language named this language."`
	Task     string `placeholder:"TASK" help:"Act as if X-Glossa-Task named this task."`
	API      string `default:"chat" enum:"chat,completions,responses,messages" help:"The API that the requests are for: ${enum}."`
	configFlag
}

func (c *explainCommand) Run() error {
	cfg, err := config.Load(c.sources())
	if err != nil {
		return err
	}
	planner := proxy.NewPlanner(cfg)
	headers := map[string]string{proxy.PolicyHeader: c.Policy, proxy.LanguageHeader: c.Language, proxy.TaskHeader: c.Task}
	api, _ := wire.APIAt("/v1/" + c.API) // which is Chat for any other path
	controls, err := planner.Controls(api, nil, func(name string) string { return headers[name] })
	if err != nil {
		return err
	}
	return c.read(func(input io.Reader) error {
		output := bufio.NewWriter(os.Stdout)
		encoder := json.NewEncoder(output)
		encoder.SetEscapeHTML(false)
		if isatty.IsTerminal(os.Stdout.Fd()) {
			encoder.SetIndent("", "  ")
		}
		return errors.Join(eachRequest(flushFirst{input, output}, func(body []byte) error {
			explanation, err := planner.Explain(api, body, controls)
			if err != nil {
				return err
			}
			return encoder.Encode(explanation)
		}), output.Flush())
	})
}

// eachRequest calls use for each value of JSON or JSON Lines, and for each element of an array.
func eachRequest(input io.Reader, use func(body []byte) error) error {
	decoder := json.NewDecoder(input)
	for count := 0; ; {
		var value json.RawMessage
		err := decoder.Decode(&value)
		if errors.Is(err, io.EOF) && count > 0 {
			return nil
		}
		if errors.Is(err, io.EOF) {
			return errors.New("the input is empty; give chat requests as JSON or JSON Lines")
		}
		bodies := []json.RawMessage{value}
		if err == nil && value[0] == '[' {
			bodies = nil
			err = json.Unmarshal(value, &bodies)
		}
		if err != nil {
			return fmt.Errorf("request %d is not valid JSON: %w", count+1, err)
		}
		for _, body := range bodies {
			if count++; !utf8.Valid(body) {
				return fmt.Errorf("request %d is not UTF-8; save the file as UTF-8", count)
			}
			if err := use(body); err != nil {
				return fmt.Errorf("request %d: %w", count, err)
			}
		}
	}
}
