package main

import (
	"embed"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// completionScripts know no commands: each asks "glossa __complete", and offers files if that prints nothing.
//
//go:embed completion
var completionScripts embed.FS

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"One of ${enum}."`
}

func (c *completionCommand) Run() error {
	script, err := completionScripts.ReadFile("completion/glossa." + c.Shell)
	if err == nil {
		_, err = os.Stdout.Write(script)
	}
	return err
}

type completeCommand struct {
	// Words are those after "glossa". The last is the one being typed, and may be empty.
	Words []string `arg:"" optional:""`
}

func (c *completeCommand) Run(parsed *kong.Context) error {
	if len(c.Words) == 0 {
		c.Words = []string{""}
	}
	before, typed := c.Words[:len(c.Words)-1], c.Words[len(c.Words)-1]
	var lines strings.Builder
	for _, word := range candidates(parsed.Model.Node, before, typed) {
		if strings.HasPrefix(word, typed) && word != "" {
			lines.WriteString(word + "\n")
		}
	}
	_, err := fmt.Print(lines.String())
	return err
}

// candidates returns what may follow the words before.
func candidates(command *kong.Node, before []string, typed string) (words []string) {
	var awaiting *kong.Flag
	for _, word := range before {
		child := slices.IndexFunc(command.Children, func(n *kong.Node) bool { return n.Name == word })
		switch {
		case word == "=": // bash makes three words of --flag=value
		case awaiting != nil:
			awaiting = nil
		case child >= 0:
			command = command.Children[child]
		default:
			awaiting = flagWithValue(command, word)
		}
	}
	switch {
	case awaiting != nil:
		return awaiting.EnumSlice()
	case strings.HasPrefix(typed, "-"):
		for _, flag := range slices.Concat(command.AllFlags(true)...) {
			words = append(words, "--"+flag.Name)
		}
	case len(command.Positional) > 0:
		return command.Positional[0].EnumSlice()
	}
	for _, child := range command.Children {
		if !child.Hidden {
			words = append(words, child.Name)
		}
	}
	return words
}

// flagWithValue returns the flag that word names, if a value must follow it.
func flagWithValue(command *kong.Node, word string) *kong.Flag {
	for _, flag := range slices.Concat(command.AllFlags(false)...) {
		if (word == "--"+flag.Name || word == "-"+string(flag.Short)) && !flag.IsBool() && !flag.IsCounter() {
			return flag
		}
	}
	return nil
}
