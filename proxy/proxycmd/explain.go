package proxycmd

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"os"

	"golang.org/x/term"

	"glossa/internal/input"
	"glossa/internal/wire"
	"glossa/proxy"
	"glossa/proxy/config"
)

type explainCommand struct {
	InputArgument
	Policy   string `placeholder:"SET" help:"Act as if X-Glossa-Policy named this set."`
	Language string `placeholder:"TAG" help:"Act as if X-Glossa-Language named this language."`
	Task     string `placeholder:"TASK" help:"Act as if X-Glossa-Task named this task."`
	Locale   string `placeholder:"TAG" help:"Act as if Accept-Language named this language."`
	API      string `default:"chat" enum:"chat,completions,responses,messages,ollama-chat,ollama-generate" help:"The API that the requests are for: ${enum}."`
	ConfigFlag
}

var apisByName = map[string]wire.API{
	"chat": wire.Chat, "completions": wire.Completions, "responses": wire.Responses, "messages": wire.Messages,
	"ollama-chat": wire.OllamaChat, "ollama-generate": wire.OllamaGenerate,
}

func (c *explainCommand) Run() error {
	cfg, err := config.Load(c.Sources())
	if err != nil {
		return err
	}
	planner := proxy.NewPlanner(cfg)
	headers := map[string]string{
		proxy.PolicyHeader: c.Policy, proxy.LanguageHeader: c.Language,
		proxy.TaskHeader: c.Task, proxy.LocaleHeader: c.Locale,
	}
	api := apisByName[c.API]
	controls, err := planner.Controls(api, nil, func(name string) string { return headers[name] })
	if err != nil {
		return err
	}
	return c.Read(func(text io.Reader) error {
		output := bufio.NewWriter(os.Stdout)
		encoder := json.NewEncoder(output)
		encoder.SetEscapeHTML(false)
		if term.IsTerminal(int(os.Stdout.Fd())) {
			encoder.SetIndent("", "  ")
		}
		limit := max(int(cfg.Limits.Body), input.MaxRequest)
		err := eachRequest(flushFirst{text, output}, limit, func(body []byte) error {
			explanation, err := planner.Explain(api, body, controls)
			if err != nil {
				return err
			}
			return encoder.Encode(explanation)
		})
		return errors.Join(err, output.Flush())
	})
}
