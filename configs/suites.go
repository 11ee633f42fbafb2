package configs

import "embed"

// Suites holds the list of evaluation sets and the starter sets. Only the eval commands read it.
//
//go:embed suites
var Suites embed.FS
