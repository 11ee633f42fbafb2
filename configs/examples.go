package configs

import _ "embed"

// ExampleLog is the model-written log that "glossa audit --example" reads.
//
//go:embed examples/traffic.jsonl
var ExampleLog string
