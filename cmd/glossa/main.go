// Command glossa is a proxy that makes language models answer in the right language.
package main

import (
	"fmt"
	"os"

	"glossa/proxy/proxycmd"

	"github.com/alecthomas/kong"
)

type commands struct {
	proxycmd.Commands
	heavyCommands

	Completion completionCommand `cmd:"" help:"Print the completion script of a shell."`
	Complete   completeCommand   `cmd:"" name:"__complete" hidden:"" passthrough:""`
	Version    kong.VersionFlag  `help:"Print the version."`
}

func main() {
	if len(os.Args) == 1 {
		os.Args = append(os.Args, "--help")
	}
	parsed := kong.Parse(&commands{},
		kong.Name("glossa"),
		kong.Description("An OpenAI-compatible proxy that makes models answer in the right language."),
		kong.Vars{"version": versionLine()},
		kong.ShortUsageOnError(),
	)
	if err := parsed.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "glossa:", err)
		os.Exit(1)
	}
}
