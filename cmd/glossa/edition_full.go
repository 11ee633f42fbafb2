//go:build !serveonly

package main

// edition names this build. The full one has every command.
const edition = "full"

// heavyCommands link the eval suite's scorers, whose language models are four fifths of the binary.
type heavyCommands struct {
	Eval   evalCommand   `cmd:"" help:"Measure what each policy does for a model."`
	Prompt promptCommand `cmd:"" help:"Find an app's prompts, and give them a sound wording in each language."`
}
