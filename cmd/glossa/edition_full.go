//go:build !serveonly

package main

import "glossa/evalsuite/evalcmd"

// edition names this build. The full one has every command.
const edition = "full"

// heavyCommands link the eval suite's scorers, whose language models are four fifths of the binary.
type heavyCommands = evalcmd.Commands
